"""Scores the readers of the three other games on rendered tables."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import permutations, zip_longest
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import referee
from referee.vision.draft import Draft

STRANGER = "?"
"""The truth about a card whose name no catalogue has."""


class Item(NamedTuple):
    kind: str
    is_right: bool
    """By its likeliest reading. A name that no catalogue has is right if it is left as a doubt."""
    is_asked: bool
    place: str


class _Read:
    def __init__(self, draft: Draft | None) -> None:
        doubts = draft.doubts if draft else []
        self.sure = draft.written.readings if draft else {}
        self.likeliest = {d.place: d.alternatives[0].reading if d.alternatives else "?" for d in doubts} | self.sure
        self.refused = draft is None

    def is_asked(self, place: str) -> bool:
        return self.refused or (place in self.likeliest and place not in self.sure)

    def names(self, prefix: str, truth: list[str]) -> Iterator[Item]:
        """In any order. A card too many, or too few, is a wrong name."""
        places, left = [place for place in self.likeliest if place.startswith(prefix)], Counter(truth)
        spare = []
        for place in sorted(places, key=self.is_asked):
            name = self.likeliest[place]
            if left[name := STRANGER if self.is_asked(place) and not left[name] else name]:
                left[name] -= 1
                yield Item("names", True, self.is_asked(place), place)
            else:
                spare.append(place)
        for place, _ in zip_longest(spare, left.elements(), fillvalue=prefix):
            yield Item("names", False, self.is_asked(place), place)


def _aquatica(read: _Read, truth: dict[str, Any]) -> Iterator[Item]:
    yield from read.names("north hand", truth.get("hand", []))
    for place, there in truth.items():
        said, asked = read.likeliest.get(place, "?"), read.is_asked(place)
        if place.startswith("character") and there != "empty":
            yield Item("names", asked if there == STRANGER else said == there, asked, place)
        elif place.startswith(("top", "bottom")):
            yield Item("places", said != "?" and (said == "empty") == (there == "empty"), asked, place)
            numbers = dict(part.split() for part in said.split(", ") if part[-1].isdigit())
            for field, number in there.items() if there != "empty" else ():
                yield Item("numbers", numbers.get(field) == str(number), field not in numbers, f"{place} {field}")


def _oceans(read: _Read, truth: dict[str, Any]) -> list[Item]:
    nothing: dict[str, Any] = {"traits": [], "fish": None}

    def seated(rows: tuple[Any, ...]) -> Iterator[Item]:
        for player, row in zip_longest(("north", "south", "east", "west"), rows, fillvalue=()):
            for number, one in enumerate([*row, *[nothing] * 9], 1):
                yield from read.names(f"{player}{number} trait", one["traits"])
                if one["fish"] is not None:
                    place = f"{player}{number} fish"
                    yield Item("fish", read.sure.get(place) == str(one["fish"]), place not in read.sure, place)

    # With two rows seen from the side, either may be first.
    ways = ([*seated(rows)] for rows in permutations(truth["rows"]))
    return min(ways, key=lambda items: sum(not item.is_right for item in items))


def _reef_rescue(read: _Read, truth: dict[str, Any]) -> list[Item]:
    places = [place for place in truth if len(place) == 2]
    said = [{"gap": "gap", "face down": "down", "": ""}.get(read.likeliest.get(p, ""), "up") for p in places]
    ways = (
        [Item("places", how == truth[own], read.is_asked(p), p) for p, how, own in zip(places, said, way, strict=True)]
        for way in (places, places[::-1])
    )
    return min(ways, key=lambda items: sum(not item.is_right for item in items))


def score(game: str, path: Path) -> tuple[list[Item], int]:
    """Each thing that the picture beside that truth shows, and how many doubts it left."""
    try:
        draft = referee.photo(game, path.with_suffix(".jpg"))
    except referee.BadInput as error:
        print(error)
        draft = None
    items = {"aquatica": _aquatica, "oceans": _oceans, "reef-rescue": _reef_rescue}[game]
    return [*items(_Read(draft), json.loads(path.read_text()))], len(draft.doubts) if draft else 0


def report(game: str, folder: Path) -> None:
    tables = [score(game, path) for path in sorted(folder.glob("*.json"))]
    print(f"{game}: {len(tables)} tables, with a median of {median(doubts for _, doubts in tables)} doubts")
    print("Kind      Count    Right  Right and not asked  Wrong  Of those, asked")
    for kind in ("names", "places", "numbers", "fish"):
        if items := [item for own, _ in tables for item in own if item.kind == kind]:
            wrong = [item for item in items if not item.is_right]
            sure = sum(item.is_right and not item.is_asked for item in items)
            shares = f"{1 - len(wrong) / len(items):>9.2%}{sure / len(items):>21.1%}"
            print(f"{kind:<8}{len(items):>7}{shares}{len(wrong):>7}{sum(item.is_asked for item in wrong):>17}")
