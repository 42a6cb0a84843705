"""The room between two matches: who is here and ready, the owner's options, and the start."""

from mmo.client import inputs
from mmo.client.menus.menu import Menu
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values, fill_in
from mmo.content.models.games import TavernGame
from mmo.protocol.boards import find
from mmo.protocol.rooms import (
    ChooseOption,
    LeaveRoom,
    Member,
    RoomBoard,
    SetPrivate,
    SetReady,
    SetWatching,
    StartRoom,
)


class RoomMenu(Menu):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.shell, "rooms/room")
        self._playing = playing
        values = self.values()
        self.sheet.show(values)
        self.sheet.give_focus(
            "back" if self._only_practice else "start" if values.get("owning") else "declare"
        )

    @property
    def _only_practice(self) -> bool:
        seat = self._seat()
        return bool(seat and self._playing.connection.pausable and self._game(seat[0]).fewest > 1)

    def handle(self, event: inputs.Input) -> bool:
        """It opens by itself after a match, and a hop on the podium must not start the next."""
        jumps = isinstance(event, inputs.KeyDown) and self.shell.bindings.action(event) == "jump"
        return jumps or super().handle(event)

    def values(self) -> Values:
        if not (seat := self._seat()):
            return {}
        (room, me), language = seat, self.kit.language
        game, owning = self._game(room), me.id == room.owner
        too_few = len(room.players) < game.fewest
        hindrance = "alone" if self._only_practice else "too_few" if too_few else room.unready and "unready"
        status = hindrance or ("yours_to_start" if owning else "set")
        numbers = self._numbers(room)
        return {
            "title": game.name.say(language),
            "advice": game.advice.say(language) if game.advice else "",
            "code": room.code,
            "online": not self._playing.connection.pausable,
            "private": room.private,
            "owning": owning,
            "guest": not owning and not me.watching,
            "ready": me.ready,
            "watching": me.watching,
            "can_start": not hindrance,
            "status": self.kit.say(f"rooms.{status}", fewest=game.fewest),
            "members": [self._member(member, room) for member in room.members],
            "options": [
                {
                    "id": key,
                    "name": option.name.say(language),
                    "choice": fill_in(choice.say(language), numbers),
                    "owning": owning,
                }
                for key, option in game.options.items()
                if (choice := option.choices.get(room.options.get(key, "")))
            ],
        }

    def act(self, action: Action) -> None:
        if not (seat := self._seat()):
            return
        (room, me), send = seat, self._playing.send
        match action.name:
            case "start":
                send(StartRoom())
            case "ready":
                send(SetReady(not me.ready))
            case "watch":
                send(SetWatching(action.value))
            case "private":
                send(SetPrivate(action.value))
            case "choose":
                choices = list(self._game(room).options[action.item].choices)
                after = choices.index(room.options[action.item]) + action.value
                send(ChooseOption(action.item, choices[after % len(choices)]))
            case "copy":
                self.shell.window.clipboard.copy(room.code)
                self.shell.toasts.show("rooms.copied")
            case "leave":
                send(LeaveRoom())

    def _game(self, room: RoomBoard) -> TavernGame:
        return self.kit.content.games[room.game]

    def _numbers(self, room: RoomBoard) -> Values:
        """Those of the game's own file in `data/`, which a choice's text may name."""
        section = getattr(self.kit.content, room.game, ())
        return {name: self.kit.number(value) for name, value in section if isinstance(value, int | float)}

    def _seat(self) -> tuple[RoomBoard, Member] | None:
        view = self._playing.view
        if not (view and (room := find(view.boards, RoomBoard))):
            return None
        return room, next(member for member in room.members if member.id == view.me.id)

    def _member(self, member: Member, room: RoomBoard) -> Values:
        states = {
            "away": not member.connected,
            "watching": member.watching,
            "owner": member.id == room.owner,
            "ready": member.ready,
            "waiting": True,
        }
        state = next(name for name, holds in states.items() if holds)
        return {
            "name": member.name,
            "state": self.kit.say(f"rooms.{state}"),
            "owner": states["owner"],
            "ready": state == "ready",
        }
