"""The save file, and the versioned database under it."""
