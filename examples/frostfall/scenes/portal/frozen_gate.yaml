extends: portal/gate
gate: {dungeon: dungeon/frozen}
