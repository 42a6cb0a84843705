give_up: {en: Give up the attempt, de: Versuch aufgeben}
follow: {en: Watch another, de: Anderen zusehen}
start: {en: START, de: START}
through: {en: "{done} of {total} through", de: "{done} von {total} im Ziel"}
out: {en: "{done} of {total} out", de: "{done} von {total} raus"}
goal: {en: "{done} of {total}", de: "{done} von {total}"}
date: {en: "{year}-{month}-{day}", de: "{day}.{month}.{year}"}
fell: {en: You fell., de: Du bist gestürzt.}
too_slow: {en: The others were quicker., de: Die anderen waren schneller.}
timeout: {en: Your time ran out., de: Deine Zeit ist abgelaufen.}
