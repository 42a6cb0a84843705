"""Enemies rest, fight and go home. Only the awake think, five times a second, and only they have a body."""

from collections import defaultdict
from math import dist

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor, node_at
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Vanishing, Zone
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.events import Died, Evaded, Noticed, Taunted
from mmo.systems import tactics
from mmo.systems.aggro import AggroSystem
from mmo.systems.brain import Brain, Mode
from mmo.systems.legs import Legs
from mmo.systems.reach import hindrance
from mmo.systems.signals import Alert, Cast, Relocate, Restore, SendHome
from mmo.systems.thinker import Thinker
from mmo.systems.threat import Threat


class EnemyAiSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self._due: defaultdict[int, list[Thinker]] = defaultdict(list)
        self._packs: dict[tuple[str, ...], list[Actor]] = {}
        self.rebuild(ContentChanged())

    def equip(self, actor: Actor) -> None:
        if actor.kind == "enemy":
            parent = node_at(self.zone.content, actor.address[:-1]) if actor.address[1:] else None
            pack = self._packs.setdefault(actor.address[:-1], []) if parent and parent.pack else []
            pack.append(actor)
            routes = self._legs.routes_for(actor)
            add_component(actor.entity, Brain((actor.x, actor.z), actor.yaw, routes, pack))

    def process(self) -> None:
        tick = self.zone.tick
        if due := self._due.pop(tick, None):
            aggro, queue, fighting = self.zone.system(AggroSystem), self.zone.bus.queue, Mode.FIGHTING
            for thinker in due:
                brain = thinker.brain
                if brain.thinks_at == tick and thinker.enemy.alive:
                    if brain.mode is fighting:
                        self._fight(thinker, aggro)
                    elif brain.mode is Mode.HOMEWARD:
                        self._walk_home(thinker)
                    if queue:
                        self.zone.bus.drain()
        self._legs.crowd.step()

    @listens
    def wake(self, event: Noticed) -> None:
        zone = self.zone
        enemy, player = zone.actors.get(event.source), zone.actors.get(event.target)
        if not (enemy and player and enemy.alive):
            return
        brain = component_for_entity(enemy.entity, Brain)
        if brain.mode is not Mode.FIGHTING and not enemy.immune:
            if brain.mode is Mode.RESTING:
                self._legs.crowd.add(enemy)
                zone.awake += 1
            brain.mode, brain.stalled_since = Mode.FIGHTING, zone.tick
            thinker = Thinker.of(enemy)
            tactics.study(zone, enemy, brain)
            tactics.delay_specials(zone, enemy, brain.repertoire.specials, thinker.cooldowns.ready)
            thinker.target.actor = player if player.alive else None
            self._think_at(thinker, zone.tick + 1)
            self._alert_pack(brain, player)

    @listens
    def turn_at_once(self, event: Taunted) -> None:
        brain = self.zone.component(event.target, Brain)
        if brain and brain.mode is Mode.FIGHTING:
            self._think_at(Thinker.of(self.zone.actors[event.target]), self.zone.tick + 1)

    @listens
    def fall(self, event: Died) -> None:
        if brain := self.zone.component(event.target, Brain):
            self._rest(self.zone.actors[event.target], brain)
            if (killer := self.zone.actors.get(event.source)) and killer.kind == "player":
                self._alert_pack(brain, killer)  # one blow from afar must not pick off a pack

    @listens
    def vanish(self, signal: Vanishing) -> None:
        if brain := try_component(signal.actor.entity, Brain):
            self._rest(signal.actor, brain)
            brain.pack.remove(signal.actor)

    @listens
    def reset(self, request: SendHome) -> None:
        enemy = request.enemy
        if enemy.alive:
            brain = component_for_entity(enemy.entity, Brain)
            if brain.mode is Mode.FIGHTING:
                self.emit(Evaded(self.zone.time, enemy.id, 0))
            self._arrive_home(enemy, brain)

    @listens
    def follow_relocation(self, request: Relocate) -> None:
        enemy = request.actor
        if enemy in self._legs.crowd:
            self._legs.crowd.remove(enemy)
            self._legs.crowd.add(enemy)

    @listens
    def rebuild(self, _: ContentChanged) -> None:
        self._legs: Legs = Legs(self.zone)
        for _entity, (enemy, brain) in get_components(Actor, Brain):
            brain.routes = self._legs.routes_for(enemy)
            tactics.study(self.zone, enemy, brain)
            if brain.mode is not Mode.RESTING:
                self._legs.crowd.add(enemy)
                self._legs.crowd.steer(enemy, enemy.vx, enemy.vz)

    def _fight(self, thinker: Thinker, aggro: AggroSystem) -> None:
        zone, tick = self.zone, self.zone.tick
        enemy, brain, threat = thinker.enemy, thinker.brain, thinker.threat
        aggro.review(enemy, threat)
        if not threat.entries:
            return self._give_up(thinker)
        if tick < brain.rooted_until:
            brain.stalled_since = tick
            return self._think_at(thinker, min(brain.rooted_until, tick + THINK_TICKS))

        target, rules = thinker.target, aggro.rules
        current = target.actor.id if target.actor else 0
        victim = zone.actors[threat.foremost(current, tick, rules)]
        if not self._close_in(thinker, victim):
            if not (reachable := self._close_in_on_another(thinker, threat.ranked(current, rules), victim)):
                target.actor = None
                return self._wait_for_a_route(thinker, victim)
            victim = reachable
        target.actor, brain.stalled_since = victim, tick

        ready, attack = thinker.cooldowns.ready, brain.repertoire.attack
        for name in brain.repertoire.specials:
            if ready.get(name, 0) <= tick and (cast := tactics.aim(zone, enemy, name, victim)):
                self._cast(brain, ready, cast)
                break
        else:
            if attack and not (enemy.vx or enemy.vz) and ready.get(attack, 0) <= tick:
                self._cast(brain, ready, tactics.aim(zone, enemy, attack, victim))
        strikes, later = ready.get(attack, 0), tick + THINK_TICKS  # on time, not at the next thought
        return self._think_at(thinker, strikes if tick < strikes < later else later)

    def _close_in(self, thinker: Thinker, victim: Actor) -> bool:
        """Stands still within reach, or else gives chase. False if it can do neither."""
        enemy, reach = thinker.enemy, thinker.brain.repertoire.reach
        if hindrance(self.zone, enemy, victim, reach):
            return self._legs.pursue(enemy, thinker.brain, victim, enemy.speed * thinker.buffs.speed)
        self._legs.halt(enemy, victim)
        return True

    def _close_in_on_another(self, thinker: Thinker, ranking: list[int], tried: Actor) -> Actor | None:
        others = (self.zone.actors[player] for player in ranking if player != tried.id)
        return next((other for other in others if self._close_in(thinker, other)), None)

    def _wait_for_a_route(self, thinker: Thinker, victim: Actor) -> None:
        self._legs.halt(thinker.enemy, facing=victim)
        if self.zone.tick - thinker.brain.stalled_since >= ticks(self.zone.rules.aggro.no_route):
            return self._give_up(thinker)
        return self._think_at(thinker, self.zone.tick + THINK_TICKS)

    def _cast(self, brain: Brain, ready: dict[str, int], cast: Cast | None) -> None:
        if cast:
            ability = self.zone.content.abilities[cast.ability]
            ready[cast.ability] = self.zone.tick + max(1, ticks(ability.cooldown))
            if wind_up := ticks(ability.wind_up):
                brain.rooted_until = self.zone.tick + wind_up
                self._legs.halt(cast.actor, facing=cast.target or cast.actor)
            self.emit(cast)

    def _give_up(self, thinker: Thinker) -> None:
        enemy, brain = thinker.enemy, thinker.brain
        brain.mode, brain.stalled_since, enemy.immune = Mode.HOMEWARD, self.zone.tick, True
        self.emit(Evaded(self.zone.time, enemy.id, 0))
        self._legs.halt(enemy, facing=enemy)
        self._think_at(thinker, self.zone.tick + 1)

    def _walk_home(self, thinker: Thinker) -> None:
        enemy, brain = thinker.enemy, thinker.brain
        rules, here = self.zone.rules.aggro, (enemy.x, enemy.z)
        stuck = self.zone.tick - brain.stalled_since >= ticks(rules.stuck)
        if stuck or dist(here, brain.home) <= enemy.radius:
            return self._arrive_home(enemy, brain)
        self._legs.head_home(enemy, brain, enemy.speed * rules.homeward_speed)
        return self._think_at(thinker, self.zone.tick + THINK_TICKS)

    def _arrive_home(self, enemy: Actor, brain: Brain) -> None:
        self._rest(enemy, brain)
        enemy.yaw, enemy.immune, brain.rooted_until = brain.home_yaw, False, 0
        threat = component_for_entity(enemy.entity, Threat)
        if threat.tether and threat.tether.kind != "portal":  # it had answered the boss's call
            threat.tie(enemy, brain.home)
        self.emit(Relocate(enemy, *brain.home))
        self.emit(Restore(enemy))

    def _rest(self, enemy: Actor, brain: Brain) -> None:
        brain.mode = Mode.RESTING
        if enemy in self._legs.crowd:
            self._legs.crowd.remove(enemy)
            self.zone.awake -= 1

    def _alert_pack(self, brain: Brain, player: Actor) -> None:
        for mate in brain.pack:
            if mate.alive and component_for_entity(mate.entity, Brain).mode is Mode.RESTING:
                self.emit(Alert(mate, player, self.zone.rules.aggro.alert))

    def _think_at(self, thinker: Thinker, tick: int) -> None:
        if thinker.brain.thinks_at != tick:
            thinker.brain.thinks_at = tick
            self._due[tick].append(thinker)
