sound: healer_aoe
