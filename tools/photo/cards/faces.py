"""The printed sides of cards and tiles. Only Aquatica's are modelled on a photo; the rest are our guesses."""

from string import capwords
from textwrap import wrap

import numpy as np
from numpy.random import Generator

from photo.cards.art import Colour, Print, colour, painting, typefaces
from referee.vision.photos import Array

FISH = np.array([(5, 0), (3, 2.6), (-1, 3), (-3, 1), (-5, 2.8), (-5, -2.8), (-3, -1), (-1, -3), (3, -2.6)]) / 10
_WORDS = [
    "gain",
    "take",
    "any",
    "other",
    "each",
    "your",
    "when",
    "may",
    "this",
    "species",
    "card",
    "play",
    "from",
    "after",
    "one",
    "1",
    "2",
    "3",
    "and",
    "the",
    "of",
]
_GOLD, _RED, _BLACK = (240, 195, 70), (225, 80, 65), (14, 12, 18)


class Edition:
    """One printing of a game: its cards share a frame, typefaces and the place of the name."""

    def __init__(self, chance: Generator, fine: float) -> None:
        self.chance, self.fine = chance, fine
        self.title, self.body = (typefaces()[chance.integers(len(typefaces()))] for _ in range(2))
        self.dark = chance.random() < 0.6
        self.frames = [colour(chance, 10, 110) if self.dark else colour(chance, 150, 255) for _ in range(2)]
        self.paper = colour(chance, 10, 90) if self.dark else tuple(chance.integers(195, 256, 3).tolist())
        self.ink = tuple(chance.integers(*((205, 256) if self.dark else (0, 50)), 3).tolist())
        self.border, self.letters = int(chance.choice([0, 1, 2, 3, 4])), chance.uniform(4.8, 7)
        self.capitals, self.plain = chance.random() < 0.3, chance.random() < 0.12
        self._paintings = [painting(chance) for _ in range(3)]

    def picture(self) -> Array:
        chance = self.chance
        if self.plain:
            return np.full((2, 2, 3), colour(chance, 60, 255), np.uint8)
        side = int(chance.integers(100, 256))
        x, y = chance.integers(257 - side, size=2)
        part = self._paintings[chance.integers(3)][y : y + side, x : x + side, chance.permutation(3)]
        return np.ascontiguousarray(np.rot90(part, int(chance.integers(4))))

    def _framed(self, width: float, height: float) -> Print:
        card = Print(width, height, self.fine, self.frames[self.chance.random() < 0.3])
        inner = (width / 2, height / 2, width - 2 * self.border, height - 2 * self.border)
        card.paste(inner, self.picture())
        # A figure stands out from its ground, and may hold something long and straight.
        for _ in range(0 if self.plain else self.chance.integers(4)):
            points = self.chance.uniform(0.08, 0.92, (self.chance.integers(3, 9), 2)) * (width, height)
            if self.chance.random() < 0.3:
                points = np.vstack([points[:2], points[1::-1] + 1.2])
            card.shape(points, (*colour(self.chance), int(self.chance.integers(90, 256))))
        if self.border > 1:
            card.panel(inner, None, (*self.ink, 110))
        return card

    def named(self, name: str, at: float | None, others: list[str]) -> Array:
        """`at` is how far down the name is; without, it runs up the left edge. The small print mentions `others`."""
        chance, card = self.chance, self._framed(63, 88)
        name = name.upper() if self.capitals else capwords(name)
        card.panel((31.5, 75, 63 - 2 * self.border, 22), (*self.paper, int(chance.integers(170, 256))))
        words = [*chance.choice(_WORDS, chance.integers(4, 12)), *(other.title() for other in others)]
        for row, line in enumerate(wrap(" ".join(chance.permutation(words)), 28)[:3]):
            card.write((31.5 + 6 * (at is None), 71 + row * 4.4, 46, 3.5), line, self.ink, self.body)
        if at is None:
            edge = Print(88, 12, self.fine, self.paper)
            edge.write((38, 6.5, 66, self.letters), name, self.ink, self.title)
            edge.disc((80, 6, 7, 7), colour(chance, 120, 255))
            card.paste((6, 44, 12, 88), np.ascontiguousarray(np.rot90(edge.pixels())))
            return card.pixels()
        lines = wrap(name, 15 if self.letters > 5.6 else 20)
        tall = self.letters * 1.08 * len(lines)
        middle = at * 88 + (tall / 2 if at < 0.3 else -tall / 2)
        card.panel((31.5, middle, 56, tall + 3), self.paper, (*self.ink, 90), 2)
        for row, line in enumerate(lines):
            card.write(
                (31.5, middle + tall * ((row + 0.5) / len(lines) - 0.5), 52, self.letters), line, self.ink, self.title
            )
        if at < 0.3:
            card.disc((9, 30, 9, 9), colour(chance, 40, 140))
            card.write((9, 30, 7, 6), str(chance.integers(1, 10)), (255, 255, 255), self.title)
        return card.pixels()

    def location(self, power: int, coins: int, points: int) -> Array:
        chance, card = self.chance, Print(50, 87, self.fine, _BLACK)
        card.paste((25, 43, 50, 67), self.picture())
        for x, price, ink in ((15.5, power, _RED), (28.5, coins, _GOLD)):
            card.write((x, 5.5, 5, 5.4), str(price), ink, self.title)
            card.disc((x + 4.2, 5.5, 3.8, 3.8), ink if ink is _GOLD else None, ink)
        card.write((24.5, 5.5, 4, 7), "/", (220, 220, 220), None)
        card.write((45, 5.5, 4, 3), str(chance.integers(1, 57)), (210, 200, 170), self.body)
        for depth in range(chance.integers(6)):
            card.disc((6.5, 71 - depth * 12, 10.5, 10.5), (28, 24, 70))
            card.write((6.5, 71 - depth * 12, 8, 4.6), f"+{chance.integers(1, 4)}", _GOLD, self.title)
        for x in (4, 11):
            card.disc((x, 82, 2.2, 5.5), _GOLD)
        card.write((7.5, 82, 4.2, 5.4), str(points), (245, 225, 170), self.title)
        card.disc((44, 82, 7, 7), colour(chance, 150, 255))
        return card.pixels()

    def back(self, width: float, height: float) -> Array:
        chance, card = self.chance, self._framed(width, height)
        ground = colour(chance, 40, 230)
        card.panel((width / 2, height / 2, width, height), (*ground, int(chance.integers(110, 256))))
        for ring in chance.uniform(0.2, 0.7, chance.integers(4)) * width:
            card.disc((width / 2, height / 2, ring, ring), None, self.ink)
        return card.pixels()

    def tile(self, width: float, height: float) -> Array:
        """The face of a tile: a few creatures on water."""
        chance, tile = self.chance, self._framed(width, height)
        paint = colour(chance, 140, 255)
        for _ in range(count := chance.integers(1, 5)):
            tile.shape(FISH * width * 0.8 / count**0.5 + chance.uniform(0.3, 0.7, 2) * (width, height), paint, _BLACK)
        return tile.pixels()

    def species_board(self, size: Array, spaces: Array, ground: Colour, inks: tuple[Colour, Colour]) -> Array:
        board = Print(size[0], size[1], self.fine, ground)
        for at in spaces:
            board.shape(FISH * 13 + at + size / 2, *inks)
        return board.pixels()
