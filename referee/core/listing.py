"""The legal moves as a player wants them: by piece, with what each would lose."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from referee.core.game import CHANCE_VERBS, Attempt
from referee.core.notes import Loss, Note
from referee.core.origin import carry_out, plan_of
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.core.unknown import Question
from referee.core.worlds import Lines, Worlds, in_every


class Listed(NamedTuple):
    move: Any
    piece: str
    loses: Sequence[str]


class Listing(NamedTuple):
    pending: str
    moves: list[Listed]
    notes: list[str]
    """What could add to the list."""


def listing(position: Position, place: str | None = None) -> Listing:
    game = position.game
    some_state = Worlds(position.scene).first()
    start = game.place(some_state, place) if place is not None else None
    moves = []
    for move in position.options():
        piece, places = _piece(position, some_state, move)
        if start is None or start in places:
            moves.append(Listed(move, piece, _losses(position, move) if game.marks_losses else ()))
    notes = []
    try:
        notes += game.unlisted(position.scene())
        if not position.has_plain_moves():
            game.moves(position.scene())
    except Question as question:
        notes.insert(0, f"{question.text} More moves may be legal, depending on that.")
    return Listing(pending(position), moves, notes)


def _piece(position: Position, state: Any, move: object) -> tuple[str, Sequence[str]]:
    try:
        return position.game.piece(state, move)
    except Question:
        return Worlds(lambda lines: position.game.piece(position.scene(lines), move)).first()


def _losses(position: Position, move: object) -> list[str]:
    """What the move loses whatever the unknowns are."""
    game = position.game

    def lost(lines: Lines) -> list[Note]:
        state = position.scene(lines)
        is_plain = position.has_plain_moves() and not lines
        plan = [move] if is_plain else plan_of(game, state, Attempt(None, move))
        return [event for event in carry_out(game, state, plan)[1] if isinstance(event, Loss)]

    return [event.text for event in in_every(Worlds(lost))]


def decider(position: Position) -> str | None:
    """Who has a choice to make. Nobody, when chance is to move or the game is over."""
    move = next((move for move in position.options() if move.verb not in CHANCE_VERBS), None)
    return None if move is None else Ruling(position, Attempt(None, move)).player


def pending(position: Position) -> str:
    with suppress(Question):
        return position.game.pending(position.scene()).text
    return ""
