"""A score, item by item. What is unknown widens it to a range."""

from collections.abc import Mapping
from math import inf
from typing import Any, NamedTuple

from referee.core.notes import Note
from referee.core.words import listed


class Points(NamedTuple):
    low: int
    high: float
    """Infinite where nothing bounds it."""

    @classmethod
    def of(cls, points: int) -> Points:
        return cls(points, points)

    def __str__(self) -> str:
        if self.high == inf:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    @property
    def exact(self) -> int | None:
        return self.low if self.low == self.high else None

    def to_json(self) -> dict[str, float | None]:
        return {"points": self.exact, "low": self.low, "high": None if self.high == inf else self.high}


class Item(NamedTuple):
    what: str
    points: Points


class Tally(NamedTuple):
    player: str
    items: list[Item]

    @property
    def total(self) -> Points:
        return Points(sum(item.points.low for item in self.items), sum(item.points.high for item in self.items))


def in_the_running(totals: Mapping[str, Points]) -> list[str]:
    """Those who could have the most."""
    floor = max(total.low for total in totals.values())
    return [player for player, total in totals.items() if total.high >= floor]


def is_settled(totals: Mapping[str, Points]) -> bool:
    """Whether all who could have the most do have it."""
    leaders = in_the_running(totals)
    return len(leaders) == 1 or all(totals[player].exact is not None for player in leaders)


class Score(NamedTuple):
    tallies: list[Tally]
    winners: list[str]
    """Empty when something unknown decides who wins."""
    contenders: list[str]
    """All who could be among the winners."""
    final: bool
    notes: list[Note]
    """What the outcome rests on."""
    remarks: list[Note]

    @property
    def sums(self) -> str:
        return ", ".join(f"{tally.player} {tally.total}" for tally in self.tallies)

    @property
    def outcome(self) -> str:
        """The end of the game in a sentence."""
        verb = "share the win" if len(self.winners) > 1 else "wins"
        who = f"{listed(self.winners)} {verb}" if self.winners else self.describe_missing_winner()
        return f"The game is over, and {who}: {self.sums}."

    def describe_missing_winner(self) -> str:
        """Return the phrase for a score without `winners`. Without `contenders` either, it is a lost solo game."""
        return "the winner is not known" if self.contenders else f"{self.tallies[0].player} loses"

    def to_json(self) -> dict[str, Any]:
        scores = [
            {"player": tally.player, **tally.total.to_json()}
            | {"items": [{"what": item.what, **item.points.to_json()} for item in tally.items]}
            for tally in self.tallies
        ]
        return {"final": self.final, "scores": scores, "winners": self.winners, "contenders": self.contenders}
