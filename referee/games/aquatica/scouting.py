"""Scout, and Defend, which claims a location against the day that a Scout discards it."""

from collections.abc import Iterator

from referee.core.notes import Loss, Note
from referee.games.aquatica import arrivals, ending, goals, locations, placing, solo
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground
from referee.games.aquatica.move import SCOUT as SCOUT_MOVE
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location, Manta
from referee.games.aquatica.state import ROWS, Due, State


def _step(player: str, verb: str, place: str = "") -> Due:
    return Due(player, Effect(verb, what=place), "rule")


def _scout(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    cleared = [_step(due.player, "clear", f"top {number}") for number, _ in state.filled("top")]
    return [*cleared, _step(due.player, "trim"), _step(due.player, "deal"), *solo.rival_moves(state)]


def _check_scout(state: State, due: Due, move: Move) -> Findings:
    facts = {row: len(state.filled(row)) for row in ROWS}
    yield Ground(
        "scout.rows", "The top row has {top:location} to discard, and the bottom row {bottom} to move up.", **facts
    )


def _spot(due: Due) -> tuple[str, int]:
    row, number = due.effect.what.split()
    return row, int(number)


def _lift(state: State, due: Due, events: list[Note]) -> Location:
    """Take the location out of its row, and send back any manta that is on it."""
    location = state.at(*_spot(due))
    assert location
    state.put(*_spot(due), None)
    if owner := location.defender:
        state.change(owner, mantas=state.boards[owner].mantas.plus(location.guard._replace(tired=False)))
        events.append(
            Note(
                "defend.manta-back",
                "{owner}'s manta comes back from {place}, ready.",
                owner=owner,
                place=due.effect.what,
            )
        )
    return location._replace(defender="", guard=Manta())


def clear(state: State, due: Due, events: list[Note]) -> list[Due]:
    """Discard one location of a row, unless it is defended."""
    location, place = state.at(*_spot(due)), due.effect.what
    owner = location.defender if location else ""
    if owner and (empty := locations.empty_slots(state, owner)):
        receiving = _step(owner, "place", place)
        has_a_choice = len(empty) > 1 and any(state.boards[owner].reefs)
        return [receiving] if has_a_choice else _receive(state, receiving, Move("place"), events)
    if owner:
        events.append(
            Loss(
                "defend.full-board",
                "{owner} defends {place} but has no empty slot, so it is discarded.",
                owner=owner,
                place=place,
            )
        )
    else:
        cites = "scout.rows" if due.source == "rule" else "card.all-effects"
        events.append(Note(cites, "{place} is discarded.", place=place))
    state.location_discards = state.location_discards.plus(_lift(state, due, events))
    return []


def _check_receive(state: State, due: Due, move: Move) -> Findings:
    if move.number not in locations.empty_slots(state, due.player):
        yield Note(
            "location.slot", "Slot {slot} is not an empty one of the five.", slot=move.number, places=[due.player]
        )
    yield Ground("defend.receive", "{player} defends {place}, which is being discarded.", place=due.effect.what)


def _receive(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    unmet = goals.not_surely_met(state, due.player)
    text = "{owner} defends {place}, and gets it in place of its being discarded, with no coral."
    events.append(Note("defend.receive", text, owner=due.player, place=due.effect.what))
    offers = locations.enter(state, due.player, _lift(state, due, events), Move("defend", by=move.number), events)
    still = goals.not_surely_met(state, due.player)
    state.waiting += tuple((due.player, goal) for goal in unmet if goal not in still and not state.surely_has("tribes"))
    # What reefs offer waits for the deal, so that no later move is made on rows that are not yet in sight.
    after = next((n for n, waiting in enumerate(state.due, 1) if waiting.effect.verb == "deal"), None)
    if after is None:
        return offers
    state.due = (*state.due[:after], *offers, *state.due[after:])
    return []


def _check_trim(state: State, due: Due, move: Move) -> Findings:
    count = len(state.filled("bottom"))
    if count <= ROWS["top"]:
        yield Note("scout.trim", "Only {n:location} would move up, so none is discarded.", n=count)
    elif move.name != "bottom" or not state.at("bottom", move.number):
        yield Note("scout.trim", "No location at {place} is moving up.", place=locations.place_of(move))
    yield Ground("scout.trim", "{n} locations would move up, and the top row holds four.", n=count)


def _trim(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    return [_step(due.player, "clear", locations.place_of(move)), due]


def deal(state: State, due: Due, events: list[Note]) -> list[Due]:
    moved = tuple(location for _, location in state.filled("bottom"))
    new, state.location_deck = ending.deal(state.location_deck, ROWS["bottom"], lambda n: Location(f"deck {n}"))
    for row, cards in (("top", moved), ("bottom", new)):
        state.rows[row] = (None,) * ROWS[row]
        for number, location in enumerate(cards, 1):
            arrivals.place_location(state, row, number, location)
    top = "the {n:location} from the bottom row, which" if moved else "empty, and the bottom row"
    text = f"The top row is now {top} is dealt {{new}} new.{ending.untyped(state.location_deck)}"
    events.append(Note("scout.rows", text, n=len(moved), new=len(new)))
    if new and ending.has_run_out(state.location_deck):
        ending.trigger(state, Note("end.location-deck", "That is the last of the location deck."), events)
    return []


def _list_row_discards(state: State, due: Due) -> Iterator[Move]:
    return (Move("trim", row, number) for row in ROWS for number, _ in state.filled(row))


def _check_row_discard(state: State, due: Due, move: Move) -> Findings:
    yield from locations.check_in_row(state, move, "card.all-effects")


def _discard_from_row(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    return [due._replace(effect=Effect("clear", what=locations.place_of(move)), optional=False)]


def _defences(state: State, due: Due) -> Iterator[Move]:
    names = list(placing.place_names(state, due.player))
    return (
        Move("defend", row, number, manta=name) for row in ROWS for number, _ in state.filled(row) for name in names
    )


def _check_defend(state: State, due: Due, move: Move) -> Findings:
    yield from locations.check_in_row(state, move, "defend.place")
    location = state.at(move.name, move.number)
    if location and location.defender:
        yield Note(
            "defend.place/once",
            "{owner} already defends {place}.",
            owner=location.defender,
            place=locations.place_of(move),
        )
    takes_wild = lambda: state.readings["defend-with"] == "any"  # noqa: E731
    yield from placing.check_placing(state, due.player, move, "defend.place/manta", takes_wild, takes_fifth=True)
    yield Ground(
        "defend.place", "{place} is on the main board, and {player} has a manta for it.", place=locations.place_of(move)
    )


def _defend(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    state.take_in("reefs")
    guard = placing.give_up(state, due.player, move.manta)._replace(tired=False)
    state.put(move.name, move.number, locations.in_row(state, move)._replace(defender=due.player, guard=guard))
    events.append(Note("defend.blocks", "Nobody may now buy or conquer {place}.", place=locations.place_of(move)))
    return []


SCOUT = Doing(("scout",), lambda state, due: [SCOUT_MOVE], _check_scout, _scout)
TRIM = Doing(
    ("trim",), lambda state, due: (Move("trim", "bottom", n) for n, _ in state.filled("bottom")), _check_trim, _trim
)
PLACE = Doing(
    ("place",),
    lambda state, due: (Move("place", number=n) for n in locations.empty_slots(state, due.player)),
    _check_receive,
    _receive,
)
DISCARD_LOCATION = Doing(("trim",), _list_row_discards, _check_row_discard, _discard_from_row)
DEFEND = Doing(("defend",), _defences, _check_defend, _defend)
