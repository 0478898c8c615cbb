"""Solo play with tribes: its six levels, and who wins."""

from typing import Literal, NamedTuple

from referee.core.notes import Note
from referee.core.unknown import sketch
from referee.games.aquatica.cards import TRIBES_IN_PLAY
from referee.games.aquatica.effects import TYPES
from referee.games.aquatica.state import State

LOCATIONS_PER_TYPE = 4
MIN_WILD_MANTAS = 6
"""On the locations of a level that takes wild mantas."""


class Level(NamedTuple):
    number: int
    title: str
    allows_flip: bool
    """If True a tribe takes a trained manta or is flipped. If False it takes a trained or a wild manta."""
    type_one_count: int
    scored_value: Literal["points", "one coin", "none"]
    """What a scored location pays towards a tribe."""


_LEVELS = (
    Level(1, "Little Mermaid", True, 4, "points"),
    Level(2, "Mr. Sponge", True, 6, "points"),
    Level(3, "Aquaman Wannabe", False, 4, "points"),
    Level(4, "Aquaman", False, 4, "one coin"),
    Level(5, "The Sea Baron", False, 4, "none"),
    Level(6, "Poseidon's Son", False, 2, "none"),
)


def _is_dealt_for_rival(state: State) -> bool:
    """Return True if `state` was dealt with more locations than this mode has, as a game against the rival is."""
    if not (state.complete and state.library.practice):
        return False
    (board,) = state.boards.values()
    placed = [card for cards in (*state.rows.values(), board.slots) for card in sketch(cards) if card]
    piled_count = sum(len(pile.cards) for pile in (state.location_deck, state.location_discards, board.scored))
    return len(placed) + piled_count + state.gone.count("location") > LOCATIONS_PER_TYPE * len(TYPES)


def get_level(state: State) -> Level | None:
    """Return the level that applies to the tribes of `state`, or None unless it is a solo game in this mode."""
    if len(state.players) > 1 or state.readings["solo-tribes"] != "own-mode" or _is_dealt_for_rival(state):
        return None
    return _LEVELS[int(state.readings["level"]) - 1]


def is_active(state: State) -> bool:
    return len(state.players) == 1 and state.has("tribes") and get_level(state) is not None


def is_recruited(state: State, player: str, tribe: str) -> bool:
    return player in state.tribes.get(tribe, ()) or tribe in state.flipped_tribes


def decide_outcome(state: State, is_final: bool) -> tuple[list[str], list[str], Note]:
    """Return the winners, the contenders and the reason. A loss has no contenders."""
    (player,), level = state.players, get_level(state)
    assert level
    recruited_count = sum(is_recruited(state, player, tribe) for tribe in state.tribes)
    missing = [
        state.library[tribe]
        for tribe in state.tribes
        if not is_recruited(state, player, tribe) and not state.is_unseen("tribes", tribe)
    ]
    facts = {"who": player, "n": recruited_count, "missing": missing, "level": level}
    if recruited_count == TRIBES_IN_PLAY:
        text = "{who} has recruited all eight tribes, and wins level {level.number}, {level.title}."
        return [player], [player], Note("solo.tribes", text, **facts)
    if is_final and missing:
        return [], [], Note("solo.tribes", "{who} has not recruited {missing}, and loses.", **facts)
    if is_final:
        text = "{who} has recruited {n:tribe}, and wins only with all eight. Type the others under `tribes`."
    else:
        text = "{who} has recruited {n} of the eight tribes, and wins only with all of them."
    return [], [player], Note("solo.tribes", text, **facts)
