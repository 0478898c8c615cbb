"""Reading moves as players type them."""

from functools import lru_cache
from typing import NoReturn

from referee.core.errors import BadInput, quoted
from referee.core.words import NUMBER_WORDS, Vocabulary, number
from referee.games.survive.board import looks_like_hex
from referee.games.survive.move import LOOSE, Move
from referee.games.survive.pieces import COLOURS, CREATURES, VALUES, Explorer, Explorers
from referee.games.survive.tokens import Words
from referee.games.survive.vocabulary import (
    BACK,
    COLOUR,
    CREATURE,
    EXPLORER,
    PASSENGER,
    ROLES,
    SWIMMER,
    SYNONYMS,
    THING,
)

EXAMPLES = {
    "place": "place D4",
    "walk": "walk D4 D5",
    "board": "board D4 C4",
    "swim": "swim C5 C6",
    "jump": "jump C4",
    "sail": "sail C4 C5",
    "land": "land B1 from boat",
    "sink": "sink D4",
    "reveal": "reveal shark",
    "rescue": "rescue red red blue",
    "roll": "roll whale",
    **{creature: f"{creature} C2 C3" for creature in CREATURES},
    "play": "play dolphin C5 C6",
    "dolphin": "play dolphin C5 C6",
    "wind": "play wind C4 C3",
    "repel": "repel",
    "pass": "pass",
    "peek": "peek D4",
    LOOSE: "move C4 C5",
}
_VERB_SYNONYMS = SYNONYMS | {"boat": "sail", "ship": "sail", "defend": "repel", "look": "peek"}
_VERB_SYNONYMS |= {"relocate": "play", "remove": "sink", "decline": "pass", "skip": "pass"}
_ENDS = "A later step's move closes the steps before it, and `pass` declines the creature move."
_VERB_HINTS = {"end": _ENDS, "done": _ENDS, "flip": "Write `sink D4`, then `reveal`."}
VERB = Vocabulary("move", EXAMPLES, _VERB_SYNONYMS, _VERB_HINTS)
_LANDS_FROM = {SWIMMER: "water", PASSENGER: "boat"}
_IMPLIED_ROLES = {"jump": (PASSENGER,), "dolphin": (SWIMMER,), "rescue": (SWIMMER,), "place": (), "peek": ROLES}
"""The roles that fit the verbs whose explorer does not depend on the position."""
PLAYABLE = Vocabulary("tile to play", ["dolphin", "wind", "repel", *CREATURES], {"monster": "serpent"})
_BOAT = Vocabulary("boat", ["boat"], {"ship": "boat"})
_AFTER_VERB = Vocabulary("pick", [*COLOURS, "worth"])


def _word(words: Words, vocabulary: Vocabulary, verb: str) -> str:
    if not words:
        raise BadInput(f"`{verb}` needs a {vocabulary.noun}.", f"For example: `{EXAMPLES[verb]}`.")
    return vocabulary.read(words.take())


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Move, ...]:
    words = Words(text)
    moves = []
    while words:
        moves.append(_move(words))
    return tuple(moves)


def _move(words: Words) -> Move:
    if looks_like_hex(words.peek()) or COLOUR.get(words.peek()) or EXPLORER.get(words.peek()):
        colour, following = COLOUR.get(words.peek()), words.peek(1)
        if colour and (not following or VERB.get(following)):
            hint = f"To say who acts, start with `{colour}: {following}`. To pick an explorer: `walk {colour} D4 D5`."
            raise BadInput(f"`{colour}` is out of place.", hint)
        return _loose(words)
    if words.peek() in ("disembark", "disembarks"):
        _reject_disembark(words)
    names_move_tile = words.peek() == "relocate"
    verb = _word(words, VERB, LOOSE)
    if verb == "play":
        names_move_tile |= words.skip(words.peek() == LOOSE)
        verb = _word(words, PLAYABLE, verb)
        if names_move_tile and verb == "repel":
            raise BadInput("`repel` moves nothing.", f"Write `repel`, or name a creature: `{EXAMPLES['play']}`.")
        if verb in CREATURES:
            return Move("relocate", _path(words, "play", 2, 2), verb)
    match verb:
        case "move":
            return _loose(words)
        case "pass":
            return Move(verb)
        case "repel":
            return Move(verb, (), _word(words, CREATURE, verb) if CREATURE.get(words.peek()) else "")
        case "roll":
            return Move(verb, (), _word(words, CREATURE, verb))
        case "reveal":
            two_words = words.peek(1) and words.peek() in (LOOSE, "relocate", "repel", "volcanic")
            return Move(
                verb, (), BACK.read(f"{words.take()} {words.take()}") if two_words else _word(words, BACK, verb)
            )
        case "rescue":
            return Move(verb, who=_rescued(words))
        case "sink":
            return Move(verb, _path(words, verb, 1, 1))
        case "place" if words.skip(_BOAT.get(words.peek())):
            return Move(verb, _path(words, verb, 1, 1), "boat")
        case "sail" | "wind" | "serpent" | "shark" | "whale":
            words.skip(verb not in CREATURES and _BOAT.get(words.peek()))
            return Move(verb, _path(words, verb, 2))
    return _explorer_move(words, verb)


def _reject_disembark(words: Words) -> NoReturn:
    """Raise BadInput with both meanings of `disembark`: a landing and a jump."""
    words.take()
    jump = _explorer_move(words, "jump")
    landing = Move("land", jump.path[:1], "boat", jump.who)
    raise BadInput("`disembark` could mean more than one move.", f"Write `{landing}` or `{jump}`.")


def _validate_role(verb: str, role: str) -> None:
    if role and role not in _IMPLIED_ROLES[verb]:
        raise BadInput(f"`{verb}` is not a move of a {role}.", f"Drop `{role}`, or use another move.")


def _explorer_move(words: Words, verb: str) -> Move:
    who, role = _pick(words)
    words.skip(verb == "board" and _BOAT.get(words.peek()))
    starts_with_from = words.follows("from")
    least, most = {"place": (1, 1), "peek": (1, 1), "land": (1, 1), "jump": (1, 2), "board": (1, 0)}.get(verb, (2, 0))
    path = _path(words, verb, least, most)
    if verb in ("board", "jump") and len(path) == 2 and path[0] == path[1]:
        path = path[:1]
    elif verb == "board" and len(path) == 1 and starts_with_from:
        advice = f"Add the boat's hex. From the water beside a boat, write `board {path[0]}`."
        raise BadInput(f"`board from {path[0]}` does not say which boat is boarded.", advice)
    if verb == "land":
        return Move(verb, path, _parse_landing_source(words, path[0], role), who)
    if verb in _IMPLIED_ROLES:
        _validate_role(verb, role)
    return Move(verb, path, "" if verb in _IMPLIED_ROLES else role, who)


def _parse_landing_source(words: Words, origin: str, role: str) -> str:
    """Return `boat` or `water`, or "" if neither the next word nor `role` says."""
    # `boat` before a hex starts the next move.
    ending = THING.get(words.peek()) if not looks_like_hex(words.peek(1)) else None
    source = {"boat": "boat", "sea": "water"}.get(ending or "", "")
    advice = f"Write `land {origin} from boat` or `land {origin} from water`."
    if source and words.follows("to", "into", "onto"):
        raise BadInput(f"`land` goes to a safe island, not to the {source}.", advice)
    if source and role and source != _LANDS_FROM[role]:
        raise BadInput(f"A {role} does not land from the {source}.", advice)
    words.skip(source)
    return source or _LANDS_FROM.get(role, "")


def _loose(words: Words) -> Move:
    thing = THING.get(words.peek())
    if thing == "boat":
        return _move(words)
    if thing in CREATURES:
        return _move(words)._replace(verb=LOOSE, what=thing or "")
    named = any(EXPLORER.get(words.peek(ahead)) for ahead in (0, 1))
    who, role = _pick(words)
    return Move(LOOSE, _path(words, LOOSE, 2), role or ("explorer" if named and not who else ""), who)


def _take_role(words: Words) -> str:
    """Consume a word for an explorer, if one is next. Return it if it is one of ROLES, and otherwise ""."""
    noun = EXPLORER.get(words.peek()) or ""
    words.skip(noun)
    return noun if noun in ROLES else ""


def _pick(words: Words) -> tuple[Explorers, str]:
    """Return the explorer that the next words pick, and its role."""
    if words.peek().isdigit():
        raise BadInput("A move takes one explorer.", "Give a move for each, or pick by value: `red worth 6`.")
    role = _take_role(words)
    colour = COLOUR.get(words.peek()) or ""
    words.skip(colour)
    role = role or (_take_role(words) if colour else "")
    if colour and words.peek().isdigit():
        hint = f"A move takes one explorer; to pick it by value, write `{colour} worth {number(words.peek())}`."
        raise BadInput(f"`{colour} {words.peek()}` could be a count or a value.", hint)
    worth = _worth(words)
    return (Explorer(colour, worth),) if colour or worth else (), role


def _worth(words: Words) -> int:
    if not words.skip(words.peek() == "worth"):
        return 0
    worth = number(words.take())
    if worth not in VALUES:
        raise BadInput(f"No explorer is worth {worth}.", f"The values run from {min(VALUES)} to {max(VALUES)}.")
    return worth


def _rescued(words: Words) -> Explorers:
    rescued: list[Explorer] = []
    while not rescued or (words and not VERB.get(words.peek())):
        count = number(words.take()) if words.peek().isdigit() or words.peek() in NUMBER_WORDS else 1
        colour = _word(words, COLOUR, "rescue")
        _validate_role("rescue", _take_role(words))
        if count < 1 or len(rescued) + count > len(VALUES) * len(COLOURS):
            raise BadInput("That is no number of explorers to rescue.", f"For example: `{EXAMPLES['rescue']}`.")
        rescued += [Explorer(colour, _worth(words))] * count
    return tuple(sorted(rescued, key=lambda explorer: COLOURS.index(explorer.colour)))


def _path(words: Words, verb: str, least: int, most: int = 0) -> tuple[str, ...]:
    path = words.path(between=_BOAT if verb == "board" else None)
    example = f"For example: `{EXAMPLES[verb]}`."
    if len(path) < least and words and not VERB.get(words.peek()):
        meant = None if path or COLOUR.get(words.peek()) else _AFTER_VERB.nearest(words.peek())
        hint = f"Did you mean `{meant}`? " if meant else ""
        raise BadInput(f"{quoted(words.peek())} stands where a hex is needed.", hint + example)
    if len(path) < least or (most and len(path) > most):
        wanted = "one hex" if least == 1 else "the hex to start from and the hex to reach"
        raise BadInput(f"{'A move' if verb == LOOSE else quoted(verb)} takes {wanted}.", example)
    if len(path) > 2 and len(set(path)) < len(path):
        raise BadInput("A route never comes back to a hex.", "Leave out the loop, or give each step as its own move.")
    return path
