"""Picks a card's name out of the lines printed on it. Only a name read letter for letter is taken."""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from referee.vision import planes
from referee.vision.cards import ocr
from referee.vision.draft import Alternative
from referee.vision.photos import Array

_LOOKALIKES = str.maketrans("015i|", "olsll")
_NAME = re.compile(r"[A-Z][a-zA-Z'-]+(?: [A-Z][a-zA-Z'-]+){0,2}")
_NEAR = 0.6
"""How like a name a text must be for that name to be offered."""
_SHORT = 5.5
"""A line that is longer than this many times its height is usually small print."""


class Line(NamedTuple):
    corners: Array
    """From its top left."""
    text: str = ""
    score: float = 0.0

    @property
    def height(self) -> float:
        return ocr.extent(self.corners)[1]

    @property
    def middle(self) -> Array:
        return np.asarray(self.corners.mean(0))

    @property
    def letters(self) -> str:
        return _folded(self.text)

    @property
    def upright(self) -> Array:
        """A unit square that lies as the text does."""
        axes = (self.corners[[1, 3]] - self.corners[0]) / np.array(ocr.extent(self.corners))[:, None]
        return np.asarray(planes.SQUARE @ axes)

    def side(self, other: Line) -> int:
        """1 if the other is the next line down, -1 if it is the one before, and otherwise 0."""
        x, y = planes.project(np.linalg.inv(planes.framing(self.corners)), other.middle)
        reach = max(ocr.extent(other.corners)[0] / ocr.extent(self.corners)[0], 1) * 0.6
        return int(np.sign(y)) * bool(abs(x) < reach and 0.35 < abs(y) < 1.35)


def _folded(text: str) -> str:
    """Without spaces, marks or the numbers of icons, and with the letters that are hard to tell apart made one."""
    return re.sub(r"[\W_]", "", re.sub(r"\b\d+\b", "", text.lower()).translate(_LOOKALIKES))


def _pairs(lines: list[Line]) -> list[tuple[Line, Line, Line]]:
    """Each line with the next one down, and the two as one."""
    pairs = ((a, b) for a, b in permutations(lines, 2) if a.letters and b.letters and a.side(b) == 1)
    return [(a, b, Line(a.corners, f"{a.text} {b.text}", min(a.score, b.score))) for a, b in pairs]


class Reader:
    def __init__(self, picture: Array, names: Mapping[str, str]) -> None:
        """`names` goes from what is printed to a file's word."""
        self.picture, self.names = picture, {_folded(printed): name for printed, name in names.items()}
        self._texts: dict[tuple[bytes, bool], tuple[str, float]] = {}

    def name(self, line: Line) -> str:
        return self.names.get(line.letters, "") if line.score > 0.75 else ""

    def offers(self, line: Line) -> list[Alternative]:
        read, likeness = line.letters, dict[str, float]()
        for printed, name in self.names.items():
            is_part = min(len(read), len(printed)) > 2 and (
                read in printed or (printed in read and len(line.text.split()) < 4)
            )
            like = fuzz.ratio(read, printed) / 100
            likeness[name] = max(like + (1 - like) * 0.5 * is_part, likeness.get(name, 0))
        near = sorted((pair for pair in likeness.items() if pair[1] >= _NEAR), key=lambda pair: -pair[1])[:4]
        total = max(sum(like**4 for _, like in near), 1)
        return [Alternative(name, round(like**4 / total * 0.95, 3)) for name, like in near]

    def _read(self, corners: Array, enhanced: bool = False) -> Line:
        key = (corners.tobytes(), enhanced)
        if key not in self._texts:
            self._texts[key] = ocr.read(self.picture, corners, enhanced)
        return Line(corners, *self._texts[key])

    def _again(self, line: Line) -> Line:
        """Upside down if it made no sense, and then with more room round it and its contrast raised."""
        is_number = line.score > 0.6 and sum(map(str.isdigit, line.text)) * 2 >= len(line.text)
        if line.score < 0.95 and not self.name(line) and not is_number:
            flipped = self._read(np.roll(line.corners, 2, 0))
            line = max(line, flipped, key=lambda each: (bool(self.name(each)), each.score))
        if not self.name(line) and self.offers(line):
            roomy = planes.project(planes.framing(line.corners), planes.SQUARE * (1.1, 1.15))
            other = self._read(roomy, enhanced=True)._replace(corners=line.corners)
            line = other if self.name(other) else line
        return line

    def lines(self, boxes: list[Array]) -> list[Line]:
        """Reading takes time, so small print is left unread once a name is found."""
        lines = [Line(box) for box in boxes]
        for index, line in enumerate(lines):
            if np.divide(*ocr.extent(line.corners)) < _SHORT or not any(map(line.side, lines)):
                lines[index] = self._read(ocr.upright(self.picture, line.corners))
        if not self.titles(lines):
            lines = [line if line.score else self._read(ocr.upright(self.picture, line.corners)) for line in lines]
        is_named = bool(self.titles(lines))
        return [line if is_named and any(map(line.side, lines)) else self._again(line) for line in lines]

    def titles(self, lines: list[Line]) -> list[Line]:
        """Each line or pair of lines that is a name, and is not the end of a sentence or part of a longer name."""
        whole = [pair for pair in _pairs(lines) if self.name(pair[2])]
        used = [line for pair in whole for line in pair[:2]]
        alone = [(line, line, line) for line in lines if self.name(line) and not any(line is each for each in used)]

        def is_more(first: Line, last: Line, other: Line) -> bool:
            if self.name(other):  # That is on the next card of a stack.
                return False
            if first.side(other) == -1:
                return other.height > first.height * 0.7 and (len(other.letters) > 2 or not other.score)
            is_word = other.score > 0.85 and bool(re.fullmatch(r"[A-Z][a-zA-Z]{2,}", other.text))
            return last.side(other) == 1 and is_word and other.height > last.height * 0.85

        return [title for a, b, title in (*whole, *alone) if not any(is_more(a, b, other) for other in lines)]

    def strays(self, lines: list[Line], titles: list[Line]) -> list[Line]:
        """Lines that stand alone and look like those titles, yet were not taken. Each may be on a card of its own."""
        height = np.median([title.height for title in titles]) if titles else 0
        rest = (
            line for line in lines if not any(title.corners is line.corners or title.side(line) > 0 for title in titles)
        )
        alone = (
            line for line in rest if (self.name(line) and line.height > height * 0.9) or not any(map(line.side, lines))
        )
        alike = (line for line in alone if len(line.letters) > 3 and line.height > height * 0.75)
        return [
            line for line in alike if self.offers(line) or (titles and line.score > 0.9 and _NAME.fullmatch(line.text))
        ]

    def likeliest(self, lines: list[Line]) -> Line | None:
        """Of lines with no title, the one that is nearest to a name, or else the tallest with a word or two."""
        texts = [line for line in (*lines, *(pair[2] for pair in _pairs(lines))) if len(line.letters) > 2]
        texts = [line for line in texts if self.offers(line) or (line.score > 0.8 and len(line.text.split()) < 4)]
        return max(texts, key=lambda line: ([each.chance for each in self.offers(line)[:1]], line.height), default=None)
