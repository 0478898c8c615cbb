"""What can happen to one player's pieces before that player's next turn."""

from fractions import Fraction
from typing import Any, NamedTuple


class Threat(NamedTuple):
    text: str
    moves: list[str]
    fatal: bool
    die: Fraction | None
    """The odds of the rolls that it needs."""
    back: Fraction | None
    """Those of the hidden face that it needs."""
    rules: list[str]
    unless: str = ""
    """What it takes for granted that the position does not say."""

    @property
    def chance(self) -> Fraction:
        return (self.die or Fraction(1)) * (self.back or 1)


class Exposure(NamedTuple):
    piece: str
    place: str
    chance: Fraction
    """Of its loss, under the best plan against it that was found."""
    threats: list[Threat]
    safety: list[list[str]]
    """The moves of each turn on the shortest way, or none if no way was found."""


class Outlook(NamedTuple):
    player: str
    turns: list[str]
    """Who plays first."""
    pieces: list[Exposure]
    ending: Fraction | None
    """The chance that the next hidden face ends the game. None where the position does not say."""
    ending_text: str
    left_out: list[str]


def to_json(value: Any) -> Any:
    """Odds become decimals."""
    if hasattr(value, "_asdict"):
        return {name: to_json(part) for name, part in value._asdict().items()}
    if isinstance(value, list):
        return [to_json(part) for part in value]
    return round(float(value), 4) if isinstance(value, Fraction) else value
