sound: tank_utility
