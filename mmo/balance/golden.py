"""Golden results: the means that the content gave when they were last accepted."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
import yaml

from mmo.balance.expectations import Verdict, rounded
from mmo.balance.summary import Summary

# Another platform rounds differently and so plays other fights. A tolerance covers that, and little more.
STANDARD_ERRORS = 4
LEAST_SHARE = 0.01


class Golden(msgspec.Struct, forbid_unknown_fields=True):
    mean: float
    tolerance: float


Results = dict[str, dict[str, Golden]]


def read(file: Path) -> Results:
    """Raises OSError or msgspec.DecodeError."""
    return msgspec.yaml.decode(file.read_bytes(), type=Results, strict=False)


def write(file: Path, summaries: Mapping[str, Summary], kept: Results) -> None:
    results = dict(kept)
    for scenario, summary in summaries.items():
        results[scenario] = {
            metric: Golden(
                float(f"{it.mean:.5g}"),
                float(f"{max(STANDARD_ERRORS * it.standard_error, LEAST_SHARE * it.mean):.2g}"),
            )
            for metric, it in summary.metrics.items()
        }
    plain = msgspec.to_builtins(dict(sorted(results.items())))
    text = yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, allow_unicode=True)
    file.write_text(f"# Written by `mmo balance --golden FILE --update`.\n{text}", encoding="utf-8")


def drift(results: Results, summaries: Mapping[str, Summary]) -> Iterator[Verdict]:
    for scenario, summary in summaries.items():
        golden, moved = results.get(scenario, {}), []
        for metric, sample in summary.metrics.items():
            if not (it := golden.get(metric)):
                moved.append(f"{metric} has no golden result")
            elif abs(sample.mean - it.mean) > it.tolerance:
                moved.append(f"{metric} is {rounded(sample.mean)}, was {rounded(it.mean)} ± {it.tolerance:g}")
        yield Verdict(scenario, "golden", not moved, "; ".join(moved) or "within tolerance")
