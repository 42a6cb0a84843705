"""One process that serves a host to many players over sockets."""
