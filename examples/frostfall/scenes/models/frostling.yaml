extends: models/grunt
children:
  torso:
    children:
      body: {mesh: {colour: 3878c0, top: 98d8ff}}
      wings: null
  head:
    children:
      skull: {mesh: {colour: 78b8f0, top: e8faff}}
