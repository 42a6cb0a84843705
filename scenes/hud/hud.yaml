# Each child is a part of its own, so a mod can move one with `layout` or remove it with `null`.
children:
  danger:
    layout: {size: [fill, fill]}
    bind: {scope: player}
    children:
      above: {layout: {size: [fill, 110], anchor: top}, bind: {shown: low}, panel: {colour: c0100890, shade: c0100800, radius: 0}}
      below: {layout: {size: [fill, 150], anchor: bottom}, bind: {shown: low}, panel: {colour: c0100800, shade: c01008a0, radius: 0}}
  roles: {extends: hud/roles}
  party: {extends: hud/party}
  minimap: {extends: hud/minimap}
  top:
    layout: {anchor: top, offset: [0, 12], flow: column, gap: 8}
    children:
      objective: {extends: hud/objective}
      boss: {extends: hud/boss}
  bottom:
    layout: {anchor: bottom, offset: [0, -14], flow: row, gap: 14}
    children:
      player: {extends: hud/player}
      actions: {extends: hud/action_bar}
      target: {extends: hud/target}
  refusal:
    layout: {anchor: bottom, offset: [0, -160]}
    bind: {scope: refusal, opacity: opacity}
    label: {text: "{text}", size: 21, colour: ffb09a, outline: true}
  banner: {extends: hud/parts/banner}
  death:
    extends: hud/parts/plate
    layout: {offset: [0, -40], flow: column, gap: 4, padding: [44, 20]}
    bind: {shown: countdown}
    panel: {border: a8382e, radius: 16}
    children:
      skull: {layout: {size: [56, 56]}, icon: {name: fallen}}
      title: {label: {text: {en: You have fallen, de: Du bist gefallen}, size: 34, colour: ff9c86}}
      countdown:
        label:
          text: {en: "Back at the tavern in {countdown}", de: "Zurück in der Taverne in {countdown}"}
          size: 19
      advice:
        bind: {shown: not party}
        label:
          text:
            en: Too hard alone? Hire companions at the tavern.
            de: Allein zu schwer? Heuere in der Taverne Gefährten an.
          size: 14
          colour: d9b97f
