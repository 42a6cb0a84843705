"""Plays scenarios with bots on the real game, many times over, and says what came of it."""
