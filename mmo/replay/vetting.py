"""A host trusts whoever runs it, but a replay's commands come from a file."""

from mmo.host.host import Host
from mmo.protocol.commands import Command, Heal, Hurt, Intend, Join, Place, Spawn, is_position

MAX_ACTORS = 5000
MAX_ZONES = 200
MAX_NAME = 500


def objection(command: Command, host: Host) -> str | None:
    """Why the host must not be given this command."""
    content = host.content
    match command:
        case Join(role=role) if role not in content.roles:
            return f"there is no role `{role[:60]}`"
        case Join(name=name) if len(name) > MAX_NAME:
            return f"a name is longer than {MAX_NAME} characters"
        case Spawn(scene=scene) if scene not in content.spawnable:
            return f"`{scene[:60]}` cannot be spawned"
        case Join(at=at) | Spawn(at=at) | Place(at=at) if at and not is_position(at):
            return f"{at} is not a position"
        case Hurt(amount=amount) | Heal(amount=amount) if not 0 <= amount < float("inf"):
            return f"{amount} is not an amount"
        case Intend():
            return None
    return f"there are more than {MAX_ACTORS:,} actors or {MAX_ZONES} zones" if _crowded(host) else None


def _crowded(host: Host) -> bool:
    venues = host.realm.venues.values()
    return len(venues) > MAX_ZONES or sum(len(venue.zone.actors) for venue in venues) > MAX_ACTORS
