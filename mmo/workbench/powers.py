"""What a designer may do to a solo game. Each is a command, so a recording has it too."""

from math import cos, sin

from mmo.host.actors import LiveActor
from mmo.host.room import Room
from mmo.physics.routes import routes_over
from mmo.protocol.commands import Heal, Hurt, Spawn
from mmo.solo import LocalConnection

AHEAD = 7.0  # metres from the player to what they spawn
SIDESTEP = 0.25  # radians between one spawn and the next, so that they do not stand in each other
FAN = (0, 1, -1, 2, -2)


class Powers:
    def __init__(self, connection: LocalConnection) -> None:
        self._connection = connection
        self._spawned = 0

    @property
    def available(self) -> bool:
        """Not in a replay that is being watched, and not in a tavern game, which has no combat."""
        player = self._connection.host.realm.players.get(self._connection.player)
        return self._connection.editable and player is not None and not isinstance(player.venue, Room)

    def spawn(self, scene: str, me: LiveActor, yaw: float) -> None:
        zone, bearing = me.zone, yaw + SIDESTEP * FAN[self._spawned % len(FAN)]
        ground = routes_over(zone.terrain, me.radius, zone.rules.movement.step_height, hostile=True)
        at = ground.standing_room((me.x + sin(bearing) * AHEAD, me.z + cos(bearing) * AHEAD))
        self._spawned += 1
        self._connection.stage(Spawn(scene, at, beside=me.id))

    def heal(self, actor: LiveActor) -> None:
        self._connection.stage(Heal(actor.id, actor.max_health))

    def wound(self, actor: LiveActor) -> None:
        """Takes its shield and half of the health that it has left."""
        self._connection.stage(Hurt(actor.id, actor.shield + actor.health / 2))

    def kill(self, actor: LiveActor) -> None:
        self._connection.stage(Hurt(actor.id, actor.shield + actor.max_health))
