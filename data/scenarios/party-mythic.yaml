extends: party
description: Tank, damage and healer on a tier that is meant for a party.
tier: mythic
runs: 10
expect:
  company_pays: null
  nobody_dies: null
  the_tank_holds: {at_least: 0.85}
  the_healer_has_work: {at_least: 400}
