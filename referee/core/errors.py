"""Bad input: a file that cannot be read, a move that cannot be parsed, a position that cannot exist."""

from typing import NamedTuple, Self

JOIN_CONTROLS = "\u200c\u200d"
"""ZWNJ and ZWJ, which are part of the spelling of Indic and Persian words."""


class Problem(NamedTuple):
    cause: str
    suggestion: str
    where: str = ""
    """The file and line, or the option, that holds the fault."""
    rule: str = ""

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        rule = f" [{self.rule}]" if self.rule else ""
        return printable(f"{place}{self.cause}{rule} {self.suggestion}")


class BadInput(ValueError):
    """Input that cannot be ruled on. Each of its `problems` has a place, a cause and a suggestion."""

    def __init__(self, cause: str = "", suggestion: str = "", where: str = "") -> None:
        super().__init__()
        self.problems = [Problem(cause, suggestion, where)]

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, where: str) -> Self:
        """Give a place to the problems that have none yet."""
        self.problems = [problem._replace(where=problem.where or where) for problem in self.problems]
        return self


class Impossible(BadInput):
    """A position that the rules could never give, with all of its defects."""

    def __init__(self, defects: list[Problem]) -> None:
        super().__init__()
        self.problems = defects


class Unsettled(BadInput):
    """A command cannot answer until the file says something that it leaves unknown."""


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal. A no-break space is a space."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    return "".join(char if char.isprintable() or char in JOIN_CONTROLS else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """A user's words, short enough for a message."""
    return f"`{text if len(text) <= 50 else text[:47] + '...'}`"
