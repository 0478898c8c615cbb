"""Checks that every word of a typed move agrees with the moves that were built from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.games.oceans.move import DISCARDS, NEW, POOL, Move

QUALIFIERS = ("score", "pile", "hand", "numbered")
"""Words that only describe another word, such as `hand` in `north's hand`."""
_SOURCE_MARKS = ("from",)
_TARGET_MARKS = ("to", "into")
_MEANS_MARKS = ("with", "by")
_LOCATION_KINDS = ("species", "zone", "player", NEW, POOL, DISCARDS)


class Word(NamedTuple):
    kind: str
    text: str
    mark: str
    """The preposition before it, or an empty string."""
    spelling: str = ""
    """The first word of it as typed."""


class _Roles(NamedTuple):
    """The names and qualifiers that may follow each kind of preposition."""

    sources: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    actors: tuple[str, ...] = ()


def drop_qualifiers(words: Sequence[Word]) -> Iterator[Word]:
    """Yield `words` without the qualifiers. In `to score pile north`, the preposition passes to the player."""
    mark = ""
    for word in words:
        if word.kind in QUALIFIERS:
            mark = word.mark or mark
        else:
            yield word._replace(mark=word.mark or mark) if word.kind == "player" else word
            mark = ""


def _get_roles(moves: Sequence[Move]) -> _Roles:
    verb, first, second = moves[0][:3]
    roles = {
        "evolve": _Roles(("hand", "score"), (first, moves[-1].first, "left", "right"), (first,)),
        "remove": _Roles((first,), ("left", "right")),
        "migrate": _Roles((first, "hand"), (second,)),
        "forage": _Roles((second or "reef",), (first,), (first,)),
        "attack": _Roles((first,), (second,), (first,)),
        "take": _Roles((POOL, "pile"), ("hand",)),
        "keep": _Roles((), ("hand", "leave")),
        "discard": _Roles(("hand",)),
        "draw": _Roles((), ("hand",)),
        "pay": _Roles(("score",), (first,), ("score",)),
        "overflow": _Roles((), (first,)),
        "choose": _Roles(*[tuple(move.first for move in moves)] * 2),
        "peek": _Roles((), (first,)),
        "adjust": _Roles((first, "hand", "score"), (second, "hand", "score", "left", "right")),
    }
    return roles.get(verb, _Roles())


def _is_mark_valid(word: Word, roles: _Roles) -> bool:
    if word.mark in _MEANS_MARKS and word.kind not in _LOCATION_KINDS:
        return word.kind in ("trait", "number", "card", "numbered") or word.text in roles.actors
    allowed = (
        roles.sources if word.mark in _SOURCE_MARKS else roles.targets if word.mark in _TARGET_MARKS else roles.actors
    )
    return not word.mark or word.text in allowed


def _list_valid_qualifiers(move: Move, has_player: bool) -> tuple[str, ...]:
    """Return the qualifiers that can describe something in `move`."""
    numbered = ("numbered",) * (move.number is not None)
    if move.verb == "adjust":
        piles = ("pile",) * bool({move.first, move.second} & {POOL, DISCARDS})
        return (*numbered, *piles, *(("hand",) if move.card else ("score", "pile")) * has_player)
    others = {
        "evolve": ("hand", "score", "pile"),
        "migrate": ("hand",),
        "take": ("hand", "pile"),
        "keep": ("hand", "pile"),
        "discard": ("hand",),
        "draw": ("hand",),
        "pay": ("score", "pile"),
        "choose": ("score", "pile") * has_player,
        "peek": ("hand", "score", "pile"),
    }
    return (*numbered, *others.get(move.verb, ()))


def _list_unused_units(words: Sequence[Word], move: Move) -> Iterator[str]:
    """Yield each `fish`, `card` or `leave` that does not stand for what `move` took it as."""
    kinds = [word.kind for word in words]
    for index, kind in enumerate(kinds):
        previous, following = kinds[index - 1] if index else "", kinds[index + 1 : index + 2]
        counts_fish = previous == "number" and move.verb not in ("discard", "keep") and move.amount is not None
        counts_cards = previous == "number" and move.verb == "migrate" and words[index].spelling != "card"
        if (kind == "fish" and not counts_fish) or (kind == "card" and counts_cards):
            yield words[index].spelling
        if kind == "leave" and not following:
            yield kind
        if kind in ("fish", "card", POOL) and kind in kinds[:index]:
            yield kind


def find_unused_word(moves: Sequence[Move], words: Sequence[Word]) -> str | None:
    """Return the first of `words`, or its preposition, that `moves` would ignore or contradict."""
    roles, has_player = _get_roles(moves), any(word.kind == "player" for word in words)
    qualifiers = {qualifier for move in moves for qualifier in _list_valid_qualifiers(move, has_player)}
    for word in words:
        if not _is_mark_valid(word, roles):
            return f"{word.mark} {word.text}"
        if word.kind in QUALIFIERS and word.kind not in qualifiers:
            return word.text
    numbers = [word.text for word in words if word.kind == "number"]
    if moves[0].verb == "keep" and numbers and moves[0] == Move("keep"):
        return numbers[0]
    return next(_list_unused_units(words, moves[0]), None)
