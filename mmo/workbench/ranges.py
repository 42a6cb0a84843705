"""The distances that the rules measure from an actor, as circles."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mmo.content.models.base import Translations
from mmo.host.actors import LiveActor
from mmo.systems.tactics import specials_of

Kind = Literal["range", "area", "sight", "leash", "release", "entry"]


class Circle(NamedTuple):
    kind: Kind
    ability: Translations | None
    radius: float
    centre: tuple[float, float, float]


def circles(live: LiveActor, target: LiveActor | None) -> Iterator[Circle]:
    """A range reaches to the edge of a target. An area around the target needs one to be shown."""
    actor, content = live.actor, live.zone.content
    node, here = actor.node, (live.x, live.y, live.z)
    for name in _abilities(live):
        ability = content.abilities[name]
        if ability.aim != "none":
            yield Circle("range", ability.name, ability.range, here)
        areas = dict.fromkeys((step.radius, step.around) for step in ability.steps.values() if step.radius)
        for radius, around in areas:
            if centre := target if around == "target" else live:
                yield Circle("area", ability.name, radius, (centre.x, centre.y, centre.z))
    if node.enemy and (threat := live.grudges):
        yield Circle("sight", None, actor.stats.sight, here)
        yield Circle("leash", None, threat.leash, (threat.anchor[0], live.y, threat.anchor[1]))
    if node.portal:
        yield Circle("leash", None, node.portal.radius, here)
        yield Circle("release", None, node.portal.release, here)
    if node.gate:
        yield Circle("entry", None, node.gate.radius, here)


def _abilities(live: LiveActor) -> list[str]:
    if live.role:
        return [ability for _slot, ability in live.zone.content.roles[live.role].abilities]
    enemy = live.actor.node.enemy
    if not (enemy and live.brain):
        return []
    return [*filter(None, [enemy.attack]), *specials_of(live.actor, live.brain)]
