"""What both ends of a socket share, and the client's end of it. Nothing here knows the host."""
