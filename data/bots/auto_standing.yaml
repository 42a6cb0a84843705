# Presses no key. The boss must be too much for it.
distance: 9
rest_below: 100
priorities: {}
