"""Checks a scenario's `expect` block."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mmo.balance.sample import Sample
from mmo.balance.summary import Summary
from mmo.content import Content
from mmo.content.models.scenarios import Expectation


class Verdict(NamedTuple):
    scenario: str
    name: str
    passed: bool
    finding: str
    seed: int | None = None  # the run that is furthest on the wrong side


def needed_scenarios(content: Content, names: list[str]) -> list[str]:
    """These, and those that they are measured against."""
    others = (it.times for name in names for it in content.scenarios[name].expect.values() if it.times)
    return list(dict.fromkeys((*names, *others)))


def judge(content: Content, scenario: str, summaries: Mapping[str, Summary]) -> Iterator[Verdict]:
    for name, expected in content.scenarios[scenario].expect.items():
        sample = _sample(summaries[scenario], expected)
        yardstick = _sample(summaries[expected.times], expected) if expected.times else None
        if not sample or (expected.times and not yardstick):
            yield Verdict(scenario, name, False, f"{expected.metric} is not measured: the party has no tank")
            continue
        value, unit = sample.statistic(expected.of), yardstick.statistic(expected.of) if yardstick else 1.0
        what = " ".join(filter(None, (expected.of, expected.ability, expected.metric)))
        bounds = {"at least": expected.at_least, "at most": expected.at_most}
        wanted = " and ".join(f"{word} {rounded(it * unit)}" for word, it in bounds.items() if it is not None)
        finding = f"{what} is {rounded(value)}, expected {wanted}"
        if expected.at_least is not None and value < expected.at_least * unit:
            yield Verdict(scenario, name, False, finding, sample.lowest.seed)
        elif expected.at_most is not None and value > expected.at_most * unit:
            yield Verdict(scenario, name, False, finding, sample.highest.seed)
        else:
            yield Verdict(scenario, name, True, finding)


def rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def _sample(summary: Summary, expected: Expectation) -> Sample | None:
    if expected.ability:
        return summary.of_ability(expected.ability, expected.metric)
    return summary.metrics.get(expected.metric)
