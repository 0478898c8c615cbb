"""A move, and its notation."""

from typing import NamedTuple

from referee.core.game import Judgement
from referee.games.reef_rescue.state import State

ACTIONS = ("beam", "peek", "fin", "dive")
PUSHES = ("fin", "dive")


class Move(NamedTuple):
    verb: str
    places: tuple[str, ...] = ()
    what: str = ""
    """The face that is revealed."""

    def __str__(self) -> str:
        return " ".join([self.verb, *self.places, self.what]).rstrip()

    def __repr__(self) -> str:
        return f"<Move {self}>"


def one_by_one(verb: str, places: tuple[str, ...]) -> list[Move]:
    """A fin or a dive turns one tile at a time, so each further place is a move of its own."""
    return [Move("flip" if index else verb, (place,)) for index, place in enumerate(places)]


STOP = Move("stop")

Case = Judgement[State, Move]
