children:
  portals:
    portal_spawner:
      portals: {frozen: portal/frozen_portal}
