"""The arguments that commands share, and their shell completion."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from referee.api import open_record
from referee.core import files, shipped
from referee.core.catalogue import catalogue
from referee.core.errors import BadInput
from referee.core.readings import offered
from referee.games import GAMES


def _starting(names: list[str], typed: str) -> list[str]:
    return [name for name in names if name.startswith(typed)]


def complete_game(incomplete: str) -> list[str]:
    return _starting(list(GAMES), incomplete)


def complete_rule(incomplete: str) -> list[str]:
    return _starting([rule.id for game in GAMES for rule in catalogue(game)], incomplete)


def complete_reading(incomplete: str) -> list[str]:
    choices = [f"{r.name}={value}" for game in GAMES for r in offered(game).values() for value in r.values]
    return _starting(["guide", *choices], incomplete)


def complete_file(incomplete: str) -> list[str]:
    folder = incomplete[: incomplete.rfind("/") + 1]
    found = []
    with suppress(OSError):
        for path in sorted(Path(folder).iterdir()):
            if path.is_dir() or path.suffix.lower() in (".yaml", ".yml", ".txt"):
                found.append(folder + path.name + "/" * path.is_dir())
    return _starting([*found, *shipped.scenarios()], incomplete)


def complete_move(context: typer.Context, incomplete: str) -> list[str]:
    """The next word of each legal move that starts with the words so far."""
    name, words = context.params.get("file"), [word.lower() for word in context.params.get("move") or ()]
    with suppress(BadInput):
        legal_moves = open_record(name).replay().position.moves() if name and name != files.STDIN else []
        moves = [str(move).split() for move in legal_moves]
        following = (
            m[len(words)] for m in moves if len(m) > len(words) and [w.lower() for w in m[: len(words)]] == words
        )
        return _starting(list(dict.fromkeys(following)), incomplete)
    return []


File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="A position file, - for standard input, or a shipped scenario.",
        autocompletion=complete_file,
    ),
]
Moves = Annotated[
    list[str] | None,
    typer.Argument(metavar="MOVE", help="Moves in order; no quotes needed.", autocompletion=complete_move),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES), autocompletion=complete_game)]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Why = Annotated[bool, typer.Option("--why", help="Add the chain of rules behind the ruling.")]
Reveal = Annotated[bool, typer.Option("--reveal", help="Use and show the secrets of a dealt game.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is there.")]
Players = Annotated[int, typer.Option(metavar="N", help="How many play.")]
Modules = Annotated[
    list[str] | None,
    typer.Option(
        "--modules", "--module", metavar="LIST", help="Such as Aquatica's 'tribes, reefs', or Oceans' 'promos'."
    ),
]
Given = Annotated[
    list[str] | None, typer.Option(metavar="LINE", help="Add a line to the file for this run. Repeatable.")
]
Reading = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=VALUE",
        help="Pick a reading or house rule, or 'guide'. Repeatable.",
        autocompletion=complete_reading,
    ),
]
