"""A move, and its notation."""

from typing import NamedTuple

from referee.core.game import Judgement
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.pieces import Location, Manta, Reef
from referee.games.aquatica.state import State

UNSEEN = "card"
"""What a move calls a character that it does not name."""
FLIPPED = "flipped"
"""What a move and a file call a tribe that a solo player recruits without a manta."""


class Move(NamedTuple):
    verb: str
    name: str = ""
    """A card, a goal, a player or a row."""
    number: int = 0
    """A slot, or a place in a row or a pile."""
    by: int = 0
    """The depths to raise, the depth to copy, or the slot that a location goes into."""
    manta: Manta | None = None
    shown: Location | Reef | Effect | str = ""
    """What a `reveal` shows, or what else a move says."""

    def __str__(self) -> str:
        verb = {"hire": "recruit", "trim": "discard", "cash": "spend scored"}.get(self.verb, self.verb)
        words: list[object] = [
            verb,
            self.name,
            "at" * (self.verb == "recruit" and bool(self.name and self.number)),
            self.number,
        ]
        if self.by:
            words += [{"raise": "by", "copy": "depth", "exploit": "depth"}.get(verb, "into"), self.by]
        if self.manta:
            words += ["with" * (verb not in ("flip", "tire")), _asked_for(self.manta)]
        return " ".join(str(word) for word in [*words, self.shown] if word)


def _asked_for(manta: Manta) -> str:
    face = str(manta.face) * (manta.face.verb != "?" and manta.kind != "fifth")
    return " ".join(filter(None, [manta.kind, face, {None: "", True: "tired", False: "ready"}[manta.tired]]))


PASS, END, SCOUT, ACCEPT = Move("pass"), Move("end"), Move("scout"), Move("accept")
SKIP = Move("skip")
"""What a later move does to an effect that need not be carried out."""

Case = Judgement[State, Move]
