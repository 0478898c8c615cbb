"""Help around a ruling: what to do instead, and how a list of moves is grouped. None of it looks under a tile."""

from collections.abc import Iterator, Sequence
from itertools import islice

from referee.core.game import Attempt
from referee.games.reef_rescue import peek
from referee.games.reef_rescue.listing import legal_moves
from referee.games.reef_rescue.move import ACTIONS, PUSHES, Move
from referee.games.reef_rescue.ocean import COORDINATES
from referee.games.reef_rescue.state import State

_HEADINGS = {
    "beam": "beam: up to three tiles in a line",
    "peek": "peek: any three tiles, in any order",
    "put": "put: where each tile goes, in the order in which they were picked up",
    **{action: f"{action}: the first tile" for action in PUSHES},
    "flip": "flip: one more tile",
    "reveal": "reveal: what the tile shows",
    **dict.fromkeys(("keep", "stop"), "end the turn"),
}
_NEAREST = 6
_MOST_COMPARED = 400


def instead(state: State, attempt: Attempt[Move]) -> Iterator[str]:
    wanted = attempt.move

    def distance(place: str) -> int:
        row, column = COORDINATES[place]
        return min((abs(row - r) + abs(column - c) for r, c in map(COORDINATES.__getitem__, wanted.places)), default=0)

    moves = list(islice(legal_moves(state), _MOST_COMPARED))
    if state.action == "peek":
        first_choices = dict.fromkeys(place for place in wanted.places if place in peek.room(state))
        filled = [*first_choices, *(place for place in state.in_hand if place not in first_choices)]
        moves = [Move("put", tuple(filled[: len(state.in_hand)])), Move("put", state.in_hand)]
    elif any(move.verb == "peek" for move in moves):
        nearest = sorted(state.tiles, key=distance)[: peek.size(state)]
        moves = [Move("peek", tuple(nearest)), *(move for move in moves if move.verb != "peek")]

    def remoteness(move: Move) -> tuple[bool, bool, int, int]:
        other_kind = (move.verb in ACTIONS or move.verb == "flip") and wanted.verb == "keep" and bool(state.action)
        return (
            move.verb != wanted.verb,
            other_kind,
            -len(set(move.places) & set(wanted.places)),
            sum(map(distance, move.places)),
        )

    other = attempt.player not in (None, state.turn) or bool(state.foiled and wanted.verb not in ACTIONS)
    for move in sorted(moves, key=remoteness)[:_NEAREST]:
        yield f"{state.turn}: " * other + str(move)


def piece(state: State, move: Move) -> tuple[str, Sequence[str]]:
    return _HEADINGS[move.verb], move.places


def unlisted(state: State) -> list[str]:
    if state.unseen and state.action == "peek":
        return ["To have the referee remember a tile that was picked up, `reveal` it first. That is optional."]
    return ["A half may have any name: `reveal giant NAME`."] * bool(state.unseen and not state.mix)
