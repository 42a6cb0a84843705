countdown: 7
pause: 3
celebration: 10
stalemate: 3
test_challenge: 0
unlock_all: false
podium: last_one_out/podium
music: music_gameplace
bot_skill: [0.25, 0.85]
bot_names: [Acorn, Biscuit, Bramble, Clover, Dumpling, Fennel, Juniper, Marrow, Nettle, Parsnip, Pebble, Pickle, Radish, Thistle, Turnip]
