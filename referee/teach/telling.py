"""What a learner is told, as lines of a few kinds. Rules are in the catalogue's words, and facts in the engine's."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from referee.core.catalogue import Clause, catalogue
from referee.core.position import Position
from referee.core.ruling import Reason, Ruling, reason

_CAVEATS = {
    "assumed": "assumed: no source settles this, so it is the referee's own default",
    "community": "from players, not the publisher",
    "house": "house rule",
}


class Said(NamedTuple):
    kind: Literal["text", "table", "right", "wrong", "hint", "move", "event", "loss", "rule"]
    text: str
    rule: str = ""


Told = Said | Ruling
"""A ruling is shown in full."""


def caveat(source: str) -> str:
    return f"({_CAVEATS.get(source, source)})"


def rule_line(rule: str, clause: Clause | Reason) -> Said:
    return Said("rule", f"{clause.says} {caveat(clause.source)}", rule)


def main_line(rule: str) -> Said:
    return rule_line(rule, catalogue(rule.partition(".")[0]).rules[rule].main)


def played(ruling: Ruling, move: str = "") -> Iterator[Said]:
    """A legal move, and what it set off."""
    yield Said("move", f"{ruling.player}: {move or ruling.move}")
    for event in ruling.events[: len(ruling.effects)] if ruling.effects else ruling.events[:-1]:
        yield Said("loss" if event.loses else "event", event.text)


def cited(ruling: Ruling) -> list[Reason]:
    return [*ruling.because, *ruling.consequences, *ruling.basis]


def scored(position: Position) -> tuple[list[Said], list[Reason]]:
    """The score item by item, and the rules behind it."""
    score = position.score()
    reasons = [reason(note, position.readings) for note in (*score.notes, *score.remarks)]
    sums = []
    for tally in score.tallies:
        items = " + ".join(f"{item.points} ({item.what})" for item in tally.items)
        sums.append(Said("event", f"{tally.player}: {tally.total}" + f" = {items}" * bool(items)))
    return [*sums, *(Said("event", text) for text in dict.fromkeys(each.here for each in reasons))], reasons


class Tutor:
    """Explains each rule the first time that it is cited. With `only`, no other rule."""

    def __init__(self, only: Collection[str] | None = None, known: Iterable[str] = (), in_full: bool = True) -> None:
        """Unless `in_full`, a clause comes without its rule's main words, to which it may be the exception."""
        self.only, self.in_full = only, in_full
        self.met = set(known)
        self._clauses: set[Said] = set()

    def explain(self, reasons: Iterable[Reason]) -> Iterator[Said]:
        for each in reasons:
            if self.only is not None and each.rule not in self.only:
                continue
            main, line = main_line(each.rule), rule_line(each.rule, each)
            if each.rule not in self.met and (self.in_full or line == main):
                self.met.add(each.rule)
                yield main
            # The part of a rule that decides here may have words, and a source, of its own.
            if line != main and each.source != "house" and line not in self._clauses:
                self._clauses.add(line)
                yield line

    def saw(self, ruling: Ruling) -> Ruling:
        """A ruling in full gives its own rules."""
        self.met.update(each.rule for each in ruling.because)
        return ruling
