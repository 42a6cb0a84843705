from dataclasses import dataclass, field

GLOBAL = "global"


@dataclass(slots=True)
class Cooldowns:
    """The tick at which each thing is ready again: a player's slots and `GLOBAL`, or an enemy's abilities."""

    ready: dict[str, int] = field(default_factory=dict)
