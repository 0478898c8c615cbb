"""The networks. Each takes a picture's bytes as floats, channels first."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from referee.games.survive.pieces import COLOURS, CREATURES
from referee.vision import planes
from referee.vision.cards import maps
from referee.vision.survive import canvas, lattice

FEET = (*COLOURS, *(f"{colour} aboard" for colour in COLOURS), "boat", *CREATURES)


def _layer(before: int, after: int, stride: int = 1, spread: int = 1) -> nn.Sequential:
    # An even kernel keeps a halved map centred on the pixels that it came from.
    shape = (4, 2, 1, 1) if stride == 2 else (3, 1, spread, spread)
    return nn.Sequential(nn.Conv2d(before, after, *shape, bias=False), nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class _Block(nn.Module):
    def __init__(self, width: int, spread: int = 1) -> None:
        super().__init__()
        self.layers = nn.Sequential(_layer(width, width, spread=spread), _layer(width, width)[:2])
        nn.init.constant_(self.layers[1][1].weight, 0.3)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.layers(features))


def _marks(width: int, kinds: int) -> nn.Sequential:
    """Maps of where things are, a pixel to every four of the picture's."""
    last = nn.Conv2d(width, kinds * 4, 1)
    nn.init.constant_(last.bias, -4)
    return nn.Sequential(last, nn.PixelShuffle(2))


class Grid(nn.Module):
    """Marks the centres and the corners of hexes in a photo."""

    def __init__(self) -> None:
        super().__init__()
        stem = _layer(3, 12, 2), _layer(12, 24, 2), _layer(24, 48, 2)
        self.layers = nn.Sequential(*stem, _Block(48), _Block(48, 2), _marks(48, 2))

    def forward(self, picture: Tensor) -> Tensor:
        return self.layers(picture / 64 - 2)


class Hexes(nn.Module):
    """Reads each hex of a canvas. It also marks the pieces' feet, which teaches it far sooner than counts alone."""

    def __init__(self) -> None:
        super().__init__()
        stem = _layer(3, 16, 2), _layer(16, 48, 2), _Block(48), _layer(48, 72, 2)
        self.body = nn.Sequential(*stem, _Block(72), _Block(72, 2), _Block(72))
        self.feet = _marks(72, len(FEET))
        window, stride = (canvas.WINDOW[::-1] // 8).tolist(), (canvas.PITCH[::-1] // 8).tolist()
        self.layout = nn.Sequential(nn.Conv2d(72, 24, 1), nn.ReLU(), nn.Conv2d(24, 96, window, stride))
        self.ground = _sum_over_hex(72, 8, 1 / 12)
        self.count = _sum_over_hex(len(FEET), 4, 1 / 3)
        self.head = nn.Sequential(
            *(nn.Conv2d(96 + 72 + len(FEET), 256, 1, bias=False), nn.BatchNorm2d(256), nn.ReLU()),
            *(nn.Conv2d(256, 192, 1), nn.ReLU(), nn.Conv2d(192, sum(canvas.FEATURES.values()), 1)),
        )

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        features = self.body(picture / 64 - 2)
        feet = self.feet(features)
        summaries = [self.layout(features), self.ground(features), self.count(feet.sigmoid())]
        return self.head(torch.cat(summaries, 1)), feet


class Cards(nn.Module):
    """Finds cards, whatever is printed on them. It halves the picture five times, to see the whole of a large one."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 48, 2), _Block(48))
        self.middling = nn.Sequential(_layer(48, 64, 2), _Block(64))
        self.coarse = nn.Sequential(_layer(64, 96, 2), _Block(96), _Block(96, 2), nn.Conv2d(96, 64, 1))
        self.back = nn.Sequential(_layer(64, 64), nn.Conv2d(64, 48, 1))
        self.head = nn.Sequential(_layer(48, 64), _layer(64, 64, spread=2))
        self.corners = nn.Sequential(nn.Conv2d(64, 8 * 4, 1), nn.PixelShuffle(2))
        self.marks = _marks(64, len(maps.MAPS))

    def forward(self, picture: Tensor) -> Tensor:
        fine = self.fine(picture / 64 - 2)
        middling = self.middling(fine)
        middling = middling + functional.interpolate(self.coarse(middling), scale_factor=2.0)
        features = self.head(fine + functional.interpolate(self.back(middling), scale_factor=2.0))
        return torch.cat([self.marks(features), self.corners(features)], 1)


def _sum_over_hex(width: int, step: int, weight: float) -> nn.Conv2d:
    """It starts as a sum over the hex, of a map with a pixel to every `step`, and learns from there."""
    window, stride = canvas.WINDOW // step, canvas.PITCH // step
    pixels = (canvas.cells(np.zeros(2), window) + 0.5) * step - 0.5
    inside = ~lattice.nearest(planes.project(canvas.to_plane(np.zeros(2)), pixels)).any(-1)
    layer = nn.Conv2d(width, width, window[::-1].tolist(), stride[::-1].tolist(), groups=width, bias=False)
    layer.weight.data[:] = torch.from_numpy(inside * weight)
    return layer
