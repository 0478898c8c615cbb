"""A simple computer player, which remembers the tiles that it has seen; the Ocean at a glance; and drills' places."""

import re
from collections.abc import Iterable, Sequence
from random import Random

from referee.core.words import counted
from referee.games.reef_rescue.caption import standing
from referee.games.reef_rescue.faces import LITTLES, UNSEEN, set_size
from referee.games.reef_rescue.move import Move
from referee.games.reef_rescue.ocean import COLUMNS, COORDINATES, PLACE_AT, ROWS
from referee.games.reef_rescue.scoring import haul
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.writer import spell_faces

BLIND = 1.8
"""About what a tile that has not been seen is worth to a beam or a dive."""


def _points(faces: Iterable[str]) -> int:
    return sum(item.points.low for item in haul(tuple(faces)))


def announced(move: Move) -> str:
    """The order of a `put` says which tile went where."""
    return str(move._replace(places=tuple(sorted(move.places))))


def choose(seen: State, player: str, moves: Sequence[Move], chance: Random) -> list[Move]:
    faces = {place: tile.face for place, tile in seen.tiles.items()}
    known = [*faces.values()]
    sets = {place for place, face in faces.items() if 1 < set_size(face) <= known.count(face)}
    littles = sorted((LITTLES[face] for face in known if face in LITTLES), reverse=True)
    held = _points(faces[place] for place in seen.face_up)

    def worth(move: Move) -> float:
        shown = [faces[place] for place in move.places if place in faces]
        blind = shown.count(UNSEEN)
        if move.verb == "put":
            return move.places == seen.in_hand
        if move.verb in ("beam", "keep"):
            return _points(shown) + BLIND * blind
        if move.verb in ("peek", "stop"):
            return blind / 10
        # The next tile of a fin or a dive. Once there is something to keep, it takes no risk.
        if "fin" in (move.verb, seen.action):
            return 0 if held >= 10 else 12 if move.places[0] in sets else blind
        safe = held + sum(littles[:5]) + shown.count("little 4") if shown[0] in LITTLES else 0
        return safe or blind * (BLIND + 1)

    return [max(moves, key=lambda move: (worth(move), chance.random()))]


def _tile(seen: State, place: str) -> tuple[str, str]:
    if (how := standing(seen, place)) == "gap":
        return "", ""
    face = seen.tiles[place].face
    mark = {"face up": " up", "in hand": " held"}.get(how, "")
    return place + mark, "~~~~~~~~" if face == UNSEEN else face.replace("giant ", "G ")[:8]


def glance(seen: State, player: str) -> list[tuple[str, str]]:
    lines = []
    for row in ROWS:
        tiles = [_tile(seen, f"{row}{column}") for column in COLUMNS]
        lines += [("", "".join(part.ljust(10) for part in parts).rstrip() or " ") for parts in zip(*tiles, strict=True)]
    lines.append(("", "~ not seen   G giant   A face without `up` is one that you remember."))
    own = f"have {' and '.join(seen.sides[player] or ())} face up"
    others = (f"{each} {counted(len(tiles), 'tile')}" for each, tiles in seen.rescued.items() if each != player)
    lines.append(("You", f"{own}, and rescued {spell_faces(seen.rescued[player]) or 'nothing'}."))
    return [*lines, ("", f"Rescued: {', '.join(others)}.")]


def gloss(state: State, move: str, choices: Sequence[str]) -> str:
    if move != "stop":
        return ""
    return "keep nothing" if any(each.startswith("keep") for each in choices) else "nothing here can be kept"


def lifelike(text: str) -> str:
    return re.sub(r"\b([6-9]|\d\d)(?= little)", "5", text)


def moved(text: str, chance: Random) -> str:
    """Every place mirrored and shifted alike. What leaves the Ocean makes the text unreadable, and so is dropped."""
    signs, shifts = chance.choices((1, -1), k=2), (chance.randint(-2, 2), chance.randint(-3, 3))

    def other(place: re.Match[str]) -> str:
        parts = zip(COORDINATES[place[0]], signs, (4, 9), shifts, strict=True)
        row, column = (shift + (at if sign > 0 else span - at) for at, sign, span, shift in parts)
        return PLACE_AT.get((row, column), "Z9")

    return re.sub(r"\b[A-E][1-8]\b", other, text)
