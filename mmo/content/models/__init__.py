"""The shape of every content file. Attribute docstrings become the content reference."""
