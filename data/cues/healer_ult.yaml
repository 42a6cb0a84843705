sound: healer_ult
