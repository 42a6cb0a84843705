health: 900
shield: 0
radius: 1.5
height: 4.5
