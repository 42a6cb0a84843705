"""The room between two matches: who is here and ready, the owner's options, and the start."""

from mmo.client.menus.menu import Menu
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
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
        self.sheet.give_focus("start" if values.get("owning") else "declare")

    def values(self) -> Values:
        if not (seat := self._seat()):
            return {}
        (room, me), language = seat, self.kit.language
        game, owning = self.kit.content.games[room.game], me.id == room.owner
        players = [it for it in room.members if it.connected and not it.watching]
        too_few = len(players) < game.fewest
        unready = not all(it.ready or it.id == room.owner for it in players)
        status = "too_few" if too_few else "unready" if unready else "yours_to_start" if owning else "set"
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
            "can_start": not (too_few or unready),
            "status": self.kit.say(f"rooms.{status}", fewest=game.fewest),
            "members": [self._member(member, room) for member in room.members],
            "options": [
                {
                    "id": key,
                    "name": option.name.say(language),
                    "choice": choice.say(language),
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
                choices = list(self.kit.content.games[room.game].options[action.item].choices)
                after = choices.index(room.options[action.item]) + action.value
                send(ChooseOption(action.item, choices[after % len(choices)]))
            case "copy":
                self.shell.window.copy(room.code)
                self.shell.toasts.show("rooms.copied")
            case "leave":
                send(LeaveRoom())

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
