"""Where a position came from: its file and the moves since.

An answer to a question is a line added to the file, so the state under that answer is found by
reading the file with the line and making the moves again. The line that a ruling offers is
therefore exactly the one that it tried.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from referee.core.errors import Impossible
from referee.core.game import AnyGame, Attempt
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.unknown import Question
from referee.core.worlds import Lines

Past = tuple["Past", str | None, Any] | None
"""The moves made, newest outermost: (earlier moves, player, move). Positions share their common past."""

READINGS_MARKER = "current readings"
"""The log line that separates moves replayed under other readings from those made under the file's own."""


class ReadingsChange(NamedTuple):
    """An entry of a `Past` in place of a move. The later moves are made under `readings`."""

    readings: Readings


class Origin:
    def __init__(self, game: AnyGame, state: Any, read: Callable[[Lines], Any] | None = None) -> None:
        self.game = game
        self.state = state
        self.viewer: str | None = None
        """Who sees `state`, if it is a view of a dealt game from which moves are ruled on."""
        self._read = read
        self._latest: dict[Lines, tuple[Past, Any]] = {}

    def replay(self, lines: Lines, past: Past) -> Any:
        """The state after `past`, had the file held these lines."""
        reached, state = self._latest.get(lines, (None, None))
        attempts = []
        cursor = past
        while cursor is not None and cursor is not reached:
            cursor, player, move = cursor
            attempts.append(Attempt(player, move))
        if state is None or cursor is not reached:
            state = self._read(lines) if lines and self._read else self.state
        for attempt in reversed(attempts):
            state = advance(self.game, state, attempt)
        self._latest[lines] = past, state
        return state


def advance(game: AnyGame, state: Any, attempt: Attempt[Any]) -> Any:
    """Make a move that is known to have been made. Where it is illegal, the state is not the true one."""
    if isinstance(attempt.move, ReadingsChange):
        return state.under(attempt.move.readings)
    with suppress(Question):
        if attempt.player is None and attempt.move in game.moves(state):
            return game.apply(state, attempt.move, [])
    return carry_out(game, state, plan_of(game, state, attempt))[0]


def plan_of(game: AnyGame, state: Any, attempt: Attempt[Any]) -> list[Any]:
    """For a move that is taken to be legal, which rules out any answers under which it is not."""
    judgement = game.judge(state, attempt)
    if judgement.refusals:
        raise Impossible([])
    return judgement.plan


def carry_out(game: AnyGame, state: Any, plan: list[Any], events: list[Note] | None = None) -> tuple[Any, list[Note]]:
    """A caller that passes `events` keeps those that came before a question."""
    events = [] if events is None else events
    for move in plan:
        state = game.apply(state, move, events)
    return state, events


def rewind(past: Past, count: float = float("inf")) -> tuple[Past, list[Attempt[Any]]]:
    """The past without its last `count` moves, and those moves in order."""
    attempts: list[Attempt[Any]] = []
    while past is not None and len(attempts) < count:
        past, player, move = past
        attempts.append(Attempt(player, move))
    return past, attempts[::-1]


def count_moves_since_change(past: Past, max_count: int) -> int:
    """Return the number of moves in `past` after its last `ReadingsChange`, up to `max_count`."""
    move_count = 0
    while past is not None and move_count < max_count and not isinstance(past[2], ReadingsChange):
        past, move_count = past[0], move_count + 1
    return move_count


def filter_moves(attempts: list[Attempt[Any]]) -> list[Attempt[Any]]:
    """Return `attempts` without the entries that are a `ReadingsChange`."""
    return [attempt for attempt in attempts if not isinstance(attempt.move, ReadingsChange)]


def format_log(past: Past) -> list[str]:
    """Return the log lines for `past`, with `READINGS_MARKER` wherever the readings change between two moves."""
    lines: list[str] = []
    has_changed = False
    for attempt in rewind(past)[1]:
        if isinstance(attempt.move, ReadingsChange):
            has_changed = bool(lines)
        else:
            lines += [READINGS_MARKER, str(attempt)] if has_changed else [str(attempt)]
            has_changed = False
    return lines
