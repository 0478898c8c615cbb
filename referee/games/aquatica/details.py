"""Lines that fill in one thing that a file leaves unknown, as a question's answers do: `top 1 power: 5`."""

import re
from collections.abc import Callable, Mapping

from referee.core.amounts import Span, read_span
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.player_names import MAX_NAME_PARTS, find_player
from referee.core.sheet import Sheet

_FIELD = r"(?:type|power|coins|points|depths|manta|depth \d+)"
_PLAYER = rf"\S+(?: \S+){{0,{MAX_NAME_PARTS - 1}}}?"
ARRIVAL_KEY = re.compile(
    rf"(?P<place>(?:top|bottom|{_PLAYER} slot) \d) \(new(?: (?P<ordinal>[1-9]\d{{0,2}}))?\) (?P<field>{_FIELD})"
)
KEY = re.compile(
    rf"(?:top|bottom|deck|discard|{_PLAYER} (?:slot|scored)) \d+(?: {_FIELD}| reef \d+)?"
    r"|(?:character|reef)(?: deck)? \d+"
    rf"|{_PLAYER} (?:hand|discards|manta) \d+|more in {_PLAYER} \w+|\w[\w ]* (?:power|coins|cost|points)"
    rf"|{ARRIVAL_KEY.pattern}"
)
_OWNED_KEY = re.compile(rf"(more in )?({_PLAYER})( (?:slot|scored|hand|discards|mantas?)(?: \d.*)?)")


def normalize_owners(sheet: Sheet, players: tuple[str, ...]) -> Sheet:
    """Return the lines of `sheet` that match `KEY`, with each player's name in its canonical spelling."""
    lines = Sheet()
    for key, entries in sheet.items():
        if KEY.fullmatch(key):
            match = _OWNED_KEY.fullmatch(key)
            player = match and find_player(players, match[2])
            lines.setdefault(f"{match[1] or ''}{player}{match[3]}" if match and player else key, []).extend(entries)
    return lines


class Details:
    def __init__(self, lines: Mapping[str, list[Entry]]) -> None:
        self._lines = lines
        self._unused = set(lines)

    def __bool__(self) -> bool:
        return bool(self._lines)

    def mentions(self, name: str) -> bool:
        return any(key.startswith(f"{name} ") for key in self._lines)

    def highest(self, prefix: str) -> int:
        """The highest number that a line gives after these words."""
        found = (re.match(rf"{re.escape(prefix)} (\d{{1,2}})\b", key) for key in self._lines)
        return max((int(match[1]) for match in found if match), default=0)

    def value[T](self, key: str, reader: Callable[[str], T], typed: T, is_open: Callable[[T, T], bool]) -> T:
        """What is typed, after these lines. `is_open` says whether a new value only fills in an old one."""
        self._unused.discard(key)
        for entry in sorted(self._lines.get(key, []), key=lambda entry: entry.given):
            new = entry.read(reader)
            if not (entry.given or is_open(typed, new)):
                raise _contradiction(entry)
            typed = new
        return typed

    def span(self, key: str, typed: Span) -> Span:
        return self.value(key, read_span, typed, Span.holds)

    def check_all_used(self) -> None:
        for key in sorted(self._unused):
            entry = self._lines[key][-1]
            advice = "Check the name and the number, or give it on the card's own line."
            raise BadInput(
                f"{quoted(entry.key)} is not a key, nor something that the position leaves unknown.",
                advice,
                entry.where,
            )


def _contradiction(entry: Entry) -> BadInput:
    return BadInput(
        f"{quoted(entry.key)} is repeated; another line already gives it.", "Keep one of them.", entry.where
    )
