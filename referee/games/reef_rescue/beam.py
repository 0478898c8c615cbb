"""Bright Beam: up to three tiles in a line."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.games.reef_rescue.move import Case
from referee.games.reef_rescue.ocean import COORDINATES, PLACE_AT
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.turning import present

MOST = 3
_DIRECTIONS = {(0, 1): "row", (1, 0): "column", (1, 1): "diagonal", (1, -1): "diagonal"}
_ALLOWED = {"row": ["row"], "row-or-column": ["row", "column"], "any-straight": ["row", "column", "diagonal"]}
_RAYS = {
    place: [
        (kind, [PLACE_AT[at] for n in range(1, 8) if (at := (row + n * down, column + n * across)) in PLACE_AT])
        for (down, across), kind in _DIRECTIONS.items()
    ]
    for place, (row, column) in COORDINATES.items()
}
"""From each place, the later places in each straight line."""


def _direction(state: State, kind: str) -> Note | None:
    if kind == "row" or kind in _ALLOWED[state.readings["beam-line"]]:
        return None
    return Note("beam.line", "{places} lie along a {kind}.", kind=kind)


def _crossing(state: State, passed: list[str]) -> Note | None:
    if not passed or state.readings["beam-over-gaps"] == "yes":
        return None
    return Note("beam.line/gaps", "The line crosses the gap on {gaps}.", gaps=passed)


def _runs(state: State, first: str) -> Iterator[tuple[tuple[str, ...], str, list[str]]]:
    """Each line of next tiles from one, with its kind and the gaps that it passes."""
    for kind, ray in _RAYS[first]:
        run: tuple[str, ...] = (first,)
        passed: list[str] = []
        for place in ray:
            if place not in state.tiles:
                passed = [*passed, place]
                continue
            yield (run := (*run, place)), kind, passed
            if len(run) == MOST:
                break


def lines(state: State) -> Iterator[tuple[str, ...]]:
    for first in sorted(state.tiles):
        yield (first,)
        yield from (
            run for run, kind, gaps in _runs(state, first) if not (_direction(state, kind) or _crossing(state, gaps))
        )


def judge_beam(case: Case) -> None:
    state, places = case.state, tuple(sorted(case.move.places))
    if len(places) > MOST:
        case.refuse(Note("beam.reveal", "The beam names {count:tile}.", count=len(places)))
    if case.refuse(present(state, places)) or len(places) > MOST:
        return
    found = [(kind, gaps) for run, kind, gaps in _runs(state, places[0]) if run == places]
    if len(places) == 1:
        case.allow("beam.reveal", "The beam turns one tile, {places}.", places=places)
    elif not found:
        bent = not any(set(places[1:]) <= set(ray) for _, ray in _RAYS[places[0]])
        text = "{places} are not in one straight line." if bent else "The beam skips a tile between {places}."
        case.refuse(Note("beam.reveal", text), Note("beam.line", text) if bent else None, places=places)
    else:
        ((kind, gaps),) = found
        case.refuse(_direction(state, kind), _crossing(state, gaps), places=places)
        case.allow("beam.reveal", "{places} lie next to each other in a line.", places=places)
        if kind != "row":
            case.allow("beam.line", "They lie along a {kind}.", kind=kind)
        if gaps:
            case.allow("beam.line/gaps", "The line crosses the gap on {gaps}.", gaps=gaps)
