"""A rule with a number or a term of the game left out."""

import re
from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

_WORDS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"), 2))
_WORDS |= {12: "twelve", 15: "fifteen", 20: "twenty", 40: "forty", 50: "fifty", 60: "sixty", 70: "seventy"}
_VALUES = {word: value for value, word in _WORDS.items()}
# Not the number in a name, such as Zone 1, nor one that says which case is meant, such as "for two players".
_NUMBER = re.compile(
    r"(?<!zone )(?<!zones )(?<!zones 1 and )(?<!king )(?<!for )(?<!for one or )(?<!for two or )(?<!the )(?<!just )"
    rf"(?<!all )(?<![\w-])(\d+|{'|'.join(_VALUES)})\b(?!-)",
    re.IGNORECASE,
)
# Within a group, one term in place of another makes a rule false.
_TERMS = (
    ("clockwise", "counter-clockwise"),
    ("face up", "face down"),
    ("ready", "tired"),
    ("most", "fewest"),
    ("highest", "lowest"),
    ("latest", "earliest"),
    ("top row", "bottom row"),
    ("Surface", "Deep"),
    ("share the win", "play another round", "both lose"),
    ("at once", "only on the next turn"),
    ("shuffled apart", "shuffled together"),
)


class Blank(NamedTuple):
    text: str
    right: str
    wrong: list[str]
    """None for a number in digits, which is typed: among choices it would be taken for a choice's number."""


def near(value: int, chance: Random, taken: Collection[int] = ()) -> list[int]:
    """Two counts that could be mistaken for it."""
    step = 10 if value >= 30 and not value % 10 else 5 if value >= 15 and not value % 5 else 1
    around = (value + step * away for away in (-2, -1, 1, 2, 3))
    others = sorted((n for n in around if n > 0 and n not in taken), key=lambda n: abs(n - value))[:3]
    return chance.sample(others, min(len(others), 2))


def blanks(says: str, chance: Random) -> Iterator[Blank]:
    def blanked(spot: re.Match[str], wrong: list[str]) -> Blank:
        return Blank(f"{says[: spot.start()]}____{says[spot.end() :]}", spot[0].lower(), wrong)

    for spot in _NUMBER.finditer(says):
        value = _value(spot[0])
        # A range must still run upward.
        low = re.search(r"(\w+) (?:to|or) $", says[: spot.start()])
        high = re.match(r" (?:to|or) (\w+)", says[spot.end() :])
        taken = [*range(_value(low[1]) + 1 if low else 0), *range((high and _value(high[1])) or 999, 999)]
        taken += [*map(_value, re.findall(r"\w+", says)), *(n for n in range(99) if n not in _WORDS)]
        wrong = [] if spot[0].isdecimal() else [_WORDS[n] for n in near(value, chance, taken) if n in _WORDS]
        if (wrong or spot[0].isdecimal()) and len(re.findall(rf"\b{spot[0]}\b", says, re.IGNORECASE)) == 1:
            yield blanked(spot, wrong)
    for group in _TERMS:
        spots = [*re.finditer(rf"(?<![\w-])(?<!at )({'|'.join(group)})\b", says)]
        if len(spots) == 1:
            yield blanked(spots[0], [term for term in group if term != spots[0][0]])._replace(right=spots[0][0])


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else _VALUES.get(word.lower(), int(word.lower() == "one"))
