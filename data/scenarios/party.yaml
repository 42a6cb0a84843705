description: Tank, damage and healer together, through the whole loop.
party:
  tank: {role: tank}
  damage: {role: damage}
  healer: {role: healer}
