# Even light, so that paint matches from many sides. Walls and ceilings have `reach: horizon` and let the sun in.
atmosphere: {sunlight: b8ac98, skylight: c8c4cc, bounce: c0b4a8, horizon: e8dcc8, haze: 400, bearing: 35, elevation: 62}
