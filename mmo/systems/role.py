"""A player's role decides their abilities and their passive."""

from dataclasses import dataclass

from esper import component_for_entity, get_components

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged
from mmo.protocol.clock import ticks
from mmo.protocol.events import AbilityRefused, RoleSwitched
from mmo.systems.buff import Buffs
from mmo.systems.cooldown import GLOBAL, Cooldowns
from mmo.systems.signals import ApplyStatus, EndStatusesFrom, Restore


@dataclass(slots=True)
class Loadout:
    role: str
    passive: str = ""
    held: str = ""  # the slot of an early press
    next_auto: int = 0  # the tick at which the auto-attack is tried again


class RoleSystem(System):
    def switch(self, player: Actor, role: str) -> None:
        zone, loadout = self.zone, component_for_entity(player.entity, Loadout)
        if not player.alive or role not in zone.content.roles:
            self.emit(AbilityRefused(zone.time, player.id, 0, "unknown_role" if player.alive else "dead"))
        elif role != loadout.role:
            loadout.role, loadout.held = role, ""
            ready = component_for_entity(player.entity, Cooldowns).ready
            ready[GLOBAL] = zone.tick + ticks(zone.rules.combat.global_cooldown)
            self._change_passive(player, loadout)
            self.emit(RoleSwitched(zone.time, player.id, player.id, role))

    @listens
    def start_passive(self, request: Restore) -> None:
        player = request.actor
        if player.kind == "player":
            loadout = component_for_entity(player.entity, Loadout)
            loadout.passive = self.zone.content.roles[loadout.role].passive
            if (loadout.passive, player.id) not in component_for_entity(player.entity, Buffs).running:
                self.emit(ApplyStatus(player, player, loadout.passive))
                passive = self.zone.content.statuses[loadout.passive]
                if not (passive.harmful or passive.duration):  # or restoring would end it, for ever anew
                    self.emit(Restore(player))  # once more, now that the passive has set the maximums

    @listens
    def follow_content(self, _: ContentChanged) -> None:
        content = self.zone.content
        for _entity, (player, loadout) in get_components(Actor, Loadout):
            if loadout.role not in content.roles:
                loadout.role = content.role_order[0]
            if loadout.passive != content.roles[loadout.role].passive:
                self._change_passive(player, loadout)

    def _change_passive(self, player: Actor, loadout: Loadout) -> None:
        loadout.passive = self.zone.content.roles[loadout.role].passive
        self.emit(EndStatusesFrom(player))
        self.emit(ApplyStatus(player, player, loadout.passive))
