"""How two sets of readings differ in one position."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from referee.api import loads
from referee.core.errors import Impossible
from referee.core.position import Position
from referee.core.readings import offered
from referee.core.record import Record
from referee.core.ruling import Ruling, reason
from referee.core.shrink import Case, shrink
from referee.games import find_game

Sides = tuple[Sequence[str], Sequence[str]]
"""The readings of each side, as NAME=VALUE."""


class Kind(IntEnum):
    """What differs, the most telling first."""

    VERDICT = 0
    WINNER = 1
    OUTCOME = 2
    SCORE = 3
    STATE = 4
    POSITION = 5


class Side(NamedTuple):
    position: Position | Impossible
    ruling: Ruling | None


class Difference(NamedTuple):
    kind: Kind
    case: Case
    on_point: bool
    """One side cites a rule that the change governs. Otherwise the same lines may just mean two things."""

    @property
    def rank(self) -> tuple[int, int, int]:
        """A verdict is worth a few more pieces, but not many."""
        things, letters = self.case.size
        return things + (0, 0, 6, 12, 24, 36)[self.kind] + 40 * (not self.on_point), self.kind, letters


def side(case: Case, readings: Sequence[str]) -> Side:
    try:
        position = Record(case.text, "the position", find_game, readings=readings).position()
    except Impossible as error:
        return Side(error, None)
    return Side(position, position.check("; ".join(case.moves)) if case.moves else None)


def differ(case: Case, sides: Sides) -> Difference | None:
    one, other = (side(case, readings) for readings in sides)
    if (kind := _kind(case, one, other)) is None:
        return None
    game = str(case.fields["game"])
    changed = [offered(game)[text.partition("=")[0]] for text in set(sides[0]) - set(sides[1])]
    cited = {*_cited(one), *_cited(other)}
    return Difference(kind, case, any(rule in cited for reading in changed for rule in reading.rules(game)))


def _cited(found: Side) -> list[str]:
    if isinstance(found.position, Impossible):
        return [problem.rule for problem in found.position.problems]
    if ruling := found.ruling:
        # The pending decision is cited after any move, so it says nothing of this one.
        return [each.rule for each in (*ruling.because, *ruling.basis, *ruling.consequences[: len(ruling.effects)])]
    score = found.position.score()
    return [reason(note, found.position.readings).rule for note in (*score.notes, *score.remarks)]


def _kind(case: Case, one: Side, other: Side) -> Kind | None:
    """Nothing counts that is unknown, or guessed, on either side."""
    if isinstance(one.position, Impossible) or isinstance(other.position, Impossible):
        return Kind.POSITION if type(one.position) is not type(other.position) and not case.moves else None
    if not one.ruling or not other.ruling:
        first, second = one.position.score(), other.position.score()
        if first.winners and second.winners and first.winners != second.winners:
            return Kind.WINNER
        totals = [[tally.total.exact for tally in score.tallies] for score in (first, second)]
        return Kind.SCORE if any(None not in pair and len({*pair}) > 1 for pair in zip(*totals, strict=False)) else None
    rulings = (one.ruling, other.ruling)
    if any(not ruling.certain and ruling.verdict != "illegal" for ruling in rulings):
        return None
    reached = [(len(ruling.position.log), ruling.verdict) for ruling in rulings]
    if reached[0] != reached[1]:
        # Where one side stops at an earlier move, a shorter case shows it.
        return Kind.VERDICT if reached[0][0] == reached[1][0] else None
    if one.ruling.verdict != "legal" or any(ruling.after.unsettled_moves() for ruling in rulings):
        return None
    if one.ruling.after.game.write(one.ruling.after.scene()) == other.ruling.after.game.write(
        other.ruling.after.scene()
    ):
        ends = [ruling.events[-1].text for ruling in rulings]
        return Kind.OUTCOME if ends[0] != ends[1] else None
    return Kind.OUTCOME if _told(one.ruling) != _told(other.ruling) else Kind.STATE


def _told(ruling: Ruling) -> list[str]:
    return [event.text for event in ruling.events]


def smallest(found: Difference, sides: Sides) -> Difference:
    def shows(case: Case) -> bool:
        return (now := differ(case, sides)) is not None and now.kind is found.kind and now.on_point >= found.on_point

    return differ(shrink(found.case, shows, loads), sides) or found


def is_listed(found: Difference, sides: Sides) -> bool:
    """Whether a player who picks from the list of moves could come upon it."""
    if found.kind is not Kind.VERDICT:
        return True
    rulings = [side(found.case, readings).ruling for readings in sides]
    return any(each and each.attempt.move in each.position.moves() for each in rulings)
