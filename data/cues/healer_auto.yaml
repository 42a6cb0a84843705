sound: healer_auto
