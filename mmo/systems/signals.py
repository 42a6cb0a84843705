"""Messages that stay inside a zone or go up to the host. Requests are imperative."""

from msgspec import Struct

from mmo.content.models.combat import Effects
from mmo.engine.actor import Actor


class Cast(Struct):
    actor: Actor
    ability: str
    target: Actor | None


class ApplyEffects(Struct):
    source: Actor | None
    target: Actor
    effects: Effects
    ability: str
    origin: str  # the content path of `effects`


class Change(Struct):
    """`origin` is the content path of the amount. Staged changes have none, and get no bonus."""

    source: Actor | None
    target: Actor
    amount: float
    ability: str = ""
    origin: str = ""


class DealDamage(Change):
    pass


class RestoreHealth(Change):
    pass


class GrantShield(Change):
    pass


class Overcharge(Struct):
    source: Actor | None
    target: Actor
    percent: float
    seconds: float
    ability: str


class ApplyStatus(Struct):
    source: Actor | None
    target: Actor
    status: str
    ability: str = ""


class EndStatusesFrom(Struct):
    """Ends what an actor has put on itself and on others."""

    source: Actor


class Dash(Struct):
    actor: Actor
    metres: float
    ability: str


class Relocate(Struct):
    actor: Actor
    x: float
    z: float


class FindTarget(Struct):
    player: Actor
    reach: float


class Alert(Struct):
    """Sets an enemy on a player whom it need not see for that long."""

    enemy: Actor
    player: Actor
    seconds: float


class SendHome(Struct):
    """Resets an enemy at once."""

    enemy: Actor


class Restore(Struct):
    """Makes an actor whole again."""

    actor: Actor


class StatsChanged(Struct):
    actor: Actor


class Sheltered(Struct):
    player: Actor


class LeftCombat(Struct):
    player: Actor


class OpenDungeon(Struct):
    gate: Actor
    scene: str


class EnterGate(Struct):
    player: Actor
    gate: Actor


class GoHome(Struct):
    """A dead player's time has come to respawn at the tavern."""

    player: Actor


class Tally(Struct):
    damage: float = 0.0
    healing: float = 0.0
    deaths: int = 0


class BossDefeated(Struct):
    boss: int
    seconds: float
    tallies: dict[int, Tally]  # for each player inside


class CloseDungeon(Struct):
    pass
