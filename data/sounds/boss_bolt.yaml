loudness: -26
vary: 1
reach: 50
echo: {delay: 0.11, feedback: 0.3}
layers:
  void:
    wave: saw
    pitch: [520, 150, 80]
    lowpass: [2200, 400]
    attack: 0.015
    decay: 0.45
    vibrato: {rate: 33, depth: 0.12}
  under: {wave: sine, pitch: [130, 60], attack: 0.02, decay: 0.35, level: -3}
