"""`learn`."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, groupby
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from referee.cli.options import Json, complete_game, complete_rule
from referee.cli.output import Page, print_json
from referee.core.catalogue import catalogue
from referee.core.errors import BadInput
from referee.core.words import counted
from referee.games import GAMES, NAMES, find_game

if TYPE_CHECKING:
    from referee.teach.lessons import Lesson
    from referee.teach.progress import Progress


def learn(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=", ".join(GAMES), autocompletion=complete_game)
    ] = None,
    lesson: Annotated[str | None, typer.Argument(metavar="LESSON", help="One lesson, by its id or number.")] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the lessons.")] = False,
    drill: Annotated[bool, typer.Option("--drill", help="Answer fresh questions.")] = False,
    rule: Annotated[
        str | None, typer.Option(metavar="ID", help="Drill this one rule.", autocompletion=complete_rule)
    ] = None,
    play: Annotated[bool, typer.Option("--play", help="Play a coached game against the computer.")] = False,
    players: Annotated[int | None, typer.Option(metavar="N", help="Start a coached game for this many.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Start the same drills or game each time.")] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="Print a script for teaching a table aloud.")] = False,
    as_json: Json = False,
) -> None:
    """Learn a game by playing. The course goes on from where you left it."""
    from referee.teach import lessons
    from referee.teach.progress import Progress

    drill, play = drill or rule is not None, play or players is not None
    asked = {"LESSON": lesson, "--list": listing, "--drill": drill, "--play": play, "--sheet": sheet}
    modes = [name for name, wanted in asked.items() if wanted]
    if len(modes) > 1 or (as_json and (drill or play)):
        raise BadInput(f"{modes[0]} does not go with {[*modes, '--json'][1]}.", "Give one of them.")
    if game is None and (drill or play or sheet):
        raise BadInput("No game is named.", f"Try `referee learn survive {modes[0]}`.")
    name, progress = game and NAMES.read(game), Progress()
    if not name:
        _list(list(GAMES), progress, as_json, in_full=listing)
    elif sheet:
        _sheet(name, as_json)
    elif listing or as_json:
        _list([name], progress, as_json, True, lessons.find(name, lesson) if lesson else None)
    else:
        only = lessons.find(name, lesson) if lesson else None
        with _leaving_cleanly(progress):
            if drill:
                _drills(name, catalogue(name).find(rule) if rule else None, Random(seed), progress)
            elif play:
                _coached(name, players, seed, progress)
            else:
                _course(name, only, progress)


@contextmanager
def _leaving_cleanly(progress: Progress) -> Iterator[None]:
    try:
        yield
    except EOFError, KeyboardInterrupt:
        print("\nYour place is kept." if progress.is_saved else "")
    _notices(progress)


def _notices(progress: Progress) -> None:
    with Page(stderr=True) as page:
        for notice in progress.notices():
            page.line(notice)


def _list(games: list[str], progress: Progress, as_json: bool, in_full: bool, only: Lesson | None = None) -> None:
    from referee.teach.lessons import course

    done = {game: progress.of(game).done for game in games}
    _notices(progress)
    if as_json:

        def entry(each: Lesson) -> dict[str, Any]:
            return each._asdict() | {"tasks": len(each.tasks), "done": each.id in done[each.game]}

        print_json({"lessons": [entry(each) for game in games for each in course(game) if only in (None, each)]})
        return
    with Page() as page:
        for game in games:
            finished = sum(each.id in done[game] for each in course(game))
            page.line(f": {finished} of {counted(len(course(game)), 'lesson')} done", lead=game)
            for part, numbered in groupby(enumerate(course(game), 1), lambda pair: pair[1].part) if in_full else ():
                page.line(part, 2, "cyan")
                for number, each in numbered:
                    mark = "done" if each.id in done[game] else ""
                    page.line(each.title, 2, lead=f"{mark:<5}{number:>2} {each.id:<22} ", lead_style="")
        page.line(f"`referee learn {games[0]}` starts or resumes a course" + ("." if in_full else "; --list shows it."))


def _course(game: str, only: Lesson | None, progress: Progress) -> None:
    from referee.teach.lessons import course

    done = progress.of(game).done
    waiting = [only] if only else [each for each in course(game) if each.id not in done]
    _notices(progress)
    waiting = next((list(part) for _, part in groupby(waiting, lambda each: each.part)), [])
    if waiting:
        with Page() as page:
            page.line("Type a move or its number. `hint` helps, `help` lists more, `quit` leaves.")
    for lesson in waiting:
        _lesson(lesson, progress)
    done = progress.of(game).done
    following = next((each for each in course(game) if each.id not in done), None)
    with Page() as page:
        page.line()
        if following:
            finished = "" if only else f"{waiting[0].part}: done. "
            page.line(f"{finished}`referee learn {game}` goes on with {following.part}: {following.title}.")
        else:
            page.line(f"Every lesson is done. `referee learn {game} --list` shows them, to take one again.")
        page.line(f"`referee learn {game} --play` is a coached game, and --drill is practice.")


def _lesson(lesson: Lesson, progress: Progress) -> None:
    from referee.cli.classroom import conduct, pause, tell
    from referee.teach.lessons import course
    from referee.teach.sitting import Sitting

    part = [each.id for each in course(lesson.game) if each.part == lesson.part]
    sitting, total = Sitting(lesson), len(lesson.tasks)
    for index in range(sitting.resume(progress.of(lesson.game).tasks.get(lesson.id, 0)), total):
        exercise = sitting.exercise(index)
        heading = f" {lesson.part} {part.index(lesson.id) + 1}/{len(part)}: {lesson.title} ({index + 1} of {total}) "
        try:
            done = conduct(exercise, heading)
        finally:
            with progress.changing(lesson.game) as learned:
                learned.missed(exercise.missed)
        with progress.changing(lesson.game) as learned:
            learned.reached(lesson.id, index + 1, total)
        closing = sitting.closing() if index + 1 == total else []
        tell(closing)
        _notices(progress)
        if done or closing:
            pause()


def _drills(game: str, rule: str | None, chance: Random, progress: Progress) -> None:
    from referee.cli.classroom import conduct, pause
    from referee.teach.drills import Round

    drills = Round(game, rule, chance)
    for number in count(1):
        question = drills.next(progress.of(game))
        _notices(progress)
        if not question:
            break
        if conduct(question, f" Drill {number} (`quit` leaves) "):
            with progress.changing(game) as learned:
                learned.missed([drills.rule]) if question.missed else learned.got_right(drills.rule)
            pause()
    with Page() as page:
        page.line(f"There is no {'other ' * (number > 1)}drill on {rule or 'the rules that you have been taught'}.")
        page.line(f"`referee rule {rule}` gives the rule." if rule else f"`referee learn {game}` teaches more.")


def _coached(game: str, players: int | None, seed: int | None, progress: Progress) -> None:
    from referee.cli.classroom import conduct, tell
    from referee.teach.coached import Coached

    match = Coached.resumed(game, progress.of(game), players, seed)

    def save() -> None:
        with progress.changing(game) as learned:
            match.store(learned)
        _notices(progress)

    save()
    conduct(match, f" A coached game: you are {match.you} (`table` draws it all, `help` helps) ", save)
    if match.done:
        tell(match.result())


def _sheet(game: str, as_json: bool) -> None:
    from referee.teach.script import script

    parts = script(game)
    if as_json:
        print_json({"parts": [part._asdict() for part in parts]})
        return
    with Page() as page:
        page.line(f"Teaching {find_game(game).title}", style="bold")
        for part in parts:
            page.line()
            page.line(f" {part.text}", lead=f"{part.heading}.", lead_style="bold cyan")
