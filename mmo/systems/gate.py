"""A gate has a dungeon of its own, or leads out of one. Walking into it asks the host for the journey."""

from dataclasses import dataclass
from math import cos, hypot, sin

from esper import add_component, get_components

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Spot
from mmo.systems.signals import EnterGate, OpenDungeon

STEP_CLEAR = 0.5  # metres beyond a gate's radius at which those who come out arrive, at the least


@dataclass(slots=True)
class Gate:
    radius: float


class GateSystem(System):
    def equip(self, actor: Actor) -> None:
        if actor.node.gate:
            add_component(actor.entity, Gate(actor.node.gate.radius))
            if actor.node.gate.dungeon:
                self.emit(OpenDungeon(actor, actor.node.gate.dungeon))

    def process(self) -> None:
        for _entity, (gate, opening) in get_components(Actor, Gate):
            for player in self.zone.players.near(gate.x, gate.z, opening.radius):
                if hypot(player.x - gate.x, player.z - gate.z) <= opening.radius and player.alive:
                    self.emit(EnterGate(player, gate))

    @listens
    def resize_all(self, _: ContentChanged) -> None:
        for _entity, (gate, opening) in get_components(Actor, Gate):
            opening.radius = gate.node.gate.radius if gate.node.gate else 0.0


def doorstep(gate: Actor) -> Spot:
    """In front of the gate and facing away, outside its radius so that standing still sends nobody back."""
    assert gate.node.gate
    distance = max(gate.node.gate.doorstep, gate.node.gate.radius + STEP_CLEAR)
    return Spot(gate.x + sin(gate.yaw) * distance, gate.z + cos(gate.yaw) * distance, gate.yaw)
