"""Reads and writes counts of population, which moves can raise beyond the limit of any typed number."""

import re
from math import inf

from referee.core.amounts import Span, read_span, span_of

MAX_COUNT = 999_999_999
_SPAN = re.compile(r"([0-9]{1,9})(?: to ([0-9]{1,9})|( or more))?")


def parse_population(text: str) -> Span:
    """Return the count or range in `text`, which may end in `fish` or `population`."""
    text = re.sub(r"(?i) (fish|population)$", "", text)
    if (match := _SPAN.fullmatch(text)) and int(match[1]) <= int(match[2] or match[1]):
        return Span(int(match[1]), inf if match[3] else int(match[2] or match[1]))
    return read_span(text)


def format_population(count: int) -> str:
    """Return `count` as a file spells it. A count over `MAX_COUNT` becomes a lower bound."""
    low, high = span_of(count)
    return str(count) if high <= MAX_COUNT else str(Span(min(low, MAX_COUNT)))
