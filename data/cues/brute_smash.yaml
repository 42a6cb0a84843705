sound: brute_smash
impact_sound: brute_smash_impact
