sound: boss_bolt
