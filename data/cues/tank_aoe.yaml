sound: tank_aoe
