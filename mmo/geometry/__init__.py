"""Procedural meshes as arrays, with no GL."""
