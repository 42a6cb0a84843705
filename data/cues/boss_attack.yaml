sound: boss_attack
