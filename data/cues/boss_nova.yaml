sound: boss_nova
impact_sound: boss_nova_impact
