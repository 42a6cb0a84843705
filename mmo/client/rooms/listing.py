"""One game's public rooms, with a way to open another or to join by code."""

from mmo.client.hud.naming import icon_of
from mmo.client.menus.menu import Menu
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.protocol.boards import find
from mmo.protocol.rooms import JoinRoom, OpenRoom, RoomList


class Listing(Menu):
    def __init__(self, playing: Playing, game: str) -> None:
        super().__init__(playing.shell, "rooms/listing")
        self._playing, self._game = playing, game
        self._code = ""

    def values(self) -> Values:
        view, game, language = self._playing.view, self.kit.content.games.get(self._game), self.kit.language
        if not (view and game):
            return {}
        listed = (find(view.boards, RoomList) or RoomList()).rooms
        return {
            "title": game.name.say(language),
            "description": game.description.say(language),
            "icon": icon_of(game, language),
            "fewest": game.fewest,
            "most": game.most,
            "code": self._code,
            "online": not self._playing.connection.pausable,
            "needs_others": game.fewest > 1 and self._playing.connection.pausable,
            "rooms": [
                {
                    "id": room.code,
                    "owner": room.owner,
                    "players": room.players,
                    "most": game.most,
                    "watch_only": room.running or room.players >= game.most,
                }
                for room in listed
                if room.game == self._game
            ],
        }

    def act(self, action: Action) -> None:
        match action.name:
            case "open" | "open_private":
                self._playing.send(OpenRoom(self._game, private=action.name == "open_private"))
            case "join":
                self._playing.send(JoinRoom(action.item))
            case "type_code":
                self._code = action.value.strip().upper()
            case "join_by_code" if self._code:
                self._playing.send(JoinRoom(self._code))
