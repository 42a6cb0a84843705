# Even light, so that paint matches from many sides. Walls and ceilings have `reach: horizon` and let the sun in.
atmosphere: {sunlight: 9c9484, skylight: d8d4d8, bounce: c8bcb0, horizon: e8dcc8, haze: 400, bearing: 35, elevation: 62}
