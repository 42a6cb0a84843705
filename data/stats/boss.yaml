health: 2900
shield: 200
shield_delay: 10
shield_refill: 10
speed: 4.2
sight: 11
radius: 1.2
height: 4
