"""The fixed tick that all game time is counted in."""

TICKS_PER_SECOND = 30
TICK = 1 / TICKS_PER_SECOND
THINK_TICKS = 6  # enemies, lookouts and bots decide at 5 Hz
THOUGHT = THINK_TICKS * TICK
NEVER = 1 << 62


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
