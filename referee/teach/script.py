"""A page to read aloud to a table. Each sentence is a rule of the catalogue."""

from typing import NamedTuple

from referee.core import shipped
from referee.core.catalogue import catalogue
from referee.core.readings import defaults

_MARKS = {"assumed": " (This is the referee's own default.)", "community": "*"}


class Part(NamedTuple):
    heading: str
    text: str
    rules: list[str]


def script(game: str) -> list[Part]:
    book, parts = catalogue(game), []
    for heading, names in shipped.seed(game, "script").items():
        cited = [book.cite(name, defaults(game)) for name in names]
        text = " ".join(clause.says + _MARKS.get(clause.source, "") for _, clause in cited)
        parts.append(Part(heading, text, [*dict.fromkeys(rule for rule, _ in cited)]))
    if any("*" in part.text for part in parts):
        parts.append(Part("Sources", "What has a * is known from players, and not from the publisher.", []))
    return parts
