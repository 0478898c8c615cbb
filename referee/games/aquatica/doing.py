"""How one kind of effect is carried out, where its player has a choice to make."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from referee.core.notes import Note
from referee.games.aquatica.findings import Findings
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location
from referee.games.aquatica.state import Due, State


class Price(NamedTuple):
    n: Any
    """A count, which may be vague."""
    resource: str
    rule: str
    what: str
    """What is paid for, in words."""
    working: str = ""
    """How the price comes about, where it is not simply printed."""
    location: Location | None = None
    is_tribe: bool = False
    modifiers: tuple[Note, ...] = ()
    """Other rules that decide the price. They are cited whether or not it is met."""


class Doing(NamedTuple):
    verbs: tuple[str, ...]
    """Of the moves that carry it out."""
    options: Callable[[State, Due], Iterable[Move]]
    """The moves worth checking."""
    check: Callable[[State, Due, Move], Findings]
    """All but the payment."""
    act: Callable[[State, Due, Move, list[Note]], list[Due]]
    """It gives what is set off, and what is left of the effect."""
    price: Callable[[State, Due, Move], Price] | None = None
    pile: str = ""
    """The pile of its player that it chooses from. Where that is not typed, it may be taken as done."""


Automatic = Callable[[State, Due, list[Note]], list[Due]]
"""An effect that leaves nothing to choose."""
