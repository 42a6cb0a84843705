"""Targets that damage what crosses a socket. Each has a real server, and a real window as its victim."""

import json
import logging
import os
from contextlib import ExitStack, contextmanager, suppress
from unittest.mock import patch

import msgspec
from msgspec.msgpack import decode, encode

from mmo.content import Recipe
from mmo.games.chameleon import messages as chameleon
from mmo.games.last_one_out import messages as last_one_out
from mmo.net import messages
from mmo.net.invite import Invite
from mmo.net.keyring import Keyring
from mmo.net.link import Link, LinkError
from mmo.net.snapshot import Packer, Tableau
from mmo.net.towns import find_towns
from mmo.protocol import intentions, rooms
from mmo.protocol.catalogue import AnyIntention
from mmo.protocol.clock import TICK
from mmo.protocol.commands import Place, Spawn, StartMatch
from mmo.server.decoding import MalformedError, decode_batch
from mmo.server.limits import Limits
from mmo.server.opening import OpeningError
from tests.fuzz.mutations import altered, damaged, damaged_database
from tests.games.chameleon.hunts import NUMBERS, scribble
from tests.rig import Rig, shipped

UNLIMITED = {"requests": Limits().intentions}  # or most requests would be refused unread
SITUATIONS = ("tavern", "fight", "dungeon", "training", "knockout", "hiding", "seeking")


class Alarm(logging.Handler):
    """The server logs what it survives, but a zone that a client can bring down is a finding too."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextmanager
def without_errors(logger="mmo"):
    logging.getLogger(logger).addHandler(alarm := Alarm())
    try:
        yield
    finally:
        logging.getLogger(logger).removeHandler(alarm)
        for record in alarm.records:
            raise record.exc_info[1] if record.exc_info else AssertionError(record.getMessage())


class Scene(ExitStack):
    """Ada has the window. Mal and Cy are with her, in a situation that the seed picks."""

    def __init__(self, rng, folder):
        from mmo.cli.add_ons import add_ons
        from tests.desk import Desk

        super().__init__()
        self.enter_context(patch.dict(os.environ, MMO_HOME=str(folder), LANG="C.UTF-8"))
        self.rig = rig = self.enter_context(Rig(folder, **UNLIMITED))
        self.mal, cy, self.connection = rig.join("Mal"), rig.join("Cy"), rig.connect("Ada")
        self.desk = self.enter_context(Desk(shipped(), add_ons=add_ons(Recipe()), size=(320, 180)))
        self.desk.app.play(self.connection)
        while not self.desk.view:
            self.step()
        self.players = ada, mal, _ = self.desk.view.me.id, self.mal.id, cy.id
        match rng.choice(SITUATIONS):
            case "fight" | "dungeon" as place:
                rig.host.submit(Spawn("enemy/boss" if place == "fight" else "portal/gate", (0, 30), ada))
                for player in self.players:
                    rig.host.submit(Place(player, (0, 30)))
            case "training":
                rig.host.submit(StartMatch("last_one_out", (mal,), {}))
            case "knockout":
                rig.host.submit(StartMatch("last_one_out", self.players, {}))
            case "hiding":
                rig.host.submit(StartMatch("chameleon", self.players, {"hunters": [cy.id]}))
            case "seeking":
                settings = {"hunters": [rng.choice((ada, mal))], "hide_seconds": 1}
                rig.host.submit(StartMatch("chameleon", self.players, settings))
        self.step(rng.choice((10, 60)))

    def step(self, ticks=1):
        for _ in range(ticks):
            self.rig.step()
            self.desk.app.update(TICK)
            if self.rig.ticks % 12 == 0:
                self.desk.frame(0)

    def request(self, rng):
        """One that an honest client might send. There is an example of every kind."""
        view, name, anyone = self.mal.view, rng.choice(("Ada", "Cy", "Mal")), rng.choice(self.players)
        boards = {type(it): it for it in view.boards}
        figures = boards[chameleon.FigureBoard].figures if chameleon.FigureBoard in boards else ()
        revision = next((it.revision + 1 for it in figures if it.id == self.players[1]), 1)
        role, cell = rng.choice(shipped().role_order), find_towns("Leipzig")[0].cell
        examples = [
            intentions.Move(0.5, 0.5, 1.0, True, True, self.rig.ticks),
            intentions.Select(rng.choice([0, *view.actors])),
            intentions.Use(rng.choice(intentions.KEY_SLOTS)),
            *(kind(role) for kind in (intentions.SwitchRole, intentions.Hire, intentions.Dismiss)),
            intentions.ChooseTier("normal"),
            rooms.OpenRoom(rng.choice(list(shipped().games))),
            rooms.JoinRoom(boards[rooms.RoomBoard].code if rooms.RoomBoard in boards else "ABCD"),
            *(kind(True) for kind in (rooms.SetReady, rooms.SetWatching, rooms.SetPrivate)),
            rooms.ChooseOption("mode", "conversion"),
            last_one_out.PickChallenge(1),
            last_one_out.PickAtRandom(True),
            chameleon.AskForCoat(anyone, 1, True),
            chameleon.TakePose(rng.choice(list(NUMBERS.poses))),
            chameleon.FireShot(1.0, 0.1, view.time),
            messages.Say(rng.choice(("say", "party", "whisper", "emote")), "wave", name),
            *(kind(name) for kind in (messages.AskAlong, messages.Visit)),
            messages.Answer(name, True),
            messages.SetTie(name, rng.choice(("friend", "mute", "block"))),
            messages.SetTown(cell),
            messages.AskGauge(30),
            chameleon.PaintBody(revision, scribble(rng)),
        ]
        leaving = (messages.Goodbye, messages.DeleteCharacter, rooms.LeaveRoom)
        others = set((AnyIntention | messages.Request).__args__) - {*map(type, examples), *leaving}
        examples += (kind() for kind in sorted(others, key=str))
        return examples[-len(others) - 1] if figures and rng.random() < 0.5 else rng.choice(examples)


def spoilt(message, rng):
    content = shipped()
    names = [*map(list, (content.scenes, content.abilities, content.statuses, content.roles, NUMBERS.poses))]
    fields = decode(encode(message))
    if isinstance(message, Tableau) and rng.random() < 0.7:  # most of the variety is in these
        rich = [at for at, it in enumerate(fields) if it and isinstance(it, list | bytes)]
        chosen = rng.choice(rich)
        fields[chosen] = altered(fields[chosen], rng, names)
        return encode(fields)
    return encode(altered(fields, rng, names))


def client_message(rng, folder):
    """Whatever Mal sends, the others play on."""
    with without_errors(), Scene(rng, folder) as scene:
        for _ in range(50):
            for _ in range(4):
                honest = scene.request(rng)
                message = msgspec.Raw(spoilt(honest, rng) if rng.random() < 0.8 else encode(honest))
                with suppress(MalformedError):  # it would end the connection, and so the case
                    scene.mal.send(*decode_batch(encode([message])))
            scene.step(3)
        scene.mal.send(msgspec.Raw(damaged(encode(scene.request(rng)), rng)[:10_000]))
        scene.step(20)
        scene.rig.settle()
        assert not scene.connection.ended and not scene.connection.interrupted


def server_message(rng, folder):
    """Whatever the server sends, the window stays open, and a solo game can follow."""

    def now_and_then(message):
        with suppress(msgspec.ValidationError):  # refusing that is the decoder's job, and ends the visit
            if rng.random() < 0.7:
                decode(sent := spoilt(message, rng), type=type(message))
                return msgspec.Raw(sent)
        return message

    with Scene(rng, folder) as scene:
        roster, pack = scene.rig.server.roster, Packer.pack
        send, ada = roster.send, roster.named("Ada")
        scene.rig.parts.clear()  # the others read no more, so that their requests stay sound
        scene.enter_context(patch.object(Packer, "pack", lambda it, what: pack(it, now_and_then(what))))
        roster.send = lambda to, what: send(to, now_and_then(what) if to is ada else what)
        for _ in range(50):
            scene.mal.send(scene.request(rng))
            scene.step(3)
            if scene.connection.ended:
                with suppress(LinkError):
                    scene.connection = scene.rig.connect("Ada")
                    scene.desk.app.play(scene.connection)
        scene.desk.app.play()
        scene.desk.wait(0.2)


def greeting(rng, folder):
    with without_errors(), Rig(folder) as rig:
        code = rig.join("Ada").heard(messages.RecoveryCode)[0].code
        for _ in range(8):
            wishes = "Bo", "tank", rng.choice(("", "", code)), find_towns("Leipzig")[0].cell
            hello = messages.Hello(messages.PROTOCOL, messages.RELEASE, rng.randbytes(32), *wishes)
            sent = damaged(encode(hello), rng) if rng.random() < 0.2 else spoilt(hello, rng)
            with suppress(LinkError):
                rig.wait_for(lambda sent=sent: Link(rig.invite, msgspec.Raw(sent), shipped())).close()
        rig.settle()
        assert not rig.join("Cy").ended


def invite_text(rng, folder):
    """Only parsed, since a damaged one may name any host."""
    for _ in range(200):
        sound = Invite(rng.choice(("127.0.0.1", "game.example", "::1")), 7878, "abcdefgh234567ab" * 2)
        try:
            invite = Invite.parse(damaged(f"invite: {sound}".encode(), rng).decode(errors="replace"))
        except ValueError as error:
            assert "an invite looks like" in str(error)
        else:
            assert str(invite).isascii() and str(invite).isprintable()
            assert Invite.parse(str(invite)) == invite


def pass_file(rng, folder):
    with without_errors(), Rig(folder) as rig:
        rig.join("Ada").leave()
        [file] = (folder / "Ada").rglob("*.json")
        sound = file.read_bytes()
        for _ in range(8):
            stored = json.dumps(altered(json.loads(sound), rng)).encode()
            file.write_bytes(stored := damaged(sound, rng) if rng.random() < 0.5 else stored)
            Keyring(folder / "Ada").characters()
            try:
                rig.join("Ada").leave()
            except LinkError as error:
                assert error.reason in shipped().text["farewells"]
                assert error.reason != "keyring" or file.read_bytes() == stored


def server_database(rng, folder):
    with Rig(folder) as rig:
        ada, bo = rig.join("Ada", town=find_towns("Leipzig")[0]), rig.join("Bo")
        ada.send(messages.SetTie("Bo", "friend"), messages.SetTie("Bo", "mute"))
        rig.enter_dungeon(ada, bo)
        rig.clear_dungeon(ada)
        rig.settle()
    damaged_database(folder / "server" / "server.sqlite", ("characters", "clears", "ties", "gatherings"), rng)
    with without_errors(), suppress(OpeningError), Rig(folder) as rig:
        for name in ("Ada", "Bo"):
            with suppress(LinkError):
                assert rig.join(name, town=find_towns("Paris")[0]).view.tiers
        rig.settle()
        assert not rig.join("Cy").ended


IN_A_WINDOW = (client_message, server_message)
HEADLESS = (greeting, invite_text, pass_file, server_database)
