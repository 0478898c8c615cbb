"""Holding a line of a claim against what a position's own file would say."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal

from referee.api import loads
from referee.clarify.trial import Contradicted
from referee.core.errors import BadInput, Impossible, Unsettled, quoted
from referee.core.game import Field, HasHiddenPlaces
from referee.core.position import Position, spell
from referee.core.words import NOTHING, Vocabulary, plain, split_list

Match = Literal["in order", "in any order", "among others"]
ABSENT = "nothing"
_ITEM = re.compile(r"(?:(\d{1,4}) )?([^(]*)(?:\((.*)\))?(.*)", re.DOTALL)


def said(fields: dict[str, Field]) -> dict[str, str]:
    """Every line of a file, at the top or further down, by each name that it goes by.

    For example `c4`, `hands red`, `north2` or `north locations 1`. The lines of a list are joined by semicolons.
    """
    found: dict[str, Field] = {}
    level = list(fields.items())
    while level:
        found = dict(level) | found
        level = [line for outer, value in level for line in _under(outer, value)]
    return {plain(key): "; ".join(value) if isinstance(value, list) else str(value) for key, value in found.items()}


def _under(outer: str, value: Field) -> Iterator[tuple[str, Field]]:
    if isinstance(value, list):
        yield from ((f"{outer}{space}{n}", row) for n, row in enumerate(value, 1) for space in ("", " "))
    elif not isinstance(value, str):
        yield from ((key, inner) for name, inner in value.items() for key in (name, f"{outer} {name}"))


def hold(position: Position, key: str, claimed: str, match: Match) -> None:
    """Raise unless the line agrees, however it is spelled."""
    game = position.game

    def line(fields: dict[str, Field]) -> str:
        lines = said(fields)
        return lines.get(plain(key)) or lines.get(plain(_known_key(position, key, lines)), ABSENT)

    whole = position.agreed(lambda state: line(position.fields_of(state)))
    of_a_place = whole == ABSENT and match != "in order"
    if of_a_place and isinstance(game, HasHiddenPlaces) and position.agreed(lambda s: game.is_covered(s, key)):
        raise Unsettled(f"Something lies on {key}, and is not typed.")
    if _agrees(claimed, whole, match):
        return
    found = [whole]
    if match == "among others" and not NOTHING.get(claimed):
        found.append(position.agreed(lambda state: line(position.fields_of(game.view(state, None)))))

    def respelled(text: str) -> str:
        base = spell(position.fields_of(position.origin.state)) if position.unsettled_moves() else position.dumps()
        return line(loads(base, given=[f"{key}: {text}"]).fields())

    spellings = [claimed]
    try:
        spellings.append(respelled(claimed))
    except Impossible:
        pass
    except BadInput as error:
        # Where the key is one that a file can have, the fault is in the claim's own words.
        if not NOTHING.get(claimed) and _succeeds(lambda: respelled(whole if whole != ABSENT else "?")):
            raise BadInput(*error.problems[0][:2]) from None
    if not any(_agrees(text, each, match) for text in spellings for each in found):
        fact = f"The referee has `{key}: {whole}`."
        raise Unsettled(fact) if "?" in whole else Contradicted(fact)


def _succeeds(read: Callable[[], object]) -> bool:
    with suppress(BadInput):
        read()
        return True
    return False


def _known_key(position: Position, key: str, lines: dict[str, str]) -> str:
    """A key that the position lacks. A misspelt one would have nothing under it, and so make a claim hold."""
    owner, _, rest = plain(key).partition(" ")
    with suppress(BadInput):
        return position.game.place(position.origin.state, key) if owner != "hands" else rest
    if found := position.game.key(key):
        return found
    if plain(key) in said(position.fields_of(position.origin.state)) or (rest and position.game.key(owner)):
        return key
    known = Vocabulary("key", [*lines, *position.game.keys])
    raise BadInput(f"{quoted(key)} is not a place or a key.", known.suggest(key))


def _agrees(claimed: str, found: str, match: Match) -> bool:
    if plain(claimed) == plain(found) or NOTHING.get(claimed):
        return plain(claimed) == plain(found) or (found == ABSENT and claimed != "0") or found in ("none", "empty")
    if match == "among others":
        return _among(_items(claimed), _items(found))
    return match == "in any order" and _items(claimed) == _items(found)


Items = Counter[tuple[str, str | None]]
"""How many there are of each thing, by its words and what it holds in brackets."""


def _items(text: str) -> Items:
    found: Items = Counter()
    for item in split_list(text):
        parts = _ITEM.fullmatch(item)
        assert parts
        count, words, inside, after = parts.groups()
        held = inside and ", ".join(f"{n} {name}" for (name, _), n in sorted(_items(inside).items(), key=str))
        found[plain(words + after), held] += int(count or 1)
    return found


def _among(claimed: Items, found: Items, whole: bool = False) -> bool:
    """Each thing that is named is there in that number. What follows its name, such as `swum`, may be left out."""

    def count(name: str, inside: str | None) -> int:
        alike = [(held, n) for (words, held), n in found.items() if f"{words} ".startswith(f"{name} ")]
        return (
            sum(n for held, n in alike if _among(_items(inside or ""), _items(held or ""), whole=True)) if alike else -1
        )

    return all(count(*thing) == n for thing, n in claimed.items()) and (not whole or claimed.total() == found.total())
