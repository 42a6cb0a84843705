"""The `mmo` command. Each module is one command, and imports what it runs only when it runs."""

import atexit
import gc
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

COMMANDS = (
    *("play", "replay", "serve", "join", "loadtest"),
    *("check", "show", "new-mod", "schema", "survey"),
    *("sim", "compare", "sweep", "solve", "balance"),
)


def main() -> None:
    _set_up_process()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "play")
    app = _app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)

    from mmo.cli.terminal import print_faults_as_json
    from mmo.content import ContentError

    try:
        app(arguments, prog_name="mmo")
    except ContentError as error:
        typer.echo(str(error), err=True)
        if "--json" in arguments:
            print_faults_as_json(error.faults)
        sys.exit(1)


def _set_up_process() -> None:
    gc.set_threshold(50_000)  # starting makes a few hundred thousand objects, and hardly any garbage
    atexit.register(gc.freeze)  # nor need they be searched once more on the way out
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and idle threads spin
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would look through every installed package
    if isinstance(sys.stdout, TextIOWrapper):  # on Windows a pipe has a code page that lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")


def _app(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_hearthgate)
    for name in (command.replace("-", "_") for command in commands):
        app.command()(getattr(import_module(f"mmo.cli.{name}"), name))
    return app


def _hearthgate(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Hearthgate: play it, tune it, test it. With no command it opens the game."""
    if version:
        from mmo.replay.file import this_build

        typer.echo(this_build())
        raise typer.Exit
