"""What each role loses, alone in the whole loop, when its bot never presses one of its keys."""

from mmo.balance.comparison import Comparison
from mmo.balance.figures import figure
from mmo.balance.workers import Workers
from mmo.content import Recipe
from mmo.protocol.intentions import KEY_SLOTS

SEEDS = range(20)
METRICS = ("cleared", "duration", "lowest_health")


def main() -> None:
    shipped = Recipe().load().content
    with Workers() as workers:
        for role in shipped.role_order:
            scenario = f"solo-{role}"
            base = list(workers.play(shipped, scenario, SEEDS))
            for slot in KEY_SLOTS:
                unused = {name: None for name, it in shipped.bots[role].priorities.items() if it.use == slot}
                without = Recipe().setting(f"bots.{role}.priorities", unused).load().content
                found = Comparison(base, workers.play(without, scenario, SEEDS)).differences()
                cells = (
                    figure(it, found[it].difference, signed=True) if found[it].real else "" for it in METRICS
                )
                print(f"| `{role}_{slot}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
