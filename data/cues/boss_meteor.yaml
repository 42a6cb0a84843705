sound: boss_meteor
impact_sound: boss_meteor_impact
