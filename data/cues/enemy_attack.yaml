sound: enemy_attack
