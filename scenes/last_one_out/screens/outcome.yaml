# What came of a round or an attempt.
extends: hud/parts/plate
layout: {anchor: top, offset: [0, 16], flow: column, padding: [36, 12]}
bind: {scope: outcome}
children:
  decided: {bind: {shown: decided}, label: {text: {en: "Round over: {left} left", de: "Runde vorbei: noch {left} dabei"}, size: 32, colour: ffd77a}}
  draw: {bind: {shown: draw}, label: {text: {en: A draw. Everyone goes on., de: Unentschieden. Alle kommen weiter.}, size: 32, colour: ffd77a}}
  void: {bind: {shown: void}, label: {text: {en: That round does not count., de: Diese Runde zählt nicht.}, size: 32, colour: ffd77a}}
  win: {bind: {shown: win}, label: {text: {en: "You did it!", de: "Geschafft!"}, size: 44, colour: 8ff07a}}
  lose: {bind: {shown: lose}, label: {text: {en: You lost, de: Verloren}, size: 44, colour: ff6a52}}
  timeout: {bind: {shown: timeout}, label: {text: {en: Time is up, de: Die Zeit ist um}, size: 44, colour: ff6a52}}
  why: {bind: {shown: why}, label: {text: "{why}", size: 22}}
  time: {bind: {shown: win}, label: {text: "{time}", size: 36}}
  record: {bind: {shown: record}, label: {text: {en: "A new best time!", de: "Neue Bestzeit!"}, size: 20, colour: ffd77a}}
