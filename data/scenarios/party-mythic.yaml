extends: party
description: Tank, damage and healer on a tier that is meant for a party.
tier: mythic
runs: 10
expect:
  company_pays: null
  the_tank_holds: {at_least: 0.85}
  the_healer_is_needed: {metric: healing, at_least: 400}
