"""The widget set: scenes in, one buffer of quads out."""
