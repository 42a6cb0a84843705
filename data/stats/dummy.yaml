health: 5000
radius: 0.5
height: 2
