"""Pieces with a count before or after them: `2 blue`, `reef x3`."""

import re
from collections.abc import Callable

from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING, NUMBER_WORDS, number, plain, split_list

MAX_PIECES = 100
"""In one line. The box holds fewer, so this only keeps a wild count from being expanded."""
MAX_LISTED = 500
"""In a whole list, such as a deck."""

_COUNT = re.compile(rf"(?:([0-9]+) ?x?|(?:({'|'.join(NUMBER_WORDS)})|an?)\b) ?(?=[a-z?])")


def within_limit(count: int) -> int:
    if count > MAX_PIECES:
        raise BadInput(f"That is more than {MAX_PIECES} pieces, and more than the box holds.", "Check the counts.")
    return count


def plain_item(item: str) -> str:
    if re.search(r"(?<![A-Za-z])-[0-9]", item):
        raise BadInput(f"{quoted(item)} has a number below zero.", "Drop the minus sign.")
    if item.lower().startswith(("no ", "not ")):
        raise BadInput(f"{quoted(item)} says what is not there.", "Leave it out, or write `none` for nothing at all.")
    return plain(item)


def counted_item(item: str) -> tuple[int, str]:
    """`2 blue`, `two blue`, `2x blue`, `blue x2`."""
    item = plain_item(item)
    if match := _COUNT.match(item):
        return within_limit(number(match[1] or match[2] or "1")), item[match.end() :]
    if match := re.search(r" (?:x ?|\*|\u00d7)([0-9]+)$", item):
        return within_limit(number(match[1])), item[: match.start()]
    return 1, item


def counted_list[T](text: str, read: Callable[[str], T]) -> list[T]:
    """The items of a comma list, each read once and then repeated by its count, even 0. `none` is the empty list."""
    if not text:
        raise BadInput("The list is left blank.", "Write `none`, what is there, or `?`.")
    items = [] if NOTHING.get(text) else split_list(text)
    counted = [*map(counted_item, items)]
    if sum(count for count, _ in counted) > MAX_LISTED:
        raise BadInput(f"That is more than {MAX_LISTED} pieces, and more than the box holds.", "Check the counts.")
    return [piece for count, name in counted for piece in [read(name)] * count]
