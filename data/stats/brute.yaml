extends: enemy
health: 260
speed: 3.2
radius: 0.75
height: 2.5
