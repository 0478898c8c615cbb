"""What a rule found: its id and the facts. The sentence is built only when someone reads it."""

from collections.abc import Iterable
from string import Formatter
from typing import Any, NamedTuple, Self

from referee.core.words import counted, listed, sentence, tallied


class Transfer(NamedTuple):
    amount: int
    source: str
    sink: str
    now: int | None
    """What the sink then holds, unless that is secret or unknown."""
    why: str


class Note:
    """One use of a rule. `cites` is the id without the game's name, and `/clause` where one applies.

    In the template, `{n:move}` counts a noun, `{pieces:swimmer}` tallies pieces, and a bare
    tuple or list is spelled out. The facts `origin`, `target` and `places` are what gets drawn,
    and `basis` holds a note for each card or number that the finding leans on. `takes` names the
    kinds of piece that an event removes.
    """

    __slots__ = ("cites", "facts", "template")

    def __init__(self, cites: str, template: str, /, **facts: Any) -> None:
        self.cites = cites
        self.template = template
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and (self.cites, self.text) == (other.cites, other.text)

    def __hash__(self) -> int:
        return hash(self.cites)

    def at(self, **facts: Any) -> Self:
        """Add the facts that only the caller knows, such as where the piece stands."""
        return type(self)(self.cites, self.template, **(facts | self.facts))

    @property
    def text(self) -> str:
        return sentence(_PHRASER.vformat(self.template, (), self.facts))

    @property
    def places(self) -> list[str]:
        named = [self.facts[key] for key in ("origin", "target") if key in self.facts]
        return [*named, *self.facts.get("places", ())]

    @property
    def basis(self) -> Iterable[Note]:
        return self.facts.get("basis", ())  # type: ignore[no-any-return]

    @property
    def transfer(self) -> Transfer | None:
        """The note as a line of a ledger, where it has the fact `moved`. The reason is its second sentence."""
        if "moved" not in self.facts:
            return None
        amount, source, sink, now = self.facts["moved"]
        return Transfer(amount, source, sink, now, self.text.partition(". ")[2])


class Loss(Note):
    """An event in which somebody loses a piece."""

    __slots__ = ()


class _Phraser(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec:
            return counted(value, format_spec) if isinstance(value, int) else tallied(value, format_spec)
        return listed(value) if type(value) in (tuple, list) else str(value)


_PHRASER = _Phraser()
