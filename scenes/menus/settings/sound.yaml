extends: menus/settings/page
children:
  master_volume:
    extends: menus/parts/slider_row
    label: {text: {en: Volume, de: Lautstärke}}
    children:
      control: {slider: {action: master_volume, value: master_volume}}
      amount: {label: {text: "{master_volume_percent} %"}}
  effects_volume:
    extends: menus/parts/slider_row
    label: {text: {en: Effects, de: Effekte}}
    children:
      control: {slider: {action: effects_volume, value: effects_volume}}
      amount: {label: {text: "{effects_volume_percent} %"}}
  music_volume:
    extends: menus/parts/slider_row
    label: {text: {en: Music, de: Musik}}
    children:
      control: {slider: {action: music_volume, value: music_volume}}
      amount: {label: {text: "{music_volume_percent} %"}}
