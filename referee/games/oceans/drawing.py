"""The Drawing phase: a Deep card, discards, and the refill that ends the turn. No event names a hidden card."""

from collections.abc import Iterator
from random import Random

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.seats import following
from referee.games.oceans import gene_pool, hands, playing, water
from referee.games.oceans.move import DRAW, DRAW_DEEP, Case, Move
from referee.games.oceans.state import HAND, MORE, Cards, Due, Held, Species, State

LOOK_AT = 3


def deep_bars(state: State) -> Note | None:
    if state.drew:
        did = "has already taken a Deep card" if state.drew == "deep" else "has begun to discard"
        return Note("draw.deep", "{player} {did} on this turn.", did=did)
    return playing.no_deep(state)


def deck_bars(state: State) -> Note | None:
    return Note("draw.deep", "The Deep deck is empty.") if state.deep_deck == () else None


def _not_drawn(state: State, cards: Cards, named: Held) -> Note | None:
    """Why the cards to choose from, where they do not list this one, cannot hide it."""
    if any(held.names == named.names for held in cards):
        return None
    return hands.ruled_out(state, named.names[0], named.number, is_drawn=True)


def judge_take(case: Case) -> None:
    state, move = case.state, case.move
    card, found = state.library[move.card], gene_pool.find_available_card(state, move.card, move.number)
    if case.refuse(deep_bars(state)) and playing.no_deep(state):
        return
    if card.is_deep and case.refuse(gene_pool.check_uncovered(state, move.card, move.number)):
        return
    named = Held((move.card,), move.number)
    if not found or not card.is_deep:
        case.refuse(Note("draw.deep", "{card} is not in the Gene Pool.", card=card))
    elif found.on_trust and not case.refuse(_not_drawn(state, gene_pool.list_available_cards(state), named)):
        case.assumed.append(f"{card} is taken to be in the Gene Pool.")
    case.assumed += gene_pool.list_assumptions(state)
    case.allow("draw.deep", "It is {player}'s first Deep card on this turn.")
    if len(state.gene_pool.cards) > gene_pool.PILE_COUNT:
        location = "in the Gene Pool" if gene_pool.is_open(state) else "on top of a pile"
        case.allow("draw.gene-pool", "{card} is {location}.", card=card, location=location)


def take(state: State, move: Move, events: list[Note]) -> None:
    events.append(
        Note("draw.deep", "{player} takes {card} into hand.", player=state.turn, card=state.library[move.card])
    )
    held, state.drew = gene_pool.take_card(state, move.card, move.number, events), "deep"
    hands.set_hand(state, state.turn, hands.add(state.hands[state.turn], held))


def judge_draw_deep(case: Case) -> None:
    case.refuse(deep_bars(case.state) or deck_bars(case.state))
    case.allow("draw.deep", "It is {player}'s first Deep card on this turn.")


def draw_deep(state: State, move: Move, events: list[Note]) -> None:
    deck = state.deep_deck
    state.looking, state.deep_deck = ((Held(),) * LOOK_AT, None) if deck is None else (deck[:LOOK_AT], deck[LOOK_AT:])
    state.drew = "deep"
    water.push(state, [Due("keep")])


def _named(move: Move) -> list[Held]:
    return [*[Held((move.card,), move.number)] * bool(move.card), *move.left]


def _kept(state: State, move: Move) -> tuple[Held, Cards] | None:
    """The card that is kept and those that are left, if the move fits the cards drawn."""
    rest, named = state.looking, []
    if move.amount:
        return (
            (rest[move.amount - 1], (*rest[: move.amount - 1], *rest[move.amount :]))
            if move.amount <= len(rest)
            else None
        )
    for held in _named(move):
        found = hands.find_named(state, rest, held.names[0], held.number)
        if not found or not state.library[held.names[0]].is_deep:
            return None
        rest = found.rest
        named.append(found.held)
    if not move.card and len(set(rest)) > 1:
        raise BadInput("That does not say which card is kept.", "Name it, or give its place among the three: `keep 1`.")
    kept, *left = [*named, *rest] if move.card else [*rest, *named]
    return (kept, tuple(left)) if move.card or rest else None


def judge_keep(case: Case) -> None:
    state, named = case.state, _named(case.move)
    names = [held.names[0] for held in named]
    if not _kept(state, case.move):
        case.refuse(Note("draw.deep", "That does not fit the Deep cards drawn: one is kept, and the others are left."))
    elif twice := next((name for name in names if names.count(name) > 1), None):
        case.refuse(Note("cards.held/unique", "{card} is named twice.", card=state.library[twice]))
    else:
        case.refuse(*(_not_drawn(state, state.looking, held) for held in named))
    case.assumed += gene_pool.list_assumptions(state)
    case.allow("draw.deep", "{player} keeps one of the cards drawn.")


def keep(state: State, move: Move, events: list[Note]) -> None:
    found = _kept(state, move)
    assert found
    kept, left = found
    hands.set_hand(state, state.turn, hands.add(state.hands[state.turn], kept))
    state.looking, state.due = (), state.due[1:]
    events += [Note("draw.deep", "Face up on the Gene Pool: {cards}.", cards=hands.spell(left))] * bool(left)
    gene_pool.add_cards(state, left, events)


def _discarded(state: State, hand: Cards, move: Move) -> hands.Found | None:
    if move.card:
        return hands.find_named(state, hand, move.card, move.number)
    return hands.find(state, hand, lambda card: not card.is_deep)


def judge_discard(case: Case) -> None:
    state, move = case.state, case.move
    hand = state.hands[case.player]
    if move.card and state.library[move.card].is_deep:
        case.refuse(Note("draw.discard/deep", "{card} is a Deep card.", card=state.library[move.card]))
    for _ in range(move.amount or 1):
        found = _discarded(state, hand, move)
        hand = found.rest if found else hand
    playing.judge_held(case, found, state.library[move.card].title if move.card else "that many Surface cards")
    case.allow("draw.discard", "{player} has not drawn yet.")


def discard(state: State, move: Move, events: list[Note]) -> None:
    for _ in range(move.amount or 1):
        found = _discarded(state, state.hands[state.turn], move)
        assert found
        hands.set_hand(state, state.turn, found.rest)
        hands.put_away(state, found.held)
    state.drew = "discard"


def judge_draw(case: Case) -> None:
    case.allow("draw.refill", "It is the last thing in {player}'s turn.")
    if not case.state.told_last_round and case.player == case.state.players[-1]:
        case.assumed.append("`last round` is not typed, so the game is taken to go on.")


def _next_surface(state: State, events: list[Note]) -> Cards:
    if state.deck == () and state.discards:
        # The order follows from the discards, so a file always plays out the same way.
        shuffled = Random(hands.spell(state.discards)).sample(state.discards, len(state.discards))
        deck = (Held(),) * len(shuffled) if state.is_redacted else tuple(shuffled)
        state.deck, state.discards = (None if MORE in shuffled else deck), ()
        events.append(Note("draw.reshuffle", "The Surface deck is empty, and the discards become a new one."))
    if state.deck is None:
        return (Held(),)
    top, state.deck = state.deck[:1], state.deck[1:]
    return top


def draw(state: State, move: Move, events: list[Note]) -> None:
    player, hand = state.turn, state.hands[state.turn]
    if MORE in hand:
        events.append(Note("draw.refill", "{player} draws up to six cards.", player=player))
    else:
        is_all_deep = len(hand) >= HAND and not hands.find(state, hand, lambda card: not card.is_deep)
        draws_extra = is_all_deep and state.readings["full-deep-hand"] == "draws-one" and not state.cambrian
        drawn = [held for _ in range(1 if draws_extra else HAND - len(hand)) for held in _next_surface(state, events)]
        hands.set_hand(state, player, (*hand, *drawn))
        cites = "draw.refill/deep" if is_all_deep else "draw.refill"
        events.append(Note(cites, "{player} draws {count:Surface card}.", player=player, count=len(drawn)))
    _end_turn(state, events)


def _end_turn(state: State, events: list[Note]) -> None:
    over = state.turn == state.players[-1] and bool(state.last_round)
    if over:
        events.append(
            Note("end.last-turn", "{player} has the token worth nothing, so that was the last turn.", player=state.turn)
        )
    state.ring = [Species(s.owner, s.fish, s.traits) for s in state.ring]
    state.turn, state.step = following(state.players, state.turn), "over" if over else "cards"
    state.played, state.drew = 0, ""
    state.cambrian_now = state.free_trait = state.feeder_gone = state.joined_late = False


def options(state: State) -> Iterator[Move]:
    if not deep_bars(state):
        available = hands.distinct(state, gene_pool.list_available_cards(state))
        yield from (Move("take", card=card.name, number=number) for card, number in available)
        yield from [DRAW_DEEP] * (not deck_bars(state))
    hand = state.hands[state.turn]
    yield from (
        Move("discard", card=c.name, number=number) for c, number in hands.distinct(state, hand) if not c.is_deep
    )
    yield from [Move("discard", amount=1)] * hands.is_open(hand)
    yield DRAW


def keeps(state: State) -> list[Move]:
    return [Move("keep", card=card.name) for card, _ in hands.distinct(state, state.looking)] or [Move("keep")]
