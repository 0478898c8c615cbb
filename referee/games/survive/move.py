"""A move, and its notation."""

from functools import cache
from typing import NamedTuple

from referee.games.survive.pieces import CREATURES, Explorer, Explorers

EXPLORER_VERBS = ("walk", "board", "swim", "jump", "land")
TILE_VERBS = ("dolphin", "wind", "relocate")

STEP_OF = {
    "place": "setup",
    **dict.fromkeys(TILE_VERBS, "tile"),
    **dict.fromkeys((*EXPLORER_VERBS, "sail"), "move"),
    **{verb: verb for verb in ("sink", "reveal", "rescue", "roll")},
    **dict.fromkeys((*CREATURES, "pass"), "creature"),
}
"""The step of the turn that each verb belongs to. `repel` and `peek` have none."""

LOOSE = "move"
"""The verb of `C4 to C5`, which leaves the referee to see what moves."""


ANY = Explorer("")
"""The pick of a move that names no explorer."""


class Move(NamedTuple):
    verb: str
    path: tuple[str, ...] = ()
    what: str = ""
    """A back, a creature, `boat`, or where an explorer lands from."""
    who: Explorers = ()
    """The explorer picked, by colour, worth or both; or those rescued."""

    def __str__(self) -> str:
        picks = [_pick(explorer) for explorer in self.who]
        if self.verb == "land":
            words = ["land", *picks, *self.path, self.what and f"from {self.what}"]
        elif self.verb in TILE_VERBS:
            words = ["play", self.what or self.verb, *picks, *self.path]
        else:
            words = [self.verb, self.what, *picks, *self.path]
        return " ".join(filter(None, words))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def pick(self) -> Explorer:
        return self.who[0] if self.who else ANY

    @property
    def tile(self) -> str:
        """The held tile that this plays."""
        return f"move {self.what}" if self.verb == "relocate" else self.verb


def _pick(explorer: Explorer) -> str:
    return f"{explorer.colour} worth {explorer.worth}".strip() if explorer.worth else explorer.colour


PASS = Move("pass")
REPEL = Move("repel")
ROLLS = [Move("roll", (), creature) for creature in CREATURES]


class MovesTo(dict[str, Move]):
    """One piece's moves by their last hex, each built once."""

    def __init__(self, start: Move) -> None:
        super().__init__()
        self._start = start

    def __missing__(self, target: str) -> Move:
        verb, path, what, who = self._start
        move = self[target] = Move(verb, (*path, target), what, who)
        return move


@cache
def moves_to(verb: str, origin: str = "", what: str = "", who: Explorers = ()) -> MovesTo:
    return MovesTo(Move(verb, (origin,) if origin else (), what, who))
