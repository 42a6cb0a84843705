"""People: who is here, friends, recent companions, the muted, and the player's own character."""

from collections.abc import Callable, Iterator
from typing import Any

from mmo.client.menus.menu import Menu
from mmo.client.online.connection import OnlineConnection
from mmo.client.online.town_picker import TownPicker
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.net.messages import (
    AskAlong,
    Circle,
    DeleteCharacter,
    LeaveParty,
    NewRecoveryCode,
    Person,
    SetTie,
    Visit,
)
from mmo.protocol.intentions import Message

TABS = ("here", "friends", "recent", "ignored", "me")
_MOST_ROWS = 100


class CompanyScreen(Menu):
    def __init__(
        self,
        playing: Playing,
        connection: OnlineConnection,
        circle: Callable[[], Circle],
        write: Callable[[str], None],
    ) -> None:
        """`write` opens the chat with the beginning of a line."""
        super().__init__(playing.shell, "online/company")
        self._playing, self._connection, self._circle, self._write = playing, connection, circle, write
        self._tab = "friends" if circle().asked_by else "here"
        self._code_shown = self._deleting = False
        self._typed = ""
        self.sheet.show(self.values())
        self.sheet.give_focus("done")

    def values(self) -> Values:
        say, kept, circle = self.kit.say, self._connection.kept, self._circle()
        tabs = [{"id": tab, "name": say(f"online.tab_{tab}"), "chosen": tab == self._tab} for tab in TABS]
        people = [self._row(person) for person in self._people()[:_MOST_ROWS]]
        return {
            "tabs": tabs,
            self._tab: True,
            "people": people,
            "nobody": not people and self._tab != "me" and say(f"online.nobody_{self._tab}"),
            "in_party": bool(self._party()),
            "typed": self._typed,
            "name": self._connection.name,
            "town": (kept.town or say("online.town_elsewhere")) if circle.cell else say("online.no_town"),
            "code": (kept.recovery_code or "–") if self._code_shown else "•••••-•••••-•••••-•••••",
            "invite": self._connection.visitor.invite.address,
            "deleting": self._deleting,
        }

    def act(self, action: Action) -> None:
        send = self._connection.send
        match action.name:
            case "tab":
                self._tab, self._deleting, self._code_shown = action.item, False, False
            case "deed" if isinstance(action.item, Message):
                send(action.item)
            case "deed":
                self._return_to_play()
                self._write(f'/w "{action.item}" ' if " " in action.item else f"/w {action.item} ")
            case "typed":
                self._typed = action.value
            case "befriend" if self._typed.strip():
                send(SetTie(self._typed, "friend"))
                self._typed = ""
            case "leave_party":
                send(LeaveParty())
            case "town":
                self.shell.layers.push(TownPicker(self.shell, self._connection.choose_town))
            case "show_code":
                self._code_shown = not self._code_shown
            case "new_code":
                self._code_shown = True
                send(NewRecoveryCode())
            case "copy_invite":
                self.shell.window.clipboard.copy(str(self._connection.visitor.invite))
                self.shell.toasts.show("online.copied")
            case "delete":
                self._deleting = not self._deleting
            case "really_delete":
                send(DeleteCharacter())

    def _party(self) -> set[str]:
        return {it.name for it in self._playing.view.party if not it.leader} if self._playing.view else set()

    def _people(self) -> list[Person]:
        circle, view = self._circle(), self._playing.view
        match self._tab:
            case "here" if view:
                here = {it.name for it in view.actors.values() if it.kind == "player" and not it.leader}
                party = self._party()
                return [Person(it, True) for it in (*sorted(party), *sorted(here - party - {view.me.name}))]
            case "friends":
                asking, asked = (
                    [Person(it, False) for it in names] for names in (circle.asked_by, circle.asked)
                )
                return [*asking, *sorted(circle.friends, key=lambda it: not it.online), *asked]
            case "recent":
                return list(circle.companions)
            case "ignored":
                return [Person(it, False) for it in sorted({*circle.muted, *circle.blocked})]
        return []

    def _row(self, person: Person) -> dict[str, Any]:
        circle, name = self._circle(), person.name
        states = {
            "blocked": name in circle.blocked,
            "muted": name in circle.muted,
            "asks": name in circle.asked_by,
            "asked": name in circle.asked,
            "party": name in self._party(),
            "online": person.online,
            "offline": True,
        }
        state = next(key for key, holds in states.items() if holds)
        deeds = [
            {"id": wish, "name": self.kit.say(f"online.deed_{key}")} for key, wish in self._deeds(person)
        ]
        return {
            "name": name,
            "online": person.online,
            "state": self.kit.say(f"online.is_{state}"),
            "deeds": deeds,
        }

    def _deeds(self, person: Person) -> Iterator[tuple[str, Message | str]]:
        circle, name = self._circle(), person.name
        friend = any(it.name == name for it in circle.friends)
        if name in circle.blocked:
            yield "unblock", SetTie(name, "block", False)
            return
        if person.online:
            if name not in self._party():
                yield "invite", AskAlong(name)
            yield "whisper", name
            if friend and self._tab == "friends":
                yield "visit", Visit(name)
        if name in circle.asked_by:
            yield "accept", SetTie(name, "friend")
            if self._tab == "friends":  # elsewhere the row has no room for it
                yield "decline", SetTie(name, "friend", False)
        elif not (friend or name in circle.asked):
            yield "befriend", SetTie(name, "friend")
        elif self._tab == "friends":
            yield "unfriend", SetTie(name, "friend", False)
        if self._tab != "friends":
            yield "unmute" if name in circle.muted else "mute", SetTie(name, "mute", name not in circle.muted)
        yield "block", SetTie(name, "block")

    def _return_to_play(self) -> None:
        for layer in [it for it in self.shell.layers.stack if it.modal]:
            self.shell.layers.remove(layer)
