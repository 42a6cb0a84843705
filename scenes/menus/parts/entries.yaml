# The buttons that add-ons bring.
layout: {flow: column, gap: 8}
bind: {each: entries, shown: entries}
children:
  entry: {extends: menus/parts/button, button: {action: entry}}
