"""Counts that a position may give only roughly: `?`, `3 or more`, `1 to 4`."""

import re
from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple, NoReturn

from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.sheet import narrowed
from referee.core.unknown import Answer, Question
from referee.core.words import NOTHING, number

MOST_ANSWERS = 20


class Span(NamedTuple):
    low: int = 0
    high: float = inf

    def __str__(self) -> str:
        if self.high == inf:
            return f"{self.low} or more" if self.low else "?"
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def holds(self, other: Span) -> bool:
        return self != other and self.low <= other.low and other.high <= self.high


class Vague:
    """A count within a span. A sum stays vague, and a comparison asks no more than it needs to know.

    The question is about the count in the file, which is `shift` less than the count now.
    """

    __slots__ = ("asks", "key", "shift", "span")

    def __init__(self, key: str, asks: str, span: Span, shift: int = 0) -> None:
        self.key, self.asks, self.span, self.shift = key, asks, span, shift

    @property
    def now(self) -> Span:
        return Span(max(self.span.low + self.shift, 0), self.span.high + self.shift)

    def __str__(self) -> str:
        return str(self.now)

    def __add__(self, other: int) -> Vague:
        return Vague(self.key, self.asks, self.span, self.shift + exact(other))

    __radd__ = __add__

    def __sub__(self, other: int) -> Vague:
        return self + -exact(other)

    def __rsub__(self, other: int) -> int:
        return other - exact(self)

    def __ge__(self, other: int) -> bool:
        (low, high), bar = self.now, exact(other)
        if low < bar <= high:
            self.ask([bar])
        return low >= bar

    def __gt__(self, other: int) -> bool:
        return self >= other + 1

    def __lt__(self, other: int) -> bool:
        return not self >= other

    def __le__(self, other: int) -> bool:
        return not self > other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int) and other <= self <= other

    def __bool__(self) -> bool:
        return self >= 1

    def ask(self, bars: Iterable[int]) -> NoReturn:
        """Ask between which of these the count lies."""
        low, high = self.span
        starts = [low, *(bar - self.shift for bar in bars if low < bar - self.shift <= high)]
        spans = map(Span, starts, [*(start - 1 for start in starts[1:]), high], strict=True)
        text = self.asks + " Give it as it stood before the moves." * bool(self.shift)
        raise Question(text, [Answer(str(span), f"{self.key}: {span}") for span in spans])


def exact(count: int | Vague) -> int:
    if isinstance(count, Vague):
        count.ask(range(count.now.low + 1, count.now.low + MOST_ANSWERS + 1))
    return count


def at_most(wanted: int, count: int) -> int:
    """The smaller of two counts, with one question where the second is vague."""
    if isinstance(count, Vague) and count.now.low < wanted:
        count.ask(range(count.now.low + 1, min(wanted, count.now.low + MOST_ANSWERS) + 1))
    return min(wanted, count)


def span_of(count: int) -> Span:
    """What the count may be, without asking."""
    return count.now if isinstance(count, Vague) else Span(count, count)


def is_untyped(count: int) -> bool:
    """Whether the file says nothing at all of the count."""
    return isinstance(count, Vague) and count.span == Span()


def amount(key: str, asks: str, span: Span) -> Any:
    """A plain number where the span holds one, and otherwise a count that asks under this key."""
    return span.low if span.low == span.high else Vague(key, asks, span)


def read_span(text: str) -> Span:
    words = " ".join(text.lower().split())
    if words == "?":
        return Span()
    if match := re.fullmatch(r"(\w+)(?: or more| ?\+)|at least (\w+)", words):
        return Span(number(match[1] or match[2]))
    if match := re.fullmatch(r"(\w+) or (?:fewer|less)|(?:at most|up to) (\w+)", words):
        return Span(0, number(match[1] or match[2]))
    if match := re.fullmatch(r"(\w+)(?: to | ?- ?)(\w+)", words):
        if number(match[1]) > number(match[2]):
            raise BadInput(f"{quoted(text)} runs backwards.", "Put the smaller number first.")
        return Span(number(match[1]), number(match[2]))
    count = 0 if NOTHING.get(words) else number(words)
    return Span(count, count)


def last_span(spans: Iterable[tuple[Entry, Span]]) -> Span:
    """The span in force, of all the lines about one count."""
    return narrowed(spans, Span.holds, Span())
