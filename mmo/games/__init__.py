"""The tavern games. Each is a plug-in whose parts `mmo.plugins` finds by name; see docs/tavern-games.md."""

import mmo.content  # noqa: F401 - it builds on each game's models, which in turn need its value types
