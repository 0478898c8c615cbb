"""A position file as a value. Each change gives new text, in which nothing that the user wrote is lost."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from referee import api
from referee.core import files
from referee.core.append import appended
from referee.core.errors import BadInput, Unsettled
from referee.core.game import Fields
from referee.core.position import spell
from referee.core.record import Record
from referee.core.ruling import Ruling
from referee.games import find_game

EARLIER = "# Earlier, before a change by hand:\n"


class Table:
    """With no `folder`, the text may name no card file."""

    def __init__(self, text: str, name: str = "the position", folder: Path | None = None) -> None:
        self.text, self.name, self.folder = text, name, folder
        self.record = self._read(text)
        self.replay = self.record.replay()
        self.position = self.replay.position

    @classmethod
    def blank(cls, game: str) -> Table:
        return cls(spell({"game": find_game(game).name, "players": ", ".join(seat_names(game, 2))}))

    def _read(self, text: str, given: Sequence[str] = ()) -> Record:
        return Record(text, self.name, find_game, given, folder=self.folder)

    def _with(self, text: str) -> Table:
        """Return a table for the edited `text`. Raise BadInput if the edit makes a logged move illegal."""
        table = Table(text, self.name, self.folder)
        if table.replay.error and len(table.replay.unplayed) > len(self.replay.unplayed):
            raise table.replay.error
        if table.position.log_readings and not (self.position.log_readings or self.replay.error):
            table.record.position()  # Raises the error that the log gives under the file's own readings.
        return table

    def _spelled(self, fields: Fields, log: Sequence[str]) -> str:
        words = {key: " ".join(self.record.field(key).split()) for key in ("title", "about", "dispute")}
        head = {"game": fields["game"]} | {key: text for key, text in words.items() if text}
        return spell(head | fields | ({"log": [*log]} if log else {}))

    @cached_property
    def _is_plain(self) -> bool:
        """Whether it is spelled as the referee would, so that spelling it anew loses nothing."""
        return self.text.partition(EARLIER)[0] == self._spelled(self.record.start.fields(), self._log)

    @property
    def _log(self) -> list[str]:
        return self.record.format_log()

    def _rewritten(self, fields: Fields, log: Sequence[str], keep: bool = False) -> Table:
        """What the new text does not hold stays below it, as comments."""
        body, mark, older = self.text.removeprefix("\ufeff").partition(EARLIER)
        kept = mark + older
        if keep or not self._is_plain:
            kept = EARLIER + "".join(f"# {line}\n" for line in body.splitlines()) + _commented(kept)
        return self._with(self._spelled(fields, log) + kept)

    def played(self, rulings: Sequence[Ruling]) -> Table:
        """With the moves of `rulings` logged. Logged moves that could not be replayed are kept as comments."""
        moves = [str(ruling.attempt) for ruling in rulings]
        if self._is_plain or self.folder is None or self.replay.unplayed:
            log = [*self.record.format_log(len(self.position.log)), *self.replay.list_marker_lines(), *moves]
            return self._rewritten(self.record.start.fields(), log, keep=bool(self.replay.unplayed))
        return self._with(appended(self.record, moves, self.folder))

    def unplayed(self) -> Table:
        """Without the last move of the log."""
        if not self.position.log:
            raise BadInput("There is nothing to undo.", "Type a line again to change it.")
        log = self.record.format_log(len(self.position.log) - 1)
        lines = self.text.splitlines(keepends=True)
        del lines[self.record.log[-1].line - 1]
        edited = self._first_like(self.record, log, iter(["".join(lines)]))
        return edited or self._rewritten(self.record.start.fields(), log, keep=bool(self.replay.unplayed))

    def told(self, line: str) -> Table:
        """With a line about the file's own position, from which the log starts. That is what a question asks for."""
        wanted = self._read(self.text, [line])
        log = wanted.format_log()
        return self._first_like(wanted, log, self._edits(line)) or self._rewritten(wanted.start.fields(), log)

    def put(self, line: str) -> Table:
        """With a line about the table as it stands now."""
        if not self.position.log or self.position.unsettled_moves() or isinstance(self.replay.error, Unsettled):
            return self.told(line)
        return self.laid_out(self._read(self.position.dumps(), [line]).replay().require_position().fields())

    def laid_out(self, fields: Fields, keep: bool = False) -> Table:
        """With these in place of the table as it stands now. If a log ends here, or with `keep`, the old lines stay."""
        record = self._read(spell(fields))
        log = record.format_log()
        return self._rewritten(record.start.fields(), log, keep or log != self._log)

    def _edits(self, line: str) -> Iterator[str]:
        """The user's text with the line in place of its key's, or at the end."""
        key, _, value = line.partition(":")
        old = re.compile(
            rf"^([ \t]*{re.escape(key.strip())}[ \t]*:)([^#\r\n]*?)([ \t]+#[^\r\n]*)?(?=\r?$)", re.I | re.M
        )
        # A remark on a `?` goes with it.
        yield old.sub(lambda was: f"{was[1]} {value.strip()}{(was[3] or '') * ('?' not in was[2])}", self.text, count=1)
        newline = "\r\n" if "\r\n" in self.text else "\n"
        yield self.text.rstrip("\r\n") + newline + line.strip() + newline

    def _first_like(self, wanted: Record, log: list[str], texts: Iterator[str]) -> Table | None:
        """An edit is trusted once it is read back."""
        for text in () if self._is_plain else texts:
            with suppress(BadInput):
                other = self._with(text)
                if other.record.start == wanted.start and other._log == log:
                    return other
        return None

    def copy_to(self, path: Path, replace: bool = False) -> None:
        """A card file's name holds only beside the original, so elsewhere the cards are written out."""
        try:
            same = Table(self.text, self.name, path.parent).position == self.position
        except BadInput:
            same = False
        files.write(path, self.text if same else self._spelled(self.record.start.fields(), self._log), replace=replace)

    def seating(self, text: str) -> Table:
        """With a seat for each of the game's usual names that the text brings in. They sit in the usual order."""
        players, game = self.position.players, self.position.game
        usual = seat_names(game.name, game.player_counts[-1])
        named = [name for name in usual if name in players or re.search(rf"\b{name}(s|\d*)\b", text, re.IGNORECASE)]
        if self._log or named == players or [name for name in named if name in players] != players:
            return self
        return self.told(f"players: {', '.join(named)}")


def _commented(text: str) -> str:
    return "".join(line if line.startswith("#") else f"# {line}" for line in text.splitlines(keepends=True))


@cache
def seat_names(game: str, count: int) -> list[str]:
    return api.new(game, count).players
