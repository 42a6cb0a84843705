"""The screens between the title and a server: joining one, and hosting one."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from mmo.client.menus.menu import Menu
from mmo.client.online.connection import OnlineConnection, abandon, in_background
from mmo.client.online.town_picker import TownPicker
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.home import home
from mmo.net.child import ChildServer
from mmo.net.invite import PORT, Invite
from mmo.net.joining import Visitor
from mmo.net.keyring import Keyring, Pass
from mmo.net.link import Link, LinkError
from mmo.net.towns import Town
from mmo.net.words import is_name, plain

if TYPE_CHECKING:
    from mmo.client.app import App

_RECENT = 3  # servers that are offered


class Entrance(Menu):
    """Asks who is coming, if the server does not know yet, and joins without holding up the window."""

    def __init__(self, app: "App", scene: str, role: str = "") -> None:
        super().__init__(app.shell, scene)
        self._app, self._role = app, role
        self.keyring = Keyring(home())
        self.characters = self.keyring.characters()
        self.typed = {"name": self.characters[0].name if self.characters else "", "code": ""}
        self.trouble: LinkError | None = None
        self.hosted: ChildServer | None = None
        self._town: Town | None = None
        self._recovering = False
        self._joining: tuple[Visitor, Future[Link]] | None = None

    def invite(self) -> Invite | None:
        raise NotImplementedError

    def go(self) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return bool(self._joining or self.hosted)

    def known(self) -> Pass | None:
        invite = self.invite()
        return next((it for it in self.characters if invite and it.opens(invite.key)), None)

    def values(self) -> Values:
        known = None if self._recovering else self.known()
        return {
            **self.typed,
            "known": known and known.name,
            "new": self.invite() and not known and not self._recovering,
            "recovering": self._recovering,
            "recoverable": self.invite() and not self._recovering,
            "town": str(self._town or self.kit.say("online.no_town")),
            "busy": self.busy,
            "trouble": self.trouble and self.trouble.explain(self._app.content, self.kit.language),
        }

    def act(self, action: Action) -> None:
        if action.name in self.typed:
            self.typed[action.name], self.trouble = action.value, None
        elif action.name == "recover":
            self._recovering, self.trouble = not self._recovering, None
            if self._recovering:
                self.ask_for("code")
        elif action.name == "town":
            self.shell.layers.push(TownPicker(self.shell, partial(setattr, self, "_town")))
        elif action.name == "go" and not self.busy:
            self.trouble = None
            self.go()

    def ask_for(self, field: str) -> None:
        self.sheet.show(self.values())
        self.sheet.give_focus(field)

    def join(self, invite: Invite) -> None:
        name, code = plain(self.typed["name"]), self.typed["code"] if self._recovering else ""
        if known := None if self._recovering else self.known():
            name = known.name
        if self._recovering and not code:
            self.ask_for("code")
        elif not (code or is_name(name)):
            self.trouble = LinkError("bad_name") if name else None
            self.ask_for("name")
        else:
            visitor = Visitor(self.keyring, invite, name, self._role, code, self._town)
            self._joining = visitor, in_background(partial(visitor.join, self._app.content))

    def update(self, seconds: float) -> None:
        if self._joining and self._joining[1].done():
            (visitor, joined), self._joining = self._joining, None
            try:
                connection = OnlineConnection(visitor, joined.result())
            except LinkError as error:
                self.trouble = error
                self.characters = self.keyring.characters()  # the server may have forgotten one
            else:
                connection.hosted, self.hosted = self.hosted, None
                self._app.play(connection)

    def close(self) -> None:
        if self._joining:
            abandon(self._joining[1])
        if self.hosted:
            self.hosted.stop()


class JoinScreen(Entrance):
    def __init__(self, app: "App", invite: str = "", role: str = "") -> None:
        super().__init__(app, "online/join", role)
        self.typed["invite"] = invite
        if invite:
            self.ask_for("name")

    def invite(self) -> Invite | None:
        with suppress(ValueError):
            return Invite.parse(self.typed["invite"])
        return None

    def values(self) -> Values:
        recent = [
            {"id": it.invite, "name": it.name, "address": it.invite.split("/")[-2]}
            for it in self.characters[:_RECENT]
            if "/" in it.invite
        ]
        return {**super().values(), "recent": () if self.typed["invite"] else recent}

    def act(self, action: Action) -> None:
        if action.name == "return_to":
            self.typed["invite"], action = action.item, Action("go")
        super().act(action)

    def go(self) -> None:
        if invite := self.invite():
            self.join(invite)
        else:
            self.trouble = LinkError("bad_invite")


class HostScreen(Entrance):
    """Only once the server runs is its key known, and with it whether there is a character."""

    def __init__(self, app: "App", options: Sequence[str]) -> None:
        super().__init__(app, "online/host")
        self.typed |= {"public": "", "port": str(PORT)}
        self._options = options
        self._invite: Invite | None = None

    @property
    def busy(self) -> bool:
        return bool(self._joining or (self.hosted and not self._invite))

    def invite(self) -> Invite | None:
        return self._invite

    def values(self) -> Values:
        return {**super().values(), "running": self._invite}

    def go(self) -> None:
        if self._invite:
            self.join(self._invite)
        else:
            public, port = self.typed["public"].strip(), self.typed["port"].strip() or PORT
            self.hosted = ChildServer([f"--public={public}", f"--port={port}", *self._options])

    def update(self, seconds: float) -> None:
        if self.hosted and not self._invite and self.hosted.invite.done():
            try:
                self._invite = self.hosted.invite.result()
            except LinkError as error:
                self.hosted.stop()
                self.hosted, self.trouble = None, error
            else:
                if self.known():
                    self.join(self._invite)
                else:
                    self.ask_for("name")
        super().update(seconds)
