"""Unknown numbers that are printed on a card, and so are the same before and after any move."""

from collections.abc import Iterable
from typing import Any, NoReturn

from referee.core.amounts import Span, Vague, exact
from referee.core.unknown import Question


class PrintedNumber(Vague):
    """A `Vague` whose `shift` is a term of a sum, such as a discount, and not a change that a move made."""

    __slots__ = ()

    def __add__(self, other: int) -> PrintedNumber:
        return PrintedNumber(self.key, self.asks, self.span, self.shift + exact(other))

    __radd__ = __add__

    def ask(self, bars: Iterable[int]) -> NoReturn:
        try:
            super().ask(bars)
        except Question as question:
            raise Question(self.asks, question.answers) from None


def create_printed_number(key: str, question: str, span: Span) -> Any:
    """Return an int if `span` holds one value, and otherwise a number that asks `question` under `key`."""
    return span.low if span.low == span.high else PrintedNumber(key, question, span)
