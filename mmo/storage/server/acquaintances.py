"""Who knows whom: friends, mutes, blocks and recent companions."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import sqlalchemy as sa

from mmo.storage.server.tables import characters, gatherings, ties

RECENT_GATHERINGS = 10
RECENT_COMPANIONS = 20

_me = sa.bindparam("me", type_=sa.Integer)
_name = characters.c.name
_my_ties = (
    sa.select(ties.c.kind, _name)
    .join(characters, ties.c.other == characters.c.id)
    .where(ties.c.character == _me)
)
_ties_to_me = (
    sa.select(ties.c.kind, _name)
    .join(characters, ties.c.character == characters.c.id)
    .where(ties.c.other == _me)
)
_mine = gatherings.alias()
_recent = sa.select(_mine.c.number).where(_mine.c.character == _me).order_by(_mine.c.number.desc())
_companions = (
    sa.select(_name)
    .join(gatherings)
    .where(gatherings.c.number.in_(_recent.limit(RECENT_GATHERINGS)), characters.c.id != _me)
    .group_by(_name)
    .order_by(sa.func.max(gatherings.c.number).desc(), _name)
    .limit(RECENT_COMPANIONS)
)


@dataclass
class Acquaintances:
    """By name. `companions` are the latest first."""

    friends: set[str] = field(default_factory=set)
    asked: set[str] = field(default_factory=set)
    asked_by: set[str] = field(default_factory=set)
    muted: set[str] = field(default_factory=set)
    blocked: set[str] = field(default_factory=set)
    blocked_by: set[str] = field(default_factory=set)  # which the player is never told
    companions: list[str] = field(default_factory=list)

    @property
    def shunned(self) -> set[str]:
        """Those to be kept apart from, whichever of the two wants it."""
        return self.blocked | self.blocked_by

    def forget(self, name: str) -> bool:
        """Whether the name was anywhere that the player sees."""
        self.blocked_by.discard(name)
        groups = (self.friends, self.asked, self.asked_by, self.muted, self.blocked, self.companions)
        having = [names for names in groups if name in names]
        for names in having:
            names.remove(name)
        return bool(having)


def of(connection: sa.Connection, character: int) -> Acquaintances:
    me = {"me": character}
    mine, theirs = (_by_kind(connection.execute(query, me)) for query in (_my_ties, _ties_to_me))
    liked, admirers, blocked = mine["friend"], theirs["friend"], mine["block"]
    return Acquaintances(
        friends=liked & admirers,
        asked=liked - admirers,
        asked_by=admirers - liked - blocked,
        muted=mine["mute"],
        blocked=blocked,
        blocked_by=theirs["block"],
        companions=list(connection.scalars(_companions, me)),
    )


def tie(connection: sa.Connection, character: int, other: int, kind: str) -> None:
    untie(connection, character, other, kind)
    connection.execute(ties.insert(), {"character": character, "other": other, "kind": kind})


def untie(connection: sa.Connection, character: int, other: int, kind: str) -> None:
    connection.execute(
        ties.delete().where(ties.c.character == character, ties.c.other == other, ties.c.kind == kind)
    )


def gather(connection: sa.Connection, present: Collection[int]) -> None:
    number = (connection.scalar(sa.select(sa.func.max(gatherings.c.number))) or 0) + 1
    connection.execute(gatherings.insert(), [{"number": number, "character": it} for it in present])


def _by_kind(rows: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    names = defaultdict(set)
    for kind, name in rows:
        names[kind].add(name)
    return names
