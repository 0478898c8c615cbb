"""A table that is saved with every change."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from referee.core import files
from referee.core.errors import BadInput
from referee.table.table import Table


def _folder() -> Path:
    return platformdirs.user_data_path("referee", appauthor=False) / "tables"


def latest() -> Path:
    found = sorted(_folder().glob("*.yaml"), key=lambda path: path.stat().st_mtime)
    if not found:
        raise BadInput("No table has been kept yet.", "Start one with `referee table`.", "--last")
    return found[-1]


class Kept:
    """With no path, the first change makes a file in the user's data folder."""

    def __init__(self, table: Table | None, path: Path | None, is_saved: bool) -> None:
        self.table, self.path = table, path
        self._on_disk = table.text if table and is_saved else None
        self._earlier: list[Table] = []

    @classmethod
    def open(cls, path: Path) -> Kept:
        return cls(Table(files.read(str(path)), str(path), path.parent), path, is_saved=True)

    @property
    def is_saved(self) -> bool:
        return self._on_disk is not None

    def refresh(self) -> bool:
        """Take in what an editor or another command has written since. Says whether there was any."""
        if not self.path or self._on_disk is None:
            return False
        if not os.path.lexists(self.path):
            self._on_disk = None
            return False
        if (text := files.read(str(self.path))) == self._on_disk:
            return False
        self.table, self._on_disk, self._earlier = Table(text, str(self.path), self.path.parent), text, []
        return True

    def change(self, table: Table) -> None:
        """If it cannot be written, nothing changes."""
        self._write(table)
        self._earlier += [self.table] if self.table else []
        self.table = table

    def undo(self, table: Table) -> None:
        """The last change made here or, failing that, the last move of the log."""
        self._write(earlier := self._earlier[-1] if self._earlier else table.unplayed())
        self.table, self._earlier = earlier, self._earlier[:-1]

    def _write(self, table: Table) -> None:
        if self.path is None:
            files.make_room(_folder(), (), replace=True)
            names = (_folder() / f"{datetime.now():%Y-%m-%d}-{number}.yaml" for number in count(1))
            self.path = next(name for name in names if not os.path.lexists(name))
        files.write(self.path, table.text, replace=self.is_saved, unless_changed_from=self._on_disk)
        self._on_disk = table.text
