"""From typed words to moves."""

import re
from collections.abc import Iterator
from contextlib import suppress

from referee.core.errors import BadInput
from referee.core.tokens import Tokens
from referee.core.words import Vocabulary
from referee.games.reef_rescue.ambiguity import AmbiguousMove
from referee.games.reef_rescue.faces import KIND, UNSEEN, read_face
from referee.games.reef_rescue.move import ACTIONS, PUSHES, Move, one_by_one
from referee.games.reef_rescue.ocean import between, find_place
from referee.games.reef_rescue.state import State

_ACTION_NAMES = {"bright beam": "beam", "fast fin": "fin", "look": "peek"}
ACTION = Vocabulary("action", ACTIONS, _ACTION_NAMES)
VERB = Vocabulary(
    "move",
    [*ACTIONS, "put", "flip", "reveal", "keep", "stop"],
    _ACTION_NAMES
    | {"put back": "put", "take": "keep", "rescue": "keep"}
    | dict.fromkeys(("pass", "end", "done", "keep none", "keep nothing"), "stop"),
)
_FILLERS = {"and", "then", "the", "on", "at", "tile", "tiles"}
_EXAMPLES = {"beam": "B3 B4 B5", "peek": "A3 B2 D7", "put": "B2 A3 A1", "keep": "B3 B4"}


def parse(state: State, text: str) -> list[Move]:
    words = Tokens(re.sub(r"(?<=[0-9]) ?(?:-+>?|>|\u2192) ?(?=[A-Za-z][0-9])", " to ", text), _FILLERS)
    moves: list[Move] = []
    while words:
        moves += _moves(words)
    return moves


def _moves(words: Tokens) -> Iterator[Move]:
    if place := words.accept(find_place, 2):
        raise BadInput(f"`{place}` has no move before it.", f"Say what is done with it: `flip {place}`.")
    put_back, is_take = words.peek(2) == "put back", words.peek() in ("take", "takes")
    verb = words.name(VERB, "fin B2", 2)
    places = _places(words, verb) if verb != "stop" else ()
    if verb == "reveal":
        yield from _reveals(words, places)
    elif not places and (put_back or (verb == "keep" and words.accept({"all": True, "both": True}.get))):
        yield Move(verb, (), "back" if put_back else "all")
    elif not places and verb != "stop":
        raise BadInput(f"`{verb}` needs the tiles' places.", f"For example: `{verb} {_EXAMPLES.get(verb, 'B2')}`.")
    elif verb in (*PUSHES, "flip"):
        first, *others = one_by_one(verb, places)
        yield from (AmbiguousMove.create(first, verb, places) if verb == "flip" else first, *others)
    elif is_take:
        yield AmbiguousMove.create(Move(verb, places), "take", places)
    else:
        yield Move(verb, places)


def _places(words: Tokens, verb: str) -> tuple[str, ...]:
    """`B3 to B5` is a beam's whole line. In another move it could as well be its two ends."""
    words.take(words.peek() == "to")
    places, joins = list(words.each(find_place, 2)), 0
    while places and words.peek() == "to":
        words.take()
        start, rest = places[-1], list(words.each(find_place, 2))
        if not rest:
            raise BadInput(f"`{start} to` has no place after it.", "Name the place, or drop `to`.")
        inner = between(start, rest[0])
        if inner and verb not in ("beam", "put"):
            raise BadInput(f"`{start} to {rest[0]}` could be two tiles or the whole line.", "Name each tile.")
        places, joins = [*places, *(inner if verb == "beam" else ()), *rest], joins + 1
    if verb == "put" and joins and (joins, len(places)) != (2, 3):
        raise BadInput(
            "`put` names only where the tiles go.", "Give the places in the order of the peek: `put B2 A3 A1`."
        )
    return tuple(places)


def _reveals(words: Tokens, places: tuple[str, ...]) -> list[Move]:
    """Each kind of tile that is named starts another face."""
    faces: list[list[str]] = []
    while words and not (VERB.get(words.peek(2)) or VERB.get(words.peek()) or find_place(words.peek())):
        kind = next((count for count in (3, 2, 1) if KIND.get(words.peek(count))), 0)
        if not faces or (kind and _is_face(faces[-1])):
            faces.append([])
        elif len(faces[-1]) > 1 and VERB.nearest(words.peek(), 0.75):
            VERB.read(words.peek())
        faces[-1].append(words.take(kind or 1))
    places += tuple(words.each(find_place))
    shown = [read_face(" ".join(face)) for face in faces]
    if not shown or UNSEEN in shown or len(places) not in (0, len(shown)):
        raise BadInput("`reveal` says what a tile shows.", "For example: `reveal little 3`, or `reveal B4 reef`.")
    return [Move("reveal", places[index : index + 1], face) for index, face in enumerate(shown)]


def _is_face(words: list[str]) -> bool:
    with suppress(BadInput):
        return bool(read_face(" ".join(words)))
    return False
