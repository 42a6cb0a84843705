loudness: -25
vary: 0.5
echo: {delay: 0.09, feedback: 0.3}
layers:
  zip: {wave: sine, pitch: [290, 600, 1760], attack: 0.06, decay: 0.14}
  air: {wave: noise, highpass: [500, 2500], lowpass: [1200, 5000], attack: 0.07, decay: 0.12, level: -5}
  arrive: {wave: bell, notes: A5, start: 0.11, decay: 0.3, level: -8}
