sound: damage_auto
