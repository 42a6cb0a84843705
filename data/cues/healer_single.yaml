sound: healer_single
