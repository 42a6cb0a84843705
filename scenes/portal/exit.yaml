extends: portal/gate
actor:
  name: {en: Way Out, de: Ausgang}
gate:
  dungeon: null
