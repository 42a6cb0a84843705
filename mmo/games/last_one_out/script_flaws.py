"""What is wrong with a challenge's Python, as far as reading it tells."""

import ast
from functools import lru_cache
from math import inf

from mmo.content.parsing import MAX_BYTES

Flaw = tuple[int, str]  # a line, and what is wrong there

SCRIPTS = {  # each file's class, and the parameters of its methods after `self`
    "logic.py": ("Logic", {"init": ["context"], "start": [], "stop": ["reason"], "tick": []}),
    "bot.py": ("Bot", {"init": ["logic", "me"], "tick": []}),
}
OPTIONAL = {("Logic", "tick")}


@lru_cache(maxsize=256)
def flaw_in(script: str, source: bytes) -> Flaw | None:
    if len(source) > MAX_BYTES:
        return 1, f"is longer than {MAX_BYTES:,} bytes"
    try:
        module = ast.parse(source)
    except SyntaxError as error:
        return error.lineno or 1, f"is not valid Python: {error.msg}"
    except (ValueError, RecursionError, MemoryError) as error:
        return 1, f"is not valid Python: {error}"
    name, methods = SCRIPTS[script]
    found = next((it for it in module.body if isinstance(it, ast.ClassDef) and it.name == name), None)
    return _flaw_in_class(found, methods) if found else (1, f"needs a `class {name}`")


def _flaw_in_class(found: ast.ClassDef, methods: dict[str, list[str]]) -> Flaw | None:
    written = {it.name: it for it in found.body if isinstance(it, ast.FunctionDef)}
    for name, parameters in methods.items():
        signature = f"{name}({', '.join(['self', *parameters])})"
        if name in written and not _takes(written[name], 1 + len(parameters)):
            return written[name].lineno, f"`{name}` is called as `{signature}`"
        if name not in written and not found.bases and (found.name, name) not in OPTIONAL:
            return found.lineno, f"`{found.name}` needs a method `{signature}`"
    return None


def _takes(method: ast.FunctionDef, count: int) -> bool:
    """A decorator may make anything of a method."""
    args, named = method.args, len(method.args.posonlyargs) + len(method.args.args)
    return bool(method.decorator_list) or named - len(args.defaults) <= count <= (
        inf if args.vararg else named
    )
