"""Which ability an enemy uses next."""

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.protocol.clock import ticks
from mmo.systems.brain import Brain, Repertoire
from mmo.systems.reach import hindrance, most_injured
from mmo.systems.signals import Cast


def specials_of(enemy: Actor, brain: Brain) -> tuple[str, ...]:
    assert enemy.node.enemy
    return (*brain.phase_specials, *enemy.node.enemy.specials.values())


def study(zone: Zone, enemy: Actor, brain: Brain) -> None:
    assert enemy.node.enemy
    attack = enemy.node.enemy.attack or ""
    reach = zone.content.abilities[attack].reach if attack else enemy.radius + 1
    brain.repertoire = Repertoire(attack, reach, specials_of(enemy, brain))


def delay_specials(zone: Zone, enemy: Actor, specials: tuple[str, ...], ready: dict[str, int]) -> None:
    """So that a fight or a phase does not open with everything at once."""
    assert enemy.node.enemy
    for name in specials:
        ready[name] = zone.tick + ticks(zone.content.abilities[name].cooldown * enemy.node.enemy.opening)


def aim(zone: Zone, enemy: Actor, name: str, victim: Actor) -> Cast | None:
    """The cast, if the ability would achieve something from where the enemy stands."""
    ability = zone.content.abilities[name]
    if ability.aim == "ally":
        patient = most_injured(zone, enemy, ability.range)
        return Cast(enemy, name, patient) if patient else None
    if ability.attacks and hindrance(zone, enemy, victim, ability.reach):
        return None
    return Cast(enemy, name, victim if ability.aim == "foe" else None)
