extends: menus/parts/button
panel: {colour: f7bd55, shade: d9802a, lit: fffbea}
label: {colour: 3a1e0e}
