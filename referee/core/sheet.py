"""A file's lines under their proper keys."""

from collections.abc import Callable, Iterable

from referee.core.document import Entry
from referee.core.errors import BadInput, quoted


class Sheet(dict[str, list[Entry]]):
    """The last entry under each key is the one in force."""

    def value[T, D](self, key: str, reader: Callable[[str], T], default: D) -> T | D:
        """The value as `reader` reads it, or `default` where the key is absent or `?`."""
        return self[key][-1].read(reader) if key in self and not self.is_unknown(key) else default

    def is_unknown(self, key: str) -> bool:
        return key in self and self[key][-1].text == "?"

    def last(self, key: str) -> Entry | None:
        return self[key][-1] if key in self else None

    def where(self, key: str) -> str:
        return self[key][-1].where if key in self else ""

    def under(self, key: str) -> list[Entry]:
        """The `name: value` lines that stand under a key."""
        return [line for entry in self.get(key, []) for line in entry.node.entries()]


def keyed(
    entries: Iterable[Entry], read_key: Callable[[str], str], open_ended: Callable[[str], bool] = lambda key: False
) -> Sheet:
    """Entries under their proper keys. A key may come again only if given, or to answer a `?`.

    Under an `open_ended` key a value can be partly unknown, so its reader judges a second line.
    """
    found = Sheet()
    for entry in entries:
        try:
            key = read_key(entry.key)
        except BadInput as error:
            raise error.at(entry.where) from None
        if key in found and not entry.given and not found.is_unknown(key) and not open_ended(key):
            raise repeated(entry, found[key][-1])
        found.setdefault(key, []).append(entry)
    return found


def narrowed[T, D](values: Iterable[tuple[Entry, T]], holds: Callable[[T, T], bool], default: D) -> T | D:
    """The value in force, of several lines about one thing. A given line replaces; any other may only fill in."""
    last: tuple[Entry, T] | None = None
    for entry, value in sorted(values, key=lambda pair: pair[0].given):
        if last and not entry.given and not holds(last[1], value):
            raise repeated(entry, last[0])
        last = entry, value
    return last[1] if last else default


def repeated(entry: Entry, first: Entry) -> BadInput:
    cause = f"{quoted(entry.key)} is repeated; it is also at {first.where}."
    return BadInput(cause, "Keep one of them, and put all of its values there.", entry.where)
