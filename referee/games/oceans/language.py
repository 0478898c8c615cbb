"""Reading the card language: one clause at a time, into an effect and the keys that it is filed under."""

import re
from collections.abc import Callable

from referee.core.errors import BadInput, printable, quoted
from referee.core.words import number
from referee.games.oceans.effects import (
    ICONS,
    POINTED,
    STATS,
    TAGS,
    Condition,
    Effect,
    Rule,
    Selector,
    Stat,
    Term,
    Test,
    Trigger,
)

ReadFamily = Callable[[str], str]
"""The trait that some words name, with no `deep` before it."""

LARGEST = 99
FLAGS = (
    *("never overpopulates", "never goes extinct", "no trait limit", "forages in the ocean", "may forage less"),
    *("feeds its neighbours", "feeds free after evolving", "scores its overflow", "scores its later attacks"),
    *("scores nothing for aging", "dies of overpopulation", "evolves from the gene pool", "evolves deep traits free"),
    *("goes on any species", "goes on an opponent's species", "cannot be removed", "allows one more trait"),
    *("dies if attacked when empty", "ages on every turn", "ages on the next player's turn"),
)
GUARDS = ("cannot be attacked", "cannot be leeched", "cannot attack", "discarded")
BYPASSES = ("shell", "one defensive trait", "defensive traits", "protection", "deep protection")
MOMENTS = (
    *("before feeding", "before aging", "after aging", "after every aging"),
    *("when the zone empties", "when a player migrates", "when fish migrate to the reef"),
)
_EVENTS = "forages|attacks|feeds|is attacked|is leeched|gains|is created|evolves|overpopulates|goes extinct|uses"
_WHO = f"it|a neighbour|{POINTED}|another species|any species|an opponent's species"
_SELECTORS = {
    **{among: Selector("each", among) for among in ("it", "them", POINTED, "the attacker", "the reef")},
    "they": Selector("each", "them"),
    "each neighbour": Selector("each", "neighbours"),
    "a neighbour": Selector("one", "neighbours"),
    "each gainer": Selector("each", "gainers"),
    "an ocean zone": Selector("one", "ocean zones"),
    "a score pile": Selector("one", "score piles"),
}
PLACES = ("the reef", "ocean zones", "score piles")
_MEASURES = "fish|traits|" + "|".join(ICONS)


class Unreadable(Exception):
    """The clause is not in the language. The caller knows what to suggest."""


def normal(clause: str) -> str:
    """One spelling for a clause. What stands in brackets is for people, and is left alone."""
    parts = re.split(r"(\(.*\))", " ".join(clause.removesuffix(".").split()))
    words = (re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", part.lower()) for part in parts[::2])
    swaps = {"neighbor": "neighbour", "can't": "cannot", "population": "fish", "\u2265": ">=", "\u2264": "<="}
    parts[::2] = (
        re.sub(r"neighbor|can't|\bpopulation\b(?! explosion)|[\u2264\u2265]", lambda m: swaps[m[0]], w) for w in words
    )
    return "".join(parts)


def read_clause(clause: str, family: ReadFamily) -> tuple[tuple[str, ...], Effect]:
    if clause in FLAGS:
        return (clause,), Rule()
    if stat := _stat(clause):
        return stat
    if match := re.fullmatch(r"takes at most (\w+)", clause):
        return ("takes at most",), Rule(amount=_count(match[1]))
    if match := re.fullmatch(r"(.+) gains \+ ?(\w+) off its attacks", clause):
        return ("off its attacks",), Rule(family(match[1]), _count(match[2]))
    head, rest = re.fullmatch(r"((?:.*\))?.*?)(?: if (.+))?", clause).groups()  # type: ignore[union-attr]
    condition = _condition(rest, family) if rest else ()
    if head in GUARDS:
        return (head,), Rule(condition=condition)
    if match := re.fullmatch(r"ignores? (.+)", head):
        return ("ignores",), Rule(match[1] if match[1] in BYPASSES else family(match[1]), condition=condition)
    trigger = _trigger(head, family)._replace(condition=condition)
    return (("forages", "attacks") if trigger.event == "feeds" else (trigger.event,)), trigger


def not_too_large(count: int) -> int:
    if count > LARGEST:
        raise BadInput(f"`{count}` is too large for a card.", f"Give a number up to {LARGEST}.")
    return count


def _count(text: str) -> int:
    return not_too_large(number(text))


def _stat(clause: str) -> tuple[tuple[str, ...], Effect] | None:
    if clause in ("cannot forage", "cannot attack"):
        return (f"its {clause.removeprefix('cannot ')}",), Stat("cannot")
    if clause in ("attack is its forage", "aging is its traits"):
        return (f"its {clause.split()[0]}",), Stat("is", per=clause.split()[-1])
    pattern = (
        rf"({'|'.join(STATS)}):? ?([-+x]?) ?([0-9]+)(?: per (fish|other species|deep trait|icon)|( for neighbours))?"
    )
    match = re.fullmatch(pattern, clause)
    if not match:
        return None
    stat, sign, digits, per, lent = match.groups()
    if sign == "x" and per:
        raise BadInput(f"{quoted(clause)} both multiplies and counts.", f"Write `{stat} +{digits} per {per}`.")
    if not sign and stat not in ICONS:
        cause = f"{quoted(clause)} could be the new value or a change to it."
        raise BadInput(cause, f"Give the change: `{stat} +{digits}` or `{stat} -{digits}`.")
    amount = _count(digits) * (-1 if sign == "-" else 1)
    return (f"{'their' if lent else 'its'} {stat}",), Stat("times" if sign == "x" else "add", amount, per or "")


def _term(text: str) -> Term | int:
    if match := re.fullmatch(rf"(its|their) ({_MEASURES})", text):
        return Term("it" if match[1] == "its" else "them", match[2])
    if text.removeprefix("the ") in ("reef", "amount", "schooling from"):
        return Term("", text.removeprefix("the "))
    if not re.fullmatch(r"\w+", text):
        raise Unreadable
    return _count(text)


def _tag(text: str, family: ReadFamily) -> str:
    bare = re.sub(r"^an? | traits?$", "", text)
    return bare if bare in TAGS else family(bare)


def _condition(text: str, family: ReadFamily) -> Condition:
    return tuple(tuple(_test(test, family) for test in option.split(" and ")) for option in text.split(" or "))


def _test(text: str, family: ReadFamily) -> Test:
    if text in ("it is nearest", "it has most fish"):
        return Test(Term("it", ""), text.removeprefix("it "), "")
    if match := re.fullmatch(r"the trait is (.+)", text):
        return Test(Term("the trait", ""), "has", _tag(match[1], family))
    if match := re.fullmatch(r"(it|they) (has|have|lacks?) (.+)", text):
        whose = Term("it" if match[1] == "it" else "them", "")
        return Test(whose, "has" if match[2] in ("has", "have") else "lacks", _tag(match[3], family))
    if match := re.fullmatch(r"(.+?) ?(>=|<=|>|<|=) ?(.+)", text):
        return Test(_term(match[1]), match[2], _term(match[3]))
    raise Unreadable


def _selector(text: str, family: ReadFamily) -> Selector:
    if text in _SELECTORS:
        return _SELECTORS[text]
    if match := re.fullmatch(rf"the species with most ({_MEASURES})", text):
        return Selector("one", f"most {match[1]}")
    if match := re.fullmatch(r"(each|a|any) species(?: (with|without) (.+))?", text):
        relation = "has" if match[2] == "with" else "lacks"
        having = Test(Term("it", ""), relation, _tag(match[3], family)) if match[2] else None
        return Selector("one" if match[1] == "a" else match[1], "species", having)
    raise Unreadable


def _trigger(text: str, family: ReadFamily) -> Trigger:
    when = rf"(.+) (?:({'|'.join(MOMENTS)})|when ({_WHO}) ({_EVENTS})(?:(?<=uses) (.+))?)"
    match = re.fullmatch(when, text)
    if not match or (match[4] == "uses" and not match[5]):
        raise Unreadable
    action = _action(match[1].removeprefix("may ").removesuffix(" at once"), family)
    action = action._replace(is_immediate=match[1].endswith(" at once"))
    used = family(match[5]) if match[5] else ""
    return action._replace(event=match[2] or match[4], who=match[3] or "", used=used, optional=text.startswith("may "))


def _action(text: str, family: ReadFamily) -> Trigger:
    if match := re.fullmatch(r"by hand ?\((.+)\)", text):
        return Trigger("by hand", "", text=printable(match[1]))
    if text in ("fire its gains", "skip aging"):
        return Trigger(text, "")
    if match := re.fullmatch(r"players return (\w+)", text):
        return Trigger("return", "", amount=_count(match[1]))
    if text == "players pass their leftmost species":
        return Trigger("pass species", "")
    if match := re.fullmatch(r"move (\w+) from the reef to an ocean zone", text):
        return Trigger("move", "", amount=_count(match[1]))
    if match := re.fullmatch(r"attack (them|the attacker)", text):
        return Trigger("attack", "", source=_SELECTORS[match[1]])
    match = re.fullmatch(r"(?:(.+) )?(gain|take|leech|lose|migrate)(?:e?s)? (.+?)(?: from (.+))?", text)
    if not match or bool(match[4]) == (match[2] in ("gain", "lose")):
        raise Unreadable
    verb, actor = match[2], _selector(match[1] or "it", family)
    source = _selector(match[4], family) if match[4] else None
    among = source.among if source else ""
    misfit = {"leech": among in PLACES, "migrate": among != "ocean zones"}.get(verb, False)
    if misfit or actor.among in PLACES or (source and actor.how_many != "each" != source.how_many):
        raise Unreadable
    if (amount := _term(match[3])) == Term("", "amount"):
        raise BadInput("`the amount` can stand only after `if`.", "Give a number, or one such as `their attack`.")
    return Trigger(verb, "", actor=actor, amount=amount, source=source)
