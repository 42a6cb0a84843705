extends: auto_standing
keeps_away: 7
