"""The commands, with the example that each one's help shows."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from referee.cli import (
    asking,
    catalogue,
    claims,
    comparing,
    games,
    learning,
    photos,
    positions,
    rulings,
    serving,
    table,
    threats,
)
from referee.cli.output import EXIT_BAD_INPUT, EXIT_CODES, is_output_error, report_internal_error
from referee.core.errors import BadInput, Unsettled

COMMANDS: list[tuple[Callable[..., None], str]] = [
    (rulings.check, "check survive/crowded-boat sail C4 C5"),
    (table.table, "table survive/crowded-boat"),
    (serving.serve, "serve --lan"),
    (positions.moves, "moves survive/crowded-boat --from C4"),
    (positions.show, "show survive/crowded-boat --svg board.svg"),
    (rulings.play, "play survive/crowded-boat walk D4 D5 --out game.yaml"),
    (rulings.audit, "audit survive/recorded-game"),
    (positions.goals, "goals aquatica/full-board"),
    (threats.threats, "threats survive/crowded-boat"),
    (positions.score, "score survive/recorded-game"),
    (games.new, "new survive --players 4 --out evening.yaml"),
    (photos.photo, "photo survive IMG_2041.jpg --out game.yaml --overlay read.jpg"),
    (asking.ask, "ask survive 'can my guy in the water climb on the boat next to him?'"),
    (claims.verify, "verify survive/boats"),
    (comparing.compare, "compare survive whirlpool=all --games 50"),
    (learning.learn, "learn survive --list"),
    (catalogue.rules, "rules survive --readings"),
    (catalogue.rule, "rule survive.boat.control"),
    (catalogue.graph, "graph survive --rule survive.board.uses-swim"),
    (catalogue.scenarios, "scenarios survive"),
    (games.simulate, "simulate survive --games 20 --seed 1 --players 3"),
]

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_show_locals=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=f"Example: referee {COMMANDS[0][1]}\n\n"
    "Exit codes: 0 legal or done, 1 illegal, 2 bad input, 3 depends, 70 internal error.",
)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"referee {version('referee')}")
        raise typer.Exit


@app.callback()
def referee(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Rule on a move in a tabletop game, with the rule and the reason."""


def _wrap_with_error_handling(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except BadInput as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(EXIT_CODES["depends"] if isinstance(error, Unsettled) else EXIT_BAD_INPUT) from None
        except typer.Exit, typer.Abort:
            raise
        except Exception as error:
            # typer would turn some exceptions into exit code 1, which means illegal.
            if is_output_error(error):
                raise
            raise typer.Exit(report_internal_error(error)) from None

    return run


for _command, _example in COMMANDS:
    app.command(epilog=f"Example: referee {_example}")(_wrap_with_error_handling(_command))
