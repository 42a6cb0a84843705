sound: brute_attack
