"""A dungeon fills when its first player comes, resets when none is alive, and ends with its boss."""

from collections import defaultdict

from esper import get_components

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Vanishing, Zone
from mmo.protocol.clock import ticks
from mmo.protocol.events import Damaged, Died, Healed
from mmo.systems.brain import Brain
from mmo.systems.movement import Pilot
from mmo.systems.signals import ApplyStatus, BossDefeated, CloseDungeon, Restore, SendHome, Tally


class DungeonSystem(System):
    """Runs only in zones whose scene is a dungeon."""

    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.tier = ""
        self.cleared = False
        self.opened = zone.time
        self._tallies: defaultdict[int, Tally] = defaultdict(Tally)
        self._start_closing()

    def open(self, tier: str) -> None:
        self.tier, self.opened = tier, self.zone.time
        self.fill(ContentChanged())

    @listens
    def fill(self, _: ContentChanged) -> None:
        for actor in self.zone.populate() if self.tier in self.zone.content.tiers else ():
            harden(self.zone, actor, self.tier)

    @listens
    def tally_damage(self, event: Damaged) -> None:
        self._tallies[event.source].damage += event.amount

    @listens
    def tally_healing(self, event: Healed) -> None:
        self._tallies[event.source].healing += event.amount

    @listens
    def mourn(self, event: Died) -> None:
        zone, dead = self.zone, self.zone.actors.get(event.target)
        if dead and dead.kind == "player":
            self._tallies[dead.id].deaths += 1
            zone.at(zone.tick + 1, self._reset_if_lifeless)  # the boss may yet fall in this tick
        elif dead and dead.node.boss and not self.cleared and not self._boss_lives():
            self.cleared = True
            tallies = {player.id: self._tallies[player.id] for player in self._players()}
            self.emit(BossDefeated(dead.id, zone.time - self.opened, tallies))
            zone.at(zone.tick + ticks(zone.rules.dungeon.homecoming), self.emit, CloseDungeon())

    @listens
    def see_off(self, signal: Vanishing) -> None:
        if signal.actor.kind == "player":
            self._reset_if_lifeless()
            self._start_closing()

    def _reset_if_lifeless(self) -> None:
        if not any(player.alive for player in self._players()):
            for _entity, (enemy, _) in get_components(Actor, Brain):
                self.emit(SendHome(enemy))

    def _start_closing(self) -> None:
        self._closes = self.zone.tick + ticks(self.zone.rules.dungeon.closes)
        self.zone.at(self._closes, self._close_if_empty)

    def _close_if_empty(self) -> None:
        if self.zone.tick >= self._closes and not self._players():
            self.emit(CloseDungeon())

    def _boss_lives(self) -> bool:
        return any(enemy.node.boss and enemy.alive for _, (enemy, _brain) in get_components(Actor, Brain))

    def _players(self) -> list[Actor]:
        return [player for _, (player, _pilot) in get_components(Actor, Pilot)]


def harden(zone: Zone, actor: Actor, tier: str) -> None:
    """Makes a fresh enemy as strong as on that tier."""
    known = zone.content.tiers.get(tier)
    if known and known.status and actor.kind == "enemy":
        zone.bus.emit(ApplyStatus(None, actor, known.status))
        zone.bus.emit(Restore(actor))
