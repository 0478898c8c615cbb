"""The benchmark's part for what answers within a running process: lessons, drills, the prompt and the page."""

import gc
import io
import json
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles

from referee import Position, loads
from referee.cli import collect_seldom
from referee.cli.classroom import write_told
from referee.cli.evening import Evening
from referee.cli.output import Page
from referee.core.catalogue import catalogue
from referee.games import GAMES
from referee.table.keeping import Kept
from referee.teach import drills
from referee.teach.exercise import Exercise
from referee.teach.lessons import course
from referee.teach.sitting import Sitting
from referee.web.server import Server

Work = Callable[[], object]


def report(label: str, jobs: Iterable[Work]) -> None:
    times = []
    gc.collect()  # Each is a process of its own in use, with no garbage from the others.
    for job in jobs:
        start = time.perf_counter()
        job()
        times.append((time.perf_counter() - start) * 1e3)
    tail = quantiles(times, n=100, method="inclusive")[98]
    print(f"{label:<52}{len(times):>6}{median(times):>8.1f}{tail:>8.1f}{max(times):>8.1f}")


def _reply(exercise: Exercise, answer: str) -> None:
    with Page(into=io.StringIO()) as page:
        write_told(page, exercise.take(answer))


def _lesson_moves(game: str) -> Iterator[Work]:
    """Each wrong try, and each move of each solution."""
    for lesson in course(game):
        for index, task in enumerate(lesson.tasks):
            exercise = Sitting(lesson).exercise(index)
            for answer in (*task.mistakes, *(task.solution or [task.answer])):
                yield partial(_reply, exercise, answer)


def _prompt_moves(position: Position, path: Path, chance: Random) -> Iterator[Work]:
    path.write_text(position.record())
    evening = Evening(Kept.open(path))

    def take(line: str) -> None:
        with redirect_stdout(io.StringIO()):
            evening.respond(line)

    while len(evening.table.position.log) < len(position.log) + 30 and (moves := evening.table.position.moves()):
        yield partial(take, str(chance.choice(moves)))


def _rulings(connection: HTTPConnection, text: str, moves: Iterable[object]) -> Iterator[Work]:
    def post(action: str, **fields: str) -> None:
        connection.request("POST", f"/api/{action}", json.dumps(fields))
        reply = connection.getresponse()
        body = reply.read()
        assert reply.status == 200 or b'"problems"' in body, body

    post("load", text=text)
    return (partial(post, "check", text=text, moves=str(move)) for move in moves)


def time_replies(position: Position, forty: str, mantas: str, chance: Random) -> None:
    collect_seldom()  # As the commands do.
    print(f"{'Milliseconds':<52}{'count':>6}{'median':>8}{'99%':>8}{'most':>8}")
    for game in GAMES:
        report(f"A reply in a lesson, {game}", _lesson_moves(game))
        report(f"A new drill, {game}", (partial(drills.drill, rule.id, chance) for rule in catalogue(game)))
    with tempfile.TemporaryDirectory() as folder:
        report("A move at the prompt, saved, after a long log", _prompt_moves(position, Path(folder, "t.yaml"), chance))
    server = Server(0, lan=False)
    threading.Thread(target=server.run, daemon=True).start()
    connection = HTTPConnection(server.address.split("/")[2])
    tables = {"Survive with a long log": position.record(), "40 species": f"{forty}step: feed\n", "ten mantas": mantas}
    for label, text in tables.items():
        table = loads(text)
        tries = [*table.game.candidates(table.scene(), chance), *table.moves()]
        report(f"A ruling through the page, {label}", _rulings(connection, text, chance.sample(tries, 40)))
