"""Draws the world that views describe."""
