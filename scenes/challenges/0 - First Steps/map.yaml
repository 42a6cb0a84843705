children:
  jetty: {extends: last_one_out/parts/deck, at: [0, -1, 7.2], solid: {size: [10, 1, 14]}, mesh: {size: [10, 1, 14]}}
  step: {extends: last_one_out/parts/deck, at: [0, -1, 18], repeat: {count: 2, step: [0, 0, 5.6]}, solid: {size: [6, 1, 4]}, mesh: {size: [6, 1, 4], top: 8cc860}}
  runway: {extends: last_one_out/parts/deck, at: [0, -1, 31], solid: {size: [6, 1, 8]}, mesh: {size: [6, 1, 8]}}
  pier: {extends: last_one_out/parts/deck, at: [0, -1, 42.2], solid: {size: [6, 1, 6]}, mesh: {size: [6, 1, 6], top: 8cc860}}
  ferry: {extends: last_one_out/parts/deck, at: [0, -1, 48], mover: {}, solid: {size: [4, 1, 4]}, mesh: {size: [4, 1, 4], colour: c87820, top: ffc848}}
  goal: {extends: last_one_out/parts/deck, at: [0, -1, 66.4], solid: {size: [10, 1, 12]}, mesh: {size: [10, 1, 12]}}
  checkpoint: {at: [0, 0, 11], repeat: {count: 2, step: [0, 0, 17.5]}}
  last: {children: {checkpoint: {at: [0, 0, 41.5]}}}
  finish: {extends: last_one_out/parts/finish, at: [0, 0, 66]}
  piles: {extends: last_one_out/parts/pile, at: [2.5, -4.1, 12.4], repeat: {count: 4, step: [0, 0, 5.6]}, mirror: true}
  far_piles: {extends: last_one_out/parts/pile, at: [2.5, -4.1, 42], repeat: {count: 2, step: [0, 0, 24]}, mirror: true}
  lessons:
    children:
      walk: {at: [0, 0, -20]}
      jump: {at: [0, 0, 8]}
      sprint: {at: [0, 0, 26.5]}
      ride: {at: [0, 0, 39]}
      end: {at: [0, 0, 59]}
  flags: {extends: last_one_out/parts/flag, at: [2.7, 0, 11], repeat: {count: 3, step: [0, 0, 16.5]}}
