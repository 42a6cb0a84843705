"""One run of a scenario."""

from collections.abc import Callable

from mmo.balance.tally import Outcome, Tally
from mmo.bots.bot import Bot, companion
from mmo.content import Content
from mmo.host.actors import LiveActor
from mmo.host.host import Host
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.commands import Join, Spawn
from mmo.protocol.view import Progress


class Trial:
    def __init__(self, content: Content, scenario: str, seed: int) -> None:
        self.scenario, self.seed = content.scenarios[scenario], seed
        self.host = Host(content, seed, self.scenario.scene, companion)
        self.party: dict[str, int] = {}
        self.staged: list[LiveActor] = []

    def play(self, after_tick: Callable[[], None] | None = None) -> Outcome:
        host = self.host
        tally = Tally(host, self._muster())
        for tick in range(1, max(1, ticks(self.scenario.time_limit)) + 1):
            host.tick()
            if after_tick:
                after_tick()
            if tally.tanks and tick % THINK_TICKS == 0:
                tally.sample_aggro()
            if (
                (events := host.events())
                and tally.count(events)
                and (won := self._verdict(tally)) is not None
            ):
                return tally.outcome(self.seed, won)
        return tally.outcome(self.seed, False)

    def _muster(self) -> list[int]:
        host, scenario, content = self.host, self.scenario, self.host.content
        tier = scenario.tier or ""
        for name, member in scenario.party.items():
            self.party[name] = host.submit(Join(name, member.role, member.at, Progress(tier)))
        spawned = (
            host.find(host.submit(Spawn(it.scene, it.at, tier=tier))) for it in scenario.spawn.values()
        )
        self.staged = [actor for actor in spawned if actor]
        styles = {name: it.bot or content.roles[it.role].bot for name, it in scenario.party.items()}
        leader = max(styles, key=lambda name: content.bots[styles[name]].leads)
        for name, member in scenario.party.items():
            follows = 0 if name == leader else self.party[leader]
            bot = Bot((self.seed, name), member.skill or scenario.skill, follows, styles[name])
            host.drivers[self.party[name]] = bot
        return list(self.party.values())

    def _verdict(self, tally: Tally) -> bool | None:
        """Whether the goal was reached, or None while that is open."""
        if self.scenario.goal == "dungeon":
            home = tally.clearers and not any(self.host.view(player).tier for player in tally.clearers)
            return True if home else None
        if not any(actor.alive for actor in self.staged):
            return True
        return None if any(self.host.view(player).me.alive for player in self.party.values()) else False
