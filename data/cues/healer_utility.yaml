sound: healer_utility
