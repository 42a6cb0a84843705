extends: portal/portal
actor:
  name: {en: Frozen Portal, de: Frostportal}
portal:
  gate: portal/frozen_gate
  waves:
    first: {enemies: {enemy/frostling: 2}}
