from pathlib import Path
from typing import Annotated

import msgspec
import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, one_of, recipe_from
from mmo.cli.runs import FirstSeed, Runs, WorkerCount, seeds_of, workers_for
from mmo.cli.terminal import give_up, print_json, say, writing


def balance(
    scenarios: Annotated[
        list[str] | None, typer.Argument(metavar="[SCENARIO]...", help="Only these.", show_default=False)
    ] = None,
    golden_file: Annotated[
        Path | None, typer.Option("--golden", metavar="FILE", help="Also hold the means against this file.")
    ] = None,
    update: Annotated[bool, typer.Option("--update", help="Write the golden file anew.")] = False,
    runs: Runs = None,
    seed: FirstSeed = 0,
    workers: WorkerCount = None,
    as_json: AsJson = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Check what each scenario expects."""
    from mmo.balance import golden
    from mmo.balance.expectations import judge, needed_scenarios
    from mmo.balance.summary import Summary

    if update and not golden_file:
        raise typer.BadParameter("name the file with --golden", param_hint="--update")
    content = recipe_from(mods, settings, allow_code).load().content
    chosen = [one_of(name, content.scenarios, "scenario") for name in scenarios or ()]
    names = chosen or [name for name, it in content.scenarios.items() if it.expect or golden_file]
    try:
        known = golden.read(golden_file) if golden_file and (golden_file.exists() or not update) else {}
    except OSError as error:
        give_up(f"{golden_file} holds no golden results: {error.strerror}. --update writes them.")
    except msgspec.DecodeError as error:
        give_up(f"{golden_file} holds no golden results: {' '.join(str(error).split())}")

    plan = {name: seeds_of(content, name, seed, runs) for name in needed_scenarios(content, names)}
    with workers_for(workers, sum(map(len, plan.values()))) as pool:
        summaries = {name: Summary(pool.play(content, name, seeds)) for name, seeds in plan.items()}
    verdicts = [verdict for name in names for verdict in judge(content, name, summaries)]
    if golden_file and update:
        with writing(golden_file):
            golden.write(golden_file, summaries, kept=known if chosen else {})
    elif golden_file:
        verdicts += golden.drift(known, summaries)

    failed = sum(not verdict.passed for verdict in verdicts)
    if as_json:
        print_json({"passed": not failed, "expectations": [verdict._asdict() for verdict in verdicts]})
    else:
        for it in verdicts:
            worst = "" if it.seed is None else f"; the worst run has seed {it.seed}"
            say(f"{'ok  ' if it.passed else 'FAIL'} {it.scenario}.{it.name}: {it.finding}{worst}")
        say(f"{len(verdicts) - failed} of {len(verdicts)} hold.")
    if failed:
        raise typer.Exit(1)
