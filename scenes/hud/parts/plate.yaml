# The dark wood that the HUD's parts lie on.
panel: {colour: 3a261ce0, shade: 22150fe6, border: 9a6f3c, edge: 1.5, radius: 10}
