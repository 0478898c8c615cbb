"""Evolving: new species, new traits, their cost, and removing traits."""

from collections.abc import Iterator
from typing import Any

from referee.core.amounts import exact, span_of
from referee.core.errors import BadInput
from referee.core.notes import Loss, Note
from referee.core.unknown import is_known, unknown_choice
from referee.games.oceans import gene_pool, hands, ledger, playing, stats, water
from referee.games.oceans.cards import Card, shipped_names
from referee.games.oceans.move import NEW, Case, Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import (
    MOST_SPECIES,
    MOST_TRAITS,
    NOBODY,
    OCEAN,
    WATER,
    Due,
    Held,
    Placement,
    Species,
    State,
    Trait,
    Traits,
)
from referee.games.oceans.triggers import Event, announce

SIDES = ("left", "right")


def side_of(state: State, species: str, card: Card, side: str) -> Any:
    """The way that a trait points. Where neither the move nor the file says, it is asked when it matters."""
    if side or not card.points:
        return side
    key = f"{species} {card.name} side"
    return state.sides.get(key) or unknown_choice(key, f"Which way does {species}'s {card} point?", SIDES, typed="")


def _fits_whatever_they_are(state: State, index: int) -> bool:
    """Whether a species with unnamed traits is within the limit that its named ones give, which no other can lower."""
    traits = state.ring[index].traits
    named = [trait for trait in traits if is_known(trait.card)]
    if len(named) == len(traits):
        return False
    effects = (e for name in state.library.traits.words for e in state.library[name].by_key.get("its traits", ()))
    if any(effect.how != "add" or effect.amount < 0 for effect in effects):
        return False
    trial = state.copy()
    trial.change(index, traits=Traits(named))
    return len(traits) <= stats.reckon(trial, index, "traits").total


def over_limit(state: State, index: int) -> Note | None:
    count = len(state.ring[index].traits)
    if count < 2 or _fits_whatever_they_are(state, index):
        return None
    limit = stats.reckon(state, index, "traits")
    if count <= max(limit.total, 1) or stats.flag(state, index, "no trait limit"):
        return None
    text = "{name} {has} {count:trait}, and its limit is {limit}."
    return Note("evolve.trait-limit", text, name=state.names[index], count=count, limit=limit, basis=limit.basis)


def _with(state: State, index: int, card: Card) -> State:
    """A trait works at once, so it counts towards its own room."""
    trial = state.copy()
    trial.change(index, traits=Traits((*state.ring[index].traits, Trait(card))))
    return trial


def _simulate_payment(state: State, zone: str) -> State:
    """Return a copy of `state` in which `zone` has received population, so that no Scenario under it is in force."""
    paid_state = state.copy()
    paid_state.water[zone] += 1
    return paid_state


def _check_room(state: State, card: Card, index: int) -> Note | None:
    crowded = over_limit(_with(state, index, card), index) if index != NOBODY else None
    return crowded and crowded.at(has="would have")


def _is_paid_first(state: State) -> bool:
    return state.readings["deep-payment"] == "before"


def _find_enabling_zone(state: State, card: Card, number: int | None, index: int) -> str | None:
    """Return a zone in which the cost of `card` would switch off the Scenario that leaves no room for it."""
    if not card.is_deep or index == NOBODY or not water.in_force(state, "its traits"):
        return None
    if not _check_room(state, card, index) or not _is_paid_first(state):
        return None
    zones = (zone for zone in OCEAN[:2] if not _check_room(_simulate_payment(state, zone), card, index))
    return zone if (zone := next(zones, None)) and _cost(state, card, number, index)[0] else None


def travels(card: Card) -> bool:
    """Whether it can go on another player's species."""
    return not card.by_key.keys().isdisjoint(("goes on any species", "goes on an opponent's species"))


def host_bars(state: State, card: Card, number: int | None, index: int) -> list[Note]:
    """What keeps a card off a species, or off a new one."""
    own = index == NOBODY or state.ring[index].owner == state.turn
    notes = []
    if own and "goes on an opponent's species" in card.by_key:
        notes.append(Note(card.cites, "{card} goes on an opponent's species.", card=card, basis=card.basis))
    elif not own and not travels(card):
        notes.append(Note("evolve.add-trait", "{name} is not one of {player}'s species.", name=state.names[index]))
    if (crowded := _check_room(state, card, index)) and not _find_enabling_zone(state, card, number, index):
        notes.append(crowded)
    return notes


def _cost(state: State, card: Card, number: int | None, index: int) -> tuple[int, Card | None]:
    """What a trait costs, and the card that waives it."""
    waiver = stats.flag(state, index, "evolves deep traits free") if card.is_deep and index != NOBODY else None
    return 0 if waiver or not card.is_deep else card.cost if number is None else number, waiver


def too_dear(state: State, card: Card, number: int | None, index: int) -> Note | None:
    cost, pile = _cost(state, card, number, index)[0], state.piles[state.turn]
    # The question goes to the card where the pile is known, and to the pile where the card is.
    if span_of(cost).high <= span_of(pile).low or (cost <= pile if isinstance(pile, int) else pile >= exact(cost)):
        return None
    text = "{card} costs {cost}, and {player}'s score pile has less."
    return Note("deep.cost", text, card=card, cost=cost, basis=card.basis[1:] * (number is None))


def _source(state: State, move: Move) -> tuple[hands.Found | None, Card | None]:
    """Where the card is, and the card that lets it come from the Gene Pool if it does."""
    found = hands.find_named(state, state.hands[state.turn], move.card, move.number)
    if (found and not found.on_trust) or not state.library[move.card].is_deep:
        return found, None
    pooled = gene_pool.find_available_card(state, move.card, move.number)
    current = _current(state, state.find(move.first)) if pooled and not (found and pooled.on_trust) else None
    return (pooled, current) if current else (found, None)


def _current(state: State, index: int) -> Card | None:
    """Return the card that lets the species at `index`, or a new one, evolve straight from the Gene Pool."""
    if index != NOBODY:
        return stats.flag(state, index, "evolves from the gene pool")
    return next(iter(water.in_force(state, "evolves from the gene pool")), None)


def judge_evolve(case: Case) -> None:
    state, move = case.state, case.move
    card, index = state.library[move.card], state.find(move.first)
    if not state.free_trait:
        playing.judge_count(case)
    playing.judge_timing(case, card)
    found, current = _source(state, move)
    number = found.held.number if found else move.number
    is_in_pool = any(held.names == (card.name,) for held in state.gene_pool.cards)
    needs_pool = is_in_pool and (current or not found or found.on_trust) and _current(state, index)
    if not (needs_pool and case.refuse(gene_pool.check_uncovered(state, card.name, move.number))):
        playing.judge_held(case, found, card.title + f" {move.number}" * (move.number is not None))
    if current:
        case.assumed += gene_pool.list_assumptions(state)
        case.allow(
            current.cites, "{card} lets it come from the Gene Pool.", card=current, basis=stats.basis_of([current])
        )
    case.refuse(*host_bars(state, card, number, index))
    if move.first == NEW:
        _judge_new(case)
    else:
        _judge_addition(case, card, number, index)
    if card.is_deep and not playing.no_deep(state):
        cost, waiver = _cost(state, card, number, index)
        case.refuse(too_dear(state, card, number, index))
        bound = [Note("deep.cost/bound", "The number on {card} is not typed.", card=card)] * (not isinstance(cost, int))
        basis = waiver.basis if waiver else bound + card.basis[1:] * (number is None)
        case.allow("deep.cost", "{card} costs {cost}, which {player} can pay.", card=card, cost=cost, basis=basis)


def _judge_new(case: Case) -> None:
    size, place = len(case.state.rows[case.player]), case.move.amount
    if place is None:
        case.move = case.move._replace(amount=size + 1)
        case.assumed += ["No place is given, so the new species goes at the right end of the row."] * bool(size)
    elif not 1 <= place <= size + 1:
        text = "{player} has {size} species, so a new one is number {span} from the left, not {place}."
        case.refuse(Note("evolve.placement", text, size=size, span=f"1 to {size + 1}" if size else 1, place=place))
    case.allow("evolve.new-species", "{player} starts a species.")
    if size:
        case.allow("evolve.placement", "It is number {place} from {player}'s left.", place=case.move.amount)


def _judge_addition(case: Case, card: Card, number: int | None, index: int) -> None:
    state = case.state
    traits, name = state.ring[index].traits, state.names[index]
    if state.ring[index].owner == case.player:
        case.allow("evolve.add-trait", "{name} is {player}'s.", name=name)
    else:
        case.allow(card.cites, "{card} may go on another player's species.", card=card, basis=card.basis)
    if any(is_known(trait.card) and trait.card.name == card.name for trait in traits):
        case.allow("evolve.duplicates", "{name} already has {card}.", name=name, card=card)
    if len(traits) < 2:
        return
    if zone := _find_enabling_zone(state, card, number, index):
        text = "The cost is paid first, and in {zone} it switches off {scenario}."
        case.allow("deep.cost/order", text, zone=prose(state, zone), scenario=state.scenarios[zone])
    trial = _with(_simulate_payment(state, zone) if zone else state, index, card)
    if _fits_whatever_they_are(trial, index):
        text = "{name} will have {count:trait}, which is within its limit whatever they are."
        case.allow("evolve.trait-limit", text, name=name, count=len(traits) + 1)
    else:
        limit, boundless = stats.reckon(trial, index, "traits"), stats.flag(trial, index, "no trait limit")
        basis = (boundless.basis if boundless else limit.basis) * (len(traits) >= 3)
        if len(traits) >= 3 and any(other.is_scenario for other, _ in limit.parts):
            case.allow("cards.precedence", "A Scenario changes the limit.")
        text = "{name} will have {count:trait}, and its limit is {limit}."
        shown = f"lifted by {boundless}" if boundless else limit
        case.allow("evolve.trait-limit", text, name=name, count=len(traits) + 1, limit=shown, basis=basis)


def _exceeds_file_limits(state: State, host: str) -> bool:
    if host == NEW:
        return len(state.ring) >= MOST_SPECIES
    return host in state.names and len(state.ring[state.find(host)].traits) >= MOST_TRAITS


def require_file_limits(state: State, move: Move) -> None:
    """Raise BadInput if `move` would add a species or a trait that no position file could hold."""
    host = {"evolve": move.first, "adjust": move.second}.get(move.verb, "")
    if move.card and _exceeds_file_limits(state, host):
        cause = f"A position holds up to {MOST_SPECIES} species of {MOST_TRAITS} traits each, and this is one more."
        raise BadInput(cause, "Keep only the species and traits that matter.")


def evolve(state: State, move: Move, events: list[Note]) -> None:
    player, card, index = state.turn, state.library[move.card], state.find(move.first)
    found, current = _source(state, move)
    assert found
    if current:
        gene_pool.take_card(state, move.card, move.number, events)
    else:
        hands.set_hand(state, player, found.rest)
    cost = _cost(state, card, found.held.number, index)[0]
    state.played += not state.free_trait
    state.free_trait = "allows one more trait" in card.by_key
    placement = Placement(found.held, move.side, move.first * (move.first != NEW), move.amount or 0)
    if span_of(cost).high and _is_paid_first(state):
        water.push(state, [Due("pay", amount=cost, placement=placement)])
    else:
        _place_trait(state, placement, events)
        water.push(state, [Due("pay", amount=cost)] if span_of(cost).high else [])


def _place_trait(state: State, placement: Placement, events: list[Note]) -> None:
    player, card, index = state.turn, state.library[placement.held.names[0]], state.find(placement.host)
    happened = []
    if not placement.host:
        state.insert(index := state.rows[player].start + placement.row_number - 1, Species(player, 0, Traits()))
        shift = " The species to its right are numbered one higher." * (index + 1 in state.rows[player])
        text = "The new species is {name}, with no population.{shift}"
        events.append(Note("evolve.new-species/empty", text, name=state.names[index], shift=shift))
        happened.append(Event("is created", index))
    add_trait(state, index, placement.held, placement.side, events)
    if "feeds free after evolving" not in card.by_key:
        state.change(index, evolved=True)
    if state.free_trait:
        events.append(Note(card.cites, "{player} may play one more trait.", player=player, basis=card.basis))
    announce(state, events, *happened, Event("evolves", index, card=card))


def add_trait(state: State, index: int, held: Held, side: str, events: list[Note]) -> None:
    card, name = state.library[held.names[0]], state.names[index]
    trait = Trait(card, side_of(state, name, card, side), held.number if state.deck is not None else None)
    state.change(index, traits=Traits((*state.ring[index].traits, trait)))
    towards = state.beside(index, side) if side else NOBODY
    aim = f", pointing at {state.names[towards]}" if towards != NOBODY else ""
    events.append(Note("evolve.add-trait", "{name} has {card}{aim}.", name=name, card=card, aim=aim, basis=card.basis))


def check_payment(state: State, zone: str) -> Note | None:
    """Return the violation if the trait that is being paid for would not fit after a payment into `zone`."""
    placement = state.due[0].placement
    if not placement or not placement.host:
        return None
    card = state.library[placement.held.names[0]]
    return _check_room(_simulate_payment(state, zone), card, state.find(placement.host))


def list_payments(state: State) -> list[Move]:
    return [Move("pay", zone) for zone in WATER if not check_payment(state, zone)]


def pay(state: State, move: Move, events: list[Note]) -> None:
    due = state.due[0]
    count, state.due = exact(due.amount), state.due[1:]
    ledger.transfer(state, events, "move", count, (state.turn, move.first), "deep.cost", "The cost of the Deep trait.")
    if due.placement:
        _place_trait(state, due.placement, events)


def options(state: State) -> Iterator[Move]:
    if playing.one_more(state) and not state.free_trait:
        return
    hand, row = state.hands[state.turn], state.rows[state.turn]
    uses_pool = any(state.gene_pool.piles) and any(_current(state, index) for index in (NOBODY, *row))
    cards = hands.distinct(state, hand + (gene_pool.list_available_cards(state) if uses_pool else ()))
    cards += [(state.library[name], None) for name in shipped_names("surface")] if hands.is_open(hand) else []
    for card, number in dict.fromkeys(cards):
        if playing.too_early(state, card):
            continue
        move = Move("evolve", NEW, card=card.name, number=number)
        found = _source(state, move)[0]
        hosts = [*(row if not card.is_deep else state.in_turn_order()), NOBODY]
        for index in hosts:
            if uses_pool:
                found = _source(state, move if index == NOBODY else move._replace(first=state.names[index]))[0]
            if not found:
                continue
            if host_bars(state, card, found.held.number, index) or too_dear(state, card, found.held.number, index):
                continue
            spots: list[tuple[str, int | None]]
            spots = [(NEW, n + 1) for n in range(len(row) + 1)] if index == NOBODY else [(state.names[index], None)]
            spots = [spot for spot in spots if not _exceeds_file_limits(state, spot[0])]
            for side in SIDES if card.points else ("",):
                yield from (Move("evolve", name, "", card.name, number, place, side) for name, place in spots)


def slot_of(state: State, index: int, move: Move) -> int | None:
    """Return the index of the trait that `move` names. A copy of unknown number matches any number, but last."""
    number = move.number if move.number is not None and state.is_strict() else None
    fallback = None
    for slot, trait in enumerate(state.ring[index].traits):
        if trait.card.name == move.card and (not move.side or trait.side == move.side):
            if number in (None, trait.number):
                return slot
            if trait.number is None and fallback is None:
                fallback = slot
    return fallback


def removal_bars(state: State, index: int, move: Move) -> Note | None:
    card, name = state.library[move.card], state.names[index]
    if slot_of(state, index, move) is None:
        details = "".join(f" {detail}" for detail in (move.number, move.side) if detail not in (None, ""))
        return Note("species.present", "{name} has no {card}{details}.", name=name, card=card, details=details)
    if "cannot be removed" in card.by_key:
        return Note(card.cites, "{card} cannot be removed.", card=card, basis=card.basis)
    return None


def removals(state: State, index: int) -> list[Move]:
    name, traits = state.names[index], state.ring[index].traits
    moves = dict.fromkeys(
        Move("remove", name, card=t.card.name, side=t.side if is_known(t.side) else "") for t in traits
    )
    return [move for move in moves if not removal_bars(state, index, move)]


def judge_remove(case: Case) -> None:
    state, move = case.state, case.move
    index = state.find(move.first)
    if state.ring[index].owner != case.player:
        case.refuse(Note("evolve.remove-trait", "{name} is not one of {player}'s species.", name=move.first))
    case.refuse(removal_bars(state, index, move))
    if not state.due:
        case.allow("evolve.remove-trait", "{player} is playing cards, and {name} is theirs.", name=move.first)


def lift(state: State, index: int, slot: int) -> Trait:
    traits = state.ring[index].traits
    state.change(index, traits=Traits((*traits[:slot], *traits[slot + 1 :])))
    return traits[slot]


def remove(state: State, move: Move, events: list[Note]) -> None:
    index = state.find(move.first)
    trait = lift(state, index, slot_of(state, index, move) or 0)
    hands.put_away(state, hands.as_held(trait))
    fate = "leaves the game" if trait.card.is_deep else "is discarded"
    events.append(Loss("evolve.removed-card", "{name}'s {card} {fate}.", name=move.first, card=trait.card, fate=fate))
    state.due = state.due[1:]  # where the trait limit called for it
