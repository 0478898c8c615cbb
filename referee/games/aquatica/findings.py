"""What a rule function yields about a move. A plain `Note` refuses it.

The judge reads every finding, and the listing stops at the first that is against the move.
"""

from collections.abc import Iterable, Iterator

from referee.core.notes import Note
from referee.core.unknown import Question
from referee.games.aquatica.move import Move

Findings = Iterator[Note]


class Ground(Note):
    """A rule that allows the move."""

    __slots__ = ()


class Untimely(Note):
    """A refusal of this kind of move at this point of the turn, whatever it names."""

    __slots__ = ()


class Shortfall(Note):
    """A refusal that more coins or power would lift."""

    __slots__ = ()


class Assumed(Note):
    __slots__ = ()

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__("", template, **facts)


class Presumed(Assumed):
    """An assumption without which the move would not be legal, so that `moves` leaves it out."""

    __slots__ = ()


class Proper(Note):
    """The move as `moves` would spell it."""

    __slots__ = ()

    def __init__(self, move: Move) -> None:
        super().__init__("", "", move=move)


_HARMLESS = (Ground, Assumed, Proper)


def refuses(note: Note) -> bool:
    return not isinstance(note, _HARMLESS)


def allows(findings: Iterable[Note]) -> bool:
    return not any(map(refuses, findings))


def is_certain(findings: Iterable[Note]) -> bool:
    return all(type(note) in _HARMLESS for note in findings)


def any_certain(cases: Iterable[Iterable[Note]]) -> bool:
    """Whether any of these moves is legal. It asks only if none is without a question."""
    first: Question | None = None
    for findings in cases:
        try:
            if is_certain(findings):
                return True
        except Question as question:
            first = first or question
    if first:
        raise first
    return False
