"""How results are worded and laid out, for the terminal and the report alike."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from mmo.balance.comparison import Comparison
from mmo.balance.summary import Summary
from mmo.balance.tally import BY_ABILITY
from mmo.content.models.scenarios import SHARES

HEADLINE = ("cleared", "duration", "deaths", "lowest_health", "dps", "tank_aggro")

Sweep = Mapping[tuple[float, ...], Summary]  # by the values of the varied paths


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def figure(metric: str, value: float, signed: bool = False) -> str:
    sign = "+" if signed and value else ""
    if metric in SHARES:
        return f"{value * 100:{sign}.{0 if value in (0, 1) else 1}f} %"
    decimals = 0 if abs(value) >= 1000 or value == round(value) else 1 if abs(value) >= 10 else 2
    return f"{value:{sign},.{decimals}f}" + (" s" if metric == "duration" else "")


def span(metric: str, interval: tuple[float, float] | None, signed: bool = False) -> str:
    return " to ".join(figure(metric, end, signed) for end in interval) if interval else ""


def measured_in_all(metrics: Iterable[str], summaries: Collection[Summary]) -> list[str]:
    return [name for name in metrics if all(name in summary.metrics for summary in summaries)]


def summary_tables(summary: Summary) -> list[Table]:
    metrics = [
        (
            name,
            figure(name, sample.mean),
            span(name, sample.interval()),
            *("" if name == "cleared" else figure(name, sample.statistic(it)) for it in ("p5", "p50", "p95")),
        )
        for name, sample in summary.metrics.items()
    ]
    abilities = [
        (ability, *(_mean_and_margin(summary, ability, measure) for measure in BY_ABILITY))
        for ability in summary.used_abilities()
    ]
    taken = [
        (ability, figure("", it.mean), span("", it.interval()), figure("", it.statistic("p95")))
        for ability, it in sorted(summary.hurt_by.items(), key=lambda item: -item[1].mean)
    ]
    return [
        Table("Each run", ("metric", "mean", "95 % interval", "p5", "p50", "p95"), metrics),
        Table("By ability, each run", ("ability", *BY_ABILITY), abilities),
        Table("Damage taken, each run", ("from", "mean", "95 % interval", "p95"), taken),
    ]


def comparison_tables(comparison: Comparison) -> list[Table]:
    base, changed = comparison.base, comparison.changed
    rows = [
        (
            name,
            figure(name, it.base),
            figure(name, it.changed),
            figure(name, it.difference, signed=True),
            span(name, it.interval, signed=True) if base.runs > 1 else "",
            "real" if it.real else "same" if it.interval == (0, 0) else "may be luck",
        )
        for name, it in comparison.differences().items()
    ]
    abilities = [
        (ability, *(_before_and_after(comparison, ability, measure) for measure in BY_ABILITY))
        for ability in sorted({*base.used_abilities(), *changed.used_abilities()})
    ]
    return [
        Table("Means", ("metric", "base", "changed", "difference", "95 % interval", "verdict"), rows),
        Table("By ability, each run", ("ability", *BY_ABILITY), abilities),
    ]


def sweep_table(paths: Sequence[str], sweep: Sweep) -> Table:
    metrics = measured_in_all(HEADLINE, sweep.values())
    rows = [
        (*(f"{value:g}" for value in values), *(figure(name, summary.metrics[name].mean) for name in metrics))
        for values, summary in sweep.items()
    ]
    return Table("Means", (*paths, *metrics), rows)


def _before_and_after(comparison: Comparison, ability: str, measure: str) -> str:
    means = [side.of_ability(ability, measure).mean for side in (comparison.base, comparison.changed)]
    return " -> ".join(dict.fromkeys(figure("", mean) for mean in means)) if any(means) else ""


def _mean_and_margin(summary: Summary, ability: str, measure: str) -> str:
    sample = summary.of_ability(ability, measure)
    margin = f" ± {figure('', sample.margin)}" if sample.margin else ""
    return figure("", sample.mean) + margin if sample.mean else ""
