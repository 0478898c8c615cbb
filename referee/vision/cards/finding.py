"""Finds the cards in a photo, and the things that go with them. All three readers start here."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from referee.vision import networks, planes
from referee.vision.cards import maps
from referee.vision.photos import Array

NETWORK = Path(__file__).with_name("cards.onnx")
_FIRST_SIDE, _MOST_SIDE = 620, 1300
"""Sizes to look at a photo in, each as the side of a square of the same area."""
_EASIEST = 82
"""The size of a card, in pixels, that the network finds best."""
_CLOSER = 1.7


class Shape(NamedTuple):
    kind: str
    corners: Array
    """Clockwise in the photo, from any of them. Some may be under another card, or out of the frame."""

    @property
    def middle(self) -> Array:
        return np.asarray(self.corners.mean(0))

    @property
    def size(self) -> float:
        return float(cv2.contourArea(self.corners.astype(np.float32)) ** 0.5)

    def holds(self, point: Array, slack: float = 0.03) -> bool:
        return bool((np.abs(planes.project(np.linalg.inv(planes.framing(self.corners)), point)) < 0.5 + slack).all())


class Sight:
    """What the network makes of a photo at one scale."""

    def __init__(self, picture: Array, scale: float, views: int = 2) -> None:
        height, width = picture.shape[:2]
        self.picture = picture
        self.scale = min(scale, _MOST_SIDE / (width * height) ** 0.5, 3 * _MOST_SIDE / max(width, height))
        size = [max(round(side * self.scale / 32), 1) * 32 for side in (width, height)]
        small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if self.scale < 1 else cv2.INTER_CUBIC)
        small = cv2.convertScaleAbs(small, alpha=235 / np.clip(np.quantile(small[::4, ::4], 0.995), 60, 235))
        looks = [_looked(small, is_mirrored) for is_mirrored in (False, True)[:views]]
        self._maps = dict(zip(maps.MAPS, np.mean([levels for levels, _ in looks], 0), strict=True))
        to_photo = planes.resized(width / size[0], height / size[1])
        self._from_map = to_photo @ planes.resized(maps.STRIDE, maps.STRIDE)
        self._corners = planes.project(to_photo, np.stack([corners for _, corners in looks], 2))
        self.shapes = self._shapes()

    def _shapes(self) -> list[Shape]:
        cores = np.stack([self._maps[kind] for kind in maps.SHAPES], -1)
        depth = cores.sum(-1)
        count, parts, stats, _ = cv2.connectedComponentsWithStats((depth > 0.5).astype(np.uint8), connectivity=4)
        found: list[Shape] = []
        for part in 1 + np.argsort(-stats[1:count, cv2.CC_STAT_AREA])[:150]:
            own = parts == part
            shape = Shape(maps.SHAPES[cores[own].sum(0).argmax()], _agreed(self._corners[own]))
            is_sound = cv2.isContourConvex(shape.corners.astype(np.float32)) and shape.size * self.scale > 12
            if not is_sound or depth[own].max() < 0.6:
                continue
            # A line across a card can split its core in two. Only cards lie on one another.
            is_new = all(_apart(shape, other) > 0.12 for other in found) and not any(
                shape.kind == other.kind != "card" and other.holds(shape.middle) for other in found
            )
            if is_new:
                found.append(shape)
        return found

    def of_kind(self, kind: str) -> list[Shape]:
        return [shape for shape in self.shapes if shape.kind == kind]

    def _spots(self, pixels: Array) -> tuple[Array, Array]:
        height, width = self._corners.shape[:2]
        at = np.rint(planes.project(np.linalg.inv(self._from_map), pixels))
        x, y = np.moveaxis(np.clip(at, 0, (width - 1, height - 1)).astype(int), -1, 0)
        return y, x

    def levels(self, corners: Array) -> dict[str, float] | None:
        """Each map's mean in the midst of those corners, and the share of glare; unless that is out of the frame."""
        frame, points = planes.framing(corners), maps.pixels(5, 5).reshape(-1, 2) / 32 - 0.3
        seen = planes.in_frame(frame, points, self.picture)
        if seen.sum() < 5:
            return None
        pixels = planes.project(frame, points[seen])
        x, y = np.clip(pixels, 0, None).astype(int).T
        # Pure white is glare, unless the whole table is white.
        here, everywhere = ((part.min(-1) > 234).mean() for part in (self.picture[y, x], self.picture[::16, ::16]))
        levels = {name: float(each[self._spots(pixels)].mean()) for name, each in self._maps.items()}
        return levels | {"glare": float(here) * bool(everywhere < 0.3)}

    def is_blank(self, shape: Shape) -> bool:
        """As a square of a checked cloth is. A card that glare has burnt white is not."""
        midst = planes.flattened(
            self.picture, planes.project(planes.framing(shape.corners), planes.SQUARE * 0.7), (16, 16)
        )
        return bool(np.abs(np.diff(midst.astype(int), axis=0)).mean() < 4 and midst.min(2).mean() < 225)

    def card_at(self, point: Array) -> Shape | None:
        """The uppermost."""
        here = Shape("card", _agreed(self._corners[self._spots(point)]))
        return min((c for c in self.of_kind("card") if c.holds(point)), key=lambda c: _apart(c, here), default=None)

    def spots_on(self, board: Shape) -> list[Array]:
        """How plainly each fish, and each free space, shows on a closer look at a species board."""
        sides = np.linalg.norm(board.corners[[1, 3]] - board.corners[0], axis=1)
        room = 1 + sides.min() / sides
        width, height = (max(round(side * self.scale * _CLOSER / 32), 1) * 32 for side in sides * room)
        within = planes.project(planes.framing(board.corners), planes.SQUARE * room)
        close = Sight(planes.flattened(self.picture, within, (width, height)), 1)
        both = np.asarray(sum(close._maps[kind] for kind in maps.SPOTS))
        is_peak = (both == cv2.dilate(both, np.ones((5, 5)))) & (both > 0.2)
        leads = [close._maps[kind][is_peak] * 2 - both[is_peak] for kind in maps.SPOTS]
        return [lead[lead > 0] for lead in leads]


def _looked(picture: Array, is_mirrored: bool) -> tuple[Array, Array]:
    """The maps, and the corners that each spot gives."""
    step = -1 if is_mirrored else 1
    scores, ways = np.split(networks.run(NETWORK, picture[:, ::step])[:, ::step], [len(maps.MAPS)], 2)
    ways = ways.reshape(*ways.shape[:2], 4, 2)[:, :, ::step] * (step * maps.REACH, maps.REACH)
    return 1 / (1 + np.exp(-scores.clip(-30, 30).transpose(2, 0, 1))), maps.pixels(*ways.shape[:2])[:, :, None] + ways


def _agreed(votes: Array) -> Array:
    """A spot that is torn over which corner comes first gives a shrunken shape, so the smaller votes are dropped."""
    votes = votes.reshape(-1, 4, 2)
    one, other = votes[:, 2] - votes[:, 0], votes[:, 3] - votes[:, 1]
    votes = votes[np.argsort(one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0])[len(votes) // 2 :]]
    return np.asarray(np.median(planes.aligned(votes, votes[len(votes) // 3]), 0))


def _apart(one: Shape, other: Shape) -> float:
    gaps = np.linalg.norm(planes.aligned(one.corners, other.corners) - other.corners, axis=1)
    return float(gaps.mean() / max(one.size, other.size, 1))


def look(picture: Array) -> Sight:
    """At the scale that suits the photo's cards."""
    glance = Sight(picture, _FIRST_SIDE / (picture.shape[0] * picture.shape[1]) ** 0.5, views=1)
    sizes = [card.size for card in glance.of_kind("card")]
    return Sight(picture, _EASIEST / float(np.median(sizes)) if sizes else glance.scale / 2)
