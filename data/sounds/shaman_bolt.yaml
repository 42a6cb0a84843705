loudness: -32
vary: 1.5
echo: {delay: 0.08, feedback: 0.25}
layers:
  hex:
    wave: square
    pitch: [260, 400, 200]
    lowpass: 1100
    attack: 0.03
    decay: 0.3
    vibrato: {rate: 21, depth: 0.1}
  hiss: {wave: noise, highpass: 1200, lowpass: 2600, attack: 0.05, decay: 0.2, level: -11}
