"""What a bot makes of one view."""

from mmo.content import Content
from mmo.content.models.bots import Bot
from mmo.physics.areas import gap
from mmo.physics.terrain import terrain_of
from mmo.protocol.view import ActorState, View

CONCERN = 30.0  # metres within which a fight is the bot's business


class Situation:
    def __init__(self, view: View, content: Content, style: Bot, follows: int) -> None:
        self.view, self.content, self.style = view, content, style
        self.me = me = view.me
        self.x, self.z = me.x, me.z
        self.terrain = terrain_of(content.scenes[view.scene])
        self.allies: list[ActorState] = []
        self.foes: list[ActorState] = []
        self.gates: list[ActorState] = []
        for actor in view.actors.values():
            if actor.alive and (kind := actor.kind) != "dummy":
                side = self.allies if kind == "player" else self.gates if kind == "gate" else self.foes
                side.append(actor)
        self.attackers = [foe for foe in self.foes if foe.fighting and self.gap(foe) < CONCERN]
        leader = view.actors.get(follows)
        self.leader = leader if leader and (leader.alive or me.leader) else None

    def gap(self, other: ActorState) -> float:
        return gap(self, other)

    def target(self) -> ActorState | None:
        """Whom to fight now. Only a bot with nobody to follow starts a fight."""
        if self.attackers:
            return min(self.attackers, key=self._urgency)
        if self.leader:
            chosen = self.view.actors.get(self.leader.target)
            begun = chosen and chosen.kind == "portal" and chosen.health < chosen.max_health
            return chosen if begun and self.leader.fighting else None
        if self.exit() or not self.foes:
            return None
        portals = [foe for foe in self.foes if foe.kind == "portal"]
        if portals:
            return min(portals, key=lambda portal: (portal.health >= portal.max_health, portal.id))
        return min(self.foes, key=self.gap)

    def exit(self) -> ActorState | None:
        """The gate to a dungeon, if there is one."""
        for gate in self.gates:
            node = self.content.scenes[gate.scene]
            if node.gate and node.gate.dungeon:
                return gate
        return None

    def needs_rest(self) -> bool:
        share = self.style.rest_below / 100
        recovers = self.content.stats[self.content.player_stats]
        return any(
            (recovers.regeneration and ally.health < ally.max_health * share)
            or (recovers.shield_refill and ally.shield < ally.max_shield * share)
            for ally in self.allies
            if self.gap(ally) < CONCERN
        )

    def _urgency(self, foe: ActorState) -> tuple[bool, bool, bool, bool, float]:
        me, groups = self.me, foe.groups
        held = not self.style.leads or foe.target == me.id
        shared = self.leader.target if self.leader and not self.style.leads else me.target
        return held, groups.isdisjoint(self.style.prefers), "boss" in groups, foe.id != shared, self.gap(foe)
