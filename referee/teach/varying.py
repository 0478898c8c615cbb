"""Fresh positions in which a rule matters. The search starts from the rule's examples, and wanders."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from random import Random

from referee.api import loads
from referee.clarify.cases import acted_out
from referee.core.errors import BadInput
from referee.core.examples import examples
from referee.core.game import HasCoach, Rearranges
from referee.core.position import Position
from referee.core.shrink import Case, shrink
from referee.core.unknown import Question
from referee.games import find_game
from referee.teach.coaching import KnowsPieces

STEPS = 14
MOST_EXAMPLES = 12
SHRINK_TRIES = 30
LONG_FILE = 1500
"""A dealt table is slow to read, so it loses its decks before it is changed."""
_NUMBER = re.compile(r"(?<![\w.])\d+\b")
_DIVIDER = "\n---\n"


def starts(rule: str, chance: Random, mentioning: str = "") -> Iterator[Case]:
    """From the rule's examples in a random order, those with the game's own cards first."""
    found = examples(rule.partition(".")[0])[rule]
    texts = {index: "\n".join(each.steps) for index, each in enumerate(found)}
    order = [index for index in chance.sample(range(len(found)), len(found)) if mentioning in texts[index]]
    # A ruling that depends on the unknown makes no question, and is the slowest kind.
    order = [index for index in order if "it depends" not in texts[index]]
    for index in sorted(order, key=lambda index: "cards:" in texts[index])[:MOST_EXAMPLES]:
        cases = _cases(rule, index)
        yield from chance.sample(cases, len(cases))


@cache
def _cases(rule: str, index: int) -> list[Case]:
    """The table of an example under the usual rules: by itself, and with each move that is tried on it."""
    with suppress(BadInput, Question):
        trial = acted_out(examples(rule.partition(".")[0])[rule][index])
        fields = trial.typed.fields()
        logs = [trial.position.log, *([*each.position.log, str(each.attempt)] for each in trial.rulings)]
        return [] if "readings" in fields else [_lifelike(Case(fields, tuple(log))) for log in logs]
    return []


def _lifelike(case: Case) -> Case:
    """A file may describe pieces that no box has, and a drill should not."""
    game = find_game(str(case.fields["game"]))
    coach = game.coach() if isinstance(game, HasCoach) else None
    if not isinstance(coach, KnowsPieces) or coach.lifelike(text := _spelled(case)) == text:
        return case
    return _respelled(case, coach.lifelike)


def wandered(case: Case, shows: Callable[[Case], object], facts: Callable[[Case], object], chance: Random) -> Case:
    """Small changes at random, each kept if the point still shows; then what changes no fact is taken away."""
    changes = [_renumbered, _renumbered, _rearranged, _rearranged, _other_move]
    if len(case.text) > LONG_FILE:
        case = shrink(case, shows, loads, deepest=0, most_tries=SHRINK_TRIES)
    # Every try plays all the moves again, so a long case gets fewer.
    for _ in range(STEPS // max(len(case.moves) // 2, 1)):
        with suppress(BadInput, Question):
            position = loads(case.text)
            for other in map(_lifelike, chance.choice(changes)(case, position, chance)):
                case = other if other != case and shows(other) else case
    kept = facts(case)
    # Numbers are left as they are: the smallest would be the same each time.
    return shrink(case, lambda less: shows(less) and facts(less) == kept, loads, deepest=1, most_tries=SHRINK_TRIES)


def _spelled(case: Case) -> str:
    return case.text + _DIVIDER + "\n".join(case.moves)


def _respelled(case: Case, change: Callable[[str], str]) -> Case:
    text, _, moves = change(_spelled(case)).rpartition(_DIVIDER)
    return Case(loads(text).fields(), tuple(moves.splitlines()))


def _renumbered(case: Case, position: Position, chance: Random) -> Iterator[Case]:
    def change(text: str) -> str:
        # A card's own text is not ours to change.
        spots = [n for n in _NUMBER.finditer(text) if "cards" not in case.fields or not _in_cards(text, n.start())]
        if not spots:
            return text
        spot = chance.choice(spots)
        return f"{text[: spot.start()]}{max(int(spot[0]) + chance.choice((-2, -1, 1, 2)), 1)}{text[spot.end() :]}"

    yield _respelled(case, change)


def _in_cards(text: str, at: int) -> bool:
    return re.findall(r"^\S+", text[: at + 1], re.MULTILINE)[-1:] == ["cards:"]


def _rearranged(case: Case, position: Position, chance: Random) -> Iterator[Case]:
    coach = position.game.coach() if isinstance(position.game, HasCoach) else None
    if isinstance(coach, Rearranges):
        yield _respelled(case, lambda text: coach.moved(text, chance))
    else:
        yield from _renumbered(case, position, chance)


def _other_move(case: Case, position: Position, chance: Random) -> Iterator[Case]:
    """Another of the same verb, legal or not."""
    if case.moves:
        last = position.check("; ".join(case.moves))
        pool = position.game.candidates(last.position.scene(), chance)
        alike = [move for move in pool if move.verb == last.attempt.move.verb]
        for move in chance.sample(alike, min(len(alike), 2)):
            yield case._replace(moves=(*case.moves[:-1], str(last.attempt._replace(move=move))))
