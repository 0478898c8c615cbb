"""Reading effects from the words that icons.yaml gives for them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from referee.core import shipped
from referee.core.amounts import Span, read_span
from referee.core.counts import plain_item
from referee.core.errors import BadInput, quoted
from referee.core.game import Icon
from referee.core.words import NUMBER_WORDS, Vocabulary
from referee.games.aquatica.effects import TYPES, UNKNOWN, UNKNOWN_FOR_OPPONENTS, Effect

MOST = 20
"""No number on a card comes near this."""
TYPE = Vocabulary(
    "type of location",
    TYPES,
    dict.fromkeys(("shark",), TYPES[0])
    | dict.fromkeys(("ships", "sunken"), TYPES[1])
    | dict.fromkeys(("civilizations", "civilisations", "decayed civilisations", "decayed"), TYPES[2])
    | dict.fromkeys(("volcanoes",), TYPES[3])
    | dict.fromkeys(("frosty",), TYPES[4]),
)
MOMENTS = {
    "enter": "A location enters its slot. `raise fully` is then only for one that is bought or defended.",
    "conquer": "A conquered location enters its slot.",
    "exploit": "Its slot's location is exploited.",
    "neighbour": "A location enters the slot to its left or right.",
    "seed": "Its slot's location is seeded.",
    "turn": "Before or after its owner's card, once a turn.",
}
REEF_ONLY = ("more", "seed if cheap")

_NUMBER = re.compile(rf"\?|\b\d+ (?:to \d+|or more)\b|\d+|\b(?:{'|'.join(NUMBER_WORDS)})\b")
_OTHERS = re.compile(r"(?:others?|other players|(?:each |every )?opponents?) (?:must )?(.+)")
_TYPED = re.compile(r"(?:# (.+) power|# power (?:(?:only )?for |against |vs |to conquer )?(.+?)(?: only)?)")


def icons() -> Iterator[Icon]:
    seeds = shipped.seed("aquatica", "icons")
    for group, phrases in seeds.items():
        yield from (Icon(group, words, entry["means"]) for words, entry in phrases.items())
    yield from (Icon("When a reef token acts", f"on {moment} EFFECT", when) for moment, when in MOMENTS.items())
    joins = {
        "EFFECT, EFFECT": "One after the other, in this order.",
        "EFFECT or EFFECT": "One of the two.",
        "others EFFECT": "Each opponent must do it, as in `others discard 1`.",
        "others ?": "The card is not known, except that it makes each opponent do something.",
        "delayed EFFECT": "It waits for the owner's next card.",
        "?": "An effect or a number that is not known, as in `? power`.",
    }
    yield from (Icon("Putting effects together", words, means) for words, means in joins.items())


@cache
def _phrases() -> Vocabulary:
    entries = {words: entry for group in shipped.seed("aquatica", "icons").values() for words, entry in group.items()}
    spellings = {
        other.replace("N", "#"): words.replace("N", "#")
        for words, entry in entries.items()
        for other in (words, *entry.get("also", ()))
        if "TYPE" not in words and " or " not in words
    }
    return Vocabulary("effect", dict.fromkeys(spellings.values()), spellings)


def read_effect(text: str, on_a_reef: bool = False) -> Effect:
    effect = find_effect(text)
    if effect is None:
        nearest = (_phrases().nearest(_NUMBER.sub("#", _words(text)), 0) or "").replace("#", "N")
        advice = f"The nearest is `{nearest}`; `referee rules aquatica --icons` lists them all."
        raise BadInput(f"{quoted(text)} is not an effect.", advice)
    if not on_a_reef and any(choice.verb in REEF_ONLY for choice in effect.choices):
        raise BadInput(f"{quoted(text)} is a reef token's ability.", "Type what this card itself shows.")
    return effect


@lru_cache(maxsize=2048)
def find_effect(text: str) -> Effect | None:
    words = _words(text)
    if words in ("?", "unknown"):
        return UNKNOWN
    if (others := _OTHERS.fullmatch(words)) and others[1] in ("?", "unknown"):
        return UNKNOWN_FOR_OPPONENTS
    found = [_single(part) for part in re.split(r" or (?!more\b)", words)]
    parts = tuple(part for part in found if part)
    if len(parts) < len(found) or len(parts) == 1:
        return found[0] if len(found) == 1 else None
    if any(part.is_resource for part in parts):
        if (
            sorted(part.verb for part in parts) != ["coins", "power"]
            or parts[0]._replace(verb="") != parts[1]._replace(verb="")
            or parts[0].span
        ):
            advice = "Give both, and then the choice: `3 power, 2 coins, conquer or buy`. Only one can be spent."
            raise BadInput(f"{quoted(text)} offers a choice that the referee cannot follow.", advice)
        return Effect("either", parts[0].n)
    return Effect("or", parts=parts) if all(part.verb in _CHOICES for part in parts) else None


_CHOICES = (
    *("conquer", "buy", "recruit", "free recruit", "raise", "raise fully", "raise up to", "score", "scout", "seed"),
    *("defend", "take back", "discard", "salvage", "take reef", "score while seeded", "replay", "discard location"),
)
FOR_OTHERS = (
    *("raise", "raise fully", "score", "seed", "discard", "take back", "coral", "take back all", "ready mantas"),
    *("free recruit", "scout", "defend", "salvage", "take reef", "discard location"),
)
"""The verbs that may follow `others`. A payment cannot: resources come only in one's own main action."""


def _words(text: str) -> str:
    spaced = re.sub(r"(?<=\d)(?=[a-zA-Z])", " ", re.sub(r"(?<=\d) ?- ?(?=\d)", " to ", text))
    return re.sub(r"\b(?:gain|then|an?) ", "", plain_item(re.sub(r"[+():]", " ", spaced).replace("/", " or ")))


def _single(words: str, for_others: bool = False) -> Effect | None:
    phrases = _phrases()
    numbers = _NUMBER.findall(words)
    shape, what = _NUMBER.sub("#", words), ""
    if (typed := _TYPED.fullmatch(shape)) and (what := TYPE.get(typed[1] or typed[2]) or ""):
        shape = "# power"
    if words == "replay":
        return Effect("replay", 0)
    phrase = None if "#" in words else phrases.get(words) or phrases.get(shape)
    if phrase is None:
        inner = _single(others[1], True) if not for_others and (others := _OTHERS.fullmatch(words)) else None
        return Effect("others", parts=(inner,)) if inner and inner.verb in FOR_OTHERS else None
    verb = "replay" if phrase.startswith("replay") else phrase.replace("#", "").strip()
    span = read_span(numbers[0]) if numbers else Span(1, 1)
    if span.low > MOST:
        raise BadInput(f"No card has a number as large as in {quoted(words)}.", f"Give one up to {MOST}.")
    if span.low == span.high:
        return Effect(verb, span.low, what) if span.low or verb in ("coins", "power", "replay") else None
    if verb == "raise" and span.low == 1 and span.high <= MOST:
        return Effect("raise up to", int(span.high))
    return Effect(verb, 0, what, span=span) if verb in ("coins", "power") else None
