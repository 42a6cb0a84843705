paint: {en: Paint, de: Malen}
pose_1: {en: First pose, de: Erste Pose}
pose_2: {en: Second pose, de: Zweite Pose}
pose_3: {en: Third pose, de: Dritte Pose}
whistle: {en: Whistle, de: Pfeifen}
pick: {en: Eyedropper, de: Pipette}
smaller: {en: Smaller brush, de: Kleinerer Pinsel}
larger: {en: Larger brush, de: Größerer Pinsel}
pattern: {en: Next pattern, de: Nächstes Muster}
fill: {en: Fill the body, de: Körper füllen}
undo: {en: Undo a stroke, de: Strich zurücknehmen}
redo: {en: Redo a stroke, de: Strich wiederholen}
sink: {en: Fly down, de: Abwärts fliegen}

left_button: {en: Left click, de: Linksklick}
right_button: {en: Right drag, de: Rechts ziehen}
middle_button: {en: Middle drag, de: Mitte ziehen}
hint_climb: {en: into a wall to climb, de: "gegen eine Wand: klettern"}
hint_up: {en: Climb, de: Klettern}
hint_sideways: {en: Sideways, de: Seitwärts}
hint_down: {en: Climb down, de: Hinabklettern}
hint_leap: {en: Leap off, de: Abspringen}
hint_let_go: {en: Let go, de: Loslassen}
hint_crawl: {en: Crawl, de: Krabbeln}
hint_shoot: {en: Shoot, de: Schießen}
hint_brush: {en: Paint, de: Malen}
hint_line: {en: "+ click: straight line", de: "+ Klick: gerade Linie"}
hint_pick: {en: "+ click: pick a colour", de: "+ Klick: Farbe aufnehmen"}
hint_size: {en: Brush size, de: Pinselgröße}
hint_turn: {en: Turn, de: Drehen}
hint_pan: {en: Pan, de: Verschieben}
hint_done: {en: Move again, de: Wieder bewegen}
hint_fly: {en: Fly, de: Fliegen}
hint_rise: {en: Up and down, de: Auf und ab}
no_room: {en: There is no room for that pose here., de: Für diese Pose ist hier kein Platz.}

phase_hiding: {en: Hiding, de: Verstecken}
phase_seeking: {en: Seeking, de: Suchen}
role_hider: {en: Chameleon, de: Chamäleon}
role_hunter: {en: Hunter, de: Jäger}
role_revealed: {en: Caught, de: Erwischt}
role_spectator: {en: Watching, de: Zuschauer}

hiding_hider: {en: Hide!, de: Versteck dich!}
hiding_hider_detail: {en: "Find a spot, take a pose and paint yourself into it.", de: "Such dir einen Platz, nimm eine Pose ein und male dich hinein."}
hiding_hunter: {en: You are a hunter, de: Du bist Jäger}
hiding_hunter_detail: {en: "You cannot see them yet. Learn how this place looks without them.", de: "Noch siehst du sie nicht. Präg dir ein, wie es hier ohne sie aussieht."}
seeking_hider: {en: Here they come, de: Sie kommen}
seeking_hider_detail: {en: Hold still., de: Halte still.}
seeking_hunter: {en: Find them!, de: Finde sie!}
seeking_hunter_detail: {en: Each miss in a row makes you wait longer., de: Jeder Fehlschuss in Folge lässt dich länger warten.}
you_found: {en: Found!, de: Gefunden!}
you_found_detail: {en: "{hunter} saw you. Fly around and watch.", de: "{hunter} hat dich gesehen. Flieg umher und schau zu."}
you_converted: {en: Caught!, de: Erwischt!}
you_converted_detail: {en: "{hunter} saw you. Now you hunt too.", de: "{hunter} hat dich gesehen. Jetzt jagst du mit."}
news_found: {en: "{hunter} found {hider}", de: "{hunter} hat {hider} gefunden"}
news_converted: {en: "{hunter} turned {hider} into a hunter", de: "{hunter} hat {hider} zum Jäger gemacht"}

outcome_hunters: {en: The hunters win, de: Die Jäger gewinnen}
outcome_hiders: {en: The chameleons win, de: Die Chamäleons gewinnen}
outcome_void: {en: No hunter is left, de: Kein Jäger mehr da}
fate_hider: {en: Never found, de: Nie gefunden}
fate_hunter: {en: "Hunter, found {count}", de: "Jäger, {count} gefunden"}
fate_found: {en: "Found at {clock} by {hunter}", de: "Gefunden nach {clock} von {hunter}"}
fate_converted: {en: "Converted at {clock} by {hunter}", de: "Bekehrt nach {clock} von {hunter}"}
fate_gone: {en: Left, de: Gegangen}
