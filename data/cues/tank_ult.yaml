sound: tank_ult
