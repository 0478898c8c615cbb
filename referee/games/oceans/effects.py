"""What a card can say. Each effect is filed under keys, and a rule looks up the key that it needs."""

from typing import NamedTuple

ICONS = ("forage", "attack", "shell")
STATS = (*ICONS, "aging", "traits", "capacity", "gains", "feedings", "forages", "attacks")
TAGS = ("deep", "surface", "defensive", "leeching")
POINTED = "the pointed neighbour"


class Term(NamedTuple):
    """A number that is read off the table: `its fish`, `their attack`, `the reef`."""

    whose: str
    what: str


class Test(NamedTuple):
    left: Term | int
    relation: str
    right: Term | int | str


Condition = tuple[tuple[Test, ...], ...]
"""Alternatives, each of which is tests that must all hold. With none, it always holds."""


class Stat(NamedTuple):
    how: str
    """`add`, `times`, `is` or `cannot`."""
    amount: int = 0
    per: str = ""
    """What is counted or, for `is`, what the value equals."""


class Rule(NamedTuple):
    """A standing effect: a flag, a guard against being attacked, a way past one."""

    what: str = ""
    amount: int = 0
    condition: Condition = ()


class Selector(NamedTuple):
    how_many: str
    """`each`, `one` (the owner picks), or `any` (as many as the owner likes)."""
    among: str
    having: Test | None = None


class Trigger(NamedTuple):
    verb: str
    event: str
    who: str = ""
    """To whom the event must happen."""
    used: str = ""
    """The trait that must have fired."""
    actor: Selector = Selector("each", "it")
    amount: Term | int = 0
    source: Selector | None = None
    condition: Condition = ()
    optional: bool = False
    text: str = ""
    """What the table must apply by hand."""
    is_immediate: bool = False
    """True if a Scenario's trigger is resolved with the traits, before overpopulation."""

    @property
    def is_table_wide(self) -> bool:
        """True if, on a Scenario, it takes effect once and not once for each species."""
        return self.verb in ("return", "by hand", "move", "pass species")

    @property
    def points(self) -> bool:
        return POINTED in (self.who, self.actor.among, self.source and self.source.among)


Effect = Stat | Rule | Trigger
