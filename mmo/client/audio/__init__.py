"""Synthesised sounds and music. `instruments`, `synth`, `bank` and `ear` work without pyglet."""
