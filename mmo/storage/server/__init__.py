"""A server's database. Every function takes a connection, so that many can share one transaction."""
