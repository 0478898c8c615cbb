"""What a game's coach may offer a learner, beyond playing."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class Glances(Protocol):
    def glance(self, seen: Any, player: str) -> list[tuple[str, str]]:
        """What matters for that player's decision, as labelled lines. One with no label is never wrapped."""


@runtime_checkable
class Glosses(Protocol):
    def gloss(self, state: Any, move: str, choices: Sequence[str]) -> str:
        """A few words on a listed move whose name could mislead."""


@runtime_checkable
class KnowsPieces(Protocol):
    def lifelike(self, text: str) -> str:
        """A position and its moves, with every number brought within what a real table could have."""
