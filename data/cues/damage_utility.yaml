sound: damage_utility
