"""Taking away from a position all that a point does not need. It works on the file's own lines, so on every game."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.core.errors import BadInput
from referee.core.game import Field, Fields
from referee.core.position import Position, spell
from referee.core.unknown import Question
from referee.core.words import split_list

_KEPT = ("game", "players", "turn", "readings")
_COUNT = re.compile(r"(\d+) (.+)")
_INSIDE = re.compile(r"([^(]*)\((.*)\)(.*)")


class Case(NamedTuple):
    """A position, and the moves that are tried in it."""

    fields: Fields
    moves: tuple[str, ...]

    @classmethod
    def of(cls, position: Position, moves: Sequence[object]) -> Case:
        return cls(position.fields(), tuple(map(str, moves)))

    @property
    def text(self) -> str:
        return spell(self.fields)

    @property
    def size(self) -> tuple[int, int]:
        """Things named, then letters. A line under a key holds a piece, and counts double."""
        text = self.text
        return sum(map(text.count, ("\n", "\n ", ",", ",", "(", "("))) + len(self.moves), len(text)


def shrink(
    case: Case,
    shows: Callable[[Case], object],
    read: Callable[[str], Position],
    deepest: int = 9,
    most_tries: int = 1500,
) -> Case:
    """A case from which no one line or piece can go without the point going too. The first must show it.

    `deepest` is 0 for whole keys, 1 for their lines, 2 for the pieces on a line, and more for words and counts.
    """
    tried: set[tuple[str, tuple[str, ...]]] = set()

    def still(smaller: Case) -> bool:
        if (key := (smaller.text, smaller.moves)) not in tried and len(tried) < most_tries:
            tried.add(key)
            with suppress(BadInput, Question):
                return bool(shows(smaller))
        return False

    # Whole lines go before any is looked into. Each pass goes on from where it last took something.
    for depth in (depth for depth in (0, 1, 2, 9) if depth <= deepest):
        before = None
        while before is not case:
            before, index = case, 0
            while found := next(((n, c) for n, c in enumerate(_smaller(case, depth)) if n >= index and still(c)), None):
                index, case = found
    with suppress(BadInput, Question):
        # Words have been dropped as far as they can be read; a person would like them spelled out.
        if (spelled := case._replace(fields=read(case.text).fields())).size[0] <= case.size[0] + 4 and shows(spelled):
            return spelled
    return case


def _smaller(case: Case, deepest: int) -> Iterator[Case]:
    fields, moves = case
    # A file's last lines are its decks, which are the slowest to read and the least missed.
    for key in reversed(fields):
        if key not in _KEPT:
            yield Case({name: value for name, value in fields.items() if name != key}, moves)
        if (key == "players" and str(fields[key]).count(",") > 1) or (deepest and key not in _KEPT):
            for value, gone in _less(fields[key], deepest, key):
                yield Case(fields | {key: value}, moves)
                if gone and (renumbered := tuple(_renumbered(move, *gone) for move in moves)) != moves:
                    yield Case(fields | {key: value}, renumbered)
    if len(moves) > 1:
        yield from (Case(fields, moves[:index] + moves[index + 1 :]) for index in range(len(moves)))
    if deepest > 2:
        # A move that names a hidden value could not be made once the value is taken away.
        for words in dict.fromkeys(re.findall(r" [a-z]+ \d+\b|^\w+: ", "\n".join(moves), re.MULTILINE)):
            yield Case(fields, tuple(move.replace(words, "") for move in moves))


def _renumbered(move: str, owner: str, gone: int) -> str:
    """Once one of a list has gone, those after it go by a lower number."""
    named = re.escape(owner.partition(" ")[0])
    return re.sub(rf"\b({named} ?| )(\d+)\b", lambda n: f"{n[1]}{int(n[2]) - (int(n[2]) > gone)}", move)


def _without[T](items: Sequence[T]) -> Iterator[tuple[list[T], int]]:
    """Halves first, and then each one with its number."""
    if len(items) > 5:
        yield from ((list(items[: len(items) // 2]), 0), (list(items[len(items) // 2 :]), 0))
    if len(items) > 1:
        yield from (([*items[: n - 1], *items[n:]], n) for n in range(len(items), 0, -1))


def _less(value: Field, depth: int, name: str) -> Iterator[tuple[Field, tuple[str, int] | None]]:
    """Each with the list that it took a line from, and that line's number."""
    if isinstance(value, str):
        yield from ((text, None) for text in _shorter(value, depth > 2))
    elif isinstance(value, Mapping):
        yield from ((dict(kept), None) for kept, _ in _without(list(value.items())))
        for key, inner in value.items() if depth > 1 else ():
            yield from (({**value, key: less}, gone) for less, gone in _less(inner, depth - 1, key))
    else:
        yield from ((kept, (name, number) if number else None) for kept, number in _without(value))
        for index, line in enumerate(value) if depth > 1 else ():
            yield from (([*value[:index], less, *value[index + 1 :]], None) for less in _shorter(line, depth > 2))


def _shorter(text: str, finely: bool) -> Iterator[str]:
    items = split_list(text)
    yield from (", ".join(kept) for kept, _ in _without(items))
    for index, item in enumerate(items) if finely else ():
        yield from (", ".join([*items[:index], less, *items[index + 1 :]]) for less in _plainer(item))


def _plainer(item: str) -> Iterator[str]:
    if holder := _INSIDE.fullmatch(item):
        yield holder[1] + holder[3]
        yield from (f"{holder[1]}({less}){holder[3]}" for less in _shorter(holder[2], True))
        return
    if (counted := _COUNT.fullmatch(item)) and int(counted[1]) > 1:
        yield from (f"{count} {counted[2]}" for count in dict.fromkeys([1, int(counted[1]) - 1]))
    words = item.split()
    for length in (2, 1):
        yield from (" ".join(words[:at] + words[at + length :]) for at in range(1, len(words) - length + 1))
