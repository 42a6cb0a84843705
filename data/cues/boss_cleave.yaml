sound: boss_cleave
impact_sound: boss_cleave_impact
