"""Thousands of seeded matches with unruly challenges and players who leave, against a tally kept here."""

import logging
from collections import Counter
from random import Random

import pytest

from mmo.content import Recipe
from mmo.games.last_one_out.messages import BecameSafe, Eliminated, RoundEnded, Scored
from mmo.host.host import Host
from mmo.protocol.commands import Disconnect, Join, Leave, StartMatch
from tests.games.last_one_out.stand_ins import Director

MATCHES = 1000
QUICK = {f"last_one_out.{phase}": 0 for phase in ("countdown", "pause", "celebration")}
BARE = {"scenes.last_one_out/gameplace.children": None, "challenges.2.round_time": 0.1}


class Unruly(Director):
    """It signals at random, and notes what the rules say should come of that."""

    def __init__(self, luck):
        super().__init__()
        self.luck, self.past = luck, []
        self.rounds, self.failures = [], 0

    def init(self, context):
        self.context, self.everyone = context, context.players
        self.round = {"safe": [], "out": [], "failed": False, "open": False}

    def start(self):
        self.round["open"] = True
        self.rounds.append(self.round)
        self.tick()

    def tick(self):
        luck = self.luck
        for context, player in self.past[-2:]:  # signals from rounds that are over
            luck.choice((context.eliminate, context.player_safe, context.ended))(player)
        act = luck.choices(("idle", "draw", "some", "everyone", "raise"), (3, 2, 8, 1, 0.5))[0]
        if act == "raise" and self.failures < 3:  # one of the four challenges keeps working
            self.failures += not self.round["failed"]
            self.round["failed"] = True
            raise RuntimeError
        if act in ("some", "everyone"):
            for player in self.everyone * 2 if act == "everyone" else luck.choices(self.everyone, k=3):
                self.signal("out" if act == "everyone" else luck.choice(("safe", "out")), player)
        if act == "draw" or luck.random() < 0.4:
            self.context.ended("done")
            self.round["open"] = False
            self.signal("out", luck.choice(self.everyone))

    def stop(self, reason):
        self.round["open"] &= reason == "timeout"
        self.signal("out", self.luck.choice(self.everyone))
        self.past.append((self.context, self.luck.choice(self.everyone)))

    def signal(self, kind, player):
        undecided = player.id not in (*self.round["safe"], *self.round["out"])
        if self.round["open"] and undecided and player.id in self.present:
            self.round[kind].append(player.id)
        (self.context.player_safe if kind == "safe" else self.context.eliminate)(player)


def play(host, luck):
    players = [host.submit(Join(f"P{number}", "tank")) for number in range(luck.randint(2, 6))]
    director, survived, paid = Unruly(luck), Counter(), Counter()
    director.present, contenders = set(players), set(players)
    match = host.realm.venues[host.submit(StartMatch("last_one_out", tuple(players), {}))].match
    signals = {"safe": [], "out": []}

    while match.result is None:
        while director.present and luck.random() < 0.08 + 0.6 * (len(contenders) == 1):
            leaver = luck.choice(sorted(director.present))
            if leaver in contenders and not (match.phase == "playing" and leaver in director.round["out"]):
                survived[leaver] = 0
            director.present.remove(leaver)
            contenders.discard(leaver)
            host.submit(luck.choice((Leave, Disconnect))(leaver))
        host.tick()
        for event in host.events():
            if isinstance(event, BecameSafe):
                signals["safe"].append(event.target)
                assert event.index == len(signals["safe"])
            elif isinstance(event, Eliminated):
                signals["out"].append(event.target)
            elif isinstance(event, Scored):
                paid[event.target] += event.points
            elif isinstance(event, RoundEnded):
                round = director.rounds[-1]
                assert signals == {"safe": round["safe"], "out": round["out"]}
                signals, through = {"safe": [], "out": []}, contenders - set(round["out"])
                assert (event.outcome == "void") == (round["failed"] or not through)
                if event.outcome != "void":
                    contenders = through
                    survived.update(through)

    points = {player: 2 ** (survived[player] - 1) if survived[player] else 0 for player in players}
    assert len(contenders) <= 1
    assert set(match.result.winners) == contenders
    assert match.result.points == points
    assert paid == +Counter(points)
    for player in players:
        host.submit(Leave(player))
    return len(contenders)


@pytest.mark.parametrize("seed", [1, 2])
def test_every_match_has_one_winner_unless_all_left_and_the_right_safe_order_and_points(
    stand_ins, caplog, seed
):
    caplog.set_level(logging.CRITICAL)
    host = Host(Recipe.of([stand_ins], QUICK | BARE, allow_code=True).load().content, seed, "field")
    winners = Counter(play(host, Random(f"{seed}/{number}")) for number in range(MATCHES))
    assert winners[1] > 0.7 * MATCHES and winners[0] > 0
    assert (len(host.realm.venues), host.hall.rooms) == (1, {})
