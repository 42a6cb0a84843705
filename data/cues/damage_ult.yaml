sound: damage_ult
impact_sound: damage_ult_impact
