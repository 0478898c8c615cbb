"""`show`, `moves`, `goals` and `score`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from referee.api import open_record
from referee.cli.options import File, Force, Given, Json, Reading, Reveal
from referee.cli.output import Page
from referee.cli.replay_output import print_report
from referee.core import files
from referee.core.catalogue import WEAK_SOURCES
from referee.core.errors import BadInput
from referee.core.game import HasCoach, HasGoals, Nearness
from referee.core.listing import Listed, listing
from referee.core.otherwise import other_scores
from referee.core.position import Position
from referee.core.ruling import reason
from referee.core.secrecy import ONLOOKER, get_scored_position
from referee.core.words import counted, listed

LONGEST_GROUP = 150
SAMPLES = 8
"""Of a longer group of moves, the page shows this many."""


def show(
    file: File,
    svg: Annotated[Path | None, typer.Option(metavar="OUT", help="Draw it as an SVG picture in this file.")] = None,
    viewer: Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="Add that player's secrets.")] = None,
    force: Force = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Draw the position, with no secret in it."""
    record = open_record(file, given or (), reading or ())
    replay = record.replay()
    position = replay.position
    view, game = position.view(viewer), position.game
    undrawn = _list_undrawn_moves(position)
    if svg and file != files.STDIN and svg.resolve() == files.locate(file).resolve():
        raise BadInput("The picture would replace the position.", "Give --svg another name.", file)
    if svg:
        files.write(svg, game.svg(view.scene()), replace=force)

    def write_position(page: Page) -> None:
        if svg:
            page.line(f"Drew {svg}.")
        else:
            page.line(record.field("title") or game.title, style="bold")
            page.draw(game.draw(view.scene()))
        if undrawn:
            page.line(f"Drawn before `{'`, `'.join(undrawn)}`: what that did turns on something that is not typed.")

    print_report(replay, view.fields() | {"position": view.dumps(), "undrawn": undrawn} if as_json else write_position)


def _list_undrawn_moves(position: Position) -> list[str]:
    """Return the unsettled moves of `position`, each without what only its own player sees of it."""
    attempts, game = position.list_unsettled_attempts(), position.game
    if attempts and isinstance(game, HasCoach):
        attempts = [attempt._replace(move=game.coach().announced(attempt.move)) for attempt in attempts]
    return [str(attempt) for attempt in attempts]


def moves(
    file: File,
    place: Annotated[
        str | None, typer.Option("--from", metavar="PLACE", help="Only the moves that start here.")
    ] = None,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """List the legal moves by piece, marking those that lose something."""
    replay = open_record(file, given or (), reading or ()).replay()
    position = replay.position
    print_report(
        replay, _serialize_moves(position, place) if as_json else partial(write_moves, position=position, place=place)
    )


def _serialize_moves(position: Position, place: str | None) -> dict[str, Any]:
    found = listing(position, place)
    entries = [{"move": str(move), "piece": piece, "loses": loses} for move, piece, loses in found.moves]
    return found._asdict() | {"moves": entries}


def write_moves(page: Page, position: Position, place: str | None) -> None:
    found = listing(position, place)
    pieces: dict[str, list[Listed]] = {}
    for move in found.moves:
        pieces.setdefault(move.piece, []).append(move)
    page.line(f"{found.pending} {counted(len(found.moves), 'legal move')}{f' from {place}' if place else ''}.".strip())
    for piece, group in pieces.items():
        page.line(piece, style="bold")
        plain = [move.move for move in group if not move.loses]
        if len(plain) > LONGEST_GROUP:
            page.items([*map(str, plain[:SAMPLES]), f"and {len(plain) - SAMPLES:,} more, which --json lists"], 2)
        else:
            page.items(list(map(str, plain)), 2)
        for move in (move for move in group if move.loses):
            page.line(" ".join(move.loses), 2, "red", lead=f"{move.move}  ! ", lead_style="")
    for note in found.notes:
        page.line(note, style="dim")


def goals(
    file: File,
    player: Annotated[str | None, typer.Option("--as", metavar="PLAYER", help="For this player.")] = None,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """List the goals that the player on turn may claim now, and how near each other one is."""
    replay = open_record(file, given or (), reading or ()).replay()
    position, game = replay.position, replay.position.game
    if not isinstance(game, HasGoals):
        raise BadInput(f"{game.title} has no goals.", "`referee score` shows how the game stands.", file)
    who, found = position.agreed(lambda state: game.goals(state, player))
    data = {"player": who, "goals": [goal._asdict() for goal in found]}
    print_report(replay, data if as_json else partial(_write_goals, player=who, progress=found))


def _write_goals(page: Page, player: str, progress: list[Nearness]) -> None:
    page.line(
        f"Goals for {player}" if progress else "No goal is in play, or none is typed under `goals`.", style="bold"
    )
    for goal in progress:
        style = "bold green" if goal.status == "claimable" else "dim"
        page.line(f"{goal.goal}: {goal.text}", 2, lead=goal.status.ljust(11), lead_style=style)


def score(
    file: File,
    player: Annotated[
        str | None, typer.Option("--as", metavar="PLAYER", help="Count what this player may see.")
    ] = None,
    reveal: Reveal = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Itemise the score, as a range where values are unknown or, until a dealt game ends, hidden."""
    replay = open_record(file, given or (), reading or ()).replay()
    if as_json:
        print_report(replay, _serialize_score(get_scored_position(replay.position, player, reveal)))
    else:
        print_report(replay, partial(write_score, whole_position=replay.position, player=player, reveal=reveal))


def _serialize_score(position: Position) -> dict[str, Any]:
    result = position.score()
    because = [reason(note, position.readings)._asdict() for note in (*result.notes, *result.remarks)]
    return result.to_json() | {"because": because, "otherwise": [o._asdict() for o in other_scores(position)]}


def write_score(page: Page, whole_position: Position, player: str | None, reveal: bool) -> None:
    position = get_scored_position(whole_position, player, reveal)
    result = position.score()
    because = [reason(note, position.readings) for note in result.notes]
    remarks = [reason(note, position.readings) for note in result.remarks]
    others = other_scores(position)
    outcome = f"{listed(result.winners)} {'win' if result.final else 'lead'}{'s' * (len(result.winners) == 1)}"
    weak = [r.source for r in because if r.source in WEAK_SOURCES and result.winners]
    outcome = (outcome if result.winners else result.describe_missing_winner()) + (
        f"  (rests on a source that is {weak[0]})" if weak else ""
    )
    page.line(outcome, style="bold", lead="FINAL SCORE  " if result.final else "SCORE SO FAR  ")
    for tally in result.tallies:
        page.line(f"{tally.player}: {tally.total}", 2, "bold")
        for item in tally.items:
            page.line(f"{item.what}: {item.points}", 4)
    for r in (*because, *remarks):
        page.line(r.here, 2)
        page.line(f" ({r.source}): {r.says}", 4, lead=r.rule, lead_style="cyan")
    for other in others:
        page.line(f"{other.text} (--reading {other.reading}={other.value})", 2, lead="Otherwise: ")
    if position is not whole_position and any(tally.total.exact is None for tally in result.tallies):
        page.line(f"This counts what {player or ONLOOKER} may see. `--reveal` counts what is hidden too.", 2, "dim")
