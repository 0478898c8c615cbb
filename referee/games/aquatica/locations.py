"""Bringing a location to a player's board: Buy, Conquer, and taking one from the discards."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.games.aquatica import arrivals, ending, mantas, raising, reefs
from referee.games.aquatica.doing import Doing, Price
from referee.games.aquatica.effects import NOTHING
from referee.games.aquatica.findings import Assumed, Findings, Ground, Proper
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location, Manta
from referee.games.aquatica.state import ROWS, Due, State


def place_of(move: Move) -> str:
    return f"{move.name} {move.number}"


def in_row(state: State, move: Move) -> Location:
    location = state.at(move.name, move.number)
    assert location
    return location


def check_in_row(state: State, move: Move, rule: str) -> Findings:
    if not 1 <= move.number <= ROWS[move.name]:
        yield Note(rule, "The {row} row has places 1 to {n}.", row=move.name, n=ROWS[move.name])
    elif not state.at(move.name, move.number):
        yield Note(rule, "There is no location at {place}.", place=place_of(move))
        yield Note("location.no-refill", "A place stays empty until a Scout.")
        if not state.complete:
            yield Assumed("A place where the file lists no location is empty.")


def empty_slots(state: State, player: str) -> list[int]:
    return [slot for slot, location in enumerate(state.boards[player].slots, 1) if not location]


def slot_choices(state: State, player: str) -> list[int]:
    """0 is the first empty slot. Without reefs the slots are all alike."""
    return [0, *(empty_slots(state, player)[1:] if state.has("reefs") else ())]


def check_room(state: State, player: str, move: Move) -> Findings:
    empty = empty_slots(state, player)
    if not empty:
        yield Note("location.slot", "All five of {owner}'s slots are full.", owner=player, places=[player])
    elif move.by and move.by not in empty:
        yield Note("location.slot", "Slot {slot} is not an empty one of the five.", slot=move.by, places=[player])
    else:
        yield Proper(move._replace(by=0 if move.by == empty[0] else move.by))
        yield Ground("location.slot", "{owner} has {n:empty slot}.", owner=player, n=len(empty))


def is_conquest_waiting(state: State) -> bool:
    return any(choice.verb == "conquer" or choice.is_open for due in state.due for choice in due.effect.choices)


def enter(state: State, player: str, location: Location, move: Move, events: list[Note]) -> list[Due]:
    """`move` gives the slot as `by`, and its verb says how the location came."""
    slot = move.by or empty_slots(state, player)[0]
    location = arrivals.place_location(state, player, slot, location)
    # What the slot's earlier location gave, or was offered, does not apply to this one.
    state.due = tuple(due for due in state.due if (due.player, due.source, due.slot) != (player, "reef", slot))
    if player == state.turn:
        state.exploited = tuple(other for other in state.exploited if other != slot)
        state.type_bound_slots = tuple(other for other in state.type_bound_slots if other != slot)
    if move.verb == "conquer":
        state.conquered_slot = slot if is_conquest_waiting(state) else 0
    top = f", showing `{location.depths[0]}`" if location.depths else ""
    events.append(
        Note("location.slot", "The location enters {player}'s slot {slot}{top}.", player=player, slot=slot, top=top)
    )
    if location.depths is None and location.manta and location.manta != NOTHING:
        # Its manta is won at once if it has no depths.
        maybe = Manta(location.manta, "maybe", key=f"{location.key} depths")
        mantas.receive_manta(state, player, maybe)
    if location.depths == ():
        events.append(Note("location.no-depths", "It has no depths, so it arrives fully risen."))
        raising.has_risen(state, player, slot, events)
    return reefs.on_entering(state, player, slot, move.verb)


def _options(state: State, due: Due) -> Iterator[Move]:
    slots = slot_choices(state, due.player)
    return (
        Move(due.effect.verb, row, number, slot) for row in ROWS for number, _ in state.filled(row) for slot in slots
    )


def _check(state: State, due: Due, move: Move) -> Findings:
    yield from check_in_row(state, move, f"{move.verb}.pay")
    location = state.at(move.name, move.number)
    if location and location.defender:
        yield Note("defend.blocks", "{owner} defends {place}.", owner=location.defender, place=place_of(move))
    yield from check_room(state, due.player, move)
    if (move.verb, move.name) == ("conquer", "top"):
        if not state.has("reefs"):
            yield Ground("conquer.discount", "The top row takes 1 off the price in power.")
        if not state.told_modules:
            yield Assumed(
                "No `modules` are typed, so the game is taken to be played {how} reefs.",
                how="with" if state.has("reefs") else "without",
            )


def _price(state: State, due: Due, move: Move) -> Price:
    location, place = in_row(state, move), place_of(move)
    resource = "coins" if move.verb == "buy" else "power"
    printed = location.number(resource, place)
    price = Price(printed, resource, f"{move.verb}.pay", place, location=location)
    if (move.verb, move.name) != ("conquer", "top"):
        return price
    if state.has("reefs"):
        modifier = Note("conquer.discount", "With reefs the top row takes nothing off the price.")
        return price._replace(working="with reefs the top row has no discount", modifiers=(modifier,))
    return price._replace(n=printed - 1 if str(printed) != "0" else 0, working=f"{printed} less 1 in the top row")


def _take(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    location = in_row(state, move)
    state.put(move.name, move.number, None)
    events.append(Note("location.no-refill", "{place} stays empty until a Scout.", place=place_of(move)))
    if move.name == "top" and state.has("reefs"):
        note = Note(
            "location.top-row-coral", "{player} adds a coral to their supply, which is no seeding.", player=due.player
        )
        ending.gain_coral(state, due.player, note, events)
    return enter(state, due.player, location, move, events)


def _salvages(state: State, due: Due) -> Iterator[Move]:
    slots = slot_choices(state, due.player)
    return (Move("salvage", number=n + 1, by=slot) for n in range(len(state.location_discards.cards)) for slot in slots)


def _check_salvage(state: State, due: Due, move: Move) -> Findings:
    pile = state.location_discards
    if not 1 <= move.number <= len(pile.cards):
        if pile.more:
            pile.ask_size(max(move.number, 1))
        yield Note("effect.source", "The discards hold {n:location}.", n=len(pile.cards))
        if not state.complete:
            yield Assumed("A location that is not typed under `location discards` is not there.")
    yield from check_room(state, due.player, move)


def _salvage(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    location = state.location_discards.cards[move.number - 1]
    state.location_discards = state.location_discards.without(move.number - 1)
    return enter(state, due.player, location, move, events)


BUY = Doing(("buy",), _options, _check, _take, _price)
CONQUER = Doing(("conquer",), _options, _check, _take, _price)
SALVAGE = Doing(("salvage",), _salvages, _check_salvage, _salvage)
