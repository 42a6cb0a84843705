"""The `mmo` command. Each module is one command, and imports what it runs only when it runs."""

import os
import sys
from io import TextIOWrapper

import typer

from mmo.cli import (
    balance,
    check,
    compare,
    join,
    loadtest,
    new_mod,
    play,
    replay,
    schema,
    serve,
    show,
    sim,
    solve,
    survey,
    sweep,
)
from mmo.cli.terminal import print_faults_as_json
from mmo.content import ContentError

app = typer.Typer(
    help="Hearthgate: play it, tune it, test it.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    replay.replay,
    check.check,
    survey.survey,
    show.show,
    sim.sim,
    compare.compare,
    sweep.sweep,
    solve.solve,
    balance.balance,
    new_mod.new_mod,
    schema.schema,
    serve.serve,
    join.join,
    loadtest.loadtest,
):
    app.command()(command)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and idle threads spin
    if isinstance(sys.stdout, TextIOWrapper):  # on Windows a pipe has a code page that lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "play")
    try:
        app(arguments, prog_name="mmo")
    except ContentError as error:
        typer.echo(str(error), err=True)
        if "--json" in arguments:
            print_faults_as_json(error.faults)
        sys.exit(1)
