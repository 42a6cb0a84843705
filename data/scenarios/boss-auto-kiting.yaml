extends: boss-auto-standing
description: Auto-attacks alone against the boss, dodging every mark and keeping out of its reach.
party:
  hero: {bot: auto_kiting}
