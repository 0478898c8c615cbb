"""The lines that go under any game's drawing."""

from collections.abc import Callable

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.unknown import Question


def pending_line[S](pending: Callable[[S], Note], state: S) -> str:
    try:
        return pending(state).text
    except Question:
        return "Whose turn it is, or how far it has gone, is not typed."


def changed_readings(readings: Readings) -> list[str]:
    """One line, or none."""
    line = "; ".join(f"{reading.name}: {value}" for reading, value in readings.changed())
    return [line] if line else []
