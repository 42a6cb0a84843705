"""What crosses the line between a host and those who play on it."""
