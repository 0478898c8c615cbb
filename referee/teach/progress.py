"""What a learner has done, kept in one file in the user's data folder."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from referee.core import files
from referee.core.errors import BadInput

FORMAT = 1
OWED = 2
"""A rule that was got wrong comes back until it is answered right this often."""


class Learned:
    """For one game."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.done: list[str] = stored.get("done", [])
        """Lessons, by id."""
        self.tasks: dict[str, int] = stored.get("tasks", {})
        """How many tasks are done, in each lesson that is under way."""
        self.wrong: dict[str, int] = stored.get("wrong", {})
        """How many right answers each rule is owed."""
        self.met: list[str] = stored.get("met", [])
        """The rules that the coached game has explained."""
        self.game: str = stored.get("game", "")
        """The coached game that is under way, as a position file."""

    def reached(self, lesson: str, task: int, of: int) -> None:
        self.tasks[lesson] = task
        if task >= of:
            del self.tasks[lesson]
            self.done = [*dict.fromkeys([*self.done, lesson])]

    def missed(self, rules: Iterable[str]) -> None:
        self.wrong |= dict.fromkeys(sorted(rules), OWED)

    def got_right(self, rule: str) -> None:
        self.wrong = {name: left for name, n in self.wrong.items() if (left := n - (name == rule)) > 0}

    def is_sound(self) -> bool:
        lists, counts = (self.done, self.met), (self.tasks, self.wrong)
        return (
            isinstance(self.game, str)
            and all(isinstance(each, list) and all(isinstance(name, str) for name in each) for each in lists)
            and all(isinstance(each, dict) and all(type(n) is int and n >= 0 for n in each.values()) for each in counts)
        )


class Progress:
    """The file is read again for each change, so that two sittings at once both count."""

    def __init__(self) -> None:
        self.path = platformdirs.user_data_path("referee", appauthor=False) / "progress.json"
        self._notices: dict[str, bool] = {}
        self._games: dict[str, Any] = {}
        self.is_saved = True

    def of(self, game: str) -> Learned:
        self._read()
        return Learned(self._games.get(game, {}))

    @contextmanager
    def changing(self, game: str) -> Iterator[Learned]:
        yield (learned := self.of(game))
        self._games[game] = self._games.get(game, {}) | vars(learned)
        if self.is_saved:
            try:
                files.make_room(self.path.parent, (), replace=True)
                files.write(self.path, json.dumps({"format": FORMAT, "games": self._games}, indent=1), replace=True)
            except BadInput as error:
                self._stop_saving(error.problems[0].cause)

    def notices(self) -> list[str]:
        """What the learner has yet to be told about the file."""
        new = [text for text, told in self._notices.items() if not told]
        self._notices = dict.fromkeys(self._notices, True)
        return new

    def _stop_saving(self, cause: str) -> None:
        self.is_saved = False
        self._notices.setdefault(f"Progress is not being saved in {self.path}. {cause}", False)

    def _read(self) -> None:
        if not self.is_saved:
            return
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > FORMAT:
                self._stop_saving("A newer referee wrote it.")
            elif not all(Learned(each).is_sound() for each in stored["games"].values()):
                raise ValueError
            else:
                self._games = stored["games"]
        except FileNotFoundError:
            pass
        except OSError as error:
            self._stop_saving(f"It cannot be read: {error.strerror}.")
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            self._put_aside()

    def _put_aside(self) -> None:
        names = (self.path.with_name(f"progress.damaged-{number}.json") for number in count(1))
        aside: Path = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(aside)
        except OSError as error:
            self._stop_saving(f"It is damaged, and cannot be moved aside: {error.strerror}.")
        else:
            self._notices[f"The progress file was damaged. It is kept as {aside}, and a new one is begun."] = False
