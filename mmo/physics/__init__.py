"""Solids, rays, the player's motor, the enemies' crowd and routes. Only this package imports pymunk."""
