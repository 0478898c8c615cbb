"""What was read from a photo, with its doubts, until the players have settled them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from referee.core.errors import BadInput
from referee.core.game import AnyGame, Fields
from referee.core.position import Position, spell
from referee.core.record import Record
from referee.games import find_game
from referee.vision.photos import Array, Photo


class Alternative(NamedTuple):
    reading: str
    """As a file spells it."""
    chance: float


class Doubt(NamedTuple):
    place: str
    why: str
    alternatives: Sequence[Alternative]
    """The likeliest first."""


class Change(NamedTuple):
    place: str
    was: str
    now: str


class Written(NamedTuple):
    """A reader's result, once the lines that players gave are taken in."""

    position: Position
    readings: dict[str, str]
    """What stands at each place that is settled and not bare, with no secret in it."""
    doubts: list[Doubt]
    unseen: list[str]
    changes: list[Change]
    notes: list[str]
    seats: Sequence[str]
    """The players, where the photo shows who they are but not how they sit."""
    absent: Sequence[str]
    """Others who could be playing, with no piece in view."""


def record(game: AnyGame, fields: Fields, given: Sequence[str], readings: Sequence[str]) -> Record:
    try:
        read = Record(spell(fields), "the photo", find_game, given, readings, Path())
    except BadInput as error:
        # Nobody has seen the text that these lines are of.
        error.problems = [p._replace(where="" if p.where.startswith("the photo") else p.where) for p in error.problems]
        raise
    if read.log or read.start.game is not game:
        raise BadInput("A photo's position takes no log, and no other game.", "Write it, then use `play`.", "--given")
    return read


@dataclass(frozen=True, eq=False)
class Draft:
    photo: Photo
    outlines: dict[str, Array]
    """Each place's corners in the photo."""
    write: Callable[[Sequence[str]], Written]
    given: Sequence[str]

    def __post_init__(self) -> None:
        _ = self.written  # A line that cannot be is refused now.

    @cached_property
    def written(self) -> Written:
        return self.write(self.given)

    @property
    def position(self) -> Position:
        """With `?` for each place that is in doubt or unseen."""
        return self.written.position

    @property
    def doubts(self) -> list[Doubt]:
        return self.written.doubts

    def confirm(self, *lines: str) -> Draft:
        """The draft with lines such as `F4: beach, red` added. They win over what was read."""
        return replace(self, given=(*self.given, *lines))

    def dumps(self, secrets: bool = True) -> str:
        """The position's file, with comments on what is left to the players."""
        remarks = dict.fromkeys(self.written.unseen, "not in view")
        for place, _, alternatives in self.doubts:
            remarks[place] = " or ".join(f"`{reading}`" for reading, _ in alternatives) or "not clear"
        if self.written.seats:
            remarks["players"] = "a guess: list all who play, clockwise"
        text = ""
        for line in (self.position if secrets else self.position.view()).dumps().splitlines():
            remark = remarks.pop(line.partition(":")[0].strip(), "")
            text += f"{line}  # {remark}\n" if remark else f"{line}\n"
        return text + "".join(f"# {place}: {remark}\n" for place, remark in remarks.items())

    def overlay(self, kind: str = "png") -> bytes:
        """The photo with each place's name and reading drawn on it, as a `png`, `jpeg` or `webp` file."""
        from referee.vision import overlay

        return overlay.encoded(overlay.labelled(self), kind)

    def to_json(self) -> dict[str, Any]:
        doubts = [d._asdict() | {"alternatives": [each._asdict() for each in d.alternatives]} for d in self.doubts]
        changes = [change._asdict() for change in self.written.changes]
        found = {"position": self.dumps(), "doubts": doubts, "unseen": self.written.unseen}
        return found | {"changes": changes, "notes": self.written.notes}
