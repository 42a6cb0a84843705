loudness: -22
reverb: {seconds: 0.9, level: -7}
layers:
  horn:
    wave: saw
    notes: A2+A3 D3+A3+D4 - -
    step: 0.13
    lowpass: [600, 1500, 600]
    attack: 0.03
    hold: 0.05
    decay: 0.25
    vibrato: {rate: 6, depth: 0.006}
  drum: {wave: sine, pitch: [150, 60], start: 0.13, decay: 0.25}
