"""Which cards a position knows: the real ones, the practice set, and a player's own."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from referee.core import shipped
from referee.core.errors import BadInput, quoted
from referee.core.game import CardText
from referee.core.words import Vocabulary
from referee.games.aquatica.cards import KINGS, Card, card_name, described


class _Seed(NamedTuple):
    title: str
    kind: str
    source: str
    says: str
    also: tuple[str, ...] = ()


_GROUPS = ("starting characters", "characters", "kings", "tribes")


@cache
def practice_seeds() -> Any:
    return shipped.seed("aquatica", "practice")


@cache
def _seeds(practice: bool) -> dict[str, _Seed]:
    if practice:
        own = (_Seed(title, g[:-1], "practice", says) for g in _GROUPS for title, says in practice_seeds()[g].items())
        return _seeds(False) | {card_name(seed.title): seed for seed in own}
    real = shipped.seed("aquatica", "cards")
    seeds = [
        _Seed(t, g[:-1], e["source"], e["says"], tuple(e.get("also", ()))) for g in _GROUPS for t, e in real[g].items()
    ]
    # A king may go by its number.
    seeds += [_Seed(f"King {n}", "king", "guide", f"king {n}, ?") for n in range(2, KINGS + 1)]

    return {card_name(seed.title): seed for seed in seeds}


@lru_cache(maxsize=256)
def _shipped(name: str, practice: bool) -> Card:
    seed = _seeds(practice).get(name) or _Seed(name.title(), "king" if name == "king" else "character", "house", "?")
    return described(Card(name, seed.title, seed.kind, seed.source), seed.says)


@lru_cache(maxsize=64)
def _names(practice: bool, own: tuple[str, ...]) -> Vocabulary:
    seeds = _seeds(practice)
    return Vocabulary("card", [*seeds, *own], {other: name for name, seed in seeds.items() for other in seed.also})


class Library:
    """The cards of one position. Only its reader adds to it. Any other name is a character that is not known."""

    def __init__(self, practice: bool = False) -> None:
        self.practice = practice
        self.own: dict[str, Card] = {}
        """Those that the file describes, corrects or only names."""
        self.locations: dict[str, str] = {}
        """The text of each location that the file has given a name."""

    def __getitem__(self, name: str) -> Card:
        return self.own.get(name) or _shipped(name, self.practice)

    @property
    def names(self) -> Vocabulary:
        return _names(self.practice, tuple(name for name in self.own if name not in _seeds(self.practice)))

    def is_shipped(self, name: str) -> bool:
        """Return True if `name` is a real card or, where that is in use, one of the practice set."""
        return name in _seeds(self.practice)

    def find(self, text: str) -> str | None:
        return self.names.get(text.replace("'", ""))

    def new_name(self, text: str, is_described: bool = False) -> str:
        """The name of a card that is not known. One that is nearly a known name, or has one in it, is a slip."""
        name = card_name(text)
        if advice := _misspelt(_names(self.practice, ()), name) if is_described else _slip(self.names, name):
            own = f"If it is another card, put `{name}: character, ?` under `cards`."
            raise BadInput(f"{quoted(text)} is not a card that the referee knows.", f"{advice} {own}")
        return name

    def add(self, text: str, says: str = "", kind: str = "character") -> str:
        name = self.find(text)
        if name is None:
            is_declared = re.search(r"(?i)\b(character|tribe|king)\b(,|$| \d)", says)
            name = card_name(text) if is_declared else self.new_name(text, bool(says))
            self.own[name] = self[name]._replace(kind=kind) if kind == "tribe" else self[name]
        if says:
            card = described(self[name], says)._replace(source="house")
            if name in _seeds(self.practice) and (card.kind == "tribe") != (self[name].kind == "tribe"):
                raise BadInput(f"{card} is no tribe, and has no cost or points.", "Give the tribe another name.")
            self.own[name] = card
        return name

    def fill_in(self, name: str, card: Card) -> None:
        if card != self[name]:
            self.own[name] = card._replace(source="house")

    def written(self) -> dict[str, str]:
        """What must be said of each card for a file to give it again."""
        lines = {}
        for name, card in sorted(self.own.items()):
            others = _names(self.practice, tuple(other for other in self.own if other != name))
            is_near = name not in _seeds(self.practice) and _slip(others, name)
            if is_near or card != _shipped(name, self.practice):
                lines[name] = "character, " * bool(is_near and card.kind == "character") + card.says
        return lines


def _slip(names: Vocabulary, name: str) -> str:
    """What a name that is not known was probably meant for."""
    if name in (
        "all",
        "starting",
        "start",
        "full",
        "everything",
        "starting cards",
        "starting hand",
        "rest",
        "the rest",
    ):
        return "Name each card, or give a count such as `6 cards`."
    words = name.split()
    runs = (" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    if inside := next(filter(None, map(names.get, runs)), None):
        return f"Is a comma missing beside `{inside}`?"
    longer = next((known for known in names.words if len(name) > 4 and f" {name} " in f" {known} "), None)
    return _misspelt(names, name) or f"Did you mean `{longer}`?" * bool(longer)


def _misspelt(names: Vocabulary, name: str) -> str:
    close = names.nearest(name, 0.75)
    return f"Did you mean `{close}`?" * bool(close)


def practice_names(kind: str) -> list[str]:
    return [name for name, seed in _seeds(True).items() if (seed.kind, seed.source) == (kind, "practice")]


def list_real_names(kind: str) -> list[str]:
    return [name for name, seed in _seeds(False).items() if seed.kind == kind]


def card_texts() -> Iterator[CardText]:
    for name, seed in _seeds(True).items():
        if not name[-1].isdigit():
            card = _shipped(name, True)
            source = "practice set, our own" if seed.source == "practice" else seed.source
            yield CardText(card.title, card.kind, source, card.says, False)
