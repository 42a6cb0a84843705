from math import prod
from pathlib import Path

import pytest

from mmo.bots.bot import Bot
from mmo.content import Recipe
from mmo.protocol.commands import Hurt, Place, Spawn
from mmo.protocol.events import Damaged
from mmo.protocol.intentions import Hire, Select, Use
from mmo.solo import SoloConnection
from mmo.workbench.combat_log import CombatLog
from mmo.workbench.explanation import explain
from mmo.workbench.meter import LULL, Meter
from tests.staging import write_files


class Bench:
    def __init__(self, edition):
        self.edition, self.log, self.meter = edition, CombatLog(), Meter()
        self.game = SoloConnection(edition.content, "damage", seed=1)

    def run(self, seconds):
        for _ in range(round(seconds * 30)):
            for hit in self.log.follow(self.game.tick()[0], self.game.content, self.edition):
                self.meter.count(hit)

    def face_the_dummy(self):
        dummy = next(it for it in self.game.host.everyone() if it.kind == "dummy")
        self.game.stage(Place(self.game.player, (dummy.x, dummy.z + 5)))
        self.game.send(Select(dummy.id))
        return dummy


@pytest.fixture
def bench():
    return Bench(Recipe().load())


@pytest.fixture(scope="module")
def boss_fight(tmp_path_factory):
    armour = {"data/statuses/tank_passive.yaml": "percent: {damage_taken: -20}\n"}
    bench = Bench(Recipe.of([write_files(tmp_path_factory.mktemp("mod"), armour)]).load())
    game = bench.game
    game.send(Hire("tank"))
    game.send(Hire("healer"))
    for player in game.host.realm.players:
        game.stage(Place(player, (player % 3, 22)))
    game.host.drivers[game.player] = Bot(1)
    game.stage(Spawn("enemy/boss", (0, 28)))
    bench.run(40)
    return bench


def line_at(origin):
    return Path(origin.file).read_text(encoding="utf-8").splitlines()[origin.line - 1]


def test_every_hit_of_a_fight_is_the_product_of_numbers_that_stand_on_the_named_lines(boss_fight):
    kinds = set()
    for hit in boss_fight.log.hits:
        base, factors, total = explain(hit)
        assert base.value * prod(factor.value for factor in factors) == pytest.approx(total)
        for term in (base, *(bonus.percent for factor in factors for bonus in factor.bonuses)):
            assert f"{term.path.rpartition('.')[2]}: {term.value:g}" in line_at(term.origin)
        kinds |= {factor.kind for factor in factors}
    assert kinds == {"damage", "damage_taken", "healing"}


def test_the_meter_adds_up_the_party_and_leaves_out_enemies(boss_fight):
    ranking = boss_fight.meter.ranking("damage")
    dealt = [
        hit.event.amount for hit in boss_fight.log.hits if hit.source.role and isinstance(hit.event, Damaged)
    ]
    assert {player.role for player, _ in ranking} == {"tank", "damage", "healer"}
    assert sum(tally.total for _, tally in ranking) == pytest.approx(sum(dealt))
    assert all(sum(tally.abilities.values()) == pytest.approx(tally.total) for _, tally in ranking)


def test_the_meter_keeps_a_fight_until_the_next_begins(bench):
    dummy = bench.face_the_dummy()
    bench.run(3)
    bench.game.send(Select(0))
    bench.run(LULL + 5)
    assert 2 <= bench.meter.seconds <= 3
    bench.game.stage(Hurt(dummy.id, 7, bench.game.player))
    bench.run(0.1)
    assert [tally.total for _, tally in bench.meter.ranking("damage")] == [7]
    assert explain(bench.log.hits[-1]) == (None, [], 7)


def test_a_value_from_a_mod_is_traced_to_the_mod(mod):
    step = next(iter(Recipe().load().content.abilities["damage_auto"].steps))
    file = mod.write("data/abilities/damage_auto.yaml", f"steps:\n  {step}:\n    effects: {{damage: 77}}\n")
    bench = Bench(mod.recipe.load())
    bench.face_the_dummy()
    bench.run(0.2)
    assert explain(bench.log.hits[0]).base[1:] == (77, (str(file), 3))


def test_a_reload_leaves_earlier_hits_and_marks_on_the_ground_their_values(bench):
    name, step = next(iter(bench.edition.content.abilities["damage_ult"].steps.items()))
    bench.face_the_dummy()
    bench.game.send(Use("ult"))
    bench.run(0.2)
    earlier = bench.log.hits[0], explain(bench.log.hits[0])
    changes = {f"abilities.damage_ult.steps.{name}.effects.damage": 1, earlier[1].base.path: 1}
    bench.edition = Recipe.of(overrides=changes).load()
    bench.game.reload(bench.edition.content)
    bench.run(step.delay)
    meteor = explain(next(hit for hit in bench.log.hits if hit.event.ability == "damage_ult")).base
    assert (meteor.value, meteor.origin) == (pytest.approx(step.effects.damage), None)
    assert explain(earlier[0]) == earlier[1]
