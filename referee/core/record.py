"""A position file: the position that it starts from, and its log."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from referee.core.document import Entry
from referee.core.errors import BadInput, printable
from referee.core.game import Attempt
from referee.core.log_replay import LogEntry, Replay, replay_strictly, rule_on_entry
from referee.core.origin import READINGS_MARKER, Origin
from referee.core.position import Position
from referee.core.readings import Watched
from referee.core.readings_search import get_earlier_defaults, replay_log
from referee.core.ruling import Ruling
from referee.core.state_reader import StateReader
from referee.core.words import NOTHING, plain


class Record(StateReader):
    @cached_property
    def start(self) -> Position:
        return Position(Origin(self.game, self.state, self.read_state_with), None, self.state)

    @cached_property
    def log(self) -> list[LogEntry]:
        return list(self._read_log())

    def field(self, key: str) -> str:
        """The `title`, `about` or `dispute`, where the file has one."""
        return self.sheet[key][-1].text if key in self.sheet else ""

    def get_dispute(self) -> Entry:
        """Return the entry that holds the moves which the file itself puts in dispute."""
        if not self.field("dispute"):
            raise BadInput("No move is given.", "Put one after the file's name; `referee moves` lists the legal ones.")
        return self.sheet["dispute"][-1]

    def audit(self) -> Iterator[tuple[LogEntry, Ruling]]:
        """A ruling on each logged move, up to the first that is not legal under the file's own readings."""
        position = self.start
        for entry in self.log:
            ruling = rule_on_entry(position, entry)
            yield entry, ruling
            if ruling.verdict != "legal":
                return
            position = ruling.after

    def position(self) -> Position:
        """Return the position after the log. Raise BadInput if a move is not legal under the file's own readings."""
        return replay_strictly(self.start, self.log).require_position()

    def replay(self) -> Replay:
        """Replay as much of the log as is legal under any readings."""
        return replay_log(self.start, self.log, get_earlier_defaults(self.game.name, self.stated_readings))

    def format_log(self, move_count: int | None = None) -> list[str]:
        """Return the lines for the first `move_count` logged moves, or for all, with the markers between them."""
        lines = []
        for entry in self.log[:move_count]:
            lines += [READINGS_MARKER, str(entry.attempt)] if entry.follows_marker else [str(entry.attempt)]
        return lines

    def _read_log(self) -> Iterator[LogEntry]:
        follows_marker = False
        for item in (item for entry in self.sheet.get("log", []) for item in entry.node.lines()):
            if plain(item.text) == READINGS_MARKER:
                follows_marker = True
            elif not NOTHING.get(item.text):
                attempts, error, parse_readings = self._parse_log_line(Entry("log", item, item.where, False))
                for attempt in attempts:
                    yield LogEntry(attempt, item.line, item.where, follows_marker, error, parse_readings)
                    follows_marker = False

    def _parse_log_line(self, entry: Entry) -> tuple[list[Attempt[Any]], BadInput | None, dict[str, str] | None]:
        """Return the attempts of a log line, with the `syntax_error` and `parse_readings` of their `LogEntry`."""
        try:
            return entry.read(self.start.attempts), None, None
        except BadInput as error:
            syntax_error = error
        earlier_defaults = get_earlier_defaults(self.game.name, self.stated_readings)
        readings = Watched(self.start.readings.with_values(earlier_defaults))
        state = self.state.under(readings)
        with suppress(BadInput):
            attempts = entry.read(Position(Origin(self.game, state), None, state).attempts)
            return attempts, syntax_error, readings.get_differences(self.start.readings)
        return [Attempt(None, printable(entry.text))], syntax_error, None
