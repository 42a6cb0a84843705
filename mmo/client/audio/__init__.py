"""Synthesised sounds and music. Only `speakers` and `music` import pyglet."""
