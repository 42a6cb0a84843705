"""Offers the games at their stations, and shows the room whenever no match runs in it."""

from collections.abc import Iterable, Sequence
from functools import partial

from mmo.client.add_ons import AddOn, Entry, Offer, Overlay
from mmo.client.playing import Playing
from mmo.client.rooms.listing import Listing
from mmo.client.rooms.room import RoomMenu
from mmo.content.placement import placed_with
from mmo.protocol.boards import find
from mmo.protocol.rooms import LeaveRoom, RoomBoard
from mmo.protocol.view import View


class RoomsAddOn(AddOn):
    def overlay(self, playing: Playing) -> Overlay:
        return Rooms(playing)


class Rooms(Overlay):
    def __init__(self, playing: Playing) -> None:
        self._playing, self._shell = playing, playing.shell
        self._room: RoomBoard | None = None
        self._menu: Listing | RoomMenu | None = None

    def receive(self, view: View) -> None:
        before, self._room = self._room, find(view.boards, RoomBoard)
        if _stage(before) != _stage(self._room):
            waiting = self._room and not self._room.running and not self._playing.connection.autoplay
            self._show(RoomMenu(self._playing) if waiting else None)

    def offers(self, view: View) -> Iterable[Offer]:
        kit, room = self._shell.kit, self._room
        if room and not room.running:
            players, ready = len(room.players), len(room.players) - len(room.unready)
            text = "rooms.offer_solo" if self._playing.connection.pausable else "rooms.offer"
            yield Offer(kit.say(text, code=room.code, ready=ready, players=players), self._show_room)
        elif view.sheltered:
            for placed in placed_with(kit.content.scenes[view.scene], "station"):
                if placed.node.station and (game := kit.content.games.get(placed.node.station.game)):
                    text = kit.say("rooms.play", game=game.name.say(kit.language))
                    yield Offer(text, partial(self._list, placed.node.station.game), placed.position[::2])

    def pause_entries(self) -> Sequence[Entry]:
        return [Entry("rooms.leave", self._leave)] if self._room else []

    def _list(self, game: str) -> None:
        self._show(Listing(self._playing, game))

    def _show_room(self) -> None:
        self._show(RoomMenu(self._playing))

    def _leave(self) -> None:
        self._playing.send(LeaveRoom())
        for menu in [layer for layer in self._shell.layers.stack if layer.modal]:
            self._shell.layers.remove(menu)

    def _show(self, menu: Listing | RoomMenu | None) -> None:
        if self._menu:
            self._shell.layers.remove(self._menu)
        self._menu = menu
        if menu:
            self._shell.layers.push(menu)


def _stage(room: RoomBoard | None) -> tuple[str, bool] | None:
    return (room.code, room.running) if room else None
