"""What lies where on a table of each game, in millimetres, and the truth about it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from photo.cards.art import Print, colour, painting
from photo.cards.faces import FISH, Edition
from photo.cards.measuring import STRANGER
from referee.games.aquatica.cards import card_name
from referee.games.aquatica.library import card_texts
from referee.games.oceans.cards import shipped_names
from referee.vision.aquatica import layout
from referee.vision.photos import Array
from referee.vision.planes import SQUARE, turned

_UNIT = 56
"""From one of Aquatica's locations to the next."""
_CHARACTERS = [card.name for card in card_texts() if "character" in card.kind and "practice" not in card.source]
_STARTING = [card.name for card in card_texts() if "starting" in card.kind and "practice" not in card.source]
_DEEP = [name for name in shipped_names("deep") if not name.startswith(("deep ", "impostor"))]
_STRANGERS = ("Sneaky Seal", "Dealer", "Harbour Pilot", "Bottom Breeder", "Spooling", "Lantern Jaw")
"""Names of our own that no catalogue has. Some are near one that it has."""


class Thing(NamedTuple):
    kind: str
    """`card`, `slot`, `strip`, `fish`, `space`, or nothing for what the network should pass over."""
    corners: Array
    face: Array | None
    """A slot or a space is printed on something else, and has none."""
    outline: Array | None = None
    """Within the unit square, if it is not a rounded rectangle."""


class Table:
    def __init__(self, chance: Generator, fine: float) -> None:
        self.chance, self.edition = chance, Edition(chance, fine)
        self.things: list[Thing] = []
        self.framed: list[Array] = []
        """Corners that the photographer keeps in view."""
        self.untidy = chance.uniform(0.2, 1)
        self.truth: dict[str, Any] = {}
        self.is_upright = False

    def lay(self, kind: str, face: Array | None, box: tuple[float, ...], turn: float = 0, slack: float = 1) -> Array:
        """`box` is the middle, the width and the height."""
        spin = turned(turn + self.chance.normal(0, 0.035 * self.untidy * slack))
        corners = (SQUARE * box[2:]) @ spin.T + self.chance.normal(box[:2], 1.8 * self.untidy * slack)
        self.things.append(Thing(kind, corners, face))
        return np.asarray(corners)

    def pile(self, face: Array, box: tuple[float, ...], slack: float) -> None:
        edge, step = np.full((2, 2, 3), colour(self.chance, 60, 230), np.uint8), self.chance.normal(0, 1.2, 2)
        for layer in range(self.chance.integers(7), 0, -1):
            self.lay("", edge // (1 + layer % 2), (*box[:2] + step * layer, *box[2:]), slack=slack)
        self.lay("card", face, box, slack=slack)

    def token(self, kind: str, outline: Array, at: Array, size: float, turn: float) -> None:
        face = Print(8, 8, 2, colour(self.chance, 120, 255))
        face.disc((*self.chance.uniform(2, 6, 2), 4, 5), colour(self.chance))
        self.things.append(Thing(kind, (SQUARE * size) @ turned(turn).T + at, face.pixels(), outline + 0.5))

    def name(self, names: list[str]) -> tuple[str, str]:
        """What is printed, and what should be read."""
        if self.chance.random() < 0.02:
            return str(self.chance.choice(_STRANGERS)), STRANGER
        name = str(self.chance.choice(names))
        return name, name if name in _DEEP else card_name(name)


def _main_board(table: Table) -> None:
    chance = table.chance
    x, y, width, height = np.array(layout.BOARD) * _UNIT
    board, corner = Print(width, height, table.edition.fine / 2, (0, 0, 0)), np.array([x - width / 2, y - height / 2])
    board.paste((width / 2, height / 2, width, height), painting(chance, 512))
    for _ in range(chance.integers(5)):
        board.panel(
            (*chance.random(2) * width, chance.uniform(50, 300), chance.uniform(1, 3)), colour(chance), radius=0
        )
    wash, line = (
        (*colour(chance, 60, 200), int(chance.integers(15, 200))),
        (*colour(chance, 150, 255), int(chance.integers(50, 200))),
    )
    for slot in (*layout.PLACES.values(), *layout.PILES.values()):
        box = np.array(slot) * _UNIT
        board.panel((*box[:2] - corner, *box[2:]), wash, line, 3)
        table.lay("slot", None, tuple(box), slack=0)
        board.disc((box[0] - corner[0], box[1] - corner[1] - 48, 17, 17), (30, 25, 60) if slot.y < 1 else (0, 0, 0, 0))
    for goal in range(24):
        at = np.array([35 + goal % 12 * 39, 45 + goal // 12 * 62])
        board.shape(SQUARE @ turned(0.79) * 20 + at, colour(chance, 10, 60), line)
        board.write((*at - (0, 22), 14, 9), str(chance.integers(10)), (230, 170, 70), table.edition.title)
        if chance.random() < 0.3:
            table.token("", FISH, at + corner, 38, 1.57)
    table.things.insert(0, Thing("", SQUARE * (width, height) + (x, y), board.pixels()))


def aquatica(table: Table) -> None:
    chance, edition = table.chance, table.edition
    at = 0.72 if chance.random() < 0.7 else 0.05
    if chance.random() < 0.3:
        across, hand = int(chance.integers(3, 7)), ["Matrona"]
        hand += chance.choice([name for name in _STARTING if name != "Matrona"], chance.integers(5), False).tolist()
        cards = [(name, card_name(name)) for name in hand] + [
            table.name(_CHARACTERS) for _ in range(chance.integers(5))
        ]
        step = chance.uniform(66, 80)
        for index, (printed, _) in enumerate(cards):
            box = (index % across * step, index // across * (step + 28), 63, 88)
            table.framed += [table.lay("card", edition.named(printed, at, []), box, slack=1.5)]
        table.truth = {"hand": [name for _, name in cards]}
        return
    _main_board(table)
    filled = {"character": 0.97, "top": chance.choice([0, 0.6, 0.9]), "bottom": 0.7}
    for place, slot in layout.PLACES.items():
        box, row = tuple(np.array(slot) * _UNIT), place.split()[0]
        table.framed += [SQUARE * box[2:] + box[:2]]
        if chance.random() > filled[row]:
            table.truth[place] = "empty"
        elif row == "character":
            printed, table.truth[place] = table.name([name for name in _CHARACTERS if name not in _STARTING])
            table.lay("card", edition.named(printed, at, []), box)
        else:
            table.truth[place] = dict(
                zip(("power", "coins", "points"), chance.integers(1, 10, 3).tolist(), strict=True)
            )
            table.lay("card", edition.location(**table.truth[place]), box)
            if chance.random() < 0.08:  # A manta defends it.
                table.token("", FISH, np.array(box[:2]), 30, chance.uniform(0, 7))
    for name, slot in layout.PILES.items():
        box, is_up = tuple(np.array(slot) * _UNIT), "discards" in name
        if not is_up or chance.random() < 0.6:
            table.pile(edition.location(3, 2, 4) if is_up else edition.back(*box[2:]), box, 1 + 4 * is_up)


def oceans(table: Table) -> None:
    chance, edition = table.chance, table.edition
    manner = chance.choice(["column", "column", "spread", "fan"])
    down, across = float(chance.choice([21, 26, 40, 93])), chance.uniform(14, 24)
    step = {"column": (0.0, down), "spread": (67.0, 0.0), "fan": (across, 0.0)}[manner]
    table.is_upright = manner == "fan"
    rows = int(chance.choice([10, 5]))
    size = np.array([20 * 10 / rows, 11.5 * rows + 8]) * chance.uniform(1, (1.3, 1.1 + (rows == 5) * 0.4))
    spaces = (np.stack(np.divmod(np.arange(10), rows), 1) + 0.5) / (10 / rows, rows) * size * 0.92 - size * 0.46
    ground = colour(chance, 40, 200)
    inks = ((*colour(chance, 0, 255), int(chance.integers(30, 110))), (*colour(chance, 100, 255), 200))
    has_boards, on_left, gap = chance.random() < 0.85, chance.random() < 0.5, chance.uniform(28, 60)
    table.truth = {"rows": []}
    for seat in range(1 + (chance.random() < 0.25 and manner != "fan")):
        first, x, row = len(table.things), 0.0, []
        for index in range(chance.integers(1, 5 if manner != "spread" and not seat else 3)):
            count = chance.choice([1, 2, 3, 4], p=[0.25, 0.35, 0.35, 0.05]) * (
                chance.random() > 0.05 * has_boards * bool(index)
            )
            names = [table.name(shipped_names("surface") if chance.random() < 0.8 else _DEEP) for _ in range(count)]
            names[3:] = [("speed", "speed")] * int(count > 3)  # It makes room for itself.
            wide = (63 + step[0] * (count - 1)) * bool(count)
            cards, strip = (x + size[0] + 3, x) if on_left and has_boards else (x, x + wide + 3)
            for slot, (printed, _) in enumerate(names):
                others = chance.choice(shipped_names("surface"), int(chance.random() < 0.2)).tolist()
                face = edition.named(printed, None if manner == "fan" else 0.04, others)
                table.lay("card", face, (cards + 31.5 + slot * step[0], 44 + slot * step[1], 63, 88), slack=0.6)
            fish = int(chance.integers(10)) if has_boards else None
            if fish is not None:
                board = edition.species_board(size, spaces, ground, inks)
                corners = table.lay("strip", board, (strip + size[0] / 2, size[1] / 2, *size), slack=0.6)
                axes = np.array([corners[1] - corners[0], corners[3] - corners[0]]) / size[:, None]
                for number, at in enumerate(spaces @ axes + corners.mean(0)):
                    if number < fish:
                        table.token("fish", FISH, chance.normal(at, 0.8), 15, chance.normal(0, 0.2))
                    else:
                        table.things.append(Thing("space", SQUARE * 13 + at, None))
            row.append({"fish": fish, "traits": [name for _, name in names]})
            x += wide + (size[0] + 3) * has_boards + gap
        for index in range(first, len(table.things)):
            thing = table.things[index]
            table.things[index] = thing._replace(corners=(thing.corners - (x / 2, -40)) * (1 - 2 * seat))
        table.truth["rows"].append(row)
    table.framed = [thing.corners for thing in table.things]


def reef_rescue(table: Table) -> None:
    chance, edition = table.chance, table.edition
    size = np.array([50, 50 * chance.choice([1, 1, 1, 1.4, 0.72])])
    back, step = edition.back(*size), size + chance.uniform(1.5, 12)
    left = chance.permutation(40)[: chance.choice([40, *range(11, 41)])]
    # With a whole edge gone, no photo can tell where the grid was.
    left = np.union1d(left, [*chance.integers(8, size=2) + np.array([0, 32]), *chance.integers(5, size=2) * 8 + (0, 7)])
    up = chance.permutation(left)[: chance.choice([0, 1, 2, 3, 3, 4, 5])]
    for index in range(40):
        place, at = f"{'ABCDE'[index // 8]}{index % 8 + 1}", np.array([index % 8, index // 8]) * step
        table.truth[place] = "up" if index in up else "down" if index in left else "gap"
        table.framed += [SQUARE * size + at]
        if index in left:
            turn = chance.integers(4) * np.pi / (2 if size[0] == size[1] else 1)
            table.lay("card", edition.tile(*size) if index in up else back, (*at, *size), turn, (step - size)[0] / 9)
    for _ in range(chance.integers(5)):  # Action cards and rescued tiles.
        at = np.array([chance.uniform(0, 7), chance.choice([-1, 1]) * chance.uniform(4.2, 5) + 2]) * step
        table.lay("card", edition.tile(*size), (*at, *size), chance.normal(0, 0.3))


def jumble(table: Table) -> None:
    """For training alone: cards of any shape, anyhow, so that the network learns cards and not our three layouts."""
    chance, edition = table.chance, table.edition
    reach = chance.uniform(60, 260)
    table.framed = [SQUARE * reach * 2]
    if chance.random() < 0.5:
        table.things.append(Thing("", SQUARE * chance.uniform(350, 700, 2), painting(chance, 384)))
    for _ in range(chance.integers(12)):
        turns = np.sort(chance.uniform(0, 2 * np.pi, chance.integers(6, 30)))
        blob = np.stack([np.cos(turns), np.sin(turns)], 1) * chance.uniform(
            chance.uniform(0.2, 0.5), 0.5, (len(turns), 1)
        )
        table.token("", blob, chance.uniform(-reach, reach, 2), chance.uniform(25, 110), 0)
    for _ in range(chance.integers(int(reach / 12))):
        size = np.array([1, chance.uniform(1, 1.75)]) * chance.uniform(40, 70)
        face = edition.picture() if chance.random() < 0.5 else edition.back(*size)
        table.lay("card", face, (*chance.uniform(-reach, reach, 2), *size), chance.uniform(0, 7))


GAMES = {"aquatica": aquatica, "oceans": oceans, "reef-rescue": reef_rescue}
