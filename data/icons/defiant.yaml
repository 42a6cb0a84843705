extends: swords
background: [d9662f, 4a1206]
