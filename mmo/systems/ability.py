"""Key presses and auto-attacks: what is ready, what is held for a moment, and what is refused."""

from esper import add_component, component_for_entity, get_components, has_component

from mmo.content.models.combat import Ability
from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Zone
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.events import AbilityRefused, Died, Refusal
from mmo.protocol.intentions import KEY_SLOTS
from mmo.systems.cooldown import GLOBAL, Cooldowns
from mmo.systems.health import Health
from mmo.systems.reach import hindrance, most_injured
from mmo.systems.role import Loadout
from mmo.systems.signals import Cast, FindTarget
from mmo.systems.targeting import Target

AUTO = "auto"


class AbilitySystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.read_roles(ContentChanged())

    def equip(self, actor: Actor) -> None:
        if actor.kind in ("player", "enemy") and not has_component(actor.entity, Cooldowns):
            add_component(actor.entity, Cooldowns())

    def press(self, player: Actor, slot: str) -> None:
        if slot not in KEY_SLOTS:
            return self._refuse(player, "unknown_slot", "")
        loadout = component_for_entity(player.entity, Loadout)
        ready = component_for_entity(player.entity, Cooldowns).ready
        ability_id, ability = self._kits[loadout.role][slot]
        if not player.alive:
            return self._refuse(player, "dead", ability_id)
        own_wait, wait = ready.get(slot, 0) - self.zone.tick, self._wait(ready, slot, ability)
        early = ticks(self.zone.rules.combat.early_press)
        if wait > early:
            return self._refuse(player, "cooldown" if own_wait > early else "global_cooldown", ability_id)
        if wait > 0:
            loadout.held = slot
            return None
        return self._use(player, loadout, ready, slot)

    def process(self) -> None:
        tick = self.zone.tick
        for entity, (player, loadout, target) in get_components(Actor, Loadout, Target):
            if loadout.held:
                ready, slot = component_for_entity(entity, Cooldowns).ready, loadout.held
                if self._wait(ready, slot, self._kits[loadout.role][slot][1]) <= 0:
                    loadout.held = ""
                    self._use(player, loadout, ready, slot)
            if tick >= loadout.next_auto and player.alive:
                self._auto_attack(player, loadout, target.actor)

    @listens
    def drop_held_press(self, event: Died) -> None:
        if loadout := self.zone.component(event.target, Loadout):
            loadout.held = ""

    @listens
    def read_roles(self, _: ContentChanged) -> None:
        content = self.zone.content
        self._kits = {
            name: {slot: (ability, content.abilities[ability]) for slot, ability in role.abilities}
            for name, role in content.roles.items()
        }

    def _use(self, player: Actor, loadout: Loadout, ready: dict[str, int], slot: str) -> None:
        ability_id, ability = self._kits[loadout.role][slot]
        selection = component_for_entity(player.entity, Target)
        if ability.attacks and not selection.actor:
            self.emit(FindTarget(player, ability.range))
            self.zone.bus.drain()
        target = self._aim(player, ability, selection.actor)
        if ability.aim != "none":
            target = target or (player if ability.aim == "ally" else None)
            if reason := hindrance(self.zone, player, target, ability.range) if target else "no_target":
                return self._refuse(player, reason, ability_id)
        ready[slot] = self.zone.tick + max(1, ticks(ability.cooldown))
        if ability.global_cooldown:
            ready[GLOBAL] = self.zone.tick + ticks(self.zone.rules.combat.global_cooldown)
            loadout.held = ""  # the latest press wins
        return self.emit(Cast(player, ability_id, target))

    def _auto_attack(self, player: Actor, loadout: Loadout, selected: Actor | None) -> None:
        zone = self.zone
        ability_id, ability = self._kits[loadout.role][AUTO]
        if ability.aim == "ally":
            target = self._aim(player, ability, selected)
            if not target or component_for_entity(target.entity, Health).fraction(zone.tick) >= 1:
                loadout.next_auto = zone.tick + THINK_TICKS  # looking for somebody hurt costs a search
                return
        elif selected and selected.hostile and selected.alive and not selected.immune:
            target = selected
        else:
            return
        if not hindrance(zone, player, target, ability.range):
            loadout.next_auto = zone.tick + ticks(ability.cooldown)
            self.emit(Cast(player, ability_id, target))
            zone.bus.drain()  # so that the next player does not shoot at what this one has killed

    def _aim(self, player: Actor, ability: Ability, selected: Actor | None) -> Actor | None:
        usable = selected if selected and selected.alive else None
        if ability.aim == "ally":
            return usable if usable and not usable.hostile else most_injured(self.zone, player, ability.range)
        return usable if usable and usable.hostile and ability.aim == "foe" else None

    def _wait(self, ready: dict[str, int], slot: str, ability: Ability) -> int:
        return (
            max(ready.get(slot, 0), ready.get(GLOBAL, 0) if ability.global_cooldown else 0) - self.zone.tick
        )

    def _refuse(self, player: Actor, reason: Refusal, ability_id: str) -> None:
        self.emit(AbilityRefused(self.zone.time, player.id, 0, reason, ability_id))
