"""Ends a challenge's endless loop. It counts laps and not seconds, so a replay fails at the same tick."""

import ast
from functools import lru_cache
from types import CodeType

MOST_LAPS = 1_000_000  # of all loops together, in one tick
LAP = "__lap__"  # the global through which a script's loops report


class Fuse:
    def __init__(self) -> None:
        self.laps = 0

    def lap(self) -> bool:
        self.laps += 1
        if self.laps > MOST_LAPS:
            raise RuntimeError(f"this loop seems endless: a tick may take {MOST_LAPS:,} laps")
        return True


@lru_cache(maxsize=256)
def fused(source: bytes, file: str) -> CodeType:
    """Compiled so that each lap of each loop begins with a call of `LAP`."""
    module = ast.parse(source, file)
    for node in ast.walk(module):
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(_lap()))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _lap())
    return compile(ast.fix_missing_locations(module), file, "exec")


def _lap() -> ast.Call:
    return ast.Call(ast.Name(LAP, ast.Load()), [], [])
