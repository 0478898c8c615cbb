"""Replays the entries of a stored log, and reports how far it got."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.core.errors import BadInput, Unsettled
from referee.core.game import Attempt
from referee.core.origin import READINGS_MARKER
from referee.core.position import Position
from referee.core.ruling import IllegalMove, Ruling
from referee.core.secrecy import redact_refusal

_AUDIT_ADVICE = "Correct the log; `referee audit` gives the full ruling."


class LogEntry(NamedTuple):
    attempt: Attempt[Any]
    line: int
    where: str
    follows_marker: bool
    """True if `READINGS_MARKER` comes just before this move."""
    syntax_error: BadInput | None = None
    """Why the line cannot be parsed under the file's own readings. Without `parse_readings`, the move is its text."""
    parse_readings: dict[str, str] | None = None
    """The earlier defaults under which such a line can be parsed, by reading name."""


class Replay(NamedTuple):
    position: Position
    """The position after the moves that could be replayed."""
    unplayed: Sequence[LogEntry] = ()
    error: BadInput | None = None
    """Why the first of `unplayed` could not be replayed."""

    def require_position(self) -> Position:
        """Return the position after the whole log. Raise the error of its first unreadable line, or else `error`."""
        if self.error:
            syntax_errors = (entry.syntax_error for entry in self.unplayed if not entry.parse_readings)
            raise next(filter(None, syntax_errors), self.error)
        return self.position

    def list_marker_lines(self) -> list[str]:
        """Return the log lines that must precede a new move, so that it is replayed under the file's own readings."""
        return [READINGS_MARKER] if self.position.needs_readings_marker() else []

    def list_notices(self, with_location: bool = True) -> list[str]:
        """Return a sentence on the other readings that were used, and one on the moves that were not replayed."""
        notices = []
        if overrides := self.position.log_readings:
            names = ", ".join(f"{name}={value}" for name, value in overrides.items())
            notices.append(f"The log is replayed under {names}, as it is not legal under the current readings.")
        if self.error:
            problem = self.error.problems[0]
            location = f"{problem.where}: " if with_location else ""
            advice = f" {problem.suggestion}" if problem.suggestion != _AUDIT_ADVICE else ""
            outcome = "This is the position before that move, and the rest of the log is kept."
            notices.append(f"{location}{problem.cause}{advice} {outcome}")
        return notices

    def to_json(self) -> dict[str, Any]:
        """Return the key `replay` for a command's JSON, or no key if the whole log is legal as it stands."""
        if not (notices := self.list_notices()):
            return {}
        line = self.unplayed[0].line if self.unplayed else None
        details = {"readings": self.position.log_readings, "unplayed": len(self.unplayed), "line": line}
        return {"replay": details | {"notices": notices}}


def rule_on_entry(position: Position, entry: LogEntry) -> Ruling:
    if entry.syntax_error:
        readings = position.get_current_readings()
        if not entry.parse_readings or any(readings[name] != value for name, value in entry.parse_readings.items()):
            raise entry.syntax_error
    try:
        ruling = Ruling(position, entry.attempt)
    except BadInput as error:
        raise error.at(entry.where) from None
    # Each earlier move has a ruling of its own, which says what a reading would change in it.
    ruling.look_back = ruling.verdict != "legal"
    return ruling


def replay_strictly(position: Position, entries: Sequence[LogEntry]) -> Replay:
    """Replay `entries` under the readings in force in `position`, up to the first move that is not legal."""
    for index, entry in enumerate(entries):
        try:
            position = _play_entry(position, entry)
        except BadInput as error:
            return Replay(position, entries[index:], error.at(entry.where))
    return Replay(position)


def _play_entry(position: Position, entry: LogEntry) -> Position:
    player, move = entry.attempt
    if player is None and not entry.syntax_error and position.lists(move):
        return position.play(move)
    ruling = rule_on_entry(position, entry)
    if ruling.verdict == "illegal":
        raise BadInput(f"The logged move {IllegalMove(redact_refusal(ruling))}", _AUDIT_ADVICE, entry.where)
    if ruling.verdict == "depends":
        lines = " or ".join(f"`{reply.line}`" for reply in ruling.needs[0].answers)
        raise Unsettled(f"The logged move {IllegalMove(ruling)}", f"Add {lines}.", entry.where)
    return ruling.after
