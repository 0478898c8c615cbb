"""One effect of a character, depth, manta, reef or tribe. Its verb is its phrase in icons.yaml, less the number."""

from typing import Any, NamedTuple

from referee.core.amounts import Span
from referee.games.aquatica.printed_numbers import create_printed_number

TYPES = ("shark bay", "sunken ships", "decayed civilizations", "ocean volcanoes", "frosty depths")
FROSTY_DEPTHS = TYPES[-1]
RESOURCES = ("coins", "power", "either")
_NUMBER_FIRST = ("coral", "more", "power per defended")
_NUMBER_LAST = ("raise", "raise up to", "score", "take back", "seed", "discard", "place reef")


class Effect(NamedTuple):
    verb: str
    n: int = 1
    what: str = ""
    """The type of location that power is limited to, or the place that a step of a Scout is about."""
    parts: tuple[Effect, ...] = ()
    """The choices of an `or`, or what `others` must do."""
    span: Span | None = None
    """In place of `n`, where a resource's number is not known."""
    key: str = ""
    """The key of the line that would settle what is not known."""

    def __str__(self) -> str:
        verb, n = self.verb, self.span or self.n
        coins = f"{n} coin{'s' * (n != 1)}"
        if verb in RESOURCES:
            power = f"{n} power" + f" for {self.what}" * bool(self.what)
            return {"coins": coins, "power": power, "either": f"{coins} or {power}"}[verb]
        if verb == "?":
            return f"{self.what} ?".strip()
        if self.parts:
            return " or ".join(map(str, self.parts)) if verb == "or" else f"others {self.parts[0]}"
        if verb == "replay":
            return f"replay for {coins}" if n else verb
        return (
            f"{n} {verb}"
            if verb in _NUMBER_FIRST
            else f"{verb} {n}"
            if verb in _NUMBER_LAST
            else f"{verb} {self.what}".strip()
        )

    @property
    def is_resource(self) -> bool:
        return self.verb in RESOURCES

    @property
    def is_open(self) -> bool:
        """Whether it stands for a part of a card that is not known."""
        return self.verb in ("?", "maybe more")

    @property
    def may_bind_opponents(self) -> bool:
        return self.is_open or self.verb in ("others", "tire others")

    @property
    def choices(self) -> tuple[Effect, ...]:
        return self.parts if self.verb == "or" else (self,)

    def size(self, giver: str) -> Any:
        """How much of the resource it gives. A number that is not known asks when it decides."""
        if self.span is None:
            return self.n
        which = " the second time" * (" second " in self.key)
        how = "many coins" if self.verb == "coins" else "much power"
        return create_printed_number(self.key, f"How {how} does {giver} give{which}?", self.span)


UNKNOWN = Effect("?")
NOTHING = Effect("nothing")
UNKNOWN_FOR_OPPONENTS = Effect("?", what="others")
"""An unknown card text that is known to include an effect for each opponent."""
