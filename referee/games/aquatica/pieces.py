"""Locations, mantas, reef tokens and piles. Each knows the key under which a file could say more of it."""

from typing import Any, NamedTuple, NoReturn

from referee.core.amounts import Span
from referee.core.unknown import Answer, Question
from referee.games.aquatica.effects import NOTHING, TYPES, UNKNOWN, Effect
from referee.games.aquatica.printed_numbers import create_printed_number

NUMBERS = ("power", "coins", "points")
_ASKS = {
    "power": "What is the power price of {}?",
    "coins": "What is the coin price of {}?",
    "points": "How many points is {} worth?",
}
_SOME_EFFECTS = ("empty", "2 power", "2 coins", "raise 1", "score 1", "free recruit", "take back 1", "tire others")


def ask(text: str, key: str, values: list[Any] | tuple[Any, ...], samples: bool = True) -> NoReturn:
    raise Question(text, [Answer(str(value), f"{key}: {value}") for value in dict.fromkeys(values)], samples)


class Manta(NamedTuple):
    face: Effect = UNKNOWN
    kind: str = "trained"
    """`trained`, `wild`, `fifth`, `turn order`, or `maybe` for one that a location gives only if it shows a manta."""
    tired: bool | None = False
    """In a move, None and an empty `kind` match any manta."""
    key: str = ""

    def __str__(self) -> str:
        known = self.face.verb != "?"
        kind = "" if self.kind == "trained" and known else "maybe wild" if self.kind == "maybe" else self.kind
        face = str(self.face) * (known and self.kind != "fifth")
        return " ".join(filter(None, [kind, face, "tired" * bool(self.tired)]))

    def is_wild(self, wanted: Effect = UNKNOWN) -> bool:
        """It asks about one that may not have been won. `wanted` is the face that a move looks for."""
        if self.kind == "maybe" and self.key.endswith(" depths"):
            ask("Which depths did the new location show? With none, it gave its manta.", self.key, ["none", "empty"])
        if self.kind == "maybe":
            face = next((face for face in (self.face, wanted) if face != UNKNOWN), "2 power")
            ask("Which wild manta did the risen location give, if any?", self.key, ["none", face])
        return self.kind == "wild"


TURN_ORDER = "turn order"
FIFTH = Manta(Effect("either"), "fifth")


class Location(NamedTuple):
    key: str = ""
    kind: str = ""
    power: Span = Span()
    coins: Span = Span()
    points: Span = Span()
    depths: tuple[Effect, ...] | None = None
    """Those that still show, from the top."""
    manta: Effect | None = None
    """None where it is not known whether the card shows one."""
    coral: int = 0
    defender: str = ""
    guard: Manta = Manta()

    def __str__(self) -> str:
        return ", ".join(self.clauses()) or "?"

    def clauses(self) -> list[str]:
        numbers = [f"{field} {span}" for field in NUMBERS if (span := getattr(self, field)) != Span()]
        depths = ", ".join(map(str, self.depths or ()))
        guard = f"({self.guard})" * (str(self.guard) != "trained")
        clauses = [
            self.kind,
            *numbers,
            "" if self.depths is None else f"depths({'unknown' if depths == '?' else depths})" if depths else "risen",
            "" if self.manta is None else "no manta" if self.manta == NOTHING else f"manta({self.manta})",
            f"coral {self.coral}" * bool(self.coral),
            f"defended by {self.defender}{guard}" * bool(self.defender),
        ]
        return [clause for clause in clauses if clause]

    # Each of these asks for what is not typed. `place` says where the card lies now.

    def _format_question(self, template: str, place: str) -> str:
        has_moved = bool(self.key) and not self.key.startswith(place)
        return template.format(place) + " The line to add names the card by where it lay before." * has_moved

    def number(self, field: str, place: str) -> Any:
        span = getattr(self, field)
        if span.low == span.high:
            return span.low
        return create_printed_number(f"{self.key} {field}", self._format_question(_ASKS[field], place), span)

    def exactly(self, field: str, place: str, likely: set[Any]) -> int:
        span: Span = getattr(self, field)
        if span.low != span.high:
            values = sorted({*likely, *range(span.low, span.low + 7)}, key=lambda n: (not n, n))
            question = self._format_question(_ASKS[field], place)
            ask(question, f"{self.key} {field}", [n for n in values if span.low <= n <= span.high])
        return span.low

    def type(self, place: str) -> str:
        if not self.kind:
            ask(self._format_question("Which type of location is {}?", place), f"{self.key} type", TYPES, samples=False)
        return self.kind

    def showing(self, place: str) -> tuple[Effect, ...]:
        if self.depths is None:
            samples = ["none", *_SOME_EFFECTS, *(", ".join("?" * count) for count in range(2, 8))]
            ask(f"Which depths does {place} show, from the top?", f"{self.key} depths", samples)
        return self.depths

    def depth(self, index: int, place: str) -> Effect:
        effect = self.showing(place)[index]
        if effect.verb == "?":
            ask(f"What does depth {index + 1} of {place} show?", effect.key, _SOME_EFFECTS)
        return effect

    def has_manta(self, place: str) -> bool:
        if self.manta is None:
            question = self._format_question("Which manta does {} show, if any?", place)
            ask(question, f"{self.key} manta", ["none", "2 power"])
        return self.manta != NOTHING


class Reef(NamedTuple):
    moment: str = "?"
    effect: Effect = UNKNOWN
    key: str = ""

    def __str__(self) -> str:
        return "?" if self.moment == "?" else f"on {self.moment} {self.effect}"


class Pile[T](NamedTuple):
    cards: tuple[T, ...] = ()
    more: tuple[str, ...] = ()
    """Where the pile may hold others: the names of the file's piles from which those would come."""
    drawn: int = 0
    """How many of a deck's cards have been dealt since the file's own position."""

    def plus(self, *cards: T) -> Pile[T]:
        return self._replace(cards=self.cards + cards)

    def without(self, index: int) -> Pile[T]:
        return self._replace(cards=self.cards[:index] + self.cards[index + 1 :])

    def ask_size(self, most: int = 11) -> NoReturn:
        name = self.more[0]
        text = f"How many are in `{name}`, besides any that are typed? Or type them all there."
        if name.endswith(" mantas"):
            text = f"How many wild mantas has {name.split()[0]}, besides any that are typed?"
        ask(text, f"more in {name}", list(range(most + 1)))


def is_named(card: str) -> bool:
    """A character that is not known is `?` and its key."""
    return not card.startswith("?")


def is_all_named(pile: Pile[str]) -> bool:
    return not pile.more and all(map(is_named, pile.cards))
