"""Chameleon: hide and seek with body paint. `rules` and `client` share the modules beside them."""
