sound: shaman_bolt
