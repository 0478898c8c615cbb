"""A move, and its notation."""

from typing import NamedTuple

from referee.core.game import Judgement
from referee.games.oceans.state import Cards, State

NEW = "new"
POOL = "gene pool"
DISCARDS = "discards"
STEP_OF = {
    **dict.fromkeys(("evolve", "migrate", "remove"), "cards"),
    **dict.fromkeys(("forage", "attack"), "feed"),
    "age": "age",
    **dict.fromkeys(("take", "draw deep", "discard", "draw"), "draw"),
}
"""The phase that each verb belongs to. The others answer a decision, or stand outside the turn."""


class Move(NamedTuple):
    verb: str
    first: str = ""
    """The species that acts or is acted on, or where something comes from."""
    second: str = ""
    card: str = ""
    number: int | None = None
    """The card's migration number."""
    amount: int | None = None
    """How much population, or a new species' place in its row."""
    side: str = ""
    left: Cards = ()
    """The cards that a `keep` leaves on the Gene Pool."""

    def __str__(self) -> str:
        card = [self.card, self.number, self.side]
        words: list[object]
        if self.verb == "migrate" and not self.card and self.number is None:
            words = [self.amount, "fish", self.first, self.second]
        elif self.verb == "migrate":
            words = [*card, self.first, self.second, self.amount]
        elif self.verb == "adjust":
            words = [self.amount, *card, "from", self.first, "to", self.second]
        elif self.verb == "discard" and not self.card:
            words = [self.amount, "card" if self.amount == 1 else "cards"]
        else:
            left = [word for held in self.left for word in (*held.names, held.number)]
            words = [self.first, self.second, self.amount, *card, *(["leave", *left] if left else [])]
        return " ".join([self.verb, *(str(word) for word in words if word not in ("", None))])

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS = Move("pass")
AGE = Move("age")
DRAW = Move("draw")
DRAW_DEEP = Move("draw deep")

Case = Judgement[State, Move]
