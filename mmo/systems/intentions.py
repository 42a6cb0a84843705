"""Hands each of a player's intentions to the system that decides on it."""

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.protocol.intentions import Intention, Jump, Move, NextTarget, Select, SwitchRole, Use
from mmo.systems.ability import AbilitySystem
from mmo.systems.movement import MovementSystem
from mmo.systems.role import RoleSystem
from mmo.systems.targeting import TargetingSystem


def carry_out(zone: Zone, player: Actor, intention: Intention) -> None:
    match intention:
        case Move():
            zone.system(MovementSystem).steer(player, intention)
        case Use():
            zone.system(AbilitySystem).press(player, intention.slot)
        case Select():
            zone.system(TargetingSystem).select(player, intention.target)
        case NextTarget():
            zone.system(TargetingSystem).select_next(player)
        case Jump():
            zone.system(MovementSystem).jump(player)
        case SwitchRole():
            zone.system(RoleSystem).switch(player, intention.role)
