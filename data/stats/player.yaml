health: 200
shield: 100
speed: 5
shield_delay: 5
shield_refill: 20
regeneration: 10
