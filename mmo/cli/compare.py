from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, one_of, recipe_from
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
from mmo.cli.terminal import print_json, print_results
from mmo.content import Content, ContentError, Recipe
from mmo.content.paths import differences

MOST_CHANGES = 8  # that are listed


def compare(
    scenario: ScenarioName,
    runs: Runs = None,
    seed: FirstSeed = 0,
    workers: WorkerCount = None,
    report: Report = None,
    as_json: AsJson = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
    base_mods: Annotated[
        list[Path] | None, typer.Option("--base-mod", metavar="DIR", help="A mod for both sides. Repeatable.")
    ] = None,
) -> None:
    """Play the same seeds without and with the mods and settings; with none, before and after your edits."""
    from mmo.balance.comparison import Comparison
    from mmo.balance.figures import comparison_tables
    from mmo.balance.last_commit import last_commit

    recipe, plain = (
        recipe_from([*(base_mods or ()), *(mods or ())], settings, allow_code),
        Recipe.of(base_mods or (), allow_code=allow_code),
    )
    changed = recipe.load().content
    seeds = seeds_of(changed, one_of(scenario, changed.scenarios, "scenario"), seed, runs)
    notes = notes_on(recipe, changed, scenario, seeds)
    if mods or settings:
        base = _with_scenario(plain, scenario, changed)
    else:
        with last_commit(plain.base) as committed:
            base = _with_scenario(replace(plain, base=committed or plain.base), scenario, changed)
        notes.append("The base is the last commit." if committed else "There is no commit to compare with.")
    played = (
        it for it in differences(base, changed) if not it[0].startswith(f"scenarios.{scenario}.expect.")
    )
    changes = [_worded(*change) for change in islice(played, MOST_CHANGES + 1)]
    notes += [*changes[:MOST_CHANGES], *["and more"] * len(changes[MOST_CHANGES:])] or [
        "Nothing has changed."
    ]

    with workers_for(workers, 2 * len(seeds)) as pool:
        comparison = Comparison(pool.play(base, scenario, seeds), pool.play(changed, scenario, seeds))
    if as_json:
        print_json({"scenario": scenario, **comparison.describe()})
    else:
        print_results(notes, comparison_tables(comparison))
    if report:
        from mmo.balance.report import of_comparison

        save_report(report, of_comparison(scenario, notes, comparison))


def _with_scenario(recipe: Recipe, scenario: str, changed: Content) -> Content:
    """A scenario that is itself new is lent to the base."""
    base = recipe.load().content
    if scenario in base.scenarios:
        return base
    lent = changed.scenarios[scenario].model_dump(mode="json", exclude_unset=True, exclude={"expect"})
    try:
        return recipe.setting("scenarios", {scenario: lent}).load().content
    except ContentError as error:
        why = f"`{scenario}` cannot be played without the change: {error.faults[0].message}"
        raise typer.BadParameter(f"{why}. Give the mod that it needs as --base-mod.") from None


def _worded(path: str, before: object, after: object) -> str:
    if isinstance(before, float) and isinstance(after, float):
        return f"{path}: {before:.10g} -> {after:.10g}"
    if isinstance(before, int | str) and isinstance(after, int | str):
        return f"{path}: {before} -> {after}"
    return f"{path}: {'added' if before is None else 'removed' if after is None else 'changed'}"
