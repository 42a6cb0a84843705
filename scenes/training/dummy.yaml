groups: [dummies]
actor:
  name: {en: Training Dummy, de: Übungspuppe}
  stats: dummy
  model: models/dummy
dummy: {}
