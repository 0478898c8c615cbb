"""A species' numbers and standing effects, from its traits and the Scenarios in force."""

import operator
from collections.abc import Collection
from typing import Any, NamedTuple

from referee.core.amounts import exact
from referee.core.notes import Note
from referee.core.seats import following
from referee.core.words import listed
from referee.games.oceans import water
from referee.games.oceans.cards import Card
from referee.games.oceans.effects import Condition, Rule, Stat, Term, Test
from referee.games.oceans.state import NOBODY, REEF, State, Trait

_BASE = {"forage": 1, "attack": 1, "aging": 1, "traits": 3, "capacity": 10}
_RELATIONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


class Scene(NamedTuple):
    """What the words of a condition point at."""

    it: int
    them: int = NOBODY
    amount: int = 0
    card: Card | None = None
    """The card that has the condition."""
    trait: Card | None = None
    """The one that was evolved."""


class Reckoning(NamedTuple):
    total: int
    base: int
    parts: list[tuple[Card, str]]
    """Each card that counts, with what it does to the number."""
    barred: Card | None = None
    """The card with a cannot icon."""
    replaces_default: bool = False
    """True if only Scenarios give the icon, so that theirs is counted in place of the default of one."""

    def __str__(self) -> str:
        """`5 (Apex Predator 3, Speed 2)`."""
        if self.barred:
            return f"cannot ({self.barred})"
        parts = [*[str(self.base)] * bool(self.base), *(f"{card} {effect}" for card, effect in self.parts)]
        return f"{self.total} ({', '.join(parts)})" if self.parts else str(self.total)

    @property
    def basis(self) -> list[Note]:
        text = "No trait has such an icon, and the Scenario's takes the place of the usual one."
        assumptions = [Note("feed.default-one/scenario", text)] * self.replaces_default
        return basis_of([card for card, _ in self.parts]) + assumptions


def basis_of(cards: Collection[Card]) -> list[Note]:
    blue = [card for card in cards if card.kind == "blue"]
    in_force = [Note("scenario.blue", "{card} is in force, as its zone is empty.", card=card) for card in blue]
    return [*(note for card in cards for note in card.basis), *in_force]


def effects(state: State, index: int, key: str) -> list[tuple[Trait, Any]]:
    found = state.ring[index].traits.by_key.get(key, [])
    for card in water.in_force(state, key):
        found = [*found, *((Trait(card), effect) for effect in card.by_key[key])]
    return found


def flag(state: State, index: int, key: str, them: int = NOBODY) -> Card | None:
    """The first card that gives a species this standing effect. A trait comes before a Scenario."""
    rule: Rule
    for trait, rule in effects(state, index, key):
        if holds(state, rule.condition, Scene(index, them)):
            return trait.card
    return None


def find_extra_aging_card(state: State, index: int) -> Card | None:
    """Return the card that makes the species age on this turn although its owner is not on turn."""
    owner = state.ring[index].owner
    if owner == state.turn:
        return None
    is_next_turn = following(state.players, owner) == state.turn
    card = flag(state, index, "ages on the next player's turn") if is_next_turn else None
    return card or flag(state, index, "ages on every turn")


def is_aging(state: State, index: int) -> bool:
    """Return True if the species ages in the Aging phase of this turn."""
    return state.ring[index].owner == state.turn or bool(find_extra_aging_card(state, index))


def reckon(state: State, index: int, stat: str, ignoring: Collection[Trait] = ()) -> Reckoning:
    found: list[tuple[Trait, Stat]] = [
        pair for pair in effects(state, index, f"its {stat}") if not any(pair[0] is trait for trait in ignoring)
    ]
    if stat == "shell":
        for other in state.neighbours(index):
            found += state.ring[other].traits.by_key.get("their shell", ())
    for trait, effect in found:
        if effect.how == "is":
            total = exact(measure(state, index, effect.per))
            return Reckoning(total, 0, [(trait.card, f"makes it its {effect.per}")])
    base = 2 if stat == "aging" and water.has_exploded(state) else _BASE.get(stat, 0)
    if not found:
        return Reckoning(base, base, [])
    return _sum(state, index, stat, base, found)


def _sum(state: State, index: int, stat: str, base: int, found: list[tuple[Trait, Stat]]) -> Reckoning:
    terms = [(trait.card, effect) for trait, effect in found if effect.how == "add" and effect.amount]
    adds = [(card, effect.amount * _count(state, index, effect.per)) for card, effect in terms if effect.per != "icon"]
    icon_count = sum(not card.is_scenario and not effect.per and effect.amount > 0 for card, effect in terms)
    icon_changes = [(card, effect.amount * icon_count) for card, effect in terms if effect.per == "icon" and icon_count]
    base = 0 if adds and stat in ("forage", "attack") else base
    parts = [(card, f"{amount:+}" if base else str(amount)) for card, amount in adds]
    parts += [(card, f"{amount:+}") for card, amount in icon_changes]
    if barred := next((trait.card for trait, effect in found if effect.how == "cannot"), None):
        return Reckoning(0, 0, parts, barred)
    own = sum(amount for card, amount in adds if not card.is_scenario) + sum(amount for _, amount in icon_changes)
    for trait, effect in found:
        if effect.how == "times" and own:
            own *= effect.amount
            parts.append((trait.card, f"x{effect.amount}"))
    total = base + own + sum(amount for card, amount in adds if card.is_scenario)
    # A board needs a space beside its fishbone, whatever the cards say.
    replaces_default = stat in ("forage", "attack") and bool(adds) and all(card.is_scenario for card, _ in adds)
    return Reckoning(max(total, 2 if stat == "capacity" else 0), base, parts, replaces_default=replaces_default)


def _count(state: State, index: int, per: str) -> int:
    species = state.ring[index]
    if per == "fish":
        return exact(species.fish)
    if per == "deep trait":
        return sum(trait.card.is_deep for trait in species.traits)
    return len(state.rows[species.owner]) - 1 if per else 1


def measure(state: State, index: int, what: str) -> int:
    species = state.ring[index]
    return (
        species.fish
        if what == "fish"
        else len(species.traits)
        if what == "traits"
        else reckon(state, index, what).total
    )


def room(state: State, index: int, wanted: int) -> int:
    """How much of some population fits on a board."""
    capacity, fish = reckon(state, index, "capacity").total, state.ring[index].fish
    return wanted if not wanted or fish <= capacity - wanted else max(capacity - exact(fish), 0)


def value(state: State, term: Term | int, scene: Scene) -> int:
    if isinstance(term, int):
        return term
    if term.whose:
        index = scene.it if term.whose == "it" else scene.them
        return 0 if index == NOBODY else measure(state, index, term.what)
    if term.what == "schooling from":
        return int(state.readings["schooling-from"])
    return state.water[REEF] if term.what == "reef" else scene.amount


def holds(state: State, condition: Condition, scene: Scene) -> bool:
    return not condition or any(all(passes(state, test, scene) for test in option) for option in condition)


def passes(state: State, test: Test, scene: Scene) -> bool:
    left, relation, right = test
    if not isinstance(right, str):
        return bool(_RELATIONS[relation](value(state, left, scene), value(state, right, scene)))
    assert isinstance(left, Term)
    if relation == "is nearest":
        return _is_nearest(state, scene)
    if relation == "has most fish":
        return all(state.ring[scene.it].fish >= other.fish for other in state.ring if other is not state.ring[scene.it])
    if left.whose == "the trait":
        return bool(scene.trait and scene.trait.has(right))
    index = scene.it if left.whose == "it" else scene.them
    return index != NOBODY and any(trait.card.has(right) for trait in state.ring[index].traits) == (relation == "has")


def _is_nearest(state: State, scene: Scene) -> bool:
    """Whether, on one side of `them`, no other species with this trait comes before it."""
    if scene.it == scene.them:
        return state.readings["cleaner-self"] == "yes"
    if scene.them == NOBODY or not scene.card:
        return False
    for side in ("left", "right"):
        index = state.beside(scene.them, side)
        while index != scene.it and not any(trait.card.has(scene.card.family) for trait in state.ring[index].traits):
            index = state.beside(index, side)
        if index == scene.it:
            return True
    return False


def facts_of(state: State, condition: Condition, scene: Scene) -> str:
    """The numbers that a condition looks at, in words, such as ` (south1's fish: 6)`."""
    said = []
    for test in (test for option in condition for test in option if passes(state, test, scene)):
        index = scene.it if isinstance(test.left, Term) and test.left.whose == "it" else scene.them
        if test.relation in ("has", "lacks"):
            said.append(f"{state.names[index]} has {'a' if test.relation == 'has' else 'no'} {test.right} trait")
        for term in (term for term in (test.left, test.right) if isinstance(term, Term) and term.what):
            count = value(state, term, scene)
            name = state.names[scene.it if term.whose == "it" else scene.them] if term.whose else "the Reef"
            if term.whose or term.what == "reef":
                said.append(
                    f"{name} has {count} fish" if term.what in ("fish", "reef") else f"{name} has {term.what} {count}"
                )
    return f", as {listed(dict.fromkeys(said))}" if said else ""
