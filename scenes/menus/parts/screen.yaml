# Dims what lies behind a menu.
panel: {colour: 140b0870, radius: 0}
