"""Milliseconds of CPU that a save and a server's database take once they have grown."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mmo.storage.database import Database
from mmo.storage.records import Clear
from mmo.storage.save import Save
from mmo.storage.server import acquaintances, characters, tables

DATE = "2027-01-01 12:00:00.000000"
EACH = 20  # rows for each of a server's characters, in every table of results


def ms(work):
    began = time.process_time()
    work()
    return round((time.process_time() - began) * 1000, 1)


def fill(path, owners):
    """One row in each table of results for every entry of `owners`."""
    rng = Random(1)
    rows = {
        "clears": "'dungeon/dungeon', 'normal', 'tank', :number + 60.0, 2",
        "challenge_attempts": ":number % 6, :number % 2, :number + 0.5",
        "match_points": ":number % 16",
    }
    with closing(sqlite3.connect(path)) as database, database:
        for table, values in rows.items():
            database.executemany(
                f"INSERT INTO {table} VALUES (NULL, :owner, {values}, '{DATE}')",
                ({"owner": owner, "number": rng.randrange(500)} for owner in owners),
            )


def solo(folder, results):
    Save(folder).close()
    fill(folder / "save.sqlite", [1] * results)
    save = Save(folder)
    return {
        "open": ms(lambda: Save(folder).character()),
        "store a clear": ms(lambda: save.store_clear("dungeon/dungeon", "normal", "tank", 90.0, 0)),
    }


def server(folder, count):
    database, rng = Database(folder / "server.sqlite", tables.SCHEMA), Random(1)
    database.open()
    with database.writing() as connection:
        for number in range(count):
            characters.create(connection, f"P{number}", f"p{number}", number.to_bytes(32), str(number))
            acquaintances.gather(connection, {number + 1, rng.randint(1, number + 1)})
    fill(folder / "server.sqlite", [rng.randint(1, count) for _ in range(count * EACH)])

    def job(work):
        def run():
            with database.writing() as connection:
                work(connection)

        return run

    def log_in(connection):
        acquaintances.of(connection, characters.with_secret(connection, bytes(32)).id)

    clear = Clear(1, "dungeon/dungeon", "normal", "tank", 90.0, 0)
    job(log_in)()  # compiles its queries
    return {
        "open": ms(database.open),
        "leaderboard": ms(job(tables.ledgers.notices)),
        "log in": ms(job(log_in)),
        "store a clear": ms(job(lambda it: tables.records.add(it, [clear]))),
        "delete": ms(job(lambda it: characters.delete(it, 2))),
    }


for measure, unit, sizes in ((solo, "results", (1000, 10_000)), (server, "characters", (2000, 20_000))):
    for size in sizes:
        with TemporaryDirectory() as folder:
            print(f"{measure.__name__}, {size:,} {unit}:", measure(Path(folder), size), flush=True)
