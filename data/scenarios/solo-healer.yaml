description: The healer alone, from the tavern to the boss's death and home.
party:
  hero: {role: healer}
