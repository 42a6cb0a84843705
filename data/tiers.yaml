# Easiest first. Clearing one unlocks the next.
normal:
  name: {en: Normal, de: Normal}
veteran:
  name: {en: Veteran, de: Veteran}
  status: tier_veteran
heroic:
  name: {en: Heroic, de: Heroisch}
  status: tier_heroic
mythic:
  name: {en: Mythic, de: Mythisch}
  status: tier_mythic
legendary:
  name: {en: Legendary, de: Legendär}
  status: tier_legendary
