"""The words of a move, read one after another."""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterator
from itertools import islice

from referee.core.errors import BadInput
from referee.core.player_names import join_player_names
from referee.core.words import Vocabulary, plain

LONGEST_NAME = 5
"""In words."""


class Tokens:
    def __init__(self, text: str, fillers: Collection[str], players: tuple[str, ...] = ()) -> None:
        """`fillers` mean nothing in this notation. A name from `players` becomes one word, in canonical form."""
        spaced = re.sub(r"(?<!-)-*>|[,.()\[\]\"\u2192]", " ", text)
        words = join_player_names(players, plain(spaced).split())
        self._words = deque(word for word in words if word not in fillers or word in players)

    def __bool__(self) -> bool:
        return bool(self._words)

    def peek(self, count: int = 1) -> str:
        return " ".join(islice(self._words, count))

    def take(self, count: int = 1) -> str:
        return " ".join(self._words.popleft() for _ in range(min(count, len(self._words))))

    def accept[T](self, find: Callable[[str], T | None], longest: int = 1) -> T | None:
        """What the longest run of next words stands for, if any does. Those words are used up."""
        for count in range(min(longest, len(self._words)), 0, -1):
            if (found := find(self.peek(count))) is not None:
                self.take(count)
                return found
        return None

    def each[T](self, find: Callable[[str], T | None], longest: int = 1) -> Iterator[T]:
        while (found := self.accept(find, longest)) is not None:
            yield found

    def name(self, names: Vocabulary, example: str, longest: int = LONGEST_NAME) -> str:
        """The next words as one of the names. Anything else is an error that suggests the nearest."""
        if found := self.accept(names.get, longest):
            return found
        if not self:
            raise BadInput(f"The move ends before it names a {names.noun}.", f"For example: `{example}`.")
        runs = [self.peek(count) for count in range(longest, 0, -1)]
        return names.read(next((run for run in runs if names.nearest(run, 0.7)), self.peek()))
