"""The cards that a position knows: the shipped ones, as its file corrects them, and those that it describes."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from math import inf
from typing import Any

from referee.core import shipped
from referee.core.amounts import Span, amount, read_span
from referee.core.errors import BadInput, quoted
from referee.core.game import CardText
from referee.core.notes import Note
from referee.core.unknown import Answer, Question, Unknown, unknown_choice
from referee.core.words import Vocabulary, plain
from referee.games.oceans import language
from referee.games.oceans.effects import ICONS, Effect, Trigger

KINDS = ("surface", "deep", "blue", "purple")
SURFACE_NUMBERS = (5, 6, 7, 7, 8, 8, 9, 9, 10, 11)
HIGHEST_NUMBER = 15
"""The bound on a number that is not typed."""
FIELDS = ("cost", "defensive", *ICONS)
"""What a line such as `behemoth cost: 3` can give."""
MOST_CLAUSES = 20
LONGEST_CLAUSE = 200

SEEDS: dict[str, dict[str, Any]] = {
    name: entry | {"kind": kind}
    for kind, entries in shipped.seed("oceans", "cards").items()
    for name, entry in entries.items()
}
PROMO_NAMES = tuple(name for name, seed in SEEDS.items() if seed["says"].startswith("promo,"))
_SYNONYMS = {"inhospitable environment 1": "inhospitable environment"}
_TWO_IMPOSTORS = "There are two: `impostor shark cleaner` and `impostor whale cleaner`."


def title(name: str) -> str:
    return re.sub(r"\b(?!of\b)\w", lambda letter: letter[0].upper(), name)


def clauses_of(text: str) -> list[str]:
    parts = [" ".join(part.split()) for part in re.findall(r"(?:\([^()]*\)|[^,;])+", text) if part.strip()]
    # A long one is refused unread, since `normal` takes the square of its length.
    clauses = [language.normal(part) if len(part) < 2 * LONGEST_CLAUSE else part for part in parts]
    # A line such as `tusks cost: 3` adds a clause to a full card, and the card is then written with it.
    shapes = [shape_of(clause) for clause in clauses] if len(clauses) <= MOST_CLAUSES + len(FIELDS) else []
    added_count = sum(shapes.count(field) == 1 for field in FIELDS)
    if len(clauses) - added_count > MOST_CLAUSES or max(map(len, clauses), default=0) > LONGEST_CLAUSE:
        raise BadInput("That is more than a card can say.", f"Give up to {MOST_CLAUSES} short clauses.")
    return clauses


def shape_of(clause: str) -> str:
    """A correction replaces the clause that has its shape, which is all of it but the numbers."""
    pattern = (
        r"(?:cannot|not) (forage|attack|defensive)|(forage|attack|shell)(?::? ?(?:\+? ?\d+|\?))?"
        r"|(defensive)(?::? ?\?)?|(cost)\b.*"
    )
    if match := re.fullmatch(pattern, clause):
        return match[1] or match[2] or match[3] or match[4]
    return re.sub(r"[-+]? ?\d+|schooling from", "#", clause).replace(" ", "")


def get_seed(name: str, clauses: Collection[str]) -> Mapping[str, Any]:
    """Return the shipped card that the typed `clauses` correct. A promo described with its kind is a new card."""
    return {} if name in PROMO_NAMES and not set(clauses).isdisjoint(KINDS) else SEEDS.get(name, {})


def _doubts(seed: Mapping[str, Any]) -> set[str]:
    """The shapes that a file may fill in without correcting the card."""
    return {"cost", *(shape_of(clause) for clause in clauses_of(seed.get("says", "")) if "?" in clause)}


class Card:
    def __init__(self, name: str, typed: tuple[str, ...], guesses: bool, family: language.ReadFamily) -> None:
        seed = get_seed(name, typed)
        self.name, self.title = name, title(name)
        self.kind: str = next((clause for clause in typed if clause in KINDS), seed.get("kind", ""))
        twin = name.removeprefix("deep ")
        self.family = twin if twin in SEEDS else name
        self.is_deep, self.is_scenario = self.kind == "deep", self.kind in ("blue", "purple")
        self.corrected = bool(typed) and not set(map(shape_of, typed)) <= _doubts(seed)
        self.guessed = guesses and "guess" in seed
        own = [] if "only" in typed else clauses_of(seed.get("says", "") + f", {seed.get('guess')}" * self.guessed)
        said = (clause for clause in (*own, *typed) if clause not in (*KINDS, "only"))
        self.clauses = {shape_of(clause): clause for clause in said}
        self.cost: int = self._cost(self.clauses.get("cost", "cost ?"))
        self.defensive: bool = self._defensive(self.clauses.get("defensive", "not defensive"))
        self.is_promo = "promo" in self.clauses
        self.effects: list[Effect] = []
        self.by_key: dict[str, list[Any]] = {}
        for shape, clause in self.clauses.items():
            if shape not in ("cost", "defensive", "promo"):
                keys, effect = self._read(shape, clause, family)
                self.effects.append(effect)
                for key in keys:
                    self.by_key.setdefault(key, []).append(effect)
        if self.is_scenario and "discarded" in self.by_key:
            raise BadInput("A Scenario is never discarded.", "Drop that clause, or make the card a trait.")
        self.triggers = [effect for effect in self.effects if type(effect) is Trigger]
        self.points = any(trigger.points for trigger in self.triggers)
        self.by_hand = [trigger.text for trigger in self.triggers if trigger.verb == "by hand"]

    def _cost(self, clause: str) -> Any:
        low, high = read_span(clause.removeprefix("cost").lstrip(": "))
        language.not_too_large(low if high == inf else int(high))
        asks = f"What is the number on {self.title}, which is its cost?"
        return amount(f"{self.name} cost", asks, Span(low, min(high, max(low, HIGHEST_NUMBER))))

    def _defensive(self, clause: str) -> Any:
        if "?" in clause:
            asks = f"Is {self.title} a defensive trait? It is if its text box is black."
            return unknown_choice(f"{self.name} defensive", asks, ("yes", "no"))
        return clause == "defensive"

    def _read(self, shape: str, clause: str, family: language.ReadFamily) -> tuple[tuple[str, ...], Any]:
        if shape in ICONS and "?" in clause:
            values = [*["cannot"] * (shape != "shell"), *map(str, range(HIGHEST_NUMBER + 1))]
            answers = [Answer(value, f"{self.name} {shape}: {value}") for value in values]
            asks = f"What {shape} icon does {self.title} show? The source is in doubt; 0 means none."
            return (f"its {shape}",), Unknown(Question(asks, answers, samples=True))
        try:
            return language.read_clause(clause, family)
        except language.Unreadable:
            examples = Vocabulary("clause", {c for seed in SEEDS.values() for c in sorted(clauses_of(seed["says"]))})
            advice = f"The nearest is `{examples.nearest(clause, 0)}`; `referee rules oceans --cards` shows them all."
            raise BadInput(f"{quoted(clause)} is not in the card language.", advice) from None

    def __str__(self) -> str:
        return self.title

    def has(self, tag: str) -> bool:
        if tag == "leeching":
            return any(trigger.verb == "leech" and trigger.actor.among == "it" for trigger in self.triggers)
        return bool(self.defensive) if tag == "defensive" else tag in (self.kind, self.family)

    @property
    def says(self) -> str:
        return ", ".join(self.clauses.values()).replace("schooling from", "schooling-from") or "no effect"

    @cached_property
    def cites(self) -> str:
        if self.corrected:
            return "cards.typed/table"
        if self.kind == "surface":
            return f"trait.{self.name.replace(' ', '-')}"
        return "deep.effect" if self.is_deep else "scenario.effect"

    @cached_property
    def basis(self) -> list[Note]:
        """The card as the referee understands it, for a ruling that turns on it."""
        if self.cites.startswith("trait."):
            return [Note(self.cites, "")]  # its own rule says it all
        guess = [Note("deep.cost/guess", "Its cost, and any number in doubt, is the referee's guess.")] * self.guessed
        return [Note(self.cites, "{card} is read as: {says}.", card=self, says=self.says), *guess]


class Library:
    """`typed` has the clauses that the file gives for each card. A card is read when it is first used."""

    def __init__(self, typed: Mapping[str, tuple[str, ...]], guesses: bool) -> None:
        self.typed, self.guesses = typed, guesses
        self._cards: dict[str, Card] = {}
        kinds = {name: seed["kind"] for name, seed in SEEDS.items()}
        kinds |= {name: kind for name, clauses in typed.items() for kind in KINDS if kind in clauses}
        self.traits, self.scenarios = _vocabularies(tuple(kinds.items()))

    def __getitem__(self, name: str) -> Card:
        if name not in self._cards:
            typed = self.typed.get(name)
            self._cards[name] = Card(name, typed, self.guesses, self._family) if typed else _shipped(name, self.guesses)
        return self._cards[name]

    def _family(self, text: str) -> str:
        name = self.traits.read(text)
        return name.removeprefix("deep ") if name.removeprefix("deep ") in SEEDS else name


@lru_cache(maxsize=16)
def _vocabularies(kinds: tuple[tuple[str, str], ...]) -> tuple[Vocabulary, Vocabulary]:
    traits = [name for name, kind in kinds if kind in ("surface", "deep")]
    deep = {f"deep {name}": name for name, kind in kinds if kind == "deep" and not name.startswith("deep ")}
    hints = dict.fromkeys(("impostor cleaner", "imposter cleaner"), _TWO_IMPOSTORS)
    scenarios = [name for name, kind in kinds if kind in ("blue", "purple")]
    return (
        Vocabulary("trait", traits, deep | {s: name for s, name in _SYNONYMS.items() if name in traits}, hints),
        Vocabulary("Scenario", scenarios, {s: name for s, name in _SYNONYMS.items() if name in scenarios}),
    )


@cache
def _shipped(name: str, guesses: bool) -> Card:
    return Card(name, (), guesses, str)


def shipped_names(*kinds: str) -> list[str]:
    """Return the names of the base game's cards of these `kinds`."""
    return [name for name, seed in SEEDS.items() if seed["kind"] in kinds and name not in PROMO_NAMES]


def shipped_name(text: str) -> str | None:
    traits, scenarios = _vocabularies(tuple((name, seed["kind"]) for name, seed in SEEDS.items()))
    return traits.get(plain(text)) or scenarios.get(plain(text))


def card_texts() -> Iterator[CardText]:
    for name, seed in SEEDS.items():
        card = _shipped(name, False)
        yield from [CardText(name, card.kind, seed["source"], card.says, bool(card.by_hand))] * seed.get("copies", 1)
