"""A Scenario that is not typed. Most cannot bear on a given rule, so they are ruled out a few at a time."""

from collections.abc import Collection
from typing import Any

from referee.core.unknown import Answer, Question, Unknown
from referee.games.oceans.cards import Library

NOT = "not "


def unknown(library: Library, zone: str, spelled: str) -> Any:
    """`spelled` is `?`, or `not` and the names that it is not. A promo is in play only where a file names it."""
    excluded = spelled.removeprefix(NOT).split(" or ") if spelled != "?" else []
    names = [name for name in library.scenarios.words if name not in excluded and not library[name].is_promo]
    answers = [Answer(name, f"scenario{zone[-1]}: {name}") for name in names]
    return Unknown(Question(f"Which Scenario is under Zone {zone[-1]}?", answers), spelled, excluded)


def ask_for_any_with(keys: Collection[str], library: Library, zone: str, card: Any) -> None:
    """Ask, if it could be a blue one with an effect under these keys."""
    answers = card.question.answers
    blue = (answer for answer in answers if library[answer.says].kind == "blue")
    if some := [answer for answer in blue if not library[answer.says].by_key.keys().isdisjoint(keys)]:
        others = NOT + " or ".join([*card.sketch, *(answer.says for answer in some)])
        raise Question(card.question.text, answers, cases=[*some, Answer(others, f"scenario{zone[-1]}: {others}")])
