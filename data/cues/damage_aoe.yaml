sound: damage_aoe
