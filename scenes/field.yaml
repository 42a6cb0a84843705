# An endless empty plane, for tests and experiments.
children:
  arrival: {arrival: {}}
