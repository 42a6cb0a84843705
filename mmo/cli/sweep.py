from functools import reduce
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Annotated

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, one_of, recipe_from
from mmo.cli.runs import (
    FirstSeed,
    Report,
    Runs,
    ScenarioName,
    WorkerCount,
    check_metric,
    notes_on,
    path_and_numbers,
    save_report,
    seeds_of,
    workers_for,
)
from mmo.cli.terminal import print_json, print_results, say
from mmo.content import Content

if TYPE_CHECKING:
    from mmo.balance.figures import Sweep

FORM = "PATH=FROM:TO:STEP"
MOST_POINTS = 2500
BAR = 40  # characters


def sweep(
    scenario: ScenarioName,
    vary: Annotated[list[str], typer.Option(metavar=FORM, help="The value to vary. Give one or two.")],
    metric: Annotated[str, typer.Option(help="The one to chart in the terminal.")] = "duration",
    runs: Runs = None,
    seed: FirstSeed = 0,
    workers: WorkerCount = None,
    report: Report = None,
    as_json: AsJson = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Chart the metrics over one or two values."""
    from mmo.balance.figures import sweep_table
    from mmo.balance.summary import Summary

    axes = dict(map(_axis, vary))
    if len(vary) > 2 or len(axes) < len(vary):
        raise typer.BadParameter("give one path, or two different ones", param_hint="--vary")
    if prod(map(len, axes.values())) > MOST_POINTS:
        raise typer.BadParameter(f"that is more than {MOST_POINTS} points", param_hint="--vary")
    recipe, paths, points = recipe_from(mods, settings, allow_code), list(axes), list(product(*axes.values()))
    content = recipe.load().content
    seeds = seeds_of(content, one_of(scenario, content.scenarios, "scenario"), seed, runs)

    def content_at(point: tuple[float, ...]) -> Content:
        return (
            reduce(lambda it, pair: it.setting(*pair), zip(paths, point, strict=True), recipe).load().content
        )

    ends = [content_at(point) for point in product(*((it[0], it[-1]) for it in axes.values()))]
    check_metric(metric, scenario, ends)  # a faulty end is refused before anything is played
    with workers_for(workers, len(points) * len(seeds)) as pool:
        results = {point: Summary(pool.play(content_at(point), scenario, seeds)) for point in points}
    notes = notes_on(recipe, content, scenario, seeds)
    if as_json:
        rows = [
            {"values": dict(zip(paths, point, strict=True)), "metrics": summary.describe()["metrics"]}
            for point, summary in results.items()
        ]
        print_json({"scenario": scenario, "runs": len(seeds), "seed": seed, "points": rows})
    else:
        print_results(notes, [sweep_table(paths, results)])
        _print_bars(results, metric)
    if report:
        from mmo.balance.report import of_sweep

        save_report(report, of_sweep(scenario, notes, paths, results))


def _axis(text: str) -> tuple[str, list[float]]:
    path, (first, last, step) = path_and_numbers(text, FORM, "--vary")
    if not step:
        raise typer.BadParameter("the step must not be 0", param_hint="--vary")
    step = step.copy_sign(last - first)
    steps = min(MOST_POINTS, int((last - first) / step))
    return path, [float(first + step * number) for number in range(steps + 1)]


def _print_bars(results: "Sweep", metric: str) -> None:
    from mmo.balance.figures import figure

    means = {
        ", ".join(f"{it:g}" for it in point): summary.metrics[metric].mean
        for point, summary in results.items()
    }
    width, longest = max(map(len, means)), max(means.values()) or 1
    say()
    say(metric)
    for label, mean in means.items():
        say(f"{label:>{width}} |{'#' * round(BAR * mean / longest)} {figure(metric, mean)}")
