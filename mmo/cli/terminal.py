"""What commands print and write. Text from content or from the command line is never read as markup."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, NoReturn

import typer

from mmo.content.faults import Fault, printable
from mmo.home import is_replaceable

if TYPE_CHECKING:
    from mmo.balance.figures import Table


def say(text: str = "", err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def give_up(message: str) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(1)


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2))


def print_faults_as_json(faults: Iterable[Fault]) -> None:
    print_json({"faults": [{**fault.origin._asdict(), "message": fault.message} for fault in faults]})


def print_results(notes: Iterable[str], tables: Iterable["Table"]) -> None:
    for note in notes:
        say(note)
    for table in tables:
        _print_table(table)


def _print_table(table: "Table") -> None:
    from rich import box, console
    from rich.table import Table as Grid
    from rich.text import Text

    grid = Grid(title=table.title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, heading in enumerate(table.header):
        grid.add_column(Text(printable(heading)), justify="right" if number else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    screen = console.Console()
    screen.width = screen.width if screen.is_terminal else 200  # a log file has no edge to wrap at
    screen.print("", grid)


@contextmanager
def writing(file: Path) -> Iterator[None]:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        give_up(f"Could not write {file}: {error.strerror or error}.")


def check_output(file: Path, mark: bytes, kind: str) -> None:
    """Before the work, so that neither it nor a file of the user's is lost. See `is_replaceable`."""
    with writing(file):
        if not is_replaceable(file, mark):
            raise typer.BadParameter(printable(f"{file} exists and is not a {kind}; choose another name"))
        TemporaryFile(dir=file.parent).close()
