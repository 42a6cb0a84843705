"""Play on a server: the connection, and the screens for joining, hosting and company."""
