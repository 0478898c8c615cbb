"""Reads the game, the readings and the initial state from a position file. The log is left to `Record`."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from referee.core import card_file, document
from referee.core.document import Entry
from referee.core.errors import BadInput, Impossible, Problem, quoted
from referee.core.game import AnyGame, Defect
from referee.core.readings import Readings, Watched, defaults, offered
from referee.core.sheet import Sheet, keyed
from referee.core.words import NOTHING, Vocabulary, number, plain
from referee.core.worlds import Lines

FORMAT = 1
KEYS = Vocabulary(
    "key", ["game", "format", "readings", "log", "title", "about", "dispute"], {"house rules": "readings"}
)

_HINTS = {
    "moves": "Moves that were made go under `log`; a count goes under `moves left`.",
    **dict.fromkeys(("note", "notes", "comment"), "Write `about`, or start the line with `#`."),
}

FindGame = Callable[[str], AnyGame]


class StateReader:
    """`given` lines and `readings` add to the text for this once. A card file is looked for in `folder`, if any.

    `consulted` gathers the name of each reading that is looked at from then on.
    """

    def __init__(
        self,
        text: str,
        name: str,
        find_game: FindGame,
        given: Sequence[str] = (),
        readings: Sequence[str] = (),
        folder: Path | None = Path(),
        consulted: set[str] | None = None,
    ) -> None:
        self.text, self.name, self.find_game, self.folder = text, name, find_game, folder
        self.root = document.parse(text, name)
        self.added_to = bool(given or readings)
        self._entries = [*self.root.entries(), *_given(tuple(given))]
        self.game = self._find_game()
        self._reading_keys = [reading.name for reading in offered(self.game.name).values() if reading.is_key]
        self.sheet = keyed(self._entries, self._key, self.game.is_open_ended)
        if "cards" in self.sheet:
            self.sheet["cards"] = [card_file.opened(entry, folder) for entry in self.sheet["cards"]]
        for entry in self.sheet.get("format", []):
            entry.read(_check_format)
        for entry in (*self.sheet.get("title", []), *self.sheet.get("about", [])):
            if entry.node.kind == "mapping":
                raise BadInput(f"`{entry.key}` has other keys under it.", "Check their indentation.", entry.where)
        self.stated_readings = self._read_stated_readings(readings).values
        """The values that the file or `readings` gives, by reading name. The others are at their defaults."""
        self._readings = defaults(self.game.name).with_values(self.stated_readings)
        if consulted is not None:
            self._readings = Watched(self._readings, consulted)
        self.state = self._read(self.sheet)

    def _find_game(self) -> AnyGame:
        for entry in reversed(self._entries):
            if KEYS.get(entry.key) == "game":
                return entry.read(self.find_game)
        for entry in self._entries:
            if KEYS.nearest(entry.key) == "game":
                KEYS.read(entry.key, entry.where)
        cause = "No `game:` line names the game." if self._entries else "The file is empty."
        raise BadInput(cause, "Start it with a line such as `game: survive`.", self.root.where)

    def _key(self, text: str) -> str:
        if key := KEYS.get(text) or self.game.key(text):
            return key
        if plain(text) in self._reading_keys:
            return plain(text)
        hints = {plain(name): "Put it under `readings:`." for name in offered(self.game.name)} | _HINTS
        words = [*KEYS.words, *self.game.keys, *self._reading_keys]
        known = Vocabulary("key", words, hints=hints | dict(self.game.key_hints))
        raise BadInput(f"{quoted(text)} is not a key.", known.suggest(text))

    def _read_stated_readings(self, options: Sequence[str]) -> Readings:
        stated = Readings(self.game.name, {})
        for entry in self.sheet.get("readings", []):
            if entry.node.kind == "mapping":
                keyed((line._replace(given=False) for line in entry.node.entries()), stated.name)
            if not NOTHING.get(entry.text) and entry.text.lower() != "default":
                stated = entry.read(stated.with_text)
        for name in self._reading_keys:
            stated = self.sheet.value(name, partial(stated.with_value, name), stated)
        try:
            for option in options:
                stated = stated.with_text(option)
        except BadInput as error:
            raise error.at("--reading") from None
        return stated

    def _read(self, sheet: Sheet) -> Any:
        own = Sheet((key, entries) for key, entries in sheet.items() if key not in KEYS.words)
        try:
            state, defects = self.game.read(own, self._readings)
        except BadInput as error:
            raise error.at(self.root.where) from None
        if defects:
            raise Impossible([self._problem(defect) for defect in defects])
        return state

    def _problem(self, defect: Defect) -> Problem:
        rule = f"{self.game.name}.{defect.note.cites.partition('/')[0]}"
        return Problem(defect.note.text, defect.suggestion, defect.where or self.root.where, rule)

    def read_state_with(self, lines: Lines) -> Any:
        """Return the state that the file gives with `lines` added. Raise Impossible if they contradict it."""
        sheet = Sheet(self.sheet)
        for key, entries in keyed(_given(lines), self._key).items():
            sheet[key] = [*sheet.get(key, []), *entries]
        try:
            return self._read(sheet)
        except BadInput as error:
            raise Impossible(error.problems) from None


def _given(lines: Lines) -> list[Entry]:
    return [entry for line in lines for entry in _given_line(line)]


@lru_cache(maxsize=1024)
def _given_line(line: str) -> tuple[Entry, ...]:
    return tuple(document.parse_given(line).entries())


def _check_format(text: str) -> None:
    if number(text) != FORMAT:
        raise BadInput(f"This referee reads format {FORMAT}, not {quoted(text)}.", "Install a newer one.")
