"""Health over one run, which is played again for the purpose."""

from collections import defaultdict

from mmo.balance.trial import Trial
from mmo.content import Content
from mmo.protocol.clock import THINK_TICKS

Moment = tuple[float, float, float]  # seconds, the share of health, and the shield
Timeline = dict[str, list[Moment]]  # by actor


def timeline(content: Content, scenario: str, seed: int) -> tuple[Timeline, Timeline]:
    """That of the party, and that of the portals, bosses and staged actors that it has hurt."""
    trial = Trial(content, scenario, seed)
    party: Timeline = defaultdict(list)
    foes: dict[int, list[Moment]] = defaultdict(list)
    names: dict[int, str] = {}

    def note() -> None:
        if trial.host.realm.tick % THINK_TICKS == 0:
            staged = {actor.id for actor in trial.staged}
            for it in trial.host.everyone():
                if it.kind == "player":
                    party[it.name].append((trial.host.time, it.health / it.max_health, it.shield))
                elif (it.kind == "portal" or it.actor.node.boss or it.id in staged) and (
                    it.health < it.max_health or it.id in foes
                ):
                    foes[it.id].append((trial.host.time, it.health / it.max_health, it.shield))
                    names[it.id] = f"{it.scene} #{it.id}"

    trial.play(note)
    return party, {names[actor]: points for actor, points in foes.items()}
