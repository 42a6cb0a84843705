trigger: notice
loudness: -31
layers:
  ding: {wave: bell, notes: E5 A5, step: 0.11, decay: 0.4}
