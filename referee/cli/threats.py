"""`threats`."""

from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from referee.api import open_record
from referee.cli.options import File, Given, Json, Reading
from referee.cli.output import Page
from referee.cli.replay_output import print_report
from referee.core.errors import BadInput
from referee.core.game import HasThreats
from referee.core.words import counted, listed, sentence

if TYPE_CHECKING:
    from referee.core.outlook import Exposure, Outlook


def threats(
    file: File,
    player: Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="By default, the one on turn.")] = None,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Survive: who can be lost before your next turn, how and with what odds, and each one's way to safety."""
    from referee.core.outlook import to_json

    replay = open_record(file, given or (), reading or ()).replay()
    position, game = replay.position, replay.position.game
    if not isinstance(game, HasThreats):
        raise BadInput(f"Threats are not worked out for {game.title}.", "`referee moves` marks what loses.", file)
    named = player and position.game.player(position.origin.state, player)
    found = position.agreed(lambda state: game.threats(state, named))
    print_report(replay, to_json(found) if as_json else partial(_write_outlook, outlook=found))


def _write_outlook(page: Page, outlook: Outlook) -> None:
    others = listed(outlook.turns or ["nobody else"])
    page.line(f"Before {outlook.player}'s next turn, {others} will play.", style="bold")
    for piece in outlook.pieces:
        _write_piece(page, piece)
    if not outlook.pieces:
        page.line(f"{sentence(outlook.player)} has no explorer on the board.")
    page.line()
    page.line(outlook.ending_text)
    page.line()
    page.line("Left out", style="bold")
    for text in outlook.left_out:
        page.line(text, 2, "dim")


def _odds(chance: Fraction) -> str:
    return f"{chance.numerator} in {chance.denominator}" if chance < 1 else "certain"


def _write_piece(page: Page, piece: Exposure) -> None:
    risk = f"can be lost, {float(piece.chance):.0%} if hunted" if piece.chance else "no way to lose it was found"
    page.line()
    page.line(f": {risk}", style="red" if piece.chance else "", lead=f"{sentence(piece.piece)} on {piece.place}")
    for threat in piece.threats:
        parts = [f"{name} {_odds(chance)}" for name, chance in (("back", threat.back), ("die", threat.die)) if chance]
        odds = f"{_odds(threat.chance)}: " * (len(parts) > 1) + (", ".join(parts) or "no luck needed")
        what = threat.text + ", which only tips the boat over" * (not threat.fatal)
        unless = f" Only if {threat.unless}." * bool(threat.unless)
        page.line(f"{what} ({odds}).{unless} [{', '.join(threat.rules)}]", 2)
        page.items(threat.moves, 4)
    if not piece.safety:
        page.line("No way was found.", 2, lead="To safety: ")
        return
    length = f"{counted(sum(map(len, piece.safety)), 'move')} in {counted(len(piece.safety), 'turn')}"
    page.line(length, 2, lead="To safety: ")
    turns = [turn or ["wait"] for turn in piece.safety]
    page.items(
        [f"{'then ' * (n > 0 and not k)}{move}" for n, turn in enumerate(turns) for k, move in enumerate(turn)], 4
    )
