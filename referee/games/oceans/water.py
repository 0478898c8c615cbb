"""The Reef and the Ocean: what a zone can give, and all that follows when one empties."""

from referee.core.amounts import at_most, is_untyped
from referee.core.notes import Note
from referee.core.unknown import is_known
from referee.games.oceans import scenarios
from referee.games.oceans.cards import Card
from referee.games.oceans.names import prose
from referee.games.oceans.state import OCEAN, REEF, RESERVE, Due, State


def has_substitutes(state: State, zone: object) -> bool:
    """In the last round Zone 3 does not run out."""
    return zone == OCEAN[-1] and bool(state.last_round)


def is_bottomless(state: State, zone: str) -> bool:
    """Zone 3 in the last round, and any Ocean zone that is not typed, gives whatever is asked."""
    return zone != REEF and (has_substitutes(state, zone) or is_untyped(state.water[zone]))


def available(state: State, zone: str, wanted: int) -> int:
    return wanted if is_bottomless(state, zone) else at_most(wanted, state.water[zone])


def has_fish(state: State, zone: str) -> bool:
    """For a rule whose verdict turns on it, so a zone that is not typed is asked for."""
    return has_substitutes(state, zone) or bool(state.water[zone])


def is_empty(state: State, zone: str) -> bool:
    return not is_untyped(state.water[zone]) and not state.water[zone]


def stocked(state: State) -> list[str]:
    """The Ocean zones that a card can draw on, in order."""
    return [zone for zone in OCEAN if is_bottomless(state, zone) or state.water[zone]]


def in_force(state: State, *keys: str) -> list[Card]:
    """The blue Scenarios under empty zones that have an effect under one of these keys.

    One waits for the traits and overpopulation that emptied its zone.
    """
    found = []
    for zone, card in state.scenarios.items():
        if card is None or (is_known(card) and (card.kind != "blue" or card.by_key.keys().isdisjoint(keys))):
            continue
        if not is_empty(state, zone) or any(due.kind == zone for due in state.due):
            continue
        if is_known(card):
            found.append(card)
        else:
            scenarios.ask_for_any_with(keys, state.library, zone, card)
    return found


def has_exploded(state: State) -> bool:
    """Whether the Cambrian Explosion counts yet."""
    return bool(state.cambrian) and not (state.cambrian_now and state.readings["cambrian-same-turn"] == "no")


def cambrian_basis(state: State) -> list[Note]:
    return [Note("cambrian.trigger/same-turn", "The Cambrian Explosion happened on this turn.")] * state.cambrian_now


def draw_from(state: State, zone: str, count: int) -> list[Note]:
    """Take population out of a zone, and say what that sets off."""
    if has_substitutes(state, zone) and not is_untyped(state.water[zone]):
        missing = count - at_most(count, state.water[zone])
        state.water[zone] -= count - missing
        state.substitutes += missing
        return [Note("end.unlimited", "Zone 3 is {count} short, so substitutes stand in.", count=missing)] * bool(
            missing
        )
    state.water[zone] -= count
    if zone == REEF or not is_empty(state, zone):
        return []
    notes = []
    if zone == OCEAN[0] and not state.cambrian:
        state.cambrian = state.cambrian_now = True
        notes.append(Note("cambrian.trigger", "Zone 1 is empty for the first time: the Cambrian Explosion."))
        if state.is_known_reef_variant():
            notes.append(Note("setup.reef-variant/cambrian", "Players now play two cards and age two."))
    if state.scenarios.get(zone) is not None:
        push(state, [Due(zone)])
    if all(is_empty(state, other) for other in OCEAN) and not state.last_round:
        state.last_round = state.told_last_round = True
        state.water[OCEAN[-1]] += RESERVE
        text = "With {zone} the whole Ocean is empty. The reserve of 60 goes into Zone 3, and this is the last round."
        notes.append(Note("end.trigger", text, zone=prose(state, zone)))
    return notes


def stage(due: Due) -> int:
    """Traits and decisions come first, then Scenarios, then the rest of the phase. Overpopulation follows stage 0."""
    if due.kind in ("aging", "drawing"):
        return 2
    if due.trait and due.trait.card.is_scenario:
        return int(not due.trait.card.triggers[due.line].is_immediate)
    return int(due.kind in OCEAN)


def push(state: State, dues: list[Due]) -> None:
    """What a card sets off comes before what was waiting at its stage, but emptied zones keep their order."""
    if dues:
        queue = [*state.due, *dues] if dues[0].kind in OCEAN else [*dues, *state.due]
        state.due = tuple(sorted(queue, key=stage))
