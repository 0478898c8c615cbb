"""Keys for a location that a move has brought to a new place, such as `top 1 (new) power`.

The key names the place where the card lies when a question is asked. The file's position has no such card there, so
the line is kept in the state until the card arrives.
"""

from functools import partial

from referee.core.document import Entry
from referee.core.errors import BadInput, Impossible, Problem, quoted
from referee.core.game import Fields
from referee.core.sheet import Sheet
from referee.games.aquatica.details import ARRIVAL_KEY, Details
from referee.games.aquatica.effects import FROSTY_DEPTHS, UNKNOWN
from referee.games.aquatica.piece_lines import MOST_DEPTHS
from referee.games.aquatica.pieces import Location
from referee.games.aquatica.pile_lines import Piles
from referee.games.aquatica.state import ROWS, SLOTS, State


def format_arrival_key(place: str, ordinal: int) -> str:
    return f"{place} (new)" if ordinal == 1 else f"{place} (new {ordinal})"


def _format_place(row: str, number: int) -> str:
    return f"{row} {number}" if row in ROWS else f"{row} slot {number}"


def _apply_details(state: State, location: Location, key: str, lines: dict[str, list[Entry]]) -> Location:
    details = Details({f"{key} {field}": entries for field, entries in lines.items()})
    depths = location.depths and tuple(UNKNOWN if depth.verb == "?" else depth for depth in location.depths)
    location = Piles(state.library, details).fill_in_location(location._replace(depths=depths), key)
    details.check_all_used()
    if "type" in lines and location.kind == FROSTY_DEPTHS and not state.may_have_cold_waters():
        cause, rule = "Frosty Depths come only with Cold Waters.", "aquatica.setup.locations-cold-waters"
        raise Impossible([Problem(cause, "Add `cold waters` to `modules`.", lines["type"][-1].where, rule)])
    return location


def place_location(state: State, row: str, number: int, location: Location) -> Location:
    """Put `location` at `number` of `row`, which may be a player's board, and return it under its new key."""
    place = _format_place(row, number)
    ordinal = state.arrival_counts.get(place, 0) + 1
    state.arrival_counts = state.arrival_counts | {place: ordinal}
    key, lines = format_arrival_key(place, ordinal), state.arrival_details.get((place, ordinal), {})
    if lines or any(depth.verb == "?" for depth in location.depths or ()):
        location = _apply_details(state, location, key, lines)
    location = location._replace(key=key)
    state.put(row, number, location)
    return location


def _check_value(state: State, key: str, field: str, entries: list[Entry]) -> None:
    blank = Location(depths=(UNKNOWN,) * MOST_DEPTHS) if field.startswith("depth ") else Location()
    _apply_details(state, blank, key, {field: entries})


def read_arrival_details(state: State, sheet: Sheet) -> None:
    """Store each line of `sheet` that has an arrival key. Raise BadInput for a bad place or value."""
    sizes = ROWS | dict.fromkeys(state.players, SLOTS)
    places = {place for row, size in sizes.items() for place in map(partial(_format_place, row), range(1, size + 1))}
    for key, entries in sheet.items():
        if match := ARRIVAL_KEY.fullmatch(key):
            place, ordinal, field = match["place"], int(match["ordinal"] or 1), match["field"]
            if place not in places:
                advice = "Name one such as `top 1` or `north slot 2`."
                raise BadInput(f"{quoted(place)} is not a place for a location.", advice, entries[-1].where)
            _check_value(state, format_arrival_key(place, ordinal), field, entries)
            state.arrival_details.setdefault((place, ordinal), {}).setdefault(field, []).extend(entries)


def serialize_arrival_details(state: State) -> Fields:
    """Return the lines about locations that have yet to arrive, numbered from the present state."""
    return {
        f"{format_arrival_key(place, remaining)} {field}": max(reversed(entries), key=lambda entry: entry.given).text
        for (place, ordinal), lines in state.arrival_details.items()
        if (remaining := ordinal - state.arrival_counts.get(place, 0)) > 0
        for field, entries in lines.items()
    }
