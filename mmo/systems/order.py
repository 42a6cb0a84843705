"""The order of a tick, and the order in which listeners hear a message."""

from mmo.content.models.scene import Node
from mmo.engine.system import System
from mmo.systems.ability import AbilitySystem
from mmo.systems.aggro import AggroSystem
from mmo.systems.boss import BossSystem
from mmo.systems.buff import BuffSystem
from mmo.systems.damage import DamageSystem
from mmo.systems.dummy import DummySystem
from mmo.systems.dungeon import DungeonSystem
from mmo.systems.effects import EffectSystem
from mmo.systems.enemy_ai import EnemyAiSystem
from mmo.systems.gate import GateSystem
from mmo.systems.health import HealthSystem
from mmo.systems.movement import MovementSystem
from mmo.systems.portal import PortalSystem
from mmo.systems.respawn import RespawnSystem
from mmo.systems.role import RoleSystem
from mmo.systems.scaling import ScalingSystem
from mmo.systems.shield import ShieldSystem
from mmo.systems.targeting import TargetingSystem
from mmo.systems.tavern import TavernSystem

SYSTEMS: tuple[type[System], ...] = (
    MovementSystem,
    TavernSystem,
    AbilitySystem,
    AggroSystem,
    EnemyAiSystem,
    GateSystem,
    EffectSystem,
    DamageSystem,
    BuffSystem,
    HealthSystem,
    ShieldSystem,
    RoleSystem,
    TargetingSystem,
    ScalingSystem,
    PortalSystem,
    BossSystem,
    DummySystem,
    DungeonSystem,
    RespawnSystem,
)


def systems_for(scene: Node) -> list[type[System]]:
    return [system for system in SYSTEMS if system is not DungeonSystem or scene.dungeon]
