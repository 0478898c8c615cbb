"""What random games and the conformance suite need in order to probe Oceans."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from referee.core.readings import Readings
from referee.core.simulate import of_one_kind
from referee.games.oceans import decisions, hands, judge
from referee.games.oceans.cards import shipped_names
from referee.games.oceans.move import AGE, DRAW, DRAW_DEEP, NEW, PASS, Move
from referee.games.oceans.state import REEF, RESERVE, WATER, Held, State

_WEIGHTS = {
    "evolve": 12,
    "forage": 9,
    "attack": 9,
    "migrate": 4,
    "remove": 0.5,
    "discard": 1,
    "take": 1,
    "draw deep": 1,
}


def candidates(state: State, chance: Random) -> Iterator[Move]:
    names = [*chance.sample(state.names, min(len(state.names), 5)), f"{state.turn}99"]
    answers = [Move(verb, zone) for verb in ("pay", "overflow", "choose") for zone in WATER]
    if judge.held_up_before_feeding(state):
        yield from (Move("migrate", zone, zone, number=7) for zone in WATER)
        return  # the answer to a card that acts before feeding is listed only after `pass`
    yield from (*answers, *(Move("choose", name) for name in names), Move("keep", card="tiny"))
    if state.due and decisions.is_optional(state):
        return  # any later move would decline the offer, and is left out of the list
    yield from (AGE, DRAW, DRAW_DEEP, *[PASS] * (state.step != "draw"))
    covered_cards = hands.distinct(state, state.gene_pool.cards)
    yield from (Move("take", card=card.name, number=number) for card, number in covered_cards[:4])
    strangers = [name for name in chance.sample(shipped_names("surface", "deep"), 3) if not _is_near(state, name)]
    cards = [*hands.distinct(state, state.hands[state.turn])[:8], *((state.library[name], None) for name in strangers)]
    row = len(state.rows[state.turn])
    for card, number in cards:
        side = "left" * card.points
        yield from (Move("evolve", name, "", card.name, number, None, side) for name in names)
        yield from (Move("evolve", NEW, "", card.name, number, place, side) for place in (1, row + 2))
        yield from (Move(verb, card=card.name, number=number) for verb in ("take", "discard"))
    for index in chance.sample(range(len(state.ring)), min(len(state.ring), 4)):
        yield from (Move("remove", state.names[index], card=t.card.name, side=t.side) for t in state.ring[index].traits)
    yield from (Move("attack", one, other) for one, other in product(names, names))
    yield from (Move("forage", name, source * (source != REEF)) for name, source in product(names, [*WATER, *names]))
    yield from (Move("migrate", zone, zone, number=7) for zone in WATER)
    yield Move("migrate", "zone1", REEF, number=40)


def _is_near(state: State, name: str) -> bool:
    return any(name in held.names for held in state.hands[state.turn])


def pick(moves: Sequence[Move], chance: Random) -> Move:
    """The kind of move first. Most moves are migrations, and an even choice would leave the table bare."""
    if DRAW in moves and all(move.verb != "discard" for move in moves):
        # Six Deep cards leave nothing to play before the Cambrian Explosion, which may then never come.
        moves = [move for move in moves if move.verb not in ("take", "draw deep")]
    alike: list[Move] = of_one_kind(moves, chance, _WEIGHTS, 3)
    # As at a real table, population drifts to the Reef, and most traits join a species that is there.
    weights = [
        8 if (m.second if m.verb == "migrate" else m.first) == REEF else 0.3 if m.first == NEW else 1 for m in alike
    ]
    return chance.choices(alike, weights)[0]


def can_end(readings: Readings) -> bool:
    return True


def _is_surface(state: State, held: Held) -> bool:
    return not state.library[held.names[0]].is_deep


def census(state: State) -> Counter[str]:
    piles = [*state.hands.values(), state.gene_pool.cards, state.looking, state.discards, state.gone]
    piles.append(hands.list_unplaced_cards(state))
    cards = [held for cards in (*piles, state.deck or (), state.deep_deck or ()) for held in cards]
    cards += [hands.as_held(trait) for species in state.ring for trait in species.traits]
    fish = sum([*state.water.values(), *state.piles.values(), *(species.fish for species in state.ring)])
    population = fish + RESERVE * (not state.last_round) - state.substitutes
    return Counter(hands.spell((held,)) if _is_surface(state, held) else held.names[0] for held in cards) + Counter(
        population=population
    )
