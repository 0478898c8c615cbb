"""The readings under which a ruling would come out differently."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.core.errors import BadInput
from referee.core.hearing import Hearing, Verdict
from referee.core.origin import advance, count_moves_since_change, rewind
from referee.core.readings import Reading, Readings, Watched
from referee.core.score import Score
from referee.core.worlds import Lines

if TYPE_CHECKING:
    from referee.core.position import Position

LOOK_BACK = 10
"""How many earlier moves are made again under the other reading: about a turn, since it may have changed them too."""


class Alternative(NamedTuple):
    reading: str
    value: str
    verdict: Verdict
    text: str


def alternatives(position: Position, hearing: Hearing, look_back: bool) -> list[Alternative]:
    def rehear(readings: Readings) -> Hearing | None:
        # Where the other reading forbids an earlier move, it is tried from this move on.
        for count in (LOOK_BACK, 0) if look_back else (0,):
            with suppress(BadInput):
                return Hearing(position.game, _scene(position, readings, count), hearing.attempt)
        return None

    found = []
    for reading, value, readings in _rivals(position.readings, lambda watched: _summary(rehear(watched) or hearing)):
        other = rehear(readings)
        if other and _summary(other) != _summary(hearing):
            found.append(Alternative(reading.name, value, other.verdict, _text(reading, value, hearing, other)))
    return found


def other_scores(position: Position) -> list[Alternative]:
    """The readings under which others would win."""

    def score(readings: Readings) -> Score:
        return position.agreed(lambda state: position.game.score(state.under(readings)))

    scores = [(reading, value, score(readings)) for reading, value, readings in _rivals(position.readings, score)]
    return [
        Alternative(reading.name, value, "legal", " ".join(note.text for note in other.notes))
        for reading, value, other in scores
        if other.winners != position.score().winners
    ]


def _rivals(readings: Readings, run: Callable[[Readings], object]) -> Iterator[tuple[Reading, str, Readings]]:
    """Each other value of each reading that `run` consults."""
    run(watched := Watched(readings))
    for reading, value in readings.rivals(watched.consulted):
        yield reading, value, readings.with_values({reading.name: value})


def _scene(position: Position, readings: Readings, count: int) -> Callable[[Lines], Any]:
    earlier, attempts = rewind(position.past, count_moves_since_change(position.past, count))

    def scene(lines: Lines) -> Any:
        state = (position.origin.replay(lines, earlier) if attempts else position.scene(lines)).under(readings)
        for attempt in attempts:
            state = advance(position.game, state, attempt)
        return state

    return scene


def _summary(hearing: Hearing) -> tuple[Verdict, list[str]]:
    return hearing.verdict, [event.text for event in hearing.events] if hearing.verdict == "legal" else []


def _text(reading: Reading, value: str, ours: Hearing, other: Hearing) -> str:
    chosen = reading.values[value]
    whose = "the guide's wording" if value == reading.guide else f"another reading ({chosen.source})"
    if other.verdict != ours.verdict:
        effect = {"legal": "allow it", "illegal": "forbid it", "depends": "make it depend on more"}[other.verdict]
        return f"{whose.capitalize()} would {effect}. {chosen.says}"
    changes = [text for text in _summary(other)[1] if text not in _summary(ours)[1]]
    return " ".join([f"By {whose} the outcome differs. {chosen.says}", *changes])
