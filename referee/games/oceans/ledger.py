"""Moving population. Every fish that changes place goes through `transfer`, which writes its line of the ledger."""

from typing import Any

from referee.core.amounts import at_most, is_untyped
from referee.core.notes import Loss, Note
from referee.games.oceans import water
from referee.games.oceans.names import label, prose
from referee.games.oceans.state import OCEAN, Place, State

_HEADS = {
    "gain": "{sink} gains {count} from {source}.",
    "take": "{sink} takes {count} from {source}.",
    "leech": "{sink} leeches {count} from {source}.",
    "lose": "{source} loses {count} to {sink}.",
    "score": "{source} puts {count} into {sink}.",
    "move": "{count} population go from {source} to {sink}.",
}


def held_by(state: State, place: Place) -> int:
    if isinstance(place, int):
        return state.ring[place].fish
    return state.piles[place] if place in state.piles else state.water[place]


def available(state: State, place: Place, wanted: int) -> int:
    if isinstance(place, str) and place in state.water:
        return water.available(state, place, wanted)
    return at_most(wanted, held_by(state, place))


def _add(state: State, place: Place, count: int) -> None:
    if isinstance(place, int):
        state.change(place, fish=state.ring[place].fish + count)
    else:
        (state.piles if place in state.piles else state.water)[place] += count


def transfer(
    state: State,
    events: list[Note],
    verb: str,
    count: int,
    ends: tuple[Place, Place],
    cites: str,
    why: str,
    /,
    **facts: Any,
) -> None:
    """`why` is a template over the `facts`. The source must have that many."""
    source, sink = ends
    _add(state, sink, count)
    if isinstance(source, str) and source in state.water:
        after = water.draw_from(state, source, count) if count else []
    else:
        after = []
        _add(state, source, -count)
    if verb == "gain" and source in OCEAN and is_untyped(state.water[str(source)]):
        source = "ocean"
    now = held_by(state, sink)
    moved = (
        count,
        label(state, source),
        label(state, sink),
        now if type(now) is int and sink not in state.piles else None,
    )
    facts |= {"count": count, "source": prose(state, source), "sink": prose(state, sink), "moved": moved}
    facts["places"] = [state.names[end] for end in ends if isinstance(end, int)]
    why = f"{_HEADS[verb]} {why}"
    events += [(Loss if verb == "lose" else Note)(cites, why, **facts), *after]


def say_once(events: list[Note], cites: str, text: str) -> None:
    """A general rule behind several lines of the ledger."""
    if all(event.cites != cites for event in events):
        events.append(Note(cites, text))
