sound: damage_single
