extends: menus/settings/page
children:
  mouse_speed:
    extends: menus/parts/slider_row
    label: {text: {en: Mouse speed, de: Mausgeschwindigkeit}}
    children:
      control: {slider: {action: mouse_speed, value: mouse_speed, low: 0.1, high: 3, step: 0.1}}
      amount: {label: {text: "{mouse_speed_percent} %"}}
  invert_y:
    extends: menus/parts/row
    label: {text: {en: Invert up and down, de: Oben und unten umkehren}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: invert_y, value: invert_y}}
  invert_x:
    extends: menus/parts/row
    label: {text: {en: Invert left and right, de: Links und rechts umkehren}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: invert_x, value: invert_x}}
