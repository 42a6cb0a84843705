"""Seeded damage to bytes, to plain data and to databases."""

import copy
import sqlite3
from contextlib import closing, suppress

SYNTAX = [
    b": ",
    b"- ",
    b"[",
    b"]",
    b"{",
    b"}",
    b"&a ",
    b"*a",
    b"<<: ",
    b"!!",
    b'"',
    b"'",
    b"\n",
    b"\t",
    b"\0",
]
SYNTAX += [b"\xff", b"\xef\xbb\xbf", b"---\n", b"? ", b"|\n", b"#", b",", b"null", b"extends: ", b"\\u", b"%"]
NUMBERS = [0, 1, -1, 2, 0.001, 1e-300, 0.5, 99, 360, 10_000, 1e6, 1e9, 1e15, 1e308, 2**63 - 1, -(2**63)]
NUMBERS += [2**31 - 1, -2e9]  # the largest that a server lets in
ODDITIES = [
    None,
    True,
    "",
    " ",
    "x",
    "a.b",
    "a/b",
    "{id}",
    "\x1b[2J",
    "ß" * 5000,
    "nan",
    [],
    {},
    [[]],
    {"": {}},
]
ODDITIES += [float("nan"), float("inf"), [1, 2], [0, 0, 0], {"x": 1}]


def damaged(source, rng):
    data = bytearray(source)
    for _ in range(rng.choice((1, 1, 2, 8))):
        at, length = rng.randrange(len(data) + 1), rng.choice((1, 1, 4, 40))
        match rng.randrange(6):
            case 0:
                data[at : at + length] = rng.randbytes(length)
            case 1:
                del data[at : at + length]
            case 2:
                data[at:at] = rng.choice(SYNTAX) * rng.choice((1, 1, 1, 3000))
            case 3:
                data[at:at] = data[rng.randrange(len(data) + 1) :][:length]
            case 4:
                data[at : at + 1] = rng.choice(b"0123456789-.e").to_bytes()
            case 5:
                del data[at:]
    return bytes(data)


def speckled(source, rng):
    """As long as the source, with some of the bytes changed that were not zero."""
    data, filled = bytearray(source), [at for at, byte in enumerate(source) if byte]
    for at in rng.choices(filled, k=rng.choice((1, 3, 30))) if filled else ():
        data[at] = rng.choice((rng.randrange(256), 0x7F, 0xFF))
    return bytes(data)


def altered(data, rng, names=()):
    """A copy in which one value is another. An id may become another from the same list of `names`."""
    if isinstance(data, dict | list) and data and rng.random() < 0.93:
        data = copy.copy(data)
        key = rng.choice(list(data)) if isinstance(data, dict) else rng.randrange(len(data))
        if rng.random() < 0.06:
            del data[key]
        else:
            data[key] = altered(data[key], rng, names)
        return data
    if rng.random() < 0.8:
        if isinstance(data, int | float):
            return rng.choice(NUMBERS)
        if isinstance(data, bytes):
            return damaged(data, rng) if rng.random() < 0.2 else speckled(data, rng)
        if kin := [group for group in names if isinstance(data, str) and data in group]:
            return rng.choice(rng.choice(kin))
    return rng.choice(ODDITIES)


def damaged_database(path, tables, rng):
    if rng.random() < 0.5:
        data = speckled(path.read_bytes(), rng)
        path.write_bytes(damaged(data, rng) if rng.random() < 0.2 else data)
        return
    with closing(sqlite3.connect(path)) as database, database, suppress(sqlite3.Error):
        table = rng.choice((*tables, "alembic_version"))
        column = rng.choice(database.execute(f"PRAGMA table_info({table})").fetchall())[1]
        value = rng.choice([b"\xff", *NUMBERS, *(it for it in ODDITIES if not isinstance(it, list | dict))])
        database.execute(f"UPDATE {table} SET {column} = ?", [value])
