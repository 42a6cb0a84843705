from pathlib import Path
from typing import Annotated

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, a_replay_to_write, one_of, recipe_from
from mmo.cli.runs import (
    FirstSeed,
    Report,
    Runs,
    ScenarioName,
    WorkerCount,
    notes_on,
    save_report,
    seeds_of,
    workers_for,
)
from mmo.cli.terminal import give_up, print_json, print_results, say
from mmo.content import Content


def sim(
    scenario: ScenarioName,
    runs: Runs = None,
    seed: FirstSeed = 0,
    workers: WorkerCount = None,
    report: Report = None,
    record: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, callback=a_replay_to_write, help="Save the first run as a replay."
        ),
    ] = None,
    as_json: AsJson = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Let bots play a scenario, and see how it goes."""
    from mmo.balance.figures import summary_tables
    from mmo.balance.summary import Summary

    recipe = recipe_from(mods, settings, allow_code)
    content = recipe.load().content
    seeds = seeds_of(content, one_of(scenario, content.scenarios, "scenario"), seed, runs)
    with workers_for(workers, len(seeds)) as pool:
        summary = Summary(pool.play(content, scenario, seeds))
    notes = notes_on(recipe, content, scenario, seeds)
    if as_json:
        print_json({"scenario": scenario, **summary.describe()})
    else:
        print_results(notes, summary_tables(summary))
        if not (worst := summary.metrics["cleared"].lowest).value:
            say()
            say(f"The first run that was not cleared has seed {worst.seed}.")
    if record:
        _record(content, scenario, seed, record)
    if report:
        from mmo.balance.report import of_summary

        save_report(report, of_summary(content, scenario, notes, summary))


def _record(content: Content, scenario: str, seed: int, file: Path) -> None:
    from mmo.balance.trial import Trial
    from mmo.replay import Recorder, ReplayError

    trial = Trial(content, scenario, seed)
    recorder = Recorder(trial.host, seed, trial.scenario.scene)
    trial.play(recorder.follow)
    try:
        recorder.save(file)
    except ReplayError as error:
        give_up(str(error))
    say(f"Wrote {file}", err=True)
