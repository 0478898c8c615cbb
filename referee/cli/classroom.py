"""An exercise at a terminal: the screen, the prompt and the words that steer it."""

import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import StringIO

from referee.cli.output import Page, suppress_internal_errors
from referee.cli.prompting import read_line
from referee.cli.ruling_text import write_ruling
from referee.core.errors import BadInput
from referee.core.ruling import Ruling
from referee.core.words import Vocabulary
from referee.teach.coached import Coached
from referee.teach.exercise import MOST_LISTED, Exercise
from referee.teach.telling import Told

_LEADS = {
    "right": ("+ ", "bold green"),
    "wrong": ("- ", "bold yellow"),
    "hint": ("Hint: ", "bold"),
    "move": ("", "bold"),
    "event": ("  > ", ""),
    "loss": ("  > ", "red"),
    "rule": ("Rule: ", "bold cyan"),
}
_WORDS = {
    "hint": "gives a nudge, then more",
    "moves": "lists more of the legal moves",
    "undo": "takes back your last move",
    "why": "gives the last ruling in full",
    "show": "draws the table again",
    "skip": "goes on to the next task",
    "quit": "leaves; your place is kept",
}
_IN_A_GAME = {
    "hint": "gives the move that the computer would make",
    **{word: _WORDS[word] for word in ("moves", "undo", "why")},
    "show": "shows again what matters for this decision",
    "table": "draws the whole table",
    "quit": "leaves; the game is kept",
}
_SYNONYMS = {"?": "help", "h": "hint", "q": "quit", "exit": "quit"}
_ASIDES = Vocabulary("word", [*_WORDS, "help"], _SYNONYMS | {"next": "skip"})
_GAME_ASIDES = Vocabulary("word", [*_IN_A_GAME, "help"], _SYNONYMS)


def pause() -> None:
    """So that what was just said is read before it scrolls away."""
    if sys.stdin and sys.stdin.isatty() and _ASIDES.get(read_line("Press Enter to go on. ")) == "quit":
        raise EOFError


def tell(told: Iterable[Told]) -> None:
    with Page() as page:
        write_told(page, told)


def write_told(page: Page, told: Iterable[Told]) -> None:
    for each in told:
        if isinstance(each, Ruling):
            write_ruling(page, each, why=False, drawn=False)
            continue
        if each.kind in ("text", "table"):
            page.prose(each.text) if each.kind == "text" else page.verbatim(each.text, 2)
            continue
        lead, style = _LEADS[each.kind]
        text = each.text + (f" [{each.rule}]" if each.rule else "")
        page.line(text, style="" if each.kind in ("rule", "hint") else style, lead=lead, lead_style=style)


def present(exercise: Exercise, heading: str) -> None:
    with Page() as page:
        page.line()
        page.line(heading, style="bold reverse")
        if not isinstance(exercise, Coached):
            write_told(page, exercise.opening)
            _draw(page, exercise)
            _write_choices(page, exercise)
    if isinstance(exercise, Coached):
        _narrate(exercise, exercise.opening)


def _rows(write: Callable[[Page], None]) -> int:
    with Page(into=(buffer := StringIO())) as page:
        page.width = Page().width
        write(page)
    return buffer.getvalue().count("\n")


def _narrate(match: Coached, told: Sequence[Told]) -> None:
    """What happened, and then the decision that it leads to. A terminal waits before unread lines scroll away."""
    decision = [] if match.done else [partial(_write_decision, match=match)]
    parts: list[Callable[[Page], None]] = [*(partial(write_told, told=[each]) for each in told), *decision]
    room, used = shutil.get_terminal_size().lines - 1, 0
    for write in parts:
        rows = _rows(write) if sys.stdout.isatty() else 0
        if used and used + rows > room:
            pause()
            used = 0
        used += rows
        with Page() as page:
            write(page)


def _write_decision(page: Page, match: Coached) -> None:
    if (glance := match.glance()) is None:
        _draw(page, match)
    width = max((len(label) for label, _ in glance or ()), default=0) + 1
    for label, text in glance or ():
        page.line(text, lead=label.ljust(width)) if label else page.verbatim(text, 0)
    _write_choices(page, match)


def _draw(page: Page, exercise: Exercise) -> None:
    if (position := exercise.position) and exercise.focus != ():
        page.draw(position.game.draw(position.view(exercise.you).scene(), exercise.focus))


def _write_choices(page: Page, exercise: Exercise) -> None:
    page.line(exercise.asks, style="bold")
    cells = [f"{number}  {exercise.label(choice)}" for number, choice in enumerate(exercise.choices, 1)]
    width = max(map(len, cells), default=0) + 3
    across = max((page.width + 1) // width, 1)
    rows = ["".join(cell.ljust(width) for cell in cells[at : at + across]) for at in range(0, len(cells), across)]
    # In a game the moves share the screen with the table, so long ones run on in place of taking a row each.
    runs_on = across == 1 and isinstance(exercise, Coached)
    rows = _run_on([f"{cell}   " for cell in cells], page.width + 1) if runs_on else rows
    if across == 1 and not runs_on:
        for number, choice in enumerate(exercise.choices, 1):
            page.line(choice, 2, lead=f"{number}  ", lead_style="")
        rows = []
    if exercise.more:
        more = f"and {exercise.more:,} more" + (": `moves`" if len(cells) < MOST_LISTED else ", which can be typed")
        rows[-1:] = _run_on([*rows[-1:], more], page.width - 2)
    page.verbatim("\n".join(row.rstrip() for row in rows), 2)


def _run_on(cells: list[str], width: int) -> list[str]:
    rows: list[str] = []
    for cell in cells:
        rows += [rows.pop() + cell if rows and len(rows[-1] + cell) <= width else cell]
    return rows


def conduct(exercise: Exercise, heading: str, after_each: Callable[[], None] = lambda: None) -> bool:
    """Whether it was done, and not skipped. Raises EOFError when the learner leaves."""
    present(exercise, heading)
    asides = _GAME_ASIDES if isinstance(exercise, Coached) else _ASIDES
    while not exercise.done:
        text = read_line("> ").strip()
        word = asides.get(text[:20]) if text else "help"
        if word == "quit":
            raise EOFError
        if word == "skip":
            return False
        with suppress_internal_errors(), Page() as page:
            try:
                _respond(page, exercise, word, text)
            except BadInput as error:
                close = not word and asides.nearest(text, 0.7)
                for problem in error.problems:
                    page.line(f"Did you mean `{close}`?" if close else str(problem._replace(where="")))
            finally:
                after_each()
    return True


def _respond(page: Page, exercise: Exercise, word: str | None, text: str) -> None:
    if word in (None, "undo"):
        position, choices = exercise.position, exercise.choices
        told = exercise.undo() if word else exercise.answer(text)
        if isinstance(exercise, Coached) and exercise.position is not position:
            _narrate(exercise, told)
            return
        # A whole board is taller than a screen, so it goes above the words.
        if not exercise.done and exercise.position is not position:
            _draw(page, exercise)
        write_told(page, told)
        if not exercise.done and exercise.choices is not choices:
            _write_choices(page, exercise)
    elif word == "hint":
        write_told(page, [exercise.hint()])
    elif word == "show" and isinstance(exercise, Coached):
        _write_decision(page, exercise)
    elif word == "table":
        _draw(page, exercise)
    elif word in ("show", "moves"):
        _draw(page, exercise) if word == "show" else exercise.widen()
        _write_choices(page, exercise)
    elif word == "why" and exercise.last:
        write_ruling(page, exercise.last, why=True, drawn=False)
    elif word == "why":
        page.line("No move has been tried yet.")
    else:
        in_a_game = isinstance(exercise, Coached)
        page.line(f"Type a move{'' if in_a_game else ' or an answer'}, or its number. Or one of these:")
        for name, does in (_IN_A_GAME if in_a_game else _WORDS).items():
            page.line(does, 2, lead=f"{name:<7}")
