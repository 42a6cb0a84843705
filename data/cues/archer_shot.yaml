sound: archer_shot
