"""The rules that answer a question, each with its readings and examples. Nothing is said but the catalogue's words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.ask.index import NONE, index
from referee.ask.terms import words
from referee.core.catalogue import Rule, catalogue
from referee.core.describing import reading_json
from referee.core.errors import BadInput
from referee.core.examples import Example, examples
from referee.core.game import CardText, HasCards
from referee.core.readings import governing
from referee.core.ruling import Ruling
from referee.games import find_game

MAX_QUESTION = 1000
MOST = 3
SURE = 0.12
"""How far the best rules must outscore `none`. It is set on the tuning questions."""
WORTH_SHOWING = 0.15
"""The share of the best score that a runner-up needs."""


class Shown(NamedTuple):
    """An example, with the ruling that it turns on if it has one."""

    example: Example
    ruling: Ruling | None

    def to_json(self) -> dict[str, Any]:
        ruling = self.ruling
        moved = {"move": ruling.move, "verdict": ruling.verdict} if ruling else {"move": None, "verdict": None}
        return self.example._asdict() | moved


def answers(game: str, question: str) -> list[Rule]:
    """Best first, and none where no rule answers."""
    if len(question) > MAX_QUESTION:
        raise BadInput(f"The question is over {MAX_QUESTION:,} characters long.", "Ask one thing at a time.")
    if not question.strip():
        raise BadInput("No question is given.", "Put one after the game's name.")
    rules = catalogue(game).rules
    if named := [rule for name, rule in rules.items() if question.strip() in (name, name.partition(".")[2])]:
        return named
    scores = index(game).scores(question)
    against = scores.pop(NONE, 0)
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST]
    first, second, *_ = *(scores[rule] for rule in best), 0, 0
    if first + second / 2 - against < SURE:
        return []
    return [rules[rule] for rule in best if scores[rule] > WORTH_SHOWING * first]


def answers_json(game: str, question: str, brief: bool) -> dict[str, Any]:
    cards = named_cards(game, question)
    found = [
        {"rule": rule.id, "source": rule.main.source, "says": rule.says, "section": rule.main.section}
        | {"readings": [*map(reading_json, governing(rule.id))]}
        | {"examples": [] if brief else [shown.to_json() for shown in illustrations(rule, cards)]}
        for rule in answers(game, question)
    ]
    return {"answers": found, "cards": [card._asdict() for card in cards if found]}


def named_cards(game: str, question: str) -> list[CardText]:
    """Those whose whole name is in the question, and is not just part of a longer one."""
    played, typed = find_game(game), f" {' '.join(words(question))} "
    cards = (
        {f" {' '.join(words(card.name))} ": card for card in played.card_texts()}
        if isinstance(played, HasCards)
        else {}
    )
    found = [name for name in cards if name in typed]
    return [cards[name] for name in found if not any(name in other != name for other in found)]


def illustrations(rule: Rule, cards: Sequence[CardText] = ()) -> list[Shown]:
    """A legal and an illegal example, of the `cards` if there are any. A rule that cannot be broken has one."""
    from referee.clarify.cases import acted_out

    own = examples(rule.id.partition(".")[0])[rule.id]
    own = [each for each in own if any(card.name.lower() in str(each).lower() for card in cards)] or own
    usual = [each for each in own if not any(" the table plays by " in line for line in each.steps)] or own

    def first(*marks: str) -> Example | None:
        claims = ((each, line) for mark in marks for each in usual for line in each.steps if mark in line)
        return next((each for each, line in claims if rule.id in line.replace(",", "").split()), None)

    legal, illegal = first(" is legal ", " sets off "), first(" is illegal ")
    legal = legal or next((each for each in usual if not any(" is illegal " in line for line in each.steps)), None)
    shown = []
    for example, verdict in ((legal, "legal"), (illegal, "illegal")):
        rulings = acted_out(example).rulings if example else []
        citing = [r for r in rulings if rule.id in [each.rule for each in (*r.because, *r.basis, *r.consequences)]]
        if example:
            shown.append(Shown(example, next((r for r in reversed(citing) if r.verdict == verdict), None)))
    return shown or [Shown(usual[0], None)]
