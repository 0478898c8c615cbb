"""Migration: a card moves population from one water zone to another."""

from collections.abc import Iterator
from itertools import permutations

from referee.core.amounts import Span, exact, span_of
from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.games.oceans import hands, ledger, playing, water
from referee.games.oceans.cards import SURFACE_NUMBERS
from referee.games.oceans.move import Case, Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import MORE, OCEAN, REEF, WATER, Held, State
from referee.games.oceans.triggers import Event, announce


def _must_be_whole(state: State, move: Move) -> bool:
    """Whether the count that is moved has to be the card's own number."""
    if state.readings["migration"] != "exact" or move.first not in WATER:
        return False
    return state.water[move.first] > (move.amount or 0) or water.has_substitutes(state, move.first)


def _get_required_numbers(state: State, move: Move) -> Span:
    """Return the card numbers under which the migration moves `move.amount`."""
    count = move.amount or 0
    return Span(count, count) if _must_be_whole(state, move) else Span(count)


def _find_numbered_copy(state: State, move: Move) -> hands.Found | None:
    """Return a copy of the named card, in hand, whose number fits the count of `move`."""
    numbers = _get_required_numbers(state, move)
    found = hands.find(state, state.hands[state.turn], lambda card: card.name == move.card, numbers)
    return found and found._replace(held=Held((move.card,), found.held.number))


def _is_number_implied(state: State, move: Move) -> bool:
    """Return True if `move` names a Surface card and a count, which must then settle the card's number."""
    if not move.card or move.number is not None or move.amount is None or state.library[move.card].is_deep:
        return False
    return state.readings["migration"] == "exact" and move.first in WATER


def _is_below_any_card(state: State, move: Move) -> bool:
    return (
        move.number is None
        and (move.amount or 0) < min(SURFACE_NUMBERS)
        and move.amount is not None
        and _must_be_whole(state, move)
    )


def _card(state: State, move: Move, playable: bool = True) -> hands.Found | None:
    """The card that the move names, or numbers, or that could move so many."""
    hand = state.hands[state.turn]
    if move.card:
        copy = _find_numbered_copy(state, move) if _is_number_implied(state, move) else None
        return copy or hands.find_named(state, hand, move.card, move.number)
    wanted = _get_required_numbers(state, move) if move.number is None else Span(move.number, move.number)
    found = hands.find(state, hand, lambda card: not (playable and playing.too_early(state, card)), wanted)
    return found and found._replace(held=found.held._replace(number=move.number) if move.number else found.held)


def _drains_the_ocean(state: State, move: Move) -> bool:
    """Whether this migration would start the last round, if it emptied its zone."""
    others = (zone for zone in OCEAN if zone != move.first)
    return move.second == REEF and not state.last_round and all(water.is_empty(state, zone) for zone in others)


def _has_reserve(state: State, move: Move) -> bool:
    return _drains_the_ocean(state, move) and state.readings["migration-shortfall"] == "reserve"


def judge_migrate(case: Case) -> None:
    state, move = case.state, case.move
    playing.judge_count(case)
    found = _judge_card(case)
    if move.first == move.second or not {move.first, move.second} <= set(WATER):
        case.refuse(
            Note("migrate.two-zones", "{one} and {other} are not two water zones.", one=move.first, other=move.second)
        )
        return
    ends = {"source": prose(state, move.first), "sink": prose(state, move.second)}
    case.allow("migrate.two-zones", "It goes from {source} to {sink}.", **ends)
    number = hands.number_of(state, found.held) if found else move.number
    if number is None and move.amount is None and found:
        hint = f"Write it after the card's name: `migrate {move.card} 7 {move.first} {move.second}`."
        raise BadInput("The card's migration number is not known.", hint)
    if found and number is None and _is_number_implied(state, move) and not _find_numbered_copy(state, move):
        text = "No {card} that {player} holds has a number that moves exactly {count}."
        case.refuse(Note("migrate.amount/exact", text, card=state.library[move.card], count=move.amount))
    if move.amount is not None:
        _judge_count(case, move.amount, number if move.card or move.number is not None else None)
    else:
        case.allow("migrate.amount", "The card's number is {number}.", number=number)
    if move.amount == 0 or not (span_of(state.water[move.first]).high or water.is_bottomless(state, move.first)):
        case.allow("migrate.amount/none", "It moves nothing from {source}.", **ends)


def _judge_card(case: Case) -> hands.Found | None:
    state, move = case.state, case.move
    found = _card(state, move) or _card(state, move, playable=False)
    stated = move.number if move.number is not None else move.amount
    if not found and not move.card and move.number is None and playing.can_play(state):
        clause_id = "migrate.amount/exact" if _must_be_whole(state, move) else "migrate.amount"
        case.refuse(Note(clause_id, "{player} holds no card that moves {count}.", count=move.amount))
        return None
    named = state.library[move.card].title + f" {move.number}" * (move.number is not None) if move.card else ""
    playing.judge_held(
        case, found, named or (f"a card numbered {stated}" if move.number is not None else "such a card")
    )
    cards = [state.library[name] for name in ((move.card,) if move.card else found.held.names if found else ())]
    if cards and all(card.is_deep for card in cards):
        if move.card:
            playing.judge_timing(case, cards[0])
        elif early := playing.too_early(state, cards[0]):
            case.refuse(Note(early.cites, "Only a Deep card of {player}'s fits, and none can be played."))
        case.allow("deep.migration", "The Deep card costs nothing.")
    elif found and found.on_trust and ((stated or 0) > max(SURFACE_NUMBERS) or _is_below_any_card(state, move)):
        if not any(card.is_deep for card in cards) and (
            cards or playing.no_deep(state) or not water.has_exploded(state)
        ):
            case.refuse(
                Note(
                    "migrate.amount/numbers", "Only a Surface card could be played here, and none moves {n}.", n=stated
                )
            )
    elif found and found.on_trust and move.number is not None and move.number < min(SURFACE_NUMBERS):
        case.assumed.append(f"No Surface card is known to be numbered {move.number}; it is taken at your word.")
    return found


def _judge_count(case: Case, count: int, number: int | None) -> None:
    state, move = case.state, case.move
    there = state.water[move.first]
    facts = {"count": count, "number": number, "source": prose(state, move.first), "there": there}
    if number is not None and number < count:
        case.refuse(Note("migrate.amount", "The card's number is {number}, and the move takes {count}.", **facts))
    elif number is not None and number > count and _must_be_whole(state, move):
        text = "The card's number is {number}, and the move takes only {count}."
        case.refuse(Note("migrate.amount/exact", text, **facts))
    case.allow("migrate.amount", "It moves {count}, which the card allows.", **facts)
    if water.has_substitutes(state, move.first) or there >= count:
        return
    if _has_reserve(state, move):
        case.allow("migrate.shortfall", "{source} has {there}, the last of the Ocean.", **facts)
    else:
        cites = "migrate.shortfall" if _drains_the_ocean(state, move) else "migrate.amount"
        case.refuse(Note(cites, "{source} has {there}, and the move takes {count}.", **facts))


def migrate(state: State, move: Move, events: list[Note]) -> None:
    found = _card(state, move)
    assert found
    number = hands.number_of(state, found.held)
    wanted = move.amount if move.amount is not None else exact(number or 0)
    hands.set_hand(state, state.turn, found.rest)
    hands.put_away(state, found.held)
    state.played, state.free_trait = state.played + 1, False
    count = water.available(state, move.first, wanted)
    short = wanted - count if count < wanted and _has_reserve(state, move) else 0
    is_last = 0 < count < wanted and not short and _drains_the_ocean(state, move)
    why = "{player}'s migration" + f"; only {count} of {wanted} are there" * (count < wanted) + "."
    ledger.transfer(state, events, "move", count, (move.first, move.second), "migrate.amount", why, player=state.turn)
    if is_last:
        events.append(Note("migrate.shortfall", "The reserve does not make up the rest of the migration."))
    if short:
        why = "The reserve, now in Zone 3, finishes the migration."
        ledger.transfer(state, events, "move", short, (OCEAN[-1], move.second), "migrate.shortfall", why)
    if found.held.names and all(state.library[name].is_deep for name in found.held.names):
        events.append(Note("deep.migration", "The Deep card leaves the game."))
    to_reef = [Event("when fish migrate to the reef", amount=count + short)] * bool(count and move.second == REEF)
    announce(state, events, Event("when a player migrates", amount=count + short), *to_reef)


def options(state: State) -> Iterator[Move]:
    """Each card at its full number, between any two zones. From an empty zone it moves nothing, and still counts."""
    if playing.one_more(state):
        return
    hand = state.hands[state.turn]
    playable = [
        h
        for h in dict.fromkeys(hand)
        if h != MORE and len(h.names) == 1 and not playing.too_early(state, state.library[h.names[0]])
    ]
    numbered = [(held.names[0], hands.number_of(state, held)) for held in playable]
    numbers = [number if isinstance(number, int) else None for _, number in numbered]
    cards = [
        ("" if numbers.count(number) == 1 and number is not None else name, number)
        for (name, _), number in zip(numbered, numbers, strict=True)
        if number is not None or state.library[name].is_deep
    ]
    if hands.is_open(hand):
        cards += [("", number) for number in SURFACE_NUMBERS if _card(state, Move("migrate", number=number))]
    for name, number in dict.fromkeys(cards):
        yield from (Move("migrate", source, sink, name, number) for source, sink in permutations(WATER, 2))
