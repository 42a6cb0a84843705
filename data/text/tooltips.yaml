# Facts
cooldown: {en: "{seconds} s cooldown", de: "{seconds} s Abklingzeit"}
every: {en: "Every {seconds} s", de: "Alle {seconds} s"}
range: {en: "{metres} m range", de: "{metres} m Reichweite"}
harmful: {en: Harmful, de: Schädlich}
helpful: {en: Helpful, de: Hilfreich}
passive: {en: Passive, de: Passiv}

# Whom a step selects
self: {en: You, de: Du}
target: {en: Your target, de: Dein Ziel}
ally: {en: The selected or most injured ally, de: Gewählter oder schwächster Verbündeter}
foes: {en: Foes, de: Gegner}
allies: {en: Allies, de: Verbündete}
around_self: {en: "{side} within {metres} m", de: "{side} im Umkreis von {metres} m"}
around_target: {en: "{side} within {metres} m of your target", de: "{side} bis {metres} m um dein Ziel"}
cone: {en: "{side} in a cone of {degrees}° and {metres} m", de: "{side} im Kegel von {degrees}° und {metres} m"}
delayed: {en: "{whom}, after {seconds} s", de: "{whom}, nach {seconds} s"}

# Effects
damage: {en: "{amount} damage", de: "{amount} Schaden"}
heal: {en: "{amount} healing", de: "{amount} Heilung"}
shield: {en: "{amount} shield", de: "{amount} Schild"}
overcharge: {en: "Shield at {amount} % for {seconds} s", de: "Schild für {seconds} s auf {amount} %"}
taunt: {en: "Must attack you for {amount} s", de: "Müssen dich {amount} s lang angreifen"}
dash: {en: "Dash {amount} m", de: "Sprung über {amount} m"}

# Statuses
repeats: {en: "{effects} every {seconds} s", de: "{effects} je {seconds} s"}
lasts: {en: "{effects} for {seconds} s", de: "{effects} für {seconds} s"}
stacks: {en: "{effects} a stack", de: "{effects} je Stapel"}
percent_damage: {en: "{change} % damage", de: "{change} % Schaden"}
percent_healing: {en: "{change} % healing", de: "{change} % Heilung"}
percent_damage_taken: {en: "{change} % damage taken", de: "{change} % erlittener Schaden"}
percent_health: {en: "{change} % health", de: "{change} % Leben"}
percent_shield: {en: "{change} % shield", de: "{change} % Schild"}
percent_speed: {en: "{change} % speed", de: "{change} % Tempo"}
unchanged: {en: At their usual strength, de: In gewohnter Stärke}

# Notes
automatic: {en: Works by itself on a target in range., de: Wirkt von selbst auf ein Ziel in Reichweite.}
off_global: {en: Can be used between other abilities., de: Lässt sich zwischen anderen Fähigkeiten nutzen.}
threat: {en: "Its damage draws {times} times the threat.", de: "Ihr Schaden erzeugt {times}-fache Bedrohung."}
locked: {en: Clear the tier before it to unlock it., de: "Schaffe die Stufe davor, um sie freizuschalten."}
