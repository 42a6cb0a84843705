extends: enemy
health: 80
speed: 3.6
height: 1.8
