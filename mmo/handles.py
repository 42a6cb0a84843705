"""What a test or script holds of an actor."""

from collections.abc import Collection
from math import atan2, isfinite
from typing import NamedTuple

from mmo.content.faults import did_you_mean
from mmo.host.actors import LiveActor
from mmo.host.host import Host
from mmo.host.room import Room
from mmo.protocol.boards import AnyKind, find
from mmo.protocol.commands import (
    FARTHEST,
    Disconnect,
    Heal,
    Hurt,
    Intend,
    Leave,
    Place,
    Position,
    Reconnect,
    is_position,
)
from mmo.protocol.intentions import (
    KEY_SLOTS,
    ChooseTier,
    Dismiss,
    Hire,
    Jump,
    Message,
    Move,
    NextTarget,
    Select,
    SwitchRole,
    Use,
)
from mmo.protocol.view import RunningStatus, View


class Actor:
    """A player, an enemy, a portal or a gate. One that is gone is not `alive`, and keeps its last state."""

    def __init__(self, host: Host, live: LiveActor) -> None:
        self.id = live.id
        self._host, self._last_seen = host, live

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Actor) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{self.name or self.scene} #{self.id}>"

    @property
    def name(self) -> str:
        return self._live.name

    @property
    def scene(self) -> str:
        return self._live.scene

    @property
    def position(self) -> Position:
        return self._live.x, self._live.z

    @property
    def elevation(self) -> float:
        return self._live.y

    @property
    def zone(self) -> str:
        return self._live.zone.scene

    @property
    def alive(self) -> bool:
        return self._live.alive

    @property
    def health(self) -> float:
        return self._live.health

    @property
    def max_health(self) -> float:
        return self._live.max_health

    @property
    def shield(self) -> float:
        return self._live.shield

    @property
    def max_shield(self) -> float:
        return self._live.max_shield

    @property
    def statuses(self) -> list[RunningStatus]:
        return self._live.statuses

    @property
    def current_target(self) -> "Actor | None":
        target = self._host.find(self._live.target)
        return handle(self._host, target) if target else None

    @property
    def threat(self) -> "dict[Actor, float]":
        table = self._live.threat if self.alive else {}
        return {Player(self._host, self._host.view(player).me): amount for player, amount in table.items()}

    def place(self, at: Position) -> None:
        self._host.submit(Place(self.id, checked_position(at)))

    def hurt(self, amount: float, by: "Actor | None" = None) -> None:
        """Goes through shield, threat and death like any hit, with no bonus applied."""
        self._host.submit(Hurt(self.id, _checked_amount(amount), checked_id(by)))

    def heal(self, amount: float, by: "Actor | None" = None) -> None:
        self._host.submit(Heal(self.id, _checked_amount(amount), checked_id(by)))

    @property
    def _live(self) -> LiveActor:
        if not self._last_seen.actor.present:  # a player who has travelled is somewhere else now
            self._last_seen = self._host.find(self.id) or self._last_seen
        return self._last_seen


class Player(Actor):
    """Its methods send the intentions that a keyboard would."""

    @property
    def role(self) -> str:
        return self._live.role

    @property
    def sees(self) -> list[Actor]:
        present = self._live.actor.present
        return (
            [handle(self._host, live) for live in self._host.view(self.id).actors.values()] if present else []
        )

    def move(self, direction: tuple[float, float], sprint: bool = False) -> None:
        """Held until changed, or until the player dies or travels. Longer than 1 counts as 1."""
        dx, dz = _checked_pair(direction, "direction")
        if not isfinite(dx + dz):
            raise ValueError(f"a direction must be finite, not {direction}")
        self.send(Move(dx, dz, atan2(dx, dz) if dx or dz else self._live.yaw, sprint))

    def jump(self) -> None:
        self.send(Jump())

    def target(self, actor: Actor | None) -> None:
        self.send(Select(checked_id(actor)))

    def next_target(self) -> None:
        self.send(NextTarget())

    def use(self, slot: str) -> None:
        self.send(Use(checked_name(slot, KEY_SLOTS, "slot")))

    def switch_role(self, role: str) -> None:
        self.send(SwitchRole(checked_name(role, self._host.content.roles, "role")))

    def hire(self, role: str) -> None:
        self.send(Hire(checked_name(role, self._host.content.roles, "role")))

    def dismiss(self, role: str) -> None:
        self.send(Dismiss(checked_name(role, self._host.content.roles, "role")))

    def choose_tier(self, tier: str) -> None:
        self.send(ChooseTier(checked_name(tier, self._host.content.tiers, "tier")))

    def leave(self) -> None:
        self._host.submit(Leave(self.id))

    @property
    def view(self) -> View:
        """All that the player knows. It holds until the next tick."""
        return self._host.view(self.id)

    def board(self, kind: type[AnyKind]) -> AnyKind | None:
        if not isinstance(kind, type):
            raise ValueError(f"a board is asked for by its class, such as RoomBoard, not by {kind!r}")
        return find(self.view.boards, kind)

    def disconnect(self) -> None:
        """As if the connection were lost."""
        self._host.submit(Disconnect(self.id))

    def reconnect(self) -> None:
        self._host.submit(Reconnect(self.id))

    def send(self, intention: Message) -> None:
        """Any intention, a room's or a tavern game's too."""
        self._host.submit(Intend(self.id, intention))


class Result(NamedTuple):
    winners: list[Player]
    points: dict[Player, int]


class Match:
    """A match of a tavern game. `rules` is the game's own object, for what only that game has."""

    def __init__(self, host: Host, room: Room) -> None:
        self.code, self.rules = room.code, room.match
        self.players = [Player(host, live) for live in room.actors().values()]  # with the bots

    @property
    def phase(self) -> str:
        return self.rules.phase

    @property
    def result(self) -> Result | None:
        """None until the match is over."""
        if not (result := self.rules.result):
            return None
        known = {player.id: player for player in self.players}
        points = {known[player]: points for player, points in result.points.items() if player in known}
        return Result([known[player] for player in result.winners if player in known], points)


def handle(host: Host, live: LiveActor) -> Actor:
    return Player(host, live) if live.kind == "player" else Actor(host, live)


def as_ids(value: object) -> object:
    """A setting as plain data: an actor stands for its id."""
    if isinstance(value, list | tuple):
        return [as_ids(item) for item in value]
    return value.id if isinstance(value, Actor) else value


def checked_position(at: Position) -> Position:
    if not is_position(position := _checked_pair(at, "position")):
        raise ValueError(f"a position lies within {FARTHEST:,.0f} m of the origin, and {at} does not")
    return position


def checked_id(actor: Actor | None) -> int:
    if actor is not None and not isinstance(actor, Actor):
        raise ValueError(f"give an actor, such as `join` and `spawn` return, or None; not {actor!r}")
    return actor.id if actor else 0


def checked_name(name: str, known: Collection[str], what: str) -> str:
    if name not in known:
        raise ValueError(f"there is no {what} `{name}`{did_you_mean(str(name), known)}")
    return name


def _checked_amount(amount: float) -> float:
    if not (isfinite(amount) and amount >= 0):
        raise ValueError(f"an amount must be finite and not negative, not {amount}")
    return float(amount)


def _checked_pair(pair: tuple[float, float], what: str) -> tuple[float, float]:
    try:
        x, z = pair
        return float(x), float(z)
    except (TypeError, ValueError):
        raise ValueError(f"a {what} is one pair of numbers, (x, z), not {pair!r}") from None
