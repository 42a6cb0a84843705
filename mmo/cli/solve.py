from typing import TYPE_CHECKING, Annotated, get_args

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, one_of, recipe_from
from mmo.cli.runs import (
    FirstSeed,
    Runs,
    ScenarioName,
    WorkerCount,
    check_metric,
    path_and_numbers,
    seeds_of,
    workers_for,
)
from mmo.cli.terminal import give_up, print_json, say
from mmo.content.models.scenarios import SHARES, Statistic
from mmo.content.paths import look_up

if TYPE_CHECKING:
    from mmo.balance.search import Search


def solve(
    scenario: ScenarioName,
    vary: Annotated[str, typer.Option(metavar="PATH=FROM:TO", help="The value to find, and where to look.")],
    target: Annotated[
        str, typer.Option(metavar="METRIC=VALUE", help="As in duration=90 or duration.p95=120.")
    ],
    runs: Runs = None,
    seed: FirstSeed = 0,
    workers: WorkerCount = None,
    as_json: AsJson = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Find the value that makes a metric meet a target."""
    from mmo.balance.figures import figure
    from mmo.balance.search import Search
    from mmo.balance.summary import Summary

    path, ends = path_and_numbers(vary, "PATH=FROM:TO", "--vary")
    wanted, (goal,) = path_and_numbers(target, "METRIC=VALUE", "--target")
    low, high = sorted(map(float, ends))
    recipe = recipe_from(mods, settings, allow_code)
    lowest, content = (recipe.setting(path, end).load().content for end in (low, high))
    seeds = seeds_of(content, one_of(scenario, content.scenarios, "scenario"), seed, runs)
    metric, _, statistic = wanted.partition(".")
    check_metric(metric, scenario, (lowest, content))
    statistic = one_of(statistic or "mean", get_args(Statistic), "statistic")
    if metric in SHARES and goal > 1:
        raise typer.BadParameter(f"`{metric}` is a share from 0 to 1, so 90 % is 0.9", param_hint="--target")

    clear_rates: dict[float, float] = {}
    with workers_for(workers, None) as pool:

        def measure(value: float) -> float:
            summary = Summary(pool.play(recipe.setting(path, value).load().content, scenario, seeds))
            clear_rates[value] = summary.metrics["cleared"].mean
            return summary.metrics[metric].statistic(statistic)

        search = Search(measure, float(goal), whole=isinstance(look_up(content, path), int))
        search.run(low, high)

    value, achieved = search.best
    cleared = clear_rates[value]
    lost_fight = metric == "duration" and cleared < 0.5  # it lasts that long only because the party loses
    reached = search.reached and not lost_fight
    finding = f"{path}={value:g} gives {wanted} {figure(metric, achieved)}"
    finding += "" if metric == "cleared" else f", with {figure('cleared', cleared)} cleared"
    if as_json:
        tries = [it._asdict() for it in search.tries]
        result = {"value": value if reached else None, "achieved": achieved, "reached": reached}
        print_json({"path": path, **result, "nearest": value, "cleared": cleared, "tries": tries})
    elif reached:
        say(f"{finding}.")
    if not reached:
        why = "The party mostly loses there" if search.reached else _why_not(search, metric)
        give_up(f"{target} cannot be reached between {low:g} and {high:g}. {why}. Nearest: {finding}.")


def _why_not(search: "Search", metric: str) -> str:
    from mmo.balance.figures import span

    if ends := search.crossing():
        return f"It jumps from {span(metric, (ends[0].achieved, ends[1].achieved))} near {ends[0].value:g}"
    results = [it.achieved for it in search.tries]
    return f"The results run from {span(metric, (min(results), max(results)))}"
