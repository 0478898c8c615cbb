"""`table`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.options import complete_file
from referee.core import files
from referee.core.errors import BadInput
from referee.games import NAMES

if TYPE_CHECKING:
    from referee.table.keeping import Kept

PHOTOS = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")


def table(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A position file, old or new; a shipped dispute; a photo; or a game's name.",
            autocompletion=complete_file,
        ),
    ] = None,
    last: Annotated[bool, typer.Option("--last", help="Go on with the last table that had no file of yours.")] = False,
) -> None:
    """A prompt for a whole evening: put pieces down, try and play moves, ask, undo. Each change is saved at once."""
    from referee.cli.evening import Evening
    from referee.cli.prompting import reader
    from referee.table.keeping import Kept, latest

    if last and file:
        raise BadInput("--last does not go with FILE.", "Give one of them.")
    evening = Evening(Kept.open(latest()) if last else _start(file))
    read = reader(evening.completions) if sys.stdin and sys.stdin.isatty() else None
    with suppress(EOFError, KeyboardInterrupt):
        evening.run(read)
    evening.close()


def _start(name: str | None) -> Kept:
    from referee.cli.evening import photographed
    from referee.table.keeping import Kept
    from referee.table.table import Table

    if name is None:
        return Kept(None, None, is_saved=False)
    path = Path(name)
    if name == files.STDIN:
        raise BadInput("Standard input is for the prompt's lines.", "Name a file, or leave it out.")
    if path.suffix.lower() in PHOTOS:
        return Kept(photographed("survive", name), None, is_saved=False)
    if os.path.lexists(name):
        return Kept.open(path)
    if NAMES.get(name):
        return Kept(Table.blank(name), None, is_saved=False)
    if path.suffix and os.path.lexists(path.parent):
        return Kept(None, path, is_saved=False)
    return Kept(Table(files.read(name), name), None, is_saved=False)
