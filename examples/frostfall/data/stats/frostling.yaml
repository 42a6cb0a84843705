extends: enemy
health: 60
speed: 5.5
