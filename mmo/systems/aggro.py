"""Who gets into a threat table, how high, and who drops out of it."""

from itertools import filterfalse
from math import hypot

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Vanishing, Zone
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.events import Damaged, Died, Evaded, Healed, Noticed, Taunted, ThreatGained
from mmo.systems.buff import Buffs
from mmo.systems.role import Loadout
from mmo.systems.signals import Alert, LeftCombat, Sheltered
from mmo.systems.targeting import Target
from mmo.systems.threat import Hunted, Threat

REVIEWED = 3  # entries that an enemy looks over at one thought; a longer table takes turns


class AggroSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self._farthest_sight: float = 0.0  # of the enemies that have been here
        self.read_rules(ContentChanged())

    def equip(self, actor: Actor) -> None:
        if actor.kind == "player":
            add_component(actor.entity, Hunted())
        elif actor.kind == "enemy":
            threat = Threat()
            threat.tie(actor, (actor.x, actor.z))
            add_component(actor.entity, threat)
            self._farthest_sight = max(self._farthest_sight, actor.sight)

    def process(self) -> None:
        """Players look out for who sees them, so that a resting enemy far from everyone costs nothing."""
        turn = self.zone.tick % THINK_TICKS
        for entity, (player, hunted, buffs) in get_components(Actor, Hunted, Buffs):
            if entity % THINK_TICKS == turn:
                self._look_out(player, hunted, buffs)

    def review(self, enemy: Actor, threat: Threat) -> None:
        """Brings a table up to date, and drops those at 0 whom the enemy has lost sight of."""
        tick, entries = self.zone.tick, threat.entries
        threat.drain(tick, self.rules)
        threat.check_leash(enemy, tick)
        if tick < threat.alert_until:
            return
        reviewed = [*entries]
        if len(reviewed) > REVIEWED:
            first = tick // THINK_TICKS * REVIEWED % len(reviewed)
            reviewed = reviewed[first : first + REVIEWED]
        for player_id in reviewed:
            if entries[player_id] <= threat.drained and (
                player_id != threat.taunter or tick >= threat.taunt_until
            ):
                player = self.zone.actors[player_id]
                if threat.outside_since is not None or not self._sees(enemy, player):
                    self._forget(enemy, player)

    @listens
    def count_damage(self, event: Damaged) -> None:
        player, enemy = self.zone.actors.get(event.source), self.zone.actors.get(event.target)
        if player and enemy and enemy.kind == "enemy" and player.kind == "player":
            role = self.zone.content.roles[component_for_entity(player.entity, Loadout).role]
            self._gain(enemy, player, event.amount * role.threat, event.ability)

    @listens
    def count_healing(self, event: Healed) -> None:
        healer, patient = self.zone.actors.get(event.source), self.zone.component(event.target, Hunted)
        if healer and healer.kind == "player" and patient and event.amount:
            for enemy in list(patient.by):
                self._gain(enemy, healer, event.amount * self.rules.healing, event.ability)

    @listens
    def obey_taunt(self, event: Taunted) -> None:
        player, enemy = self.zone.actors.get(event.source), self.zone.actors.get(event.target)
        if player and enemy and player.kind == "player" and (threat := self._engage(enemy, player)):
            highest = max((threat.of(other) for other in threat.entries if other != player.id), default=0.0)
            lift = max(0.0, highest * self.rules.switch / 100 - threat.of(player.id))
            self._gain(enemy, player, lift, event.ability)
            threat.taunter, threat.taunt_until = player.id, self.zone.tick + ticks(event.seconds)

    @listens
    def alert(self, request: Alert) -> None:
        if threat := self._engage(request.enemy, request.player):
            threat.alert_until = max(threat.alert_until, self.zone.tick + ticks(request.seconds))

    @listens
    def forget_the_dead(self, event: Died) -> None:
        self._withdraw(self.zone.actors.get(event.target))

    @listens
    def forget_all(self, event: Evaded) -> None:
        self._withdraw(self.zone.actors.get(event.source))

    @listens
    def forget_the_sheltered(self, signal: Sheltered) -> None:
        self._withdraw(signal.player)

    @listens
    def forget_the_gone(self, signal: Vanishing) -> None:
        self._withdraw(signal.actor)

    @listens
    def read_rules(self, _: ContentChanged) -> None:
        self.rules, self._sprint = self.zone.rules.aggro, self.zone.rules.movement.sprint
        for _entity, (enemy, threat) in get_components(Actor, Threat):
            threat.tie(enemy, threat.anchor, threat.tether)
            self._farthest_sight = max(self._farthest_sight, enemy.sight)

    def _look_out(self, player: Actor, hunted: Hunted, buffs: Buffs) -> None:
        zone, x, z = self.zone, player.x, player.z
        speed = player.speed * buffs.speed * self._sprint
        zone.players.file(player, 2 * speed)  # late frames are caught up two at a time
        if player.sheltered or not player.alive:
            return
        farthest = self._farthest_sight
        for enemy in filterfalse(hunted.by.__contains__, zone.foes.near(x, z, farthest)):
            if hypot(enemy.x - x, enemy.z - z) < farthest:
                threat = try_component(enemy.entity, Threat)
                if threat and threat.outside_since is None and self._sees(enemy, player):
                    self._engage(enemy, player)

    def _sees(self, enemy: Actor, player: Actor) -> bool:
        near = hypot(enemy.x - player.x, enemy.z - player.z) < enemy.sight
        return near and self.zone.terrain.sight(enemy, player)

    def _engage(self, enemy: Actor, player: Actor) -> Threat | None:
        """The enemy's table, up to date and with the player in it, unless one of them cannot fight."""
        if not (enemy.alive and player.alive) or enemy.immune or player.sheltered:
            return None
        threat = component_for_entity(enemy.entity, Threat)
        if not threat.entries:
            threat.drained, threat.drained_at = 0.0, self.zone.tick
        threat.drain(self.zone.tick, self.rules)
        if player.id not in threat.entries:
            threat.add(player.id, 0.0)
            component_for_entity(player.entity, Hunted).by[enemy] = None
            self.emit(Noticed(self.zone.time, enemy.id, player.id))
        return threat

    def _gain(self, enemy: Actor, player: Actor, amount: float, ability: str) -> None:
        if threat := self._engage(enemy, player):
            threat.add(player.id, amount)
            self.emit(ThreatGained(self.zone.time, player.id, enemy.id, amount, ability))

    def _withdraw(self, actor: Actor | None) -> None:
        if actor and (hunted := try_component(actor.entity, Hunted)):
            for enemy in list(hunted.by):
                self._forget(enemy, actor)
        elif actor and (threat := try_component(actor.entity, Threat)):
            for player_id in list(threat.entries):
                self._forget(actor, self.zone.actors[player_id])
            threat.outside_since, threat.alert_until, threat.taunt_until = None, 0, 0

    def _forget(self, enemy: Actor, player: Actor) -> None:
        component_for_entity(enemy.entity, Threat).remove(player.id)
        hunters = component_for_entity(player.entity, Hunted).by
        target = component_for_entity(enemy.entity, Target)
        del hunters[enemy]
        if target.actor is player:
            target.actor = None
        if not hunters:
            self.emit(LeftCombat(player))
