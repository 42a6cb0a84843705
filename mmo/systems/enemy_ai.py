"""Enemies rest, fight and go home. Only the awake think, five times a second, and only they have a body."""

from collections import defaultdict
from math import atan2, dist, hypot

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor, node_at
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Vanishing, Zone
from mmo.physics.crowd import Crowd
from mmo.physics.routes import Routes, obstacles, routes_over
from mmo.physics.solid import Point
from mmo.protocol.clock import THINK_TICKS, THOUGHT, ticks
from mmo.protocol.events import Died, Evaded, Noticed, Taunted
from mmo.systems import tactics
from mmo.systems.aggro import AggroSystem
from mmo.systems.brain import Brain, Mode
from mmo.systems.reach import hindrance
from mmo.systems.signals import Alert, Cast, Relocate, Restore, SendHome
from mmo.systems.thinker import Thinker
from mmo.systems.threat import Threat

CLOSE_IN = 0.7  # the share of its range that an enemy walks up to, so that a step back does not shake it off
ARRIVED = 0.3  # metres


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
            add_component(actor.entity, Brain((actor.x, actor.z), actor.yaw, self._routes_for(actor), pack))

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
        self._crowd.step()

    @listens
    def wake(self, event: Noticed) -> None:
        zone = self.zone
        enemy, player = zone.actors.get(event.source), zone.actors.get(event.target)
        if not (enemy and player and enemy.alive):
            return
        brain = component_for_entity(enemy.entity, Brain)
        if brain.mode is not Mode.FIGHTING and not enemy.immune:
            if brain.mode is Mode.RESTING:
                self._crowd.add(enemy)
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
        if enemy in self._crowd:
            self._crowd.remove(enemy)
            self._crowd.add(enemy)

    @listens
    def rebuild(self, _: ContentChanged) -> None:
        self._step_height = self.zone.rules.movement.step_height
        self._crowd = Crowd(obstacles(self.zone.terrain, self._step_height, hostile=True))
        for _entity, (enemy, brain) in get_components(Actor, Brain):
            brain.routes = self._routes_for(enemy)
            tactics.study(self.zone, enemy, brain)
            if brain.mode is not Mode.RESTING:
                self._crowd.add(enemy)
                self._crowd.steer(enemy, enemy.vx, enemy.vz)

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
            others = (zone.actors[it] for it in threat.ranked(current, rules) if it != victim.id)
            if not (reachable := next((it for it in others if self._close_in(thinker, it)), None)):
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
            return self._pursue(enemy, thinker.brain, victim, reach, enemy.stats.speed * thinker.buffs.speed)
        self._halt(enemy, victim)
        return True

    def _wait_for_a_route(self, thinker: Thinker, victim: Actor) -> None:
        self._halt(thinker.enemy, facing=victim)
        if self.zone.tick - thinker.brain.stalled_since >= ticks(self.zone.rules.aggro.no_route):
            return self._give_up(thinker)
        return self._think_at(thinker, self.zone.tick + THINK_TICKS)

    def _cast(self, brain: Brain, ready: dict[str, int], cast: Cast | None) -> None:
        if cast:
            ability = self.zone.content.abilities[cast.ability]
            ready[cast.ability] = self.zone.tick + max(1, ticks(ability.cooldown))
            if wind_up := ticks(ability.wind_up):
                brain.rooted_until = self.zone.tick + wind_up
                self._halt(cast.actor, facing=cast.target or cast.actor)
            self.emit(cast)

    def _pursue(self, enemy: Actor, brain: Brain, victim: Actor, reach: float, speed: float) -> bool:
        """Sets off towards the victim. False if no route leads to a place from which to strike."""
        here, there = (enemy.x, enemy.z), (victim.x, victim.z)
        stop = brain.trail.next_stop(brain.routes, here, there)
        if stop is there:
            distance = dist(here, there) - victim.radius
            self._walk(
                enemy,
                stop,
                min(speed, (distance - reach * CLOSE_IN) / THOUGHT) if distance > reach else speed,
            )
            return True
        if stop is None:
            return False
        end = brain.trail.waypoints[0]
        if dist(end, there) - victim.radius > reach or dist(end, here) < ARRIVED:  # up on something high
            return False
        self._walk(enemy, stop, min(speed, dist(here, stop) / THOUGHT + 1))
        return True

    def _give_up(self, thinker: Thinker) -> None:
        enemy, brain = thinker.enemy, thinker.brain
        brain.mode, brain.stalled_since, enemy.immune = Mode.HOMEWARD, self.zone.tick, True
        self.emit(Evaded(self.zone.time, enemy.id, 0))
        self._halt(enemy, facing=enemy)
        self._think_at(thinker, self.zone.tick + 1)

    def _walk_home(self, thinker: Thinker) -> None:
        enemy, brain = thinker.enemy, thinker.brain
        rules, here = self.zone.rules.aggro, (enemy.x, enemy.z)
        stuck = self.zone.tick - brain.stalled_since >= ticks(rules.stuck)
        if stuck or dist(here, brain.home) <= enemy.radius:
            return self._arrive_home(enemy, brain)
        if stop := brain.trail.next_stop(brain.routes, here, brain.home):
            speed = enemy.stats.speed * rules.homeward_speed
            self._walk(enemy, stop, min(speed, dist(here, stop) / THOUGHT + (stop is not brain.home)))
        else:
            self._halt(enemy, facing=enemy)
        return self._think_at(thinker, self.zone.tick + THINK_TICKS)

    def _arrive_home(self, enemy: Actor, brain: Brain) -> None:
        self._rest(enemy, brain)
        enemy.yaw, enemy.immune, brain.rooted_until = brain.home_yaw, False, 0
        threat = component_for_entity(enemy.entity, Threat)
        if threat.tether and threat.tether.kind != "portal":  # it had answered the boss's call
            threat.tie(enemy, brain.home)
        self.emit(Relocate(enemy, *brain.home))
        self.emit(Restore(enemy))

    def _walk(self, enemy: Actor, stop: Point, speed: float) -> None:
        zone, dx, dz = self.zone, stop[0] - enemy.x, stop[1] - enemy.z
        scale = speed / (hypot(dx, dz) or 1.0)
        enemy.yaw = atan2(dx, dz)
        enemy.y = zone.terrain.floor(enemy.x, enemy.z, self._step_height)
        self._crowd.steer(enemy, dx * scale, dz * scale)
        zone.foes.file(enemy, speed)

    def _halt(self, enemy: Actor, facing: Actor) -> None:
        if facing is not enemy:
            enemy.yaw = atan2(facing.x - enemy.x, facing.z - enemy.z)
        if enemy.vx or enemy.vz:
            self._crowd.steer(enemy, 0.0, 0.0)
        self.zone.foes.file(enemy)  # the crowd may have pushed it

    def _rest(self, enemy: Actor, brain: Brain) -> None:
        brain.mode = Mode.RESTING
        if enemy in self._crowd:
            self._crowd.remove(enemy)
            self.zone.awake -= 1

    def _alert_pack(self, brain: Brain, player: Actor) -> None:
        for mate in brain.pack:
            if mate.alive and component_for_entity(mate.entity, Brain).mode is Mode.RESTING:
                self.emit(Alert(mate, player, self.zone.rules.aggro.alert))

    def _think_at(self, thinker: Thinker, tick: int) -> None:
        if thinker.brain.thinks_at != tick:
            thinker.brain.thinks_at = tick
            self._due[tick].append(thinker)

    def _routes_for(self, enemy: Actor) -> Routes:
        return routes_over(self.zone.terrain, enemy.radius, self._step_height, hostile=True)
