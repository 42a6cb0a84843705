"""What is shown over the world while playing."""
