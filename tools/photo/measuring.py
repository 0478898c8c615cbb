"""Scores the reader on a folder of pictures. Beside each is the truth: a position file, or a rendered scene's JSON."""

import json
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import referee
from referee.games.survive.board import HEXES
from referee.games.survive.pieces import Cell, Explorer, Explorers, cell
from referee.vision.draft import Draft
from referee.vision.survive.contents import spelled

BANDS = ((40, 55), (55, 70), (70, 90))


class Result(NamedTuple):
    hexes: int
    """Those wholly in the frame. A picture that is refused has them all, and all wrong."""
    wrong: int
    """Those whose likeliest reading is not the truth, or that were taken for hidden."""
    flagged: int
    """The wrong ones that were left as `?`."""
    doubts: int


def _people(colours: list[str]) -> Explorers:
    return tuple(map(Explorer, colours))


def truth(path: Path) -> list[Cell]:
    if path.suffix == ".yaml":
        return [*referee.load(path).scene().cells().values()]
    return cells_of(json.loads(path.read_text()))


def cells_of(scene: dict[str, Any]) -> list[Cell]:
    return [
        cell(terrain, _people(loose), None if crew is None else _people(crew), tuple(creatures))
        for terrain, loose, crew, creatures in scene["board"].values()
    ]


def mistakes(draft: Draft, cells: list[Cell]) -> tuple[list[str], dict[str, tuple[str, str]]]:
    """The hexes in the frame, and for each wrong one what was read and what is there."""
    size = draft.photo.pixels.shape[1::-1]
    read = {place: spelled(place, here) for place, here in draft.position.scene().cells().items()}
    read |= dict.fromkeys(draft.written.unseen, "?")
    read |= {place: alternatives[0].reading if alternatives else "?" for place, _, alternatives in draft.doubts}
    whole = [place for place, corners in draft.outlines.items() if ((corners >= 0) & (corners < size)).all()]
    framed = [place for place in HEXES if place in whole or place not in draft.written.unseen]
    # The board is the same after a half turn, so either end may be row A.
    ways = [{p: spelled(p, here) for p, here in zip(HEXES, way, strict=True)} for way in (cells, cells[::-1])]
    return framed, min(({p: (read[p], way[p]) for p in framed if read[p] != way[p]} for way in ways), key=len)


def score(path: Path) -> Result:
    try:
        draft = referee.photo("survive", path.with_suffix(".jpg"))
    except referee.BadInput as error:
        print(error)
        return Result(*[len(HEXES)] * 4)
    framed, wrong = mistakes(draft, truth(path))
    left = {doubt.place for doubt in draft.doubts} | {*framed} & {*draft.written.unseen}
    return Result(len(framed), len(wrong), len(left & {*wrong}), len(left))


def report(folder: Path) -> None:
    results = {path: score(path) for path in sorted([*folder.glob("*.json"), *folder.glob("*.yaml")])}
    angles = {path: json.loads(path.read_text())["elevation"] for path in results if path.suffix == ".json"}
    groups = {"All": [*results.values()]}
    groups |= {f"{a} to {b}": [results[path] for path, angle in angles.items() if a <= angle < b] for a, b in BANDS}
    print("Degrees   Boards  Hexes right  Boards exact  Wrong hexes  Among doubts  Median doubts")
    for name, group in groups.items():
        if group:
            hexes, wrong, flagged, _ = map(sum, zip(*group, strict=True))
            exact, doubts = sum(not each.wrong for each in group), median(each.doubts for each in group)
            shares = f"{1 - wrong / hexes:>13.2%}{exact / len(group):>14.1%}"
            print(f"{name:<10}{len(group):>6}{shares}{wrong:>13}{flagged:>14}{doubts:>15}")
