"""Seeded damage to bytes and to plain data."""

import copy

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
        if kin := [group for group in names if isinstance(data, str) and data in group]:
            return rng.choice(rng.choice(kin))
    return rng.choice(ODDITIES)
