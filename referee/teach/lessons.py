"""The lesson files, and their order."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from referee.core import shipped
from referee.core.catalogue import catalogue
from referee.core.words import Vocabulary

FIRST = "First course"


class Task(NamedTuple):
    """One screen of a lesson. docs/lesson-files.md describes each field."""

    say: str
    position: str = ""
    you: str = ""
    draw: str = ""
    setup: Sequence[str] = ()
    modules: str = ""
    after: str = ""
    hints: Sequence[str] = ()

    goal: str = ""
    until: Sequence[str] = ()
    solution: Sequence[str] = ()
    moves: str = ""
    replies: Mapping[str, str] = {}
    mistakes: Mapping[str, str] = {}

    judge: str = ""
    score: str = ""
    answer: str = ""


class Lesson(NamedTuple):
    game: str
    id: str
    title: str
    part: str
    rules: list[str]
    tasks: list[Task]


def read(game: str, path: Path) -> Lesson:
    # The base loader keeps `no` and `3` as text.
    data: Any = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    rules = [catalogue(game).find(rule) for rule in data["teaches"]]
    tasks = [Task(**task) for task in data["tasks"]]
    return Lesson(game, path.stem.lstrip("0123456789-"), data["title"], data["part"], rules, tasks)


@cache
def filed(game: str) -> list[Lesson]:
    """In the order of their files' names."""
    return [read(game, path) for path in shipped.lessons(game)]


@cache
def course(game: str) -> list[Lesson]:
    """In their files' order, except that a lesson waits for those that teach what its rules require."""
    import networkx as nx

    from referee.core.rulegraph import linked_by

    lessons, requires = filed(game), linked_by(game, "requires")
    first = {rule: index for index, lesson in reversed([*enumerate(lessons)]) for rule in lesson.rules}
    order: nx.DiGraph[int] = nx.DiGraph()
    for index, lesson in enumerate(lessons):
        order.add_node(index)
        needed = {other for rule in lesson.rules for other in nx.descendants(requires, rule)} - set(lesson.rules)
        order.add_edges_from((first[rule], index) for rule in needed if rule in first)
    return [lessons[index] for index in nx.lexicographical_topological_sort(order)]


def find(game: str, text: str) -> Lesson:
    """By its id, its title, or its number in the course."""
    lessons = {lesson.id: lesson for lesson in course(game)}
    others = {name: lesson.id for n, lesson in enumerate(lessons.values(), 1) for name in (str(n), lesson.title)}
    return lessons[Vocabulary(f"lesson of {game}", lessons, others).read(text)]
