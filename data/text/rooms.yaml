title: {en: Tavern games, de: Tavernenspiele}
