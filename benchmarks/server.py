"""The server's curve: `mmo loadtest` on a fresh default server, for each number of players."""

import json
import subprocess
import sys

COLUMNS = {
    "connected": "Players",
    "dropped": "Dropped",
    "share_fighting": "Fighting",
    "zones": "Zones",
    "tick_ms_p50": "Tick, median ms",
    "tick_ms_p99": "99th percentile",
    "tick_ms_max": "Worst",
    "views_per_second": "Views a second",
    "bytes_per_player_second": "Bytes a player and second",
    "peak_memory_mb": "Peak MB",
}

print("|", " | ".join(COLUMNS.values()), "|")
print("|" + "---|" * len(COLUMNS))
for players in sys.argv[1:] or ("50", "200", "500", "1000"):
    command = [sys.executable, "-m", "mmo", "loadtest", "--players", players, "--seconds", "60", "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    print("|", " | ".join(f"{report[column]:,}" for column in COLUMNS), "|", flush=True)
