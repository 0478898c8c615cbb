"""A question on any rule, in a position that is new each time. The engine gives the answer."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

from referee.api import loads
from referee.core.catalogue import catalogue
from referee.core.errors import BadInput
from referee.core.game import CHANCE_VERBS, HasBoard
from referee.core.position import Position, spell
from referee.core.ruling import Ruling, reason
from referee.core.shrink import Case
from referee.core.worlds import Inconclusive, Worlds
from referee.teach import fairness, lessons, varying
from referee.teach.blanks import blanks
from referee.teach.contraries import contraries
from referee.teach.exercise import Question
from referee.teach.progress import Learned
from referee.teach.sitting import score_question, verdict_question
from referee.teach.telling import Said, Told, Tutor, cited, main_line, played, scored

CHOICES = 3
LONGEST_CHOICE = 150
MOST_WORLDS = 30
_SETS_THE_AMOUNT = ("oceans.feed.default-one",)
"""Rules that are cited as grounds for a move, though they decide only how much it takes."""
_ABOUT_THE_TABLE = re.compile(r": |^Seen from")
"""A card's text, or who sits beside whom. The other things that a ruling leans on are the answer."""
_BOOKKEEPING = ("reveal", "adjust")
"""Verbs that tell the referee what happened, and are nobody's choice."""
Maker = Callable[[str, Random], Question | None]


class Round:
    """The drills of one sitting. A rule with no fair question is passed over, and none has its words asked twice."""

    def __init__(self, game: str, only: str | None, chance: Random) -> None:
        self.game, self.only, self.chance = game, only, chance
        self.rule = ""
        """The one that was last asked about."""
        self._spent: set[str] = set()

    def next(self, learned: Learned) -> Question | None:
        while rule := self.only or next_rule(self.game, learned, self.rule, self.chance, self._spent):
            if rule in self._spent:
                break
            question = drill(rule, self.chance)
            if not question or not question.position:
                self._spent.add(rule)
            if question:
                self.rule = rule
                return question
        return None


def next_rule(game: str, learned: Learned, last: str, chance: Random, spent: Collection[str] = ()) -> str:
    """Mostly one that was got wrong, but not twice running; else one that has been taught."""
    rules = catalogue(game).rules
    owed = [rule for rule in learned.wrong if rule in rules and rule != last and rule not in spent]
    if owed and (not last or chance.random() < 0.7):
        return chance.choice(owed)
    known = [each for each in lessons.filed(game) if each.id in learned.done]
    known = known or [each for each in lessons.filed(game) if each.part == lessons.FIRST]
    taught = [rule for lesson in known for rule in lesson.rules if rule not in spent]
    return chance.choice([rule for rule in taught if rule != last] or taught or [""])


def drill(rule: str, chance: Random) -> Question | None:
    makers: list[Maker] = [*chance.sample([_legal_or_not, _what_next], 2), _points, _fill_in]
    return next(filter(None, (make(rule, chance) for make in makers)), None)


def _is_vague(position: Position, move: str) -> bool:
    """So much is unknown that it would make a poor question, and a slow ruling."""
    attempt = position.attempts(move)[0]
    worlds = Worlds(lambda lines: bool(position.game.judge(position.scene(lines), attempt).refusals))
    with suppress(Inconclusive):
        return any(one[1] != other[1] for one, other in pairwise(worlds.each(most=MOST_WORLDS)))
    return True


@lru_cache(maxsize=64)
def _rulings(text: str, moves: tuple[str, ...]) -> list[Ruling]:
    """On each move, if the last is reached and nothing about it is unknown or unsaid."""
    with suppress(BadInput):
        position = loads(text)
        rulings = position.rulings(*moves) if moves and not _is_vague(position, moves[0]) else []
        if len(rulings) == len(moves) > 0 and not (last := rulings[-1]).position.unsettled_moves():
            settled = last.verdict == "illegal" or (last.certain and not last.after.unsettled_moves())
            return rulings if settled and fairness.premises(rulings) is not None else []
    return []


def _ruled(case: Case) -> Ruling | None:
    return next(reversed(_rulings(case.text, case.moves)), None)


def _findings(case: Case) -> list[str]:
    ruling = _ruled(case)
    return [each.here for each in (*ruling.because, *ruling.consequences[: len(ruling.effects)])] if ruling else []


def _found(
    rule: str, point: Callable[[Case], object], chance: Random, facts: Callable[[Case], object] = _findings
) -> Case | None:
    """`point` gives what must stay the same as the position changes, or nothing if the rule plays no part."""
    for case in varying.starts(rule, chance):
        if kept := point(case):
            return varying.wandered(case, lambda other: point(other) == kept, facts, chance)
    return None


def _table(case: Case, position: Position, cards: Sequence[Said]) -> list[Said]:
    """All that the answer can turn on, secrets included."""
    drawn = isinstance(position.game, HasBoard)
    text = spell({key: value for key, value in case.fields.items() if key != "game" and str(value).strip("?, ")})
    lines = [line.strip() for line in text.splitlines() if line != "board:"]
    return [Said("text", "; ".join(lines)) if drawn else Said("table", text), *cards]


def _on_the_table(question: Question, case: Case, ruling: Ruling) -> Question:
    earlier, rulings = ruling.position.log, _rulings(case.text, case.moves)
    leaned_on = dict.fromkeys(card.here for each in rulings for card in each.basis)
    cards = [Said("text", text) for text in leaned_on if _ABOUT_THE_TABLE.search(text)]
    so_far = [Said("text", f"Moves so far: {'; '.join(earlier)}")] * bool(earlier)
    # What the earlier moves took for granted is said before them, since they may have changed it.
    before, now = fairness.premises(rulings[:-1]) or [], fairness.premises(rulings[-1:]) or []
    first, then = (
        [Said("text", " ".join(facts))] * bool(facts) for facts in (before, [t for t in now if t not in before])
    )
    question.opening = [*_table(case, ruling.position, cards), *first, *so_far, *then]
    question.you = ruling.player
    question.focus = ruling.places[:2] if isinstance(ruling.position.game, HasBoard) else ()
    return question


def _mixed(right: str, wrong: Sequence[str], chance: Random) -> list[str]:
    choices = [*dict.fromkeys([right, *wrong])][:CHOICES]
    return chance.sample(choices, len(choices))


@cache
def _refused_verbs(rule: str) -> set[str]:
    rulings = filter(None, map(_ruled, varying.starts(rule, Random(0), mentioning="illegal")))
    refusals = (each for each in rulings if each.verdict == "illegal" and rule in {r.rule for r in each.because})
    return {ruling.attempt.move.verb for ruling in refusals}


def _decides(rule: str, ruling: Ruling) -> bool:
    if (verb := ruling.attempt.move.verb) in _BOOKKEEPING:
        return False
    if ruling.verdict == "illegal":
        named = any(each.rule == rule for each in (*ruling.because, *ruling.basis))
        return named and all(fairness.is_to_the_point(each.here) for each in ruling.because)
    if verb in CHANCE_VERBS or rule in _SETS_THE_AMOUNT or all(each.rule != rule for each in ruling.because):
        return False
    # A rule decides a legal move if it is a plain permission, or if it could have refused a move of that kind.
    return rule.endswith((verb, "optional")) or verb in (_refused_verbs(rule) or [verb])


def _legal_or_not(rule: str, chance: Random) -> Question | None:
    def point(case: Case) -> object:
        if not (ruling := _ruled(case)) or not _decides(rule, ruling):
            return None
        refusals = [fairness.shape(each.here, ruling.position.players) for each in ruling.because]
        words = sorted({(each.rule, each.says) for each in (*ruling.because, *ruling.basis)})
        return ruling.verdict, words, refusals * (ruling.verdict == "illegal")

    if not (case := _found(rule, point, chance)) or not (ruling := _ruled(case)):
        return None
    question = verdict_question(loads(case.text), "; ".join(case.moves), Tutor([rule], in_full=False))
    reasons = {each.rule: each.says for each in ruling.because}
    topics = {each.rule.split(".")[1] for each in cited(ruling)}
    # A refusal names every rule broken. A legal move keeps to more rules than it names, so others must be far off.
    others = [
        each.main.says
        for each in catalogue(ruling.position.game.name)
        if each.id not in {reason.rule for reason in cited(ruling)}
        and (each.id.split(".")[1] in topics) == (ruling.verdict == "illegal")
    ]
    if rule in reasons and others:
        wrong = chance.sample(others, min(len(others), CHOICES))
        why = "Which rule does it break?" if ruling.verdict == "illegal" else "Which rule allows it?"
        question.follow_up(why, _mixed(reasons[rule], wrong, chance), reasons[rule])
    return _on_the_table(question, case, ruling)


def _outcome(rule: str, ruling: Ruling) -> list[str]:
    """The events that the rule decides. A transfer goes without its reason, which would give the answer away."""
    readings, told = ruling.position.readings, []
    is_ground = rule in _SETS_THE_AMOUNT and any(each.rule == rule for each in ruling.because)
    for index, note in enumerate(ruling.own_effects):
        if any(reason(part, readings).rule == rule for part in (note, *note.basis)) or (is_ground and not index):
            told.append(note.text.removesuffix(note.transfer.why).strip() if note.transfer else note.text)
    return told if len(" ".join(told)) <= LONGEST_CHOICE and all(map(fairness.is_sure, told)) else []


def _what_next(rule: str, chance: Random) -> Question | None:
    def point(case: Case) -> object:
        if not (ruling := _ruled(case)) or not contraries(" ".join(told := _outcome(rule, ruling)), Random(0)):
            return None
        return [fairness.shape(text, ruling.position.players) for text in told], [each.rule for each in ruling.events]

    if not (case := _found(rule, point, chance)) or not (ruling := _ruled(case)):
        return None
    right = " ".join(told := _outcome(rule, ruling))
    everything = " ".join(event.text for event in ruling.events)
    wrong = [*(text for text in contraries(right, chance) if text not in everything), "The move is refused."]

    def explain() -> list[Told]:
        return [*played(ruling), *Tutor([rule], in_full=False).explain(cited(ruling))]

    which = "What happens next?" if len(told) == len(ruling.effects) else "Which is part of what happens next?"
    asks = f"{ruling.player}: {ruling.move}. {which}"
    return _on_the_table(
        Question(ruling.position, asks, _mixed(right, wrong, chance), right, explain, [rule]), case, ruling
    )


def _points(rule: str, chance: Random) -> Question | None:
    def after(case: Case) -> Position:
        position = loads(case.text)
        return position.play("; ".join(case.moves)) if case.moves else position

    def point(case: Case) -> object:
        with suppress(BadInput, ValueError):
            score = (position := after(case)).score()
            rules = sorted({each.rule for each in scored(position)[1]})
            settled = all(tally.total.exact is not None for tally in score.tallies) and score.winners
            return settled and rule in rules and rules
        return None

    if not (case := _found(rule, point, chance, lambda case: scored(after(case))[0])):
        return None
    position = after(case)
    best = max(position.score().tallies, key=lambda tally: len(tally.items)).player
    question = score_question(position, "winner" if re.search("tie|winner", rule) else best, Tutor([rule]))
    question.opening, question.focus = _table(Case.of(position, ()), position, []), ()
    return question


def _fill_in(rule: str, chance: Random) -> Question | None:
    """For a rule that no move or score turns on."""
    main = catalogue(rule.partition(".")[0]).rules[rule].main
    # The referee's own numbers are not worth learning by heart.
    if main.source == "assumed" or not (found := [*blanks(main.says, chance)]):
        return None
    text, right, wrong = chance.choice(found)
    asks = f"{'Which fills' if wrong else 'What number fills'} the gap? {text}"
    return Question(None, asks, _mixed(right, wrong, chance) if wrong else [], right, lambda: [main_line(rule)], [rule])
