"""What a tile shows, and how a file or a move spells that."""

import re
from collections import Counter
from collections.abc import Iterable

from referee.core import shipped
from referee.core.errors import BadInput, quoted
from referee.core.words import NUMBER_WORDS, Vocabulary, number, plain

GARBAGE = "garbage"
REEF = "reef"
UNSEEN = "?"
LITTLES = {f"little {count}": count for count in (2, 3, 4)}
REEF_SECTIONS = 3
PRACTICE_MIX: Counter[str] = Counter(shipped.seed("reef-rescue", "box")["practice mix"])

_WHOLE = "Write a half as `giant whale`, with any name, and a Little Creature tile as `little 3`."
KIND = Vocabulary(
    "kind of tile",
    ["little", "giant", REEF, GARBAGE],
    {"little creature": "little", "small": "little"}
    | dict.fromkeys(["gigantic", "gigantic creature", "giant creature"], "giant")
    | dict.fromkeys(["coral", "coral reef", "great coral reef", "reef section"], REEF)
    | dict.fromkeys(["garbage patch", "trash", "rubbish"], GARBAGE),
    dict.fromkeys(["whale", "turtle", "ray", "shark", "dugong", "fish"], _WHOLE)
    | dict.fromkeys(["empty", "gap", "none", "gone"], "A place with no tile goes under `gaps`."),
)
_PARTS = {"half", "head", "tail", "left", "right", "front", "back", "top", "bottom"}
_NOT_IN_NAMES = {"no", "not", "none", "never", "or", "nor", "and", "but", "except", "without", "maybe", *NUMBER_WORDS}


def read_face(text: str) -> str:
    words = re.sub(r"[()]|(?<=[a-z])(?=[0-9])", " ", plain(text)).split()
    if words == [UNSEEN]:
        return UNSEEN
    words = [word for word in words if word not in ("tile", "tiles")]
    if words and words[0].isdigit() and KIND.get(" ".join(words[1:])) == "little":
        return f"little {number(words[0])}"
    length = next((n for n in (3, 2, 1) if KIND.get(" ".join(words[:n]))), 1)
    if words and words[0].isdigit():
        raise BadInput(f"{quoted(text)} is not one tile.", _WHOLE)
    kind, rest = KIND.read(" ".join(words[:length])), " ".join(words[length:])
    if kind == "little" and rest:
        return f"little {number(rest)}"
    name = " ".join(word for word in rest.split() if word not in _PARTS)
    if kind == "giant" and (word := next((word for word in name.split() if word in _NOT_IN_NAMES), None)):
        raise BadInput(f"`{word}` in {quoted(text)} is not part of a creature's name.", f"{_WHOLE} `?` is unknown.")
    if kind == "giant" and re.fullmatch(r"[^\W\d]{1,20}( [^\W\d]{1,20}){0,2}", name) and not KIND.get(name):
        return f"giant {name}"
    if kind in (REEF, GARBAGE) and not rest:
        return kind
    raise BadInput(f"{quoted(text)} is not one tile.", _WHOLE)


def read_tiles(text: str) -> list[str]:
    """One item of a player's haul, where `whole reef` or a bare `gigantic creature` is several tiles."""
    name = text.removeprefix("whole ")
    if KIND.get(name) == "giant":
        return ["giant unnamed"] * 2
    face = read_face(name)
    return [face] * (1 if name == text else set_size(face))


def set_size(face: str) -> int:
    """How many tiles with this face make a whole. It is 1 for those that are no part of a set."""
    return REEF_SECTIONS if face == REEF else 2 if is_giant(face) else 1


def is_giant(face: str) -> bool:
    return face.startswith("giant ")


def as_known(face: str, known: Iterable[str]) -> str:
    """A half under the spelling that its creature already has, so that `giant whales` matches `giant whale`."""
    if not is_giant(face):
        return face
    name, names = face.removeprefix("giant "), [other.removeprefix("giant ") for other in known if is_giant(other)]
    same = next(
        (other for other in names if other in (name, f"{name}s", f"{name}es") or name in (f"{other}s", f"{other}es")),
        None,
    )
    alike = [
        other
        for other in names
        if not same and " " not in name and abs(len(other) - len(name)) < 2 and other[0] == name[0]
    ]
    if alike and (close := Vocabulary("half", alike).nearest(name, 0.79)):
        raise BadInput(f"{quoted(face)} is nearly `giant {close}`.", "Spell both halves alike, or the creatures apart.")
    return f"giant {same or name}"


def whole_sets(faces: Iterable[str]) -> tuple[list[str], list[str]]:
    """The Gigantic Creatures and the reef that are complete among some faces, and the faces left over."""
    sets, rest = [], []
    for face, count in Counter(faces).items():
        size = set_size(face) if set_size(face) > 1 else count + 1
        sets += [face] * (count // size)
        rest += [face] * (count % size)
    return sets, rest
