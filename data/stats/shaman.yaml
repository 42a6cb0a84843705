extends: enemy
health: 80
shield: 30
shield_refill: 20
speed: 3.4
height: 1.9
