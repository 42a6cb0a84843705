from msgspec import Struct


class Gait(Struct, frozen=True, array_like=True, gc=False):
    """What the rules let a player's body do. With the body and the input, it is all that prediction needs."""

    speed: float  # 0 roots the body: it neither turns nor jumps
    sprints_after: int = 0  # a tick
