"""`reveal`: saying what a card shows, once it is dealt at a real table."""

from typing import Any

from referee.core.amounts import Span
from referee.core.notes import Note
from referee.games.aquatica import copies, queue, raising
from referee.games.aquatica.effects import FROSTY_DEPTHS, NOTHING, UNKNOWN
from referee.games.aquatica.findings import Findings, Ground, Proper
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location, Reef, is_named
from referee.games.aquatica.state import State

_PRINTED = ("kind", "power", "coins", "points", "depths", "manta")


def _fits(old: Any, new: Any) -> bool:
    if isinstance(old, Span):
        return old == new or old.holds(new)
    if old == UNKNOWN or (new == UNKNOWN and old is not None):
        return NOTHING not in (old, new)
    if type(old) is tuple and len(old) == len(new):
        return all(depth.verb == "?" or depth == shown for depth, shown in zip(old, new, strict=True))
    return old in ("", None, new)


def _shown(location: Location) -> dict[str, Any]:
    return {field: value for field in _PRINTED if (value := getattr(location, field)) != getattr(Location(), field)}


def _row(state: State, move: Move) -> str:
    return state.turn if move.name == "slot" else move.name


def check(state: State, player: str, move: Move) -> Findings:
    place, shown = move.number, move.shown
    if isinstance(shown, Location):
        there = state.at(_row(state, move), place)
        fits = there and all(_fits(getattr(there, field), value) for field, value in _shown(shown).items())
        if shown.kind == FROSTY_DEPTHS and not state.may_have_cold_waters():
            yield Note("setup.locations-cold-waters/frosty", "The game is played without Cold Waters.")
    elif isinstance(shown, Reef):
        fits = 1 <= place <= len(state.reef_row) and str(state.reef_row[place - 1]) in ("?", str(shown))
    else:
        place = place or next((n for n, name in enumerate(state.characters, 1) if not is_named(name)), 0)
        fits = 1 <= place <= len(state.characters) and (
            state.characters[place - 1] == shown or not is_named(state.characters[place - 1])
        )
        card = state.library[str(shown)]
        fits = fits and card.kind == "character"
        if fits and state.characters[place - 1] != shown and not copies.has_spare_copy(state, card.name):
            yield Note("setup.character-row/copies", "Both copies of {card} are elsewhere.", card=card)
    if not fits:
        yield Note("card.reveal", "The position has no card there, or one that shows something else.")
    yield Proper(move._replace(number=place))
    yield Ground("card.reveal", "That agrees with all that is typed of the card.")


def _settle_manta(state: State, before: Location, slot: int, events: list[Note]) -> None:
    """What is revealed of a location on the board may show that its manta has been won, or has not."""
    now, pile = raising.own(state, state.turn, slot), state.boards[state.turn].mantas
    doubts = [m for m in pile.cards if m.kind == "maybe" and m.key in (f"{before.key} depths", f"{before.key} manta")]
    if now.depths is not None and (before.depths is None or (doubts and now.manta)):
        state.change(state.turn, mantas=pile._replace(cards=tuple(m for m in pile.cards if m not in doubts)))
        # The manta of a location that the file itself puts on the board is in the file's own list.
        if not now.depths and (doubts or before.key != f"{state.turn} slot {slot}"):
            raising.has_risen(state, state.turn, slot, events)


def reveal(state: State, move: Move, events: list[Note]) -> None:
    index, shown = move.number - 1, move.shown
    if isinstance(shown, Location):
        there = state.at(_row(state, move), move.number)
        assert there
        fields = {field: value for field, value in _shown(shown).items() if value != UNKNOWN or there.manta is None}
        state.put(_row(state, move), move.number, there._replace(**fields))
        if move.name == "slot":
            _settle_manta(state, there, move.number, events)
    elif isinstance(shown, Reef):
        state.take_in("reefs")
        state.reef_row = (*state.reef_row[:index], shown, *state.reef_row[index + 1 :])
    else:
        state.characters = (*state.characters[:index], str(shown), *state.characters[index + 1 :])
    if state.due:
        queue.settle(state, [], events)
