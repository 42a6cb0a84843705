# A key is also the chat command, such as /wave, and names a gesture in data/cues/emotes. The text follows the player's name.
wave: {en: waves, de: winkt}
cheer: {en: cheers, de: jubelt}
laugh: {en: laughs, de: lacht}
thanks: {en: is grateful, de: dankt}
bow: {en: bows, de: verneigt sich}
