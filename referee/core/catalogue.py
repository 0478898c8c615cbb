"""A game's rules in words, each clause with its source."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from referee.core import shipped
from referee.core.readings import Readings
from referee.core.words import Vocabulary

LINKS = ("requires", "overrides", "triggers")
WEAK_SOURCES = ("assumed", "community")
SOURCES = ("house", *WEAK_SOURCES, "publisher", "guide")
"""From the weakest to the firmest."""


class Clause(NamedTuple):
    source: str
    says: str
    section: str = ""
    """The guide's heading, or the reading that put these words in force."""


class Rule(NamedTuple):
    id: str
    clauses: dict[str, Clause]
    """The main clause, under the empty name, then those that have another source."""
    links: dict[str, list[str]]

    @property
    def main(self) -> Clause:
        return self.clauses[""]

    @property
    def says(self) -> str:
        """The whole rule, crediting each further clause to its own source."""
        return " ".join(f"({c.source}: {c.says})" if name else c.says for name, c in self.clauses.items())


class Catalogue:
    def __init__(self, game: str) -> None:
        self.game = game
        rules = (self._rule(key, entry) for key, entry in shipped.seed(game, "rules").items())
        self.rules = {rule.id: rule for rule in rules}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.rules.values())

    def _rule(self, key: str, entry: dict[str, Any]) -> Rule:
        parts = {"": entry} | entry.get("clauses", {})
        clauses = {name: Clause(part["source"], part["says"], part.get("section", "")) for name, part in parts.items()}
        links = {link: [f"{self.game}.{other}" for other in entry.get(link, [])] for link in LINKS}
        return Rule(f"{self.game}.{key}", clauses, links)

    def find(self, text: str) -> str:
        """The id that a text spells, with or without the game's name."""
        if text in self.rules:
            return text
        return Vocabulary("rule", self.rules, {name.partition(".")[2]: name for name in self.rules}).read(text)

    @property
    def sources(self) -> dict[str, str]:
        """What each source's name stands for in this game."""
        return dict(shipped.seed(self.game, "sources"))

    def cite(self, cites: str, readings: Readings) -> tuple[str, Clause]:
        """The id and the words in force for `rule` or `rule/clause`, which a reading may have replaced."""
        key, _, name = cites.partition("/")
        rule = self.rules[f"{self.game}.{key}"]
        for reading, value in readings.changed():
            if cites in reading.governs:
                chosen = reading.values[value]
                return rule.id, Clause(chosen.source, chosen.says, f"{reading.name}: {value}")
        return rule.id, rule.clauses[name]


@cache
def catalogue(game: str) -> Catalogue:
    return Catalogue(game)
