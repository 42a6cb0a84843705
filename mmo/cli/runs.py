"""What the commands that play many runs have in common."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from mmo.cli.options import one_of
from mmo.cli.terminal import check_output, say, writing
from mmo.content import Content, Recipe
from mmo.content.faults import printable
from mmo.content.models.scenarios import Metric
from mmo.home import write_whole

if TYPE_CHECKING:
    from mmo.balance.workers import Workers

NO_DUNGEON = "No dungeon can be reached here, so no run clears. For a fight with `spawn`, write `goal: kill`."

ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A file's name in data/scenarios.")]
Runs = Annotated[
    int | None, typer.Option(min=1, max=10**8, metavar="N", help="Play N seeds, not the scenario's `runs`.")
]
FirstSeed = Annotated[int, typer.Option("--seed", help="The first run's seed; the others count up from it.")]
WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", min=1, max=61, metavar="N", help="Processes. The default is all cores."),
]


def _a_report_to_write(file: Path | None) -> Path | None:
    if file:
        from mmo.balance.report import MARK

        check_output(file, MARK, "Hearthgate report")
    return file


Report = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE.html", dir_okay=False, callback=_a_report_to_write, help="Write a report with charts."
    ),
]


def seeds_of(content: Content, scenario: str, first: int, runs: int | None) -> range:
    return range(first, first + (runs or content.scenarios[scenario].runs))


def check_metric(metric: str, scenario: str, contents: Iterable[Content]) -> None:
    """Wrong usage unless the scenario yields the metric with each of these."""
    from mmo.balance.tally import metrics_of

    one_of(metric, get_args(Metric), "metric")
    if not all(metric in metrics_of(content, scenario) for content in contents):
        raise typer.BadParameter(
            f"there is no metric `{metric}` without a tank, a role whose `threat` is above 1"
        )


@contextmanager
def workers_for(count: int | None, runs: int | None) -> Iterator["Workers"]:
    """With a progress bar, where standard error is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from mmo.balance.workers import Workers

    screen = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as progress:
        bar = progress.add_task("Playing", total=runs)
        with Workers(count, on_run=lambda: progress.advance(bar)) as workers:
            yield workers


def notes_on(recipe: Recipe, content: Content, scenario: str, seeds: range) -> list[str]:
    """What was played."""
    played = (
        f"{len(seeds):,} runs, seeds {seeds[0]} to {seeds[-1]}" if seeds[1:] else f"1 run, seed {seeds[0]}"
    )
    changes = [
        *(f"mod {mod}" for mod in recipe.mods),
        *(f"{path}={'null' if value is None else value}" for path, value in recipe.settings),
    ]
    notes = [
        content.scenarios[scenario].description,
        ", with ".join(filter(None, (played, ", ".join(changes)))),
        "" if _can_end(content, scenario) else NO_DUNGEON,
    ]
    return [note for note in notes if note]


def _can_end(content: Content, name: str) -> bool:
    scenario = content.scenarios[name]
    scenes = (content.scenes[it] for it in (scenario.scene, *(it.scene for it in scenario.spawn.values())))
    ways_in = {"dungeon", "gate", "portal", "portal_spawner"}
    return scenario.goal == "kill" or any(scene.components & ways_in for scene in scenes)


def save_report(file: Path, page: str) -> None:
    with writing(file):
        write_whole(file, page.encode(errors="replace"))
    say(f"Wrote {file}", err=True)


def path_and_numbers(text: str, form: str, option: str) -> tuple[str, list[Decimal]]:
    """Reads `PATH=1:2` by a form such as `PATH=FROM:TO`. Decimals keep a step of 0.1 exact."""
    path, _, numbers = text.partition("=")
    try:
        values = [Decimal(number) for number in numbers.split(":")]
    except InvalidOperation:
        values = []
    if len(values) != form.count(":") + 1 or not all(
        it.is_finite() and abs(it.adjusted()) < 16 for it in values
    ):
        hint = "; decimals take a point" if "," in numbers else ""
        raise typer.BadParameter(f"write {form}, not `{printable(text)}`{hint}", param_hint=option)
    return path.strip(), values
