"""Seconds from typing each command to its end, with the shipped content and with a mod of 1,000 abilities."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

COMMANDS = {
    "check": "check",
    "show": "show stats.enemy.health",
    "schema": "schema",
    "sim": "sim solo-damage --runs 1",
    "report": "sim solo-damage --runs 1 --report report.html",
    "compare": "compare boss --runs 2 --set stats.boss.health=2000",
    "sweep": "sweep boss --runs 1 --vary stats.boss.health=1000:2900:100",
    "solve": "solve boss --runs 1 --vary stats.boss.health=100:9000 --target duration=60",
}
AS_INSTALLED = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # the first try writes the bytecode
GAMES = "import sys; from mmo import Game; [Game(mods=sys.argv[1:]).advance(1) for _ in range({})]"


def seconds(arguments: list[str], folder: str) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=AS_INSTALLED, check=True, capture_output=True
        )
        return time.perf_counter() - began

    return round(min(once(), once()), 2)


def main() -> None:
    result = {}
    with TemporaryDirectory() as folder:
        abilities = Path(folder, "big", "data", "abilities")
        abilities.mkdir(parents=True)
        for number in range(1000):
            text = f"extends: damage_single\nname: Spell {number}\ncooldown: {number}\n"
            (abilities / f"spell_{number}.yaml").write_text(text)
        for name, line in COMMANDS.items():
            command = ["-m", "mmo", *line.split()]
            result[name] = seconds(command, folder), seconds([*command, "--mod", "big"], folder)
        for count in (1, 100):
            script = ["-c", GAMES.format(count)]
            result[f"{count}_games"] = seconds(script, folder), seconds([*script, "big"], folder)
    for name, (shipped, big) in result.items():
        print(f"{name:10}{shipped:6.2f} s{big:6.2f} s")
    print(json.dumps(result))


if __name__ == "__main__":
    main()
