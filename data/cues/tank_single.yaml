sound: tank_single
