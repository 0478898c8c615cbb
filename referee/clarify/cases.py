"""Positions with a move to try in each, taken from the shipped examples."""

from collections.abc import Sequence
from contextlib import suppress

from referee.clarify.phrases import replay
from referee.clarify.trial import Contradicted, Trial
from referee.core.errors import BadInput
from referee.core.examples import Example, examples


def shipped(game: str) -> list[tuple[str, Example]]:
    """Each with its rule."""
    return [(rule, example) for rule, found in examples(game).items() for example in found]


def acted_out(example: Example, readings: Sequence[str] = ()) -> Trial:
    """Its position and its moves, with nothing claimed of them."""
    trial = Trial(readings)
    with suppress(BadInput, Contradicted):
        replay(example.parsed(), trial, lambda phrase: phrase.kind == "then")
    return trial
