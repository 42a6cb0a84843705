"""Results as SVG."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import StringIO
from math import ceil
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mmo.balance.figures import HEADLINE, Sweep, measured_in_all
from mmo.balance.summary import Summary
from mmo.balance.timeline import Timeline
from mmo.content.faults import printable
from mmo.content.models.scenarios import SHARES

COLOURS = ["#d9662f", "#2f7fc1", "#3f9b55", "#8b5fbf", "#c9a227", "#5c6670"]
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "mmo",  # the same results give the same file
    "text.parse_math": False,  # a `$` in a name is text
    "font.family": ["sans-serif"],
    "font.size": 9,
    "axes.prop_cycle": f"cycler(color={COLOURS})",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}
MOST_LINES = 8  # in a legend


class Chart:
    """Draw on `axes` inside `with chart.drawing()`, then read `svg`."""

    def __init__(self, title: str) -> None:
        self.title, self.svg = title, ""

    @contextmanager
    def drawing(self, panels: int, columns: int, height: float) -> Iterator[list[Axes]]:
        rows = ceil(panels / columns)
        with mpl.rc_context(STYLE):
            figure = Figure((10, height * rows))
            yield [figure.add_subplot(rows, columns, number + 1) for number in range(panels)]
            text = StringIO()
            figure.savefig(text, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator")))
        self.svg = text.getvalue()[text.getvalue().index("<svg") :]


def distributions(summaries: dict[str, Summary]) -> Chart:
    chart = Chart("Distributions")
    wanted = ("duration", "deaths", "lowest_health", "dps", "damage_taken", "tank_aggro")
    metrics = measured_in_all(wanted, summaries.values())
    with chart.drawing(len(metrics), 3, 2.3) as panels:
        for axes, metric in zip(panels, metrics, strict=True):
            bins = [list(summary.metrics[metric].bins.values()) for summary in summaries.values()]
            values = [[it.first.value for it in each] for each in bins]
            weights = [[it.count for it in each] for each in bins]
            edges: Any = (
                [at - 0.5 for at in range(int(max(3, *map(max, values))) + 2)] if metric == "deaths" else 16
            )
            extent = (0, 1) if metric in SHARES else None
            axes.hist(values, edges, range=extent, weights=weights, rwidth=0.9, label=list(summaries))
            axes.set(title=_label(metric), ylabel="runs")
            axes.yaxis.set_major_locator(MaxNLocator(integer=True))
            axes.xaxis.set_major_locator(MaxNLocator(5, integer=metric == "deaths", min_n_ticks=1))
            if metric in SHARES:
                axes.xaxis.set_major_formatter(PercentFormatter(1))
        if len(summaries) > 1:
            panels[0].legend()
    return chart


def health(title: str, party: Timeline, foes: Timeline) -> Chart:
    chart = Chart(title)
    with chart.drawing(2, 1, 1.9) as (healths, shields):
        lines = []
        for number, moments in enumerate((*party.values(), *foes.values())):
            seconds, health, shield = zip(*moments, strict=True)
            lines += healths.plot(seconds, health, linestyle="solid" if number < len(party) else "dashed")
            if number < len(party):
                shields.plot(seconds, shield)
        healths.set(ylabel="health", ylim=(0, 1.04))
        healths.yaxis.set_major_formatter(PercentFormatter(1))
        shields.set(xlabel="seconds", ylabel="shield", ylim=(0, None), xlim=healths.get_xlim())
        names = [printable(name) for name in (*party, *foes)]
        healths.legend(lines[:MOST_LINES], names[:MOST_LINES], loc="upper left", bbox_to_anchor=(1, 1))
    return chart


def abilities(summary: Summary) -> Chart:
    chart = Chart("By ability, each run")
    breakdowns = {
        measure: {name: it for (name, kind), it in summary.abilities.items() if kind == measure and it.mean}
        for measure in ("damage", "threat", "healing", "shielding")
    } | {"damage_taken": summary.hurt_by}
    shown = {measure: samples for measure, samples in breakdowns.items() if samples} or {"damage": {}}
    with chart.drawing(len(shown), 2, 0.8 + 0.2 * max(map(len, shown.values()))) as panels:
        for axes, colour, (measure, samples) in zip(panels, COLOURS, shown.items(), strict=False):
            ranked = sorted(samples.items(), key=lambda item: item[1].mean)
            margins = [it.margin for _, it in ranked]
            axes.barh(range(len(ranked)), [it.mean for _, it in ranked], xerr=margins, color=colour)
            axes.set_yticks(range(len(ranked)), [printable(name) for name, _ in ranked])
            axes.set(title=_label(measure), xlim=(0, None))
    return chart


def sweep(paths: Sequence[str], results: Sweep) -> Chart:
    """The first path runs along x. A second one gives a line for each of its values."""
    chart = Chart("Means, with 95 % intervals")
    metrics = measured_in_all(HEADLINE, results.values())
    with chart.drawing(len(metrics), 2, 2.7) as panels:
        for axes, metric in zip(panels, metrics, strict=True):
            for rest in dict.fromkeys(values[1:] for values in results):
                line = {values[0]: it.metrics[metric] for values, it in results.items() if values[1:] == rest}
                low, high = zip(*(it.interval() or (it.mean, it.mean) for it in line.values()), strict=True)
                label = f"{rest[0]:g}" if rest else None
                axes.plot(
                    list(line), [it.mean for it in line.values()], marker="o", markersize=3, label=label
                )
                axes.fill_between(list(line), low, high, alpha=0.15)
            axes.set(title=_label(metric), xlabel=printable(paths[0]))
            if metric in SHARES:
                axes.yaxis.set_major_formatter(PercentFormatter(1))
        if paths[1:]:
            panels[0].legend(title=printable(paths[1]))
    return chart


def _label(metric: str) -> str:
    return metric.replace("_", " ") + (" in seconds" if metric == "duration" else "")
