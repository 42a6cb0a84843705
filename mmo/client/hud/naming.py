"""What actors, roles and abilities are called and pictured by."""

from mmo.content import Content
from mmo.content.models.combat import Ability, Role, Status
from mmo.content.models.games import TavernGame
from mmo.protocol.view import ActorState


def display_name(actor: ActorState, content: Content, language: str) -> str:
    described = None if actor.name else content.scenes[actor.scene].actor
    return described.name.say(language) if described else actor.name


def icon_of(thing: Ability | Role | Status | TavernGame, language: str) -> str:
    """One that has no icon is shown by the initials of its name."""
    return thing.icon or thing.name.say(language)


def portrait_of(actor: ActorState, content: Content, language: str) -> str:
    if role := content.roles.get(actor.role):
        return icon_of(role, language)
    described = content.scenes[actor.scene].actor
    return (described and described.icon) or ("boss" if "boss" in actor.groups else actor.kind)
