extends: menus/settings/page
children:
  quality:
    extends: menus/parts/row
    label: {text: {en: Quality, de: Qualität}}
    children:
      control: {extends: menus/parts/choice, choice: {action: quality}, label: {text: "{quality}"}}
  fullscreen:
    extends: menus/parts/row
    label: {text: {en: Fullscreen (F11), de: Vollbild (F11)}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: fullscreen, value: fullscreen}}
  vsync:
    extends: menus/parts/row
    label: {text: {en: VSync, de: VSync}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: vsync, value: vsync}}
  frame_limit:
    extends: menus/parts/row
    label: {text: {en: Frames a second at most, de: Höchste Bildrate}}
    children:
      control: {extends: menus/parts/choice, choice: {action: frame_limit}, label: {text: "{frame_limit}"}}
  camera_shake:
    extends: menus/parts/row
    label: {text: {en: Camera shake, de: Kamerawackeln}}
    children:
      control: {extends: menus/parts/toggle, toggle: {action: camera_shake, value: camera_shake}}
