"""What lies over play on a server: the chat, invitations, and word of the connection."""

import atexit
from collections.abc import Sequence
from functools import partial

from mmo.client import inputs
from mmo.client.add_ons import Entry, Overlay
from mmo.client.hud.action_bar import shown_as_usable
from mmo.client.hud.hints import Controls
from mmo.client.online.chat import Chat
from mmo.client.online.commands import SANCTIONS, ForOperator, read
from mmo.client.online.company import CompanyScreen
from mmo.client.online.connection import OnlineConnection
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.sheet import Sheet
from mmo.net.link import LinkError
from mmo.net.messages import Answer, Circle, RecoveryCode, Said, Told
from mmo.net.words import folded, plain
from mmo.protocol.intentions import KEY_SLOTS, Message


class OnlineOverlay(Overlay):
    def __init__(self, playing: Playing, connection: OnlineConnection) -> None:
        self._playing, self._connection, self._kit = playing, connection, playing.shell.kit
        self._chat = Chat(playing, self._submit)
        self._sheet = Sheet(self._kit, "online/alerts", self._answer, playing.shell.speakers.play)
        self._circle = Circle()
        self._chat.note(self._kit.say("online.welcome", name=connection.name, **self._keys()))
        if connection.hosted:
            self._chat.note(self._kit.say("online.hosting", **self._keys()))
        if connection.visitor.recovery_code:
            for name in connection.kept.former:
                folder = connection.visitor.keyring.folder
                self._chat.note(self._kit.say("online.former", name=plain(name), folder=folder))

    def do(self, action: str) -> None:
        if action == "online.chat":
            self._chat.open()
        elif action == "online.company":
            self._show_company()
        elif action in KEY_SLOTS:
            self._anticipate(action)

    def controls(self) -> Controls:
        return {action: [action] for action in ("online.chat", "online.company")}

    def cost_of_leaving(self) -> str:
        return "online.leaving_as_host" if self._connection.hosted else ""

    def pause_entries(self) -> Sequence[Entry]:
        return (Entry("online.company", self._show_company),)

    def handle(self, event: inputs.Input) -> bool:
        return not self._playing.mode.mouse.held and (self._sheet.handle(event) or self._chat.handle(event))

    def update(self, seconds: float) -> None:
        connection = self._connection
        self._chat.update(seconds)
        while connection.news:
            self._hear(connection.news.pop(0))
        while connection.hosted and not connection.hosted.answers.empty():
            self._chat.note(connection.hosted.answers.get())
        if connection.ended:
            self._leave(connection.ended)

    def bail_out(self) -> bool:
        """A view can be well formed and still name what does not exist, or hold absurd numbers."""
        self._connection.ended = LinkError("unshowable")
        self._leave(self._connection.ended)
        return True

    def draw(self) -> bytes:
        if self._playing.shell.layers.covered:
            return b""
        invitations = [{"id": name, "name": name} for name in self._circle.invited_by[:2]]
        return self._chat.draw() + self._sheet.draw(
            {"interrupted": self._connection.interrupted, "invitations": invitations}
        )

    def close(self) -> None:
        if self._connection.hosted:
            self._connection.hosted.stop()

    def _leave(self, reason: LinkError) -> None:
        connection, words = self._connection, reason.explain(self._kit.content, self._kit.language)
        if connection.hosted and reason.reason in ("replaced", "unshowable"):  # the host has not chosen to go
            atexit.register(connection.hosted.stop)
            connection.hosted, words = None, f"{words} {self._kit.say('online.still_hosting')}"
        self._playing.leave()
        self._playing.shell.toasts.show("online.ended", words, 15)

    def _anticipate(self, slot: str) -> None:
        """The body answers a key at once. What comes of it shows when the server has said."""
        playing, connection, view = self._playing, self._connection, self._playing.view
        if view and playing.mode is playing.adventure and not (connection.autoplay or connection.interrupted):
            ability: str = getattr(connection.content.roles[view.me.role].abilities, slot)
            if shown_as_usable(slot, connection.content.abilities[ability], view):
                playing.shell.stage.anticipate(ability, view.me.id)

    def _hear(self, news: Message) -> None:
        say = self._kit.say
        match news:
            case Said():
                self._chat.hear(news, self._connection.name)
            case Told(key, detail):
                self._chat.note(say(f"told.{key}", detail=plain(detail)))
                if self._playing.shell.layers.covered:
                    self._playing.shell.toasts.show(f"told.{key}", plain(detail))
            case RecoveryCode():
                self._chat.note(say("online.recovery_code", **self._keys()))
            case Circle():
                self._remark_on(self._circle, news)
                self._circle = news

    def _remark_on(self, before: Circle, now: Circle) -> None:
        arrived = {it.name for it in set(now.friends) - set(before.friends) if it.online}
        changes = {
            "asks_friendship": set(now.asked_by) - set(before.asked_by),
            "friend_online": arrived - {*before.asked, *before.asked_by},  # a new friend has not just come
        }
        for key, names in changes.items():
            for name in sorted(names):
                self._chat.note(self._kit.say(f"online.{key}", name=plain(name), **self._keys()))
        if set(now.invited_by) - set(before.invited_by):
            self._playing.shell.speakers.play("notice")

    def _submit(self, line: str) -> None:
        view = self._playing.view
        names = [it.name for it in (*self._circle.friends, *self._circle.companions)]
        names += [it.name for it in (*view.actors.values(), *view.party)] if view else []
        wish = read(line, self._kit.content.text.get("emotes", ()), names, self._chat.whisperer)
        if isinstance(wish, Message) and self._connection.interrupted:
            self._chat.note(self._kit.say("online.not_sent"))
        elif isinstance(wish, Message):
            self._connection.send(wish)
        elif wish:
            self._command(wish)
        else:
            emotes = " ".join(f"/{key}" for key in self._kit.content.text.get("emotes", ()))
            self._chat.note(self._kit.say("online.help", emotes=emotes))

    def _command(self, wish: ForOperator) -> None:
        if not (hosted := self._connection.hosted):
            self._chat.note(self._kit.say("online.only_for_hosts"))
        elif wish.command in SANCTIONS and folded(wish.name) in ("", folded(self._connection.name)):
            # Sending the host out would close the world for everyone.
            self._chat.note(self._kit.say("online.name_another", command=wish.command))
        else:
            hosted.command(" ".join(wish))

    def _answer(self, action: Action) -> None:
        self._connection.send(Answer(action.item, accept=action.name == "accept"))

    def _show_company(self) -> None:
        screen = CompanyScreen(
            self._playing, self._connection, partial(getattr, self, "_circle"), self._chat.open
        )
        self._playing.shell.layers.push(screen)

    def _keys(self) -> dict[str, str]:
        bindings = self._playing.shell.bindings
        return {action: bindings.label(f"online.{action}", self._kit) for action in ("chat", "company")}
