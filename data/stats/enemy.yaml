health: 100
shield: 0
speed: 4
sight: 10
radius: 0.45
height: 1.5
