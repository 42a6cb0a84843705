"""What one client may ask of the server. `docs/hosting.md` states these."""

from typing import NamedTuple

from mmo.protocol.allowance import Allowance, Rate


class Limits(NamedTuple):
    players: int = 1200
    strangers: int = 256  # connections that have not logged in yet
    per_address: int = 64  # connections
    arrivals: Rate = Rate(1, 64)  # new connections from one address
    newcomers: Rate = Rate(1 / 60, 64)  # characters made from one address
    spare_loopback: bool = True  # from the limits by address: load tests and tunnels all come from there
    handshakes: int = 4  # begun in one tick

    # A burst holds what an honest client piles up in the longest silence.
    messages: Rate = Rate(60, 600)
    intentions: Rate = Rate(120, 600)
    octets: Rate = Rate(32_000, 320_000)
    requests: Rate = Rate(1, 10)  # chat, hiring, opening rooms; the excess is only refused

    silence: float = 15  # seconds without a whole message, or without reading what was sent
    backlog: int = 2_000_000  # bytes waiting to be read, besides the content
    grace: float = 60  # seconds that a dropped player is waited for

    world: int = 30  # players in one copy, with its dungeons
    town_changes: float = 3600  # seconds between two
    regions: int = 3  # that one address may choose in that time
    ties: int = 500  # friends, mutes and blocks of one character


class Allowances:
    """One for each address. Those that have filled up again are forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, tuple[Allowance, float]] = {}  # with its last use, oldest first

    def spend(self, address: str, now: float) -> bool:
        known, (per_second, burst) = self._by_address, self._rate
        while (oldest := next(iter(known), None)) and (now - known[oldest][1]) * per_second > burst:
            del known[oldest]
        allowance, _ = known.pop(address, (Allowance(self._rate, now), now))
        known[address] = allowance, now
        return allowance.spend(1, now)
