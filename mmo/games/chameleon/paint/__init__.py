"""Paint on a body, with no GL: the skin's layout, the brush, the CPU canvas and the undo history."""
