extends: damage
keeps_away: 0
