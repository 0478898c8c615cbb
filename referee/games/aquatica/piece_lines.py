"""From words to one location, manta or reef token."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from referee.core.amounts import read_span
from referee.core.counts import within_limit
from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING as NO_WORD
from referee.core.words import NUMBER_WORDS, Vocabulary, number, plain, split_list
from referee.games.aquatica.effects import NOTHING, TYPES, UNKNOWN, UNKNOWN_FOR_OPPONENTS, Effect
from referee.games.aquatica.language import MOMENTS, TYPE, find_effect, read_effect
from referee.games.aquatica.pieces import FIFTH, TURN_ORDER, Location, Manta, Reef

MOST_DEPTHS = 10
DEAREST = 99
_FIELD = Vocabulary(
    "number on a location",
    ["power", "coins", "points"],
    {"gold": "coins", "vp": "points", "pts": "points", "worth": "points", "value": "points"},
)
_CLAUSE = Vocabulary(
    "word for a location", [*TYPES, *_FIELD.words, "depths", "risen", "manta", "coral", "reef", "defended by"]
)
_MOMENT = Vocabulary("moment for a reef", MOMENTS, {"neighbor": "neighbour", "entering": "enter", "seeded": "seed"})
_COUNT = rf"\d+|(?:{'|'.join(NUMBER_WORDS)})\b"
_AMOUNT = rf"\?|\d+ ?(?:to|-) ?\d+|\d+ or (?:more|less|fewer)|(?:{_COUNT})(?![.\d]\d)"
_INSIDE = r" ?\(((?:[^()]|\([^()]*\))*)\)"
_PATTERNS = {
    "depths": rf"depths?{_INSIDE}",
    "risen": r"(?:fully )?(?:risen|raised)\b|no depths?\b|depths? none\b",
    "hidden depths": rf"({_COUNT}) depths?\b|depths? ({_COUNT}|\?)$",
    "no manta": r"no manta\b",
    "manta": rf"(?:wild )?manta(?:{_INSIDE}| (.+)$|$)",
    "reef": rf"reef(?:{_INSIDE}|$)",
    "coral": rf"corals? ({_COUNT})|({_COUNT}) corals?\b|(?:coral|seeded)$",
    "defended": rf"defended(?: by)? ([^\s(/]+)(?:{_INSIDE})?",
    "number": rf"(?:costs? )?(?:([a-z]+) (?:cost )?({_AMOUNT})(?: points\b(?! [\d?]))?|({_AMOUNT}) ?([a-z]+))",
    "type": r"(?:type )?([a-z]+(?:[ _-][a-z]+)?)",
}


def read_depths(text: str) -> tuple[Effect, ...] | None:
    text = re.sub(r"^(?:depths?)? ?\((.*)\)$", r"\1", text.strip())
    if text == "?" or not text or (plain(text) != "empty" and NO_WORD.get(text)) or plain(text) == "risen":
        return None if text == "?" else ()
    if re.search(r"^,|, ?,|\band\b|&|[a-z] ?\+", text.lower()):
        raise BadInput(
            f"{quoted(text)} is not one icon for each depth.", "Put commas between them, and `empty` for a plain one."
        )
    depths: list[Effect] = []
    for item in split_list(text.replace("+", "")):
        several = re.fullmatch(rf"({_COUNT}) ?x? ?(empty|blank)|(.+) x ?(\d+)", plain(item))
        count, words = (number(several[1] or several[4]), several[2] or several[3]) if several else (1, item)
        depths += [read_effect(words)] * within_limit(count)
    if any(
        depth.span
        or depth == UNKNOWN_FOR_OPPONENTS
        or depth.verb in ("maybe more", "recall", "power per defended", "power pays coins")
        for depth in depths
    ):
        raise BadInput(
            f"{quoted(text)} holds something that no depth shows.", "Give exact numbers, or `?` for a whole depth."
        )
    return _at_most(tuple(depths))


def _at_most(depths: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if len(depths) > MOST_DEPTHS:
        raise BadInput(f"No location has over {MOST_DEPTHS} depths.", "Type those that still show.")
    return depths


def read_face(text: str) -> Effect:
    """What a location's manta shows."""
    if NO_WORD.get(text):
        return NOTHING
    return UNKNOWN if plain(text) == "yes" else _face(read_effect(re.sub(r"^wild ", "", text)), text)


def _face(effect: Effect, text: str) -> Effect:
    if (
        effect.span
        or effect == UNKNOWN_FOR_OPPONENTS
        or effect.verb
        in (
            "ready mantas",
            "recall",
            "empty",
            "nothing",
            "maybe more",
            "power per defended",
            "power pays coins",
            "replay",
        )
    ):
        raise BadInput(f"No manta shows {quoted(text)}.", "Give its face, such as `2 power`, or `?`.")
    return effect


def read_reef(text: str) -> Reef:
    if text.strip() in ("?", ""):
        return Reef()
    match = re.fullmatch(r"(?:on|when) (\w+)[:,]? (.+)", " ".join(text.lower().split()))
    if not match:
        advice = f"Start with `on` and one of {', '.join(MOMENTS)}, as in `on enter raise fully`; `?` is unknown."
        raise BadInput(f"{quoted(text)} does not say when the reef acts.", advice)
    moment, effect = _MOMENT.read(match[1]), read_effect(match[2], on_a_reef=True)
    fits = (
        "raise",
        "raise fully",
        "raise up to",
        "score",
        "seed",
        "seed if cheap",
        "coral",
        "take back",
        "tire others",
    )
    if effect.verb not in fits and (moment, effect.verb) != ("exploit", "more"):
        raise BadInput(
            f"The referee cannot follow a reef that gives {quoted(match[2])} then.",
            f"It knows {', '.join(fits)}, and `on exploit 1 more`.",
        )
    return Reef(moment, effect)


_MANTA_WORDS = {
    **dict.fromkeys(("tired", "exhausted", "used", "flipped"), ("tired", True)),
    **dict.fromkeys(("ready", "unused"), ("tired", False)),
    **{kind: ("kind", kind) for kind in ("wild", "trained", "fifth", "maybe")},
    "5th": ("kind", "fifth"),
    "turn-order": ("kind", TURN_ORDER),
}


@lru_cache(maxsize=1024)
def find_manta(text: str) -> Manta | None:
    """A manta as far as the words describe it: with no kind, or no side, where they give none."""
    fields: dict[str, Any] = {"kind": "", "tired": None}
    rest = []
    for word in (
        re.sub(r"[()]", " ", text.lower()).replace("maybe wild", "maybe").replace(TURN_ORDER, "turn-order").split()
    ):
        if word in _MANTA_WORDS:
            field, value = _MANTA_WORDS[word]
            if fields[field] not in ("", None):
                return None
            fields[field] = value
        elif word not in ("manta", "mantas"):
            rest.append(word)
    face = find_effect(" ".join(rest)) if rest else UNKNOWN
    if face is None or (fields["kind"] == "fifth" and face not in (UNKNOWN, FIFTH.face)):
        return None
    return Manta(_face(face, text), **fields)


def read_manta(text: str) -> Manta:
    manta = find_manta(text)
    if manta is None:
        words = " ".join(word for word in text.lower().split() if word not in _MANTA_WORDS)
        close = next(
            filter(None, (Vocabulary("word", _MANTA_WORDS).nearest(word, 0.7) for word in words.split())), None
        )
        if words and not close:
            read_effect(words)
        advice = f"Did you mean `{close}`?" if close else "For example: `1 coin`, or `wild 2 power tired`."
        raise BadInput(f"{quoted(text)} is not a manta.", advice)
    return Manta(FIFTH.face if manta.kind == "fifth" else manta.face, manta.kind or "trained", bool(manta.tired))


def _fields(kind: str, groups: tuple[str | None, ...]) -> dict[str, Any] | None:
    given = next((group for group in groups if group is not None), None)
    if kind == "number":
        field = _FIELD.get(groups[0] or groups[3] or "")
        span = read_span(groups[1] or groups[2] or "")
        if field and span.low > DEAREST:
            raise BadInput(f"No location has {field} as high as {span.low}.", f"Give a number up to {DEAREST}.")
        return {field: span} if field else None
    if kind == "hidden depths":
        return {"depths": None if given == "?" else _at_most((UNKNOWN,) * number(given or ""))}
    if kind == "defended":
        return {"defender": given, "guard": read_manta(groups[1] or "?")._replace(tired=False)}
    readers: dict[str, Any] = {
        "depths": lambda: {"depths": read_depths(given or "")},
        "risen": lambda: {"depths": ()},
        "no manta": lambda: {"manta": NOTHING},
        "manta": lambda: {"manta": read_face(given or "?")},
        "reef": lambda: {"reefs": read_reef(given or "")},
        "coral": lambda: {"coral": within_limit(number(given or "1"))},
    }
    return readers[kind]()  # type: ignore[no-any-return]


def _clause(item: str) -> tuple[dict[str, Any], str]:
    """The fields that the first words of an item give, and the words after them."""
    for kind, pattern in _PATTERNS.items():
        if not (match := re.match(pattern, item)):
            continue
        if kind != "type":
            if (fields := _fields(kind, match.groups())) is not None:
                return fields, item[match.end() :]
            continue
        for words in (match[1], match[1].split()[0]):
            if (found := TYPE.get(words)) and (words == match[1] or not TYPE.nearest(match[1], 0.75)):
                return {"kind": found}, item[match.start(1) + len(words) :]
    word = re.sub(r"\(.*|[\d?-]+", "", item).strip() or item
    example = "For example: `shark bay, power 7, coins 3, points 7, depths(1 power, empty), manta(2 power)`."
    close = _CLAUSE.nearest(word)
    raise BadInput(
        f"{quoted(item)} is not part of a location.",
        f"Did you mean `{close}`?" if close and not _CLAUSE.get(word) else example,
    )


def read_location(text: str, named: Mapping[str, str]) -> tuple[Location | None, tuple[Reef, ...]]:
    """A card, or None for an empty place; and the reef tokens over its slot."""
    text = re.sub(r"(?i)(?<=manta) ?\+", " ", text)
    spaced = " ".join(text.lower().replace(":", " ").replace("[", "(").replace("]", ")").removesuffix(".").split())
    items = [part for item in split_list(spaced) for part in split_list(named.get(plain(item.replace("'", "")), item))]
    fields: dict[str, Any] = {}
    reefs: list[Reef] = []
    is_empty = False
    for item in items:
        is_empty |= item in ("empty", "none", "gap")
        rest = "" if item in ("empty", "none", "gap", "?", "card", "location") else item
        while rest:
            new, rest = _clause(rest)
            rest = rest.lstrip(" /")
            reefs += [new.pop("reefs")] if "reefs" in new else []
            if repeated := set(new) & set(fields):
                advice = "Give each location a line of its own, starting with `- `."
                raise BadInput(f"{quoted(text)} gives the {repeated.pop().replace('kind', 'type')} twice.", advice)
            fields |= new
    if reefs and not (fields or is_empty or {"?", "card", "location"} & set(items)):
        raise BadInput(
            f"{quoted(text)} does not say what is in the slot.", "Put `empty` or the location, or `?`, before it."
        )
    if not items or (is_empty and fields):
        raise BadInput(
            f"{quoted(text)} is neither a card nor an empty place.", "An empty depth goes inside `depths(...)`."
        )
    return None if is_empty else Location(**fields), tuple(reefs)
