# For designers: a widget is bound to a value that it cannot show.
message: {en: "{widget}: “{value}” is not {kind}.", de: "{widget}: „{value}“ ist {kind}."}
number: {en: a number, de: keine Zahl}
text: {en: text, de: kein Text}
colour: {en: a colour, de: keine Farbe}
group: {en: a group of values, de: keine Gruppe von Werten}
list: {en: a list, de: keine Liste}
drawing: {en: a drawing, de: keine Zeichnung}
