"""Questions, rules and lessons. A lesson is played again from the answers so far, which the phone keeps."""

from typing import Any

from referee.ask.answers import answers_json
from referee.core.catalogue import catalogue
from referee.core.describing import whole_rule_json
from referee.core.errors import BadInput
from referee.core.ruling import Ruling
from referee.games import NAMES
from referee.teach.lessons import course, find
from referee.teach.sitting import Sitting
from referee.teach.telling import Told
from referee.web.playing import Json, picture

MOST_ANSWERS = 200


def ask(game: str, question: str) -> Json:
    return answers_json(NAMES.read(game), question, brief=True)


def rule(name: str) -> Json:
    book = catalogue(NAMES.read(name.partition(".")[0]))
    return whole_rule_json(book.rules[book.find(name)]) | {"sources": book.sources}


def lessons(game: str) -> Json:
    return {"lessons": [{"id": each.id, "title": each.title, "part": each.part} for each in course(NAMES.read(game))]}


def _told(told: list[Told]) -> list[dict[str, Any]]:
    return [{"ruling": each.to_json()} if isinstance(each, Ruling) else each._asdict() for each in told]


def lesson(game: str, name: str, task: int, answers: list[str]) -> Json:
    if len(answers) > MOST_ANSWERS:
        raise BadInput("That is too many tries for one task.", "Open the lesson again.")
    sitting = Sitting(find(NAMES.read(game), name))
    task, count = sitting.resume(max(task, 0)), len(sitting.lesson.tasks)
    exercise, told = sitting.exercise(task), list[Told]()
    for answer in answers:
        if not exercise.done:
            told = (
                [exercise.hint()]
                if answer == "hint"
                else exercise.undo()
                if answer == "undo"
                else exercise.take(answer)
            )
    drawn = exercise.position and exercise.focus != ()
    return {
        "title": f"{sitting.lesson.title} ({task + 1} of {count})",
        "opening": _told([*exercise.opening]),
        "svg": picture(exercise.position, exercise.you) if exercise.position and drawn else "",
        "focus": exercise.focus or [],
        "told": _told(told + [*sitting.closing()] * (exercise.done and task + 1 == count)),
        "asks": exercise.asks,
        "choices": exercise.choices,
        "done": exercise.done,
        "last": task + 1 == count,
    }


ACTIONS = (ask, rule, lessons, lesson)
