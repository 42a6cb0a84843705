"""One HTML file that needs no network and runs no script."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader

from mmo.balance import charts
from mmo.balance.charts import Chart
from mmo.balance.comparison import Comparison
from mmo.balance.figures import HEADLINE, Sweep, Table, comparison_tables, figure, summary_tables, sweep_table
from mmo.balance.summary import Summary
from mmo.balance.timeline import timeline
from mmo.content import Content

MARK = b'<meta name="generator" content="Hearthgate">'  # by which an older report is known


def of_summary(content: Content, scenario: str, notes: Sequence[str], summary: Summary) -> str:
    typical = summary.metrics["duration"].percentile(0.5).seed
    cleared, health = summary.metrics["cleared"].lowest, summary.metrics["lowest_health"].lowest
    runs = {(health if cleared.value else cleared).seed: "the worst run", typical: "the median run"}
    timelines = [
        charts.health(f"Health in {which}, seed {seed}", *timeline(content, scenario, seed))
        for seed, which in reversed(runs.items())
    ]
    metrics, *breakdowns = summary_tables(summary)
    parts: list[Table | Chart] = [metrics, charts.distributions({"": summary}), *timelines]
    parts += [charts.abilities(summary), *breakdowns]
    cards = {name: figure(name, summary.metrics[name].mean) for name in HEADLINE if name in summary.metrics}
    return _page(scenario, notes, parts, cards)


def of_comparison(scenario: str, notes: Sequence[str], comparison: Comparison) -> str:
    spread = charts.distributions({"base": comparison.base, "changed": comparison.changed})
    means, abilities = comparison_tables(comparison)
    return _page(f"{scenario}: before and after", notes, [means, spread, abilities], {})


def of_sweep(scenario: str, notes: Sequence[str], paths: Sequence[str], sweep: Sweep) -> str:
    parts: list[Table | Chart] = [charts.sweep(paths, sweep), sweep_table(paths, sweep)]
    return _page(f"{scenario} over {' and '.join(paths)}", notes, parts, {})


def _page(title: str, notes: Sequence[str], parts: Sequence[Table | Chart], cards: dict[str, str]) -> str:
    templates = Environment(loader=PackageLoader("mmo.balance", "."), autoescape=True, trim_blocks=True)
    return templates.get_template("report.html").render(title=title, notes=notes, parts=parts, cards=cards)
