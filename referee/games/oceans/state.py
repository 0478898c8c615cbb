"""An Oceans table."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple, Self

from referee.core.game import GameState
from referee.core.readings import Readings
from referee.core.seats import clockwise
from referee.core.unknown import is_known, typed
from referee.games.oceans.cards import Card, Library

REEF = "reef"
OCEAN = ("zone1", "zone2", "zone3")
WATER = (REEF, *OCEAN)
RESERVE = 60
HAND = 6
MOST_SPECIES = 100
MOST_TRAITS = 100
"""The limits of a file, which no move may exceed either."""

OPEN = ""
"""The step of a file that types none."""
STEPS = ("cards", "feed", "age", "draw", "over")
NOBODY = -1
DEFAULTED_KEYS = {
    "complete": "no",
    "guesses": "no",
    "substitutes": "0",
    "gainers": "none",
    "feeder": "the species that has fed",
    "out of the game": "none",
}
"""The keys for which `?` cannot become a question, each with the value that is then assumed."""

Place = int | str
"""Where population can be: a species by its seat in the ring, a water zone, or a player's score pile."""


class Held(NamedTuple):
    """A card that is not in play. It is one of its `names`, or with none any card at all."""

    names: tuple[str, ...] = ()
    number: int | None = None


MORE = Held(("?",))
"""Any number of other cards."""
Cards = tuple[Held, ...]


class GenePool(NamedTuple):
    """Two piles, each from bottom to top. A pile whose lower part is unknown starts with `MORE`."""

    piles: tuple[Cards, ...] = ((MORE,), (MORE,))
    is_inferred: bool = False
    """True while `piles` is only inferred from a file's list of more than two cards."""

    @property
    def cards(self) -> Cards:
        """All cards, layer by layer from the bottom, with one `MORE` at the end if any pile has one."""
        piles = ([held for held in pile if held != MORE] for pile in self.piles)
        cards = (held for layer in zip_longest(*piles) for held in layer if held is not None)
        return (*cards, *[MORE] * any(MORE in pile for pile in self.piles))


class Placement(NamedTuple):
    """A card that has been played as a trait, and where it goes."""

    held: Held
    side: str
    host: str
    """The name of the species that gets the trait, or an empty string for a new species."""
    row_number: int = 0
    """The number that a new species gets in its owner's row, from 1."""


class Trait(NamedTuple):
    card: Card
    side: str = ""
    number: int | None = None


class Traits(tuple[Trait, ...]):
    @cached_property
    def by_key(self) -> dict[str, list[tuple[Trait, Any]]]:
        found: dict[str, list[tuple[Trait, Any]]] = {}
        for trait in self:
            for key, effects in trait.card.by_key.items():
                found.setdefault(key, []).extend((trait, effect) for effect in effects)
        return found


def is_voracious(traits: Iterable[Trait]) -> bool:
    return any(is_known(trait.card) and "feeds free after evolving" in trait.card.by_key for trait in traits)


UNTYPED = Traits()
"""Those of a species whose line has only its population. It is taken to have none, but that breaks no tie."""


class Species(NamedTuple):
    owner: str
    fish: int
    traits: Traits
    # What it has done on this turn.
    fed: tuple[str, ...] = ()
    evolved: bool = False
    resting: bool = False
    overpopulated: bool | None = False
    """True if its own feeding made it overpopulate. None if a file says that it has fed, and leaves this out."""


class Due(NamedTuple):
    """Something that must be resolved before play goes on. The first in line may wait for a decision."""

    kind: str
    """`effect` of a card, `pay`, `keep`, `overflow`, `remove`, an emptied zone's name, `aging` or `drawing`."""
    species: int = NOBODY
    trait: Trait | None = None
    line: int = 0
    """Which of the card's triggers."""
    them: int = NOBODY
    attacker: int = NOBODY
    amount: int = 0
    """The cost to pay, or what is added to a gain."""
    done: tuple[int, ...] = ()
    """The species already picked."""
    why: str = ""
    """What set it off. It only explains."""
    placement: Placement | None = None
    """For `pay`: the trait that is placed after the payment, or None if it is already on its species."""


def _get_or_default[T](value: T, default: T) -> T:
    return value if is_known(value) else default


class State(GameState):
    def __init__(self, readings: Readings, players: tuple[str, ...], library: Library) -> None:
        self.readings = readings
        self.players = players
        self.library = library
        self.turn = players[0]
        self.step = OPEN

        self.water = dict.fromkeys(WATER, 0)
        self.piles = dict.fromkeys(players, 0)
        self.scenarios: dict[str, Card | None] = dict.fromkeys(OCEAN[:2])
        self.cambrian = False
        self.cambrian_now = False
        """It happened on this very turn."""
        self.last_round = False
        self.substitutes = 0

        self.ring: list[Species] = []
        """From left to right, round the table. The next player sits on the left, so the rows run backwards."""
        self.rows: dict[str, range] = dict.fromkeys(players, range(0))
        self.names: tuple[str, ...] = ()

        self.hands: dict[str, Cards] = dict.fromkeys(players, (MORE,))
        self.gene_pool = GenePool()
        self.deck: Cards | None = None
        self.deep_deck: Cards | None = None
        self.discards: Cards = ()
        self.gone: Cards = ()
        """The Deep cards that are out of the game. The discards are followed only where the deck is."""

        self.played = 0
        self.free_trait = False
        self.feeder_gone = False
        """The species that was chosen to feed has gone extinct since."""
        self.feeder = NOBODY
        """The species whose feeding is being resolved, until overpopulation has been checked."""
        self.drew = ""
        """`deep` or `discard`: how far the Drawing phase has gone."""
        self.looking: Cards = ()
        self.due: tuple[Due, ...] = ()
        self.gainers: tuple[int, ...] = ()
        """Who has gained since the last attack."""
        self.firings = 0

        self.sides: dict[str, str] = {}
        """Which way the file says that a trait points, for a move that does not."""
        self.joined_late = False
        """The file starts at the Feeding phase, so what comes just before it is taken as done."""
        self.told_last_round = True
        self.variant: str | None = None
        """Replaces the reading `variant` where the file has `variant: ?`: an `Unknown`, or the answer to it."""
        self.defaulted_keys: tuple[str, ...] = ()
        """Keys that the file gives as `?` and that no question can ask for. Rulings list them as assumptions."""
        self.open_scenario_zones: tuple[str, ...] = ()
        """The zones whose Scenario the file leaves open, even if an answer has named it since."""
        self.is_redacted = False
        """True for a player's view, in which a reshuffle must not show the new order of the deck."""

    def under(self, readings: Readings) -> Self:
        state = super().under(readings)
        state.replace_unknown_flags()
        return state

    def replace_unknown_flags(self) -> None:
        """Under `unclear-input: ignored`, give each of these keys its default in place of `?`."""
        marks = [mark for species in self.ring for mark in (species.resting, species.evolved, species.overpopulated)]
        flags = (self.variant, self.drew, self.free_trait, self.feeder_gone, *marks)
        if (all(map(is_known, flags)) and MORE not in self.discards) or self.is_strict():
            return
        self.variant, self.drew = _get_or_default(self.variant, None), _get_or_default(self.drew, "")
        self.free_trait, self.feeder_gone = (_get_or_default(f, False) for f in (self.free_trait, self.feeder_gone))
        self.discards = tuple(held for held in self.discards if held != MORE)
        for index, species in enumerate(self.ring):
            evolved = species.evolved if is_voracious(species.traits) else _get_or_default(species.evolved, False)
            resting, overpopulated = (_get_or_default(m, False) for m in (species.resting, species.overpopulated))
            self.change(index, evolved=evolved, resting=resting, overpopulated=overpopulated)

    def is_strict(self) -> bool:
        """Return True unless the readings say to ignore a `?` or a word that the referee cannot use."""
        return self.readings["unclear-input"] == "reported"

    def get_variant(self) -> str:
        """Return `full` or `reef`, which may be an `Unknown`."""
        return self.readings["variant"] if self.variant is None else self.variant

    def is_known_reef_variant(self) -> bool:
        """Return True if the game is certainly the Reef Variant. This asks no question."""
        return typed(self.get_variant()) == "reef"

    def copy(self) -> Self:
        twin = super().copy()
        twin.ring, twin.water, twin.piles = self.ring.copy(), self.water.copy(), self.piles.copy()
        return twin

    def find(self, name: str) -> int:
        return self.names.index(name) if name in self.names else NOBODY

    def change(self, index: int, **fields: Any) -> None:
        self.ring[index] = self.ring[index]._replace(**fields)

    def beside(self, index: int, side: str) -> int:
        """A species alone in the ring has no neighbour."""
        return (index + (1 if side == "right" else -1)) % len(self.ring) if len(self.ring) > 1 else NOBODY

    def neighbours(self, index: int) -> list[int]:
        return [other for other in dict.fromkeys(self.beside(index, s) for s in ("left", "right")) if other != NOBODY]

    def known_traits(self) -> list[tuple[str, Card]]:
        """Each trait in play that is typed, with its species' name."""
        traits = ((name, trait.card) for name, s in zip(self.names, self.ring, strict=True) for trait in s.traits)
        return [(name, card) for name, card in traits if is_known(card)]

    def in_turn_order(self) -> list[int]:
        return [index for player in clockwise(self.players, str(self.turn)) for index in self.rows[player]]

    def seat(self, ring: list[Species]) -> None:
        self.ring, self.rows, start = ring, {}, 0
        for player in reversed(self.players):
            self.rows[player] = range(start, start := start + sum(species.owner == player for species in ring))
        self.names = tuple(f"{player}{n + 1}" for player, row in self.rows.items() for n in range(len(row)))

    def insert(self, index: int, species: Species) -> None:
        """Nothing is due when a trait is placed, so no seat in `due` has to move."""
        self.seat([*self.ring[:index], species, *self.ring[index:]])

    def remove(self, index: int) -> None:
        self.reorder([other for other in range(len(self.ring)) if other != index])

    def reorder(self, order: Sequence[int]) -> None:
        """Keep only the species at the indexes in `order`, in that order, and update every stored index."""
        new_indexes = {old: new for new, old in enumerate(order)}

        def map_index(index: int) -> int:
            return new_indexes.get(index, NOBODY)

        def map_indexes(indexes: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(new_indexes[index] for index in indexes if index in new_indexes)

        self.seat([self.ring[index] for index in order])
        self.gainers, self.feeder = map_indexes(self.gainers), map_index(self.feeder)
        self.due = tuple(
            due._replace(
                species=map_index(due.species),
                them=map_index(due.them),
                attacker=map_index(due.attacker),
                done=map_indexes(due.done),
            )
            for due in self.due
            if due.species == NOBODY or due.species in new_indexes
        )
