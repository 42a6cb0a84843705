sound: shaman_mend
