"""Readings, where sources disagree or are silent, and house rules."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from referee.core import shipped
from referee.core.errors import BadInput, quoted
from referee.core.words import NUMBER_WORDS, Vocabulary, number, plain


class Value(NamedTuple):
    source: str
    says: str


class Reading(NamedTuple):
    name: str
    why: str
    values: dict[str, Value]
    default: str
    guide: str | None
    earlier: str | None
    """The value that was the default in an earlier release, under which stored logs may have been written."""
    governs: list[str]
    synonyms: list[str]
    house_rule: bool
    is_key: bool
    """A file may also give it as a key of its own."""
    modules: list[str]
    """Those without which it makes no difference."""

    def rules(self, game: str) -> list[str]:
        """The ids of those that it governs."""
        return [*dict.fromkeys(f"{game}.{cites.partition('/')[0]}" for cites in self.governs)]

    def read(self, text: str) -> str:
        synonyms = {"true": "yes", "false": "no"} if "yes" in self.values else {}
        if text.isdigit() or self.default.isdigit():
            count = number(text)
            text = str(count) if self.default.isdigit() or count > 10 else NUMBER_WORDS[count]
        return Vocabulary(f"value of {self.name}", self.values, synonyms).read(text)


@cache
def offered(game: str) -> dict[str, Reading]:
    """The game's readings, then its house rules, by name."""
    seeds = shipped.seed(game, "readings")
    return {
        name: _reading(name, entry, house_rule=kind == "house rules")
        for kind, entries in seeds.items()
        for name, entry in entries.items()
    }


def governing(rule: str) -> list[Reading]:
    game = rule.partition(".")[0]
    return [reading for reading in offered(game).values() if rule in reading.rules(game)]


def _reading(name: str, entry: dict[str, Any], house_rule: bool) -> Reading:
    if "range" in entry:
        low, high = entry["range"]
        values = {str(n): Value("house", entry["says"].format(n)) for n in range(low, high + 1)}
    else:
        values = {value: Value(**fields) for value, fields in entry["values"].items()}
    default = str(entry.get("default", next(iter(values))))
    guide, synonyms = entry.get("guide"), entry.get("synonyms", [])
    more = (synonyms, house_rule, "key" in entry, entry.get("modules", []))
    return Reading(name, entry["why"], values, default, guide, entry.get("earlier"), entry["governs"], *more)


class Readings:
    """The value in force for every reading. Equal choices share one object, so it keys a memo cheaply."""

    def __init__(self, game: str, values: dict[str, str]) -> None:
        self.game = game
        self.values = values

    def __getitem__(self, name: str) -> str:
        return self.values[name]

    def changed(self) -> list[tuple[Reading, str]]:
        """Those that are not at their default."""
        return [(r, self.values[r.name]) for r in offered(self.game).values() if self.values[r.name] != r.default]

    def get_differences(self, other: Readings) -> dict[str, str]:
        """Return the values that differ from those of `other`, by reading name."""
        return {name: value for name, value in self.values.items() if value != other.values[name]}

    def rivals(self, names: Container[str]) -> Iterator[tuple[Reading, str]]:
        """Each other value of each of those readings. House rules are no rival readings."""
        for reading in offered(self.game).values():
            if reading.name in names and not reading.house_rule:
                yield from ((reading, value) for value in reading.values if value != self.values[reading.name])

    def name(self, text: str) -> str:
        """The reading that a text names."""
        known = offered(self.game)
        return Vocabulary("reading", known, {other: r.name for r in known.values() for other in r.synonyms}).read(text)

    def with_values(self, values: dict[str, str]) -> Readings:
        return _shared(self.game, tuple((self.values | values).items()))

    def with_value(self, name: str, text: str) -> Readings:
        return self.with_values({name: offered(self.game)[name].read(text)})

    def with_text(self, text: str) -> Readings:
        """Apply `guide`, or a comma list of `NAME=VALUE`. A named value wins over `guide`."""
        known = offered(self.game)
        preset: dict[str, str] = {}
        chosen: dict[str, str] = {}
        for item in filter(None, map(str.strip, text.split(","))):
            spelled, *value = map(str.strip, re.split("[=:]", item, maxsplit=1))
            if not value and plain(item) == "guide":
                preset = {reading.name: reading.guide for reading in known.values() if reading.guide}
                continue
            reading = known[self.name(spelled)]
            if not value:
                example = f"{reading.name}={list(reading.values)[-1]}"
                raise BadInput(f"{quoted(item)} gives no value.", f"Write it as `{example}`.")
            if reading.name in chosen:
                raise BadInput(f"{reading.name} is given twice.", "Keep one value.")
            chosen[reading.name] = reading.read(value[0])
        return self.with_values(preset | chosen)


class Watched(Readings):
    """Readings that remember which of them were consulted."""

    def __init__(self, readings: Readings, consulted: set[str] | None = None) -> None:
        super().__init__(readings.game, readings.values)
        self.consulted = set() if consulted is None else consulted

    def __getitem__(self, name: str) -> str:
        self.consulted.add(name)
        return self.values[name]

    def get_differences(self, other: Readings) -> dict[str, str]:
        """Return only the differences that were consulted, since the others have had no effect."""
        return {name: value for name, value in super().get_differences(other).items() if name in self.consulted}


@lru_cache(maxsize=256)
def _shared(game: str, values: Iterable[tuple[str, str]]) -> Readings:
    return Readings(game, dict(values))


def defaults(game: str) -> Readings:
    return _shared(game, tuple((reading.name, reading.default) for reading in offered(game).values()))
