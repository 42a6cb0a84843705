sound: tank_auto
