"""How fast the simulator plays, how it scales to two workers, and whether its memory grows with the runs."""

import json
import subprocess
import sys
import time
import tracemalloc
from typing import Annotated

import typer

from mmo.balance.summary import Summary
from mmo.balance.workers import Workers
from mmo.content import load

SCENARIO = "solo-damage"


def times_real_time(scenario: str, runs: int) -> float:
    content, began = load(), time.process_time()
    with Workers(1) as workers:
        metrics = Summary(workers.play(content, scenario, range(runs))).describe()["metrics"]
    return metrics["duration"]["mean"] * runs / (time.process_time() - began)


def wall_seconds(runs: int, workers: int) -> float:
    began = time.perf_counter()
    command = ["-m", "mmo", "sim", SCENARIO, "--json", f"--runs={runs}", f"--workers={workers}"]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    return time.perf_counter() - began


def peak_megabytes(runs: int) -> float:
    content = load(overrides={"stats.boss.health": 300})
    tracemalloc.start()
    with Workers(2) as workers:
        Summary(workers.play(content, "boss", range(runs)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main(
    runs: int = 60,
    scaling: Annotated[
        bool, typer.Option("--scaling", help="Also workers and memory; a minute more.")
    ] = False,
) -> None:
    result = {"times_real_time": round(times_real_time(SCENARIO, runs))}
    result |= {
        f"times_real_time_{it}": round(times_real_time(it, runs // 4)) for it in ("solo-tank", "party")
    }
    if scaling:
        result["two_workers_speedup"] = round(wall_seconds(500, 1) / wall_seconds(500, 2), 2)
        result |= {f"peak_mb_{count}_runs": round(peak_megabytes(count), 1) for count in (500, 5000)}
    print(json.dumps(result))


if __name__ == "__main__":
    typer.run(main)
