at: [0, 4, 0]
children:
  gameplace: {extends: last_one_out/gameplace}
  jetty: {extends: last_one_out/parts/deck, at: [0, -1, 4.2]}
  piles: {extends: last_one_out/parts/pile, at: [4.4, -4.1, 7.6], mirror: true}
