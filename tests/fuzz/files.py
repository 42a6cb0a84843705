"""Targets that damage a file. Any exception that gets out is a finding."""

import json
import os
from contextlib import closing, suppress
from functools import cache
from random import Random
from unittest.mock import patch

import msgspec

from mmo.bots.bot import Bot, companion
from mmo.client.settings import Settings, SettingsFile
from mmo.content import ContentError, Recipe, load
from mmo.content.folders import SHIPPED
from mmo.content.recipe import from_json
from mmo.games.last_one_out.messages import Scored, Trained
from mmo.host.host import Host
from mmo.physics.stranded import stranded
from mmo.protocol.commands import Hurt, Intend, Join, Place, Spawn, StartMatch
from mmo.protocol.intentions import Hire, Move
from mmo.replay import Playback, Recorder, Replay, ReplayError, read_replay, write_replay
from mmo.solo import ReplayConnection, SoloConnection
from mmo.storage.save import Save
from tests.fuzz.mutations import altered, damaged, damaged_database

RULES = ("rules", "tiers", "stats", "abilities", "statuses", "roles", "bots")
SELECTORS = ["self", "target", "ally", "circle", "cone"]
shipped = cache(load)


def in_a_fight(content, rng, watch=lambda host: None):
    """A party of bots, among a portal's waves and a boss or in a dungeon."""
    host = Host(content, 1, companions=companion)
    watch(host)
    hero = host.submit(Join("Ada", "damage"))
    for role in ("tank", "healer"):
        host.submit(Intend(hero, Hire(role)))
    for player in host.realm.players:
        host.submit(Place(player, (player % 3, 24)))
    host.drivers[hero] = Bot(1)
    if rng.random() < 0.5:
        host.submit(Spawn("portal/gate", (hero % 3, 24)))
        host.tick()
    me = host.find(hero)
    for scene in ("enemy/boss", "enemy/shaman", "portal/portal"):
        foe = host.find(host.submit(Spawn(scene, (me.x, me.z + 5), hero)))
        host.submit(Hurt(foe.id, foe.shield + foe.health * 0.6, hero))
    return host


def play(host, ticks):
    for _ in range(ticks):
        host.tick()
    for player in host.realm.players:
        view = host.view(player)
        assert len(view.poses) == len(view.actors)
    host.digest()


def try_out(content, rng):
    """Accepted content must bear both a new game and a reload into a running one."""
    for scene in content.scenes.values():
        if scene.dungeon:
            list(stranded(scene, content))
    game = SoloConnection(content, seed=1, autoplay=True)
    play(game.host, 45)
    host = in_a_fight(shipped(), rng)
    play(host, rng.randrange(150))
    host.reload(content)
    play(host, 200)
    host.reload(shipped())
    play(host, 30)


def content_file(rng, folder):
    file = rng.choice(
        sorted(SHIPPED.glob(rng.choice(("data/**/*.yaml", "scenes/**/*.yaml", "data/[ars]*/*"))))
    )
    copy = folder / file.relative_to(SHIPPED)
    copy.parent.mkdir(parents=True)
    copy.write_bytes(damaged(file.read_bytes(), rng))
    with suppress(ContentError):
        try_out(Recipe.of([folder]).load().content, rng)


def altered_content(rng):
    data = json.loads(shipped().to_json())
    section = rng.choice((*RULES, "rules", "abilities", "scenes", "scenes", "scenes"))
    entries = data[section]
    with_rules = [name for name, scene in shipped().scenes.items() if scene.actor or scene.dungeon]
    name = rng.choice([*with_rules, "world"] if section == "scenes" else list(entries))
    names = [*(list(data[part]) for part in RULES[1:]), with_rules, list(data["scenes"]), SELECTORS]
    entries[name] = altered(entries[name], rng, names)
    return msgspec.json.encode(data)


def content_value(rng, folder):
    with suppress(ContentError):
        try_out(from_json(altered_content(rng), "fuzz"), rng)


def tavern_game_value(rng, folder):
    data = json.loads(shipped().to_json())
    game = rng.choice(sorted(data["games"]))
    places = [name for name in data["scenes"] if name.startswith((f"{game}/", "challenges/"))]
    holder, key = rng.choice([(data, game), (data["games"], game), (data["scenes"], rng.choice(places))])
    holder[key] = altered(holder.get(key), rng, [places])
    with suppress(ContentError):
        editions = [from_json(msgspec.json.encode(data), "fuzz"), shipped()]
        rng.shuffle(editions)
        host = Host(editions[0], 1)
        players = tuple(host.submit(Join(name, "tank")) for name in ("Ada", "Bo"))
        with suppress(ValueError):  # the documented refusal
            host.submit(StartMatch(game, players, {}))
        host.submit(Intend(players[0], Move(1, 1, jump=True)))
        play(host, rng.randrange(600))
        host.reload(editions[1])
        play(host, 300)


def renamed(name):
    """The shipped content with one id changed everywhere. To a running game, the old entry is gone."""
    return from_json(shipped().to_json().replace(f'"{name}"'.encode(), b'"renamed"'), "fuzz")


def ids_in_use():
    content = shipped()
    scenes = [name for name, scene in content.scenes.items() if scene.actor or scene.dungeon]
    models = [name for name in content.scenes if name.startswith("models/")]
    return [name for section in RULES[1:] for name in getattr(content, section)] + scenes + models + ["world"]


def content_removal(rng, folder):
    with suppress(ContentError):
        try_out(renamed(rng.choice(ids_in_use())), rng)


@cache
def sound_replay():
    recorders = []
    host = in_a_fight(shipped(), Random(0), lambda host: recorders.append(Recorder(host, 1)))
    for _ in range(150):
        host.tick()
        recorders[0].follow()
    return recorders[0].replay()


def replay_file(rng, folder):
    fields, path = msgspec.structs.asdict(sound_replay()), folder / "run.replay"
    commands = fields["commands"] = fields["commands"].copy()
    way = rng.randrange(6)
    if way == 0:
        fields["content"] = rng.choice((altered_content, lambda rng: damaged(fields["content"], rng)))(rng)
    elif way == 1:
        key = rng.choice(("made_with", "seed", "scene", "ticks", "stamps", "digests"))
        fields[key] = altered(fields[key], rng, [list(shipped().scenes)])
    elif way > 2:
        for number in (rng.randrange(16), rng.randrange(len(commands))):
            command = altered(msgspec.msgpack.decode(commands[number]), rng, [list(shipped().scenes)])
            commands[number] = msgspec.Raw(msgspec.msgpack.encode(command))
    with suppress(ValueError, TypeError):  # the writer's own check
        write_replay(Replay(**fields), path)
    if way == 2:
        path.write_bytes(damaged(path.read_bytes(), rng))
    with suppress(ReplayError):
        connection = ReplayConnection(Playback(read_replay(path), shipped()))
        for _ in range(200):
            for view in connection.tick():
                assert len(view.poses) == len(view.actors)


def save_file(rng, folder):
    with closing(Save(folder)) as save:
        save.store_character("tank", "veteran")
        save.store_clear("dungeon/dungeon", "normal", "tank", 100.0, 1)
        save.store_event(Trained(0, 0, 0, challenge=1, won=True, seconds=9.0, record=True))
        save.store_event(Scored(0, 0, 0, points=3))
    damaged_database(
        folder / "save.sqlite", ("characters", "clears", "challenge_attempts", "match_points"), rng
    )
    with patch.dict(os.environ, MMO_HOME=str(folder)), closing(SoloConnection(shipped(), saved=True)) as game:
        view = game.tick()[0]
        assert view.tiers
        assert isinstance(view.me.name, str)
        assert all(seconds >= 0 for times in view.progress.best_times.values() for seconds in times.values())
        playback = Playback(game.recorder.replay(), shipped())
        playback.step()
        assert playback.divergence is None
    assert any(file.stat().st_size for file in folder.glob("save*"))


def settings_file(rng, folder):
    sound = Settings(keys={"jump": "x"}, learned=("look",)).model_dump(mode="json")
    stored = json.dumps(altered(sound, rng)).encode()
    stored = damaged(stored, rng) if rng.random() < 0.5 else stored
    (folder / "settings.json").write_bytes(stored)
    told = []
    settings = SettingsFile(folder, lambda *notice: told.append(notice))
    assert not told or stored in [file.read_bytes() for file in folder.iterdir()]
    settings.change(master_volume=0.25)
    settings.save()
    assert SettingsFile(folder, print).now.master_volume == 0.25


TARGETS = (
    content_file,
    content_value,
    content_removal,
    tavern_game_value,
    replay_file,
    save_file,
    settings_file,
)
