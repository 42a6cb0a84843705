# An endless empty plane, for tests and experiments.
lawn: {colour: 5c9c38, mottle: 8cb844}
children:
  arrival: {arrival: {}}
