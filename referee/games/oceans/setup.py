"""A new game."""

from random import Random

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import seat_names
from referee.core.words import Vocabulary, split_list
from referee.games.oceans import gene_pool
from referee.games.oceans.cards import PROMO_NAMES, SEEDS, SURFACE_NUMBERS, Library, shipped_names
from referee.games.oceans.scoring import TOKENS
from referee.games.oceans.state import HAND, OCEAN, REEF, WATER, Held, State

REEF_VARIANT_SCENARIOS = ("abundance", "fertile")
MODULE = Vocabulary("module", ["promos"], {"promo scenarios": "promos"})
_NEVER_DEALT = ("detritus",)


def supply(players: int) -> int:
    return 60 + 20 * players


def new(players: int, readings: Readings, chance: Random, deal: bool, modules: str = "") -> State:
    """A dealt game is for practice, and guesses the Deep cards' numbers.

    It leaves out the cards that need `adjust`, and Detritus, under which random play may never drain the Ocean.
    `modules` may be `promos`, which shuffles the promo Scenarios in with the others.
    """
    library = Library({}, guesses=deal)
    state = State(readings, seat_names(players), library)
    gentle = readings["variant"] == "reef"

    promos = PROMO_NAMES if [MODULE.read(module) for module in split_list(modules)] else ()
    if promos and gentle:
        raise BadInput("The Reef Variant has fixed Scenarios, so no promo can be dealt.", "Leave out one of the two.")

    def shuffled(unique_names: list[str]) -> list[str]:
        names = [name for name in unique_names for _ in range(SEEDS[name].get("copies", 1))]
        names = [name for name in names if not (deal and (name in _NEVER_DEALT or "by hand" in SEEDS[name]["says"]))]
        return chance.sample(names, len(names))

    scenarios = REEF_VARIANT_SCENARIOS if gentle else shuffled([*shipped_names("blue", "purple"), *promos])
    state.scenarios = {zone: library[name] for zone, name in zip(OCEAN[:2], scenarios, strict=False)}
    deep = tuple(Held((name,)) for name in ([] if gentle else shuffled(shipped_names("deep"))))
    cards = [Held((name,), number) for name in shipped_names("surface") for number in SURFACE_NUMBERS]
    deck = tuple(chance.sample(cards, len(cards)))
    dealt, top = HAND * players, deck[HAND * players]
    assert top.number
    state.step, state.gene_pool = "cards", gene_pool.create_pool(deep[:2])
    state.water = dict.fromkeys(WATER, supply(players) // len(WATER))
    for zone in (REEF, OCEAN[0]):
        state.water[zone] -= top.number
        state.water[OCEAN[-1]] += top.number
    state.hands = {
        p: deck[HAND * n : HAND * (n + 1)] if deal else (Held(),) * HAND for n, p in enumerate(state.players)
    }
    if deal:
        state.deck, state.discards, state.deep_deck = deck[dealt + 1 :], (top,), deep[2:]
    return state


def checklist(state: State) -> list[Note]:
    count, gentle = len(state.players), state.is_known_reef_variant()
    share = supply(count) // len(WATER)
    scenarios = [str(card) for card in state.scenarios.values()]
    tokens = [f"{player} {token}" for player, token in zip(state.players, TOKENS[count], strict=True)]
    if gentle:
        cards = [
            Note("setup.reef-variant", "Leave the Deep cards in the box. Put the Reef Variant card in Zone 1."),
            Note("setup.reef-variant/scenarios", "Put {cards} under Zones 1 and 2.", cards=scenarios),
        ]
    else:
        text = "Put the Cambrian Explosion card in Zone 1, and random Scenarios under Zones 1 and 2: here {cards}."
        pool = [state.library[held.names[0]] for held in state.gene_pool.cards]
        cards = [
            Note("setup.scenarios", text, cards=scenarios),
            Note(
                "setup.gene-pool", "Shuffle the Deep deck and turn up two as the Gene Pool: here {cards}.", cards=pool
            ),
        ]
    population = "Set 60 population aside. Share {count} among the Reef and the three zones, about {share} each."
    opening = "Discard the top Surface card. Move its number, here {n}, from the Reef to Zone 3, and again from Zone 1."
    return [
        Note(
            "setup.players", "Seat {players} clockwise; {first} starts.", players=state.players, first=state.players[0]
        ),
        *cards,
        Note("setup.hands", "Deal six Surface cards to each player."),
        Note("setup.population", population, count=supply(count), share=share),
        Note("setup.opening-migration", opening, n=share - state.water[REEF]),
        Note("setup.bonus", "Hand out the point tokens: {tokens}.", tokens=tokens),
        Note(
            "secret.screen", "Give each player a screen. Where the table's cards or counts differ, correct this file."
        ),
    ]
