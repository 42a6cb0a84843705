"""Runs the game: players, zones, travel between them, and what each player sees."""
