"""A lesson as it is taken: an exercise for each task."""

import re
from collections.abc import Iterator

from referee.api import loads
from referee.core.catalogue import catalogue
from referee.core.position import Position
from referee.core.ruling import Reason, reason
from referee.core.simulate import set_up
from referee.core.words import listed, split_list
from referee.teach.exercise import VERDICTS, Exercise, Question
from referee.teach.goals import Goal
from referee.teach.lessons import FIRST, Lesson, Task
from referee.teach.telling import Said, Told, Tutor, caveat, cited, main_line, played, scored


def verdict_question(position: Position, moves: str, tutor: Tutor, hints: tuple[str, ...] = ()) -> Question:
    """About the last of the moves."""
    *earlier, last = position.rulings(moves)

    def explain() -> list[Told]:
        if last.verdict != "legal":
            return [tutor.saw(last), *tutor.explain(each for ruling in earlier for each in cited(ruling))]
        facts = [Said("event", text) for text in dict.fromkeys(each.here for each in last.because)]
        reasons = (each for ruling in (last, *earlier) for each in cited(ruling))
        return [*facts[:3], *[*played(last)][1:], *tutor.explain(reasons)]

    rules = [each.rule for each in last.because]
    asks = f"Legal or not? {last.player}: {last.move}"
    question = Question(last.position, asks, VERDICTS.words, last.verdict, explain, rules, hints)
    question.you, question.focus = last.player, last.places or None
    question.opening = [line for ruling in earlier for line in played(ruling)]
    return question


def score_question(position: Position, of: str, tutor: Tutor, hints: tuple[str, ...] = ()) -> Question:
    """About one player's points, or about the `winner`."""
    score, (sums, reasons) = position.score(), scored(position)
    asks, choices = f"How many points has {of}?", list[str]()
    if of == "winner":
        asks, right = "Who wins?", listed(score.winners)
        choices = [*dict.fromkeys([*position.players, listed(position.players), right])]
    else:
        right = next(str(tally.total) for tally in score.tallies if tally.player == of)
    rules = [each.rule for each in reasons if tutor.only is None or each.rule in tutor.only]
    question = Question(position, asks, choices, right, lambda: [*sums, *tutor.explain(reasons)], rules, hints)
    question.you = of if of != "winner" else None
    return question


def checklist(like: Position, modules: str) -> list[Reason]:
    """Of a set-up for as many players, under the same readings."""
    fresh = set_up(like.game, len(like.players), 1, like.readings, modules)
    return [reason(note, like.readings) for note in like.game.checklist(fresh.scene())]


class Sitting:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.tutor = Tutor(lesson.rules)
        self._in_general: list[str] = []
        """The set-up rules that were shown for one count of players only."""

    def resume(self, done: int) -> int:
        """The task to go on with. The rules of those before it are not explained again."""
        index = min(done, len(self.lesson.tasks) - 1)
        for earlier in range(index):
            exercise, task = self.exercise(earlier), self.lesson.tasks[earlier]
            for answer in task.solution or [task.answer]:
                exercise.take(answer)
        return index

    def start(self, index: int) -> Position:
        """A task with no position goes on from the solution of the one before."""
        task = self.lesson.tasks[index]
        if task.position:
            return loads(f"game: {self.lesson.game}\n{task.position}")
        before = self._exercise(self.lesson.tasks[index - 1], self.start(index - 1), Tutor(()))
        for move in self.lesson.tasks[index - 1].solution:
            before.take(move)
        assert before.position
        return before.position

    def exercise(self, index: int) -> Exercise:
        task, start = self.lesson.tasks[index], self.start(index)
        found = self._exercise(task, start, self.tutor)
        found.you, found.after = task.you or found.you, task.after
        found.opening = [Said("text", " ".join(task.say.split())), *self._setup(task, start), *found.opening]
        if task.draw == "none":
            found.position = None if isinstance(found, Question) else found.position
            found.focus = ()
        elif task.draw:
            found.focus = None if task.draw == "all" else split_list(task.draw)
        return found

    def _exercise(self, task: Task, start: Position, tutor: Tutor) -> Exercise:
        if task.judge:
            return verdict_question(start, task.judge, tutor, tuple(task.hints))
        if task.score:
            return score_question(start, task.score, tutor, tuple(task.hints))
        return Goal(task, start, tutor)

    def _setup(self, task: Task, start: Position) -> Iterator[Said]:
        """The lines of the engine's own checklist that the task asks for."""
        wanted = [catalogue(self.lesson.game).find(rule) for rule in task.setup]
        for step in checklist(start, task.modules) if wanted else ():
            if step.rule in wanted:
                self.tutor.met.add(step.rule)
                # The checklist is written for someone with a position file, and a learner has none.
                words = step.says if re.search(r"`|\bfile\b", step.here) else step.here
                yield Said("rule", f"{words} {caveat(step.source)}", step.rule)
                if words != step.says and self.lesson.part != FIRST:
                    self._in_general.append(step.rule)

    def closing(self) -> list[Said]:
        """The lesson's rules that this learner's moves never brought up, or not in their own words."""
        unsaid = [rule for rule in self.lesson.rules if rule not in self.tutor.met]
        counted = [rule for rule in self._in_general if re.search(r"\bplayers?\b", main_line(rule).text)]
        return [*map(main_line, dict.fromkeys(unsaid + counted))]
