"""Every lesson is played as a learner would: with its solution, and with its wrong tries."""

import io

import networkx as nx
import pytest

from referee.cli.classroom import write_told
from referee.cli.output import Page
from referee.core.catalogue import catalogue
from referee.core.rulegraph import linked_by
from referee.core.ruling import Ruling
from referee.games import GAMES
from referee.teach.goals import Goal, holds
from referee.teach.lessons import FIRST, course, filed
from referee.teach.script import script
from referee.teach.sitting import Sitting
from referee.teach.telling import Said

LESSONS = [lesson for game in GAMES for lesson in filed(game)]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.game}/{lesson.id}")
each_game = pytest.mark.parametrize("game", GAMES)


def answers(task):
    return task.solution or [task.answer]


def kinds(told):
    return [each.kind if isinstance(each, Said) else each.verdict for each in told]


def taken(lesson):
    """The sitting, and each exercise with all that its solution was told."""
    sitting, exercises = Sitting(lesson), []
    for index, task in enumerate(lesson.tasks):
        exercise, told = sitting.exercise(index), []
        for answer in answers(task):
            assert not exercise.done, f"task {index + 1} is done before `{answer}`"
            told += exercise.take(answer)
        assert exercise.done and "wrong" not in kinds(told), (index + 1, told)
        exercises.append((exercise, told))
    return sitting, exercises


def words(told):
    with Page(into=(buffer := io.StringIO())) as page:
        write_told(page, told)
    return len(buffer.getvalue().split())


@each_lesson
def test_the_solution_meets_each_goal_and_the_engine_cites_each_rule(lesson):
    sitting, _ = taken(lesson)
    rules = catalogue(lesson.game).rules
    # A rule that only a wrong try brings up may not be one of the guide's.
    assert [rule for rule in lesson.rules if rule not in sitting.tutor.met and rules[rule].main.source == "guide"] == []
    for index, task in enumerate(lesson.tasks):
        for move in task.mistakes:
            sitting.exercise(index).take(move)
    assert set(lesson.rules) <= sitting.tutor.met


@each_lesson
def test_a_wrong_try_is_explained_and_costs_nothing(lesson):
    for index, task in enumerate(lesson.tasks):
        exercise = Sitting(lesson).exercise(index)
        if not isinstance(exercise, Goal):
            wrong = next((each for each in exercise.choices if each != task.answer), "9999")
            assert kinds(exercise.take(wrong))[0] == "wrong"
            assert exercise.missed
            continue
        assert task.mistakes and task.hints and task.goal
        assert not holds([line for line in task.until if not line.startswith("it ")], exercise.start, []) or any(
            line.startswith("it ") for line in task.until
        )
        for move, excuse in task.mistakes.items():
            told = exercise.take(move)
            assert exercise.position is exercise.start, f"task {index + 1}: `{move}` is not taken back"
            assert "illegal" in kinds(told) or (excuse and "wrong" in kinds(told)), (move, told)


@each_lesson
def test_it_can_be_done_by_hints_and_numbers_alone(lesson):
    for index, task in enumerate(lesson.tasks):
        exercise = Sitting(lesson).exercise(index)
        for _ in task.hints:
            exercise.hint()
        for move in task.solution:
            assert f"`{move}`" in exercise.hint().text
            assert all(exercise.position.check(choice).verdict == "legal" for choice in exercise.choices)
            exercise.answer(str(exercise.choices.index(move) + 1))
        assert exercise.done == bool(task.solution)


@each_lesson
def test_each_task_fits_a_terminal_of_80_by_24(lesson, run):
    script = "".join(f"{answer}\n" for task in lesson.tasks for answer in answers(task))
    out = run(f"learn {lesson.game} {lesson.id}", stdin=script).out
    screens = [part.partition("\n> ")[0] for part in out.split(f": {lesson.title} (")[1:]]
    assert len(screens) == len(lesson.tasks)
    assert [screen for screen in screens if len(screen.splitlines()) > 23] == []
    assert [line for line in out.splitlines() if len(line) > 80] == []


@each_game
def test_every_rule_of_the_guide_is_taught(game):
    taught = {rule for lesson in course(game) for rule in lesson.rules}
    assert [rule.id for rule in catalogue(game) if rule.main.source == "guide" and rule.id not in taught] == []


@each_game
def test_no_lesson_needs_a_rule_that_is_not_yet_taught(game):
    assert [lesson.id for lesson in course(game)] == [lesson.id for lesson in filed(game)]
    taught, early = set(), {}
    for lesson in course(game):
        taught |= set(lesson.rules)
        needed = {other for rule in lesson.rules for other in nx.descendants(linked_by(game, "requires"), rule)}
        for exercise, told in taken(lesson)[1]:
            own = [turn[0] for turn in exercise.turns] if isinstance(exercise, Goal) else []
            needed |= {r.rule for ruling in own + [t for t in told if isinstance(t, Ruling)] for r in ruling.because}
        if needed - taught:
            early[lesson.id] = sorted(needed - taught)
    assert early == {}


@each_game
def test_a_course_has_its_parts(game):
    lessons = course(game)
    parts = [lesson.part for n, lesson in enumerate(lessons) if not n or lesson.part != lessons[n - 1].part]
    assert (parts[0], len(parts), len({lesson.id for lesson in lessons})) == (FIRST, len(set(parts)), len(lessons))
    modules = {"Cold Waters", "Tribes", "Coral Reefs"} if game == "aquatica" else set()
    assert {"Set-up", "Scoring", "Common mistakes", *modules} <= set(parts)


@each_game
def test_the_first_move_comes_soon_and_the_first_course_is_short(game):
    """At 200 words a minute: the first move within 30 seconds, and 12 minutes' reading in all."""
    played = [pair for lesson in course(game) if lesson.part == FIRST for pair in taken(lesson)[1]]
    first = played[0][0]
    assert isinstance(first, Goal)
    assert words([*first.opening, Said("text", first.asks)]) <= 70
    assert sum(words([*each.opening, Said("text", each.asks), *told]) for each, told in played) <= 2400


@each_game
def test_the_script_is_a_page_of_the_catalogues_words(game, run):
    rules = catalogue(game).rules
    assert all(rules[rule].main.says in part.text for part in script(game) for rule in part.rules)
    assert 25 <= len(run(f"learn {game} --sheet").out.splitlines()) <= 60
