"""The words of a move, and the path among them."""

import re
from collections import deque

from referee.core.errors import BadInput
from referee.core.words import Vocabulary, plain
from referee.games.survive.board import HEXES, looks_like_hex, read_hex

_FILLERS = {"to", "from", "then", "and", "via", "through", "on", "onto", "at", "in", "into", "the", "a", ","}
_LINKS = {"to", "onto", "into", "via", "through"}
_BREAKS = {",", "then", "and"}


def _create_order_error(verb: str) -> BadInput:
    return BadInput(f"It is not clear where that move {verb}.", "Give its hexes in order: `C4 C5`.")


class Words:
    """Little words are dropped, but each word remembers those before it, since they order a path."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"(?<=[0-9]) ?(-+>?|>|\u2192) ?(?=[A-Za-z] ?[0-9])", " to ", " ".join(text.split()))
        text = plain(re.sub(r"[>.()\[\]\"'\u2192]|(?<=[0-9])(?=[A-Za-z])", " ", text).replace(",", " , "))
        text = re.sub(r"\b(?!a [0-9]+ [a-z]{2})([a-m]) (?=[0-9])", r"\1", text)
        self._words: deque[tuple[str, set[str]]] = deque()
        before: set[str] = set()
        for word in re.sub(r"\bsea (serpent|monster|snake)", "serpent", text).split():
            if word in _FILLERS:
                before.add(word)
            else:
                self._words.append((word, before))
                before = set()
        if dangling := before & {*_LINKS, "from"}:
            raise BadInput(f"The move ends after `{min(dangling)}`.", "Add the hex, or drop that word.")

    def __bool__(self) -> bool:
        return bool(self._words)

    def peek(self, ahead: int = 0) -> str:
        return self._words[ahead][0] if ahead < len(self._words) else ""

    def follows(self, *fillers: str) -> bool:
        """Return whether one of `fillers` stands before the next word."""
        return bool(self._words) and not self._words[0][1].isdisjoint(fillers)

    def take(self) -> str:
        return self._words.popleft()[0] if self._words else ""

    def skip(self, found: object) -> bool:
        """Drop the next word if something was found in it. Its little words pass to the word after."""
        if found:
            _, before = self._words.popleft()
            if self._words:
                self._words[0][1].update(before)
        return bool(found)

    def path(self, between: Vocabulary | None = None) -> tuple[str, ...]:
        """The next hexes in the order of travel. A word of `between` may stand before the second."""
        starts: list[str] = []
        ways: list[str] = []
        ends: list[str] = []
        into, gap, count = starts, 0, 0
        has_start = False
        while looks_like_hex(self.peek()) and count <= len(HEXES):
            if count > 1 and (ends or not ways) and self._next_move_starts(gap):
                break
            gap, before = self._gap(0), self._words[0][1]
            if "from" in before and count:
                if ways or (starts and ends) or has_start:
                    raise _create_order_error("starts")
                ends += starts
                starts.clear()
                into = starts
            elif before & {"via", "through"}:
                into = ways
            elif before & _LINKS:
                if into is starts and ends:
                    raise _create_order_error("ends")
                into = ends
            has_start |= "from" in before
            into.append(read_hex(self.take()))
            count += 1
            lone_hex_follows = looks_like_hex(self.peek(1)) and not looks_like_hex(self.peek(2))
            self.skip(between and count == 1 and between.get(self.peek()) and lone_hex_follows)
        if count > 1 and not starts:
            raise _create_order_error("starts")
        if len(ways) == 1 and not ends:
            raise _create_order_error("ends")
        return (*starts, *ways, *ends)

    def _gap(self, ahead: int) -> int:
        """How far a word stands from the one before: linked to it, beside it, or set apart."""
        before = self._words[ahead][1]
        return 0 if before & _LINKS else 2 if before & _BREAKS or "from" in before else 1

    def _next_move_starts(self, last_gap: int) -> bool:
        """As in `C4 to C5, D4 to D5`: the widest gap among its neighbours parts two moves."""
        return looks_like_hex(self.peek(1)) and last_gap < self._gap(0) > self._gap(1)
