"""Asks the players about a photo's doubts, a line of standard input for each."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from referee.cli.output import Page
from referee.core.errors import BadInput, quoted
from referee.core.words import counted
from referee.vision.draft import Doubt, Draft

_LIKELY = 0.2
"""Enter takes no reading with a smaller chance."""


def confirm(draft: Draft, overlay: Path | None) -> Draft:
    """Whatever is left when the input ends, or at `q`, stays a doubt."""
    doubts = draft.doubts
    if doubts:
        with Page(stderr=True) as page:
            where = f" {overlay} shows where each is." if overlay else ""
            page.line(f"{counted(len(doubts), 'doubt')} to check on the table.{where}", style="bold")
            page.line("Type a number, or what is there. Enter takes number 1, ? leaves it unknown, q leaves the rest.")
    with suppress(EOFError):
        for doubt in doubts:
            _show(draft, doubt)
            draft = _answered(f"{doubt.place}: ", partial(_settled, draft, doubt))
        if seats := draft.written.seats:
            with Page(stderr=True) as page:
                example = "".join(seat[0] for seat in seats)
                page.line()
                page.line(f"Who plays, clockwise from the player on turn? Initials will do: `{example}`. Enter skips.")
            draft = _answered("players: ", partial(_seated, draft))
    return draft


def _show(draft: Draft, doubt: Doubt) -> None:
    position = draft.position
    with Page(stderr=True) as page:
        page.line()
        if " " not in doubt.place:  # A card's place, such as `top 2`, needs no map.
            page.draw(position.game.draw(position.view().scene(), [doubt.place]), 2)
        page.line(doubt.why, lead=f"{doubt.place}  ")
        for number, (reading, _) in enumerate(doubt.alternatives, 1):
            page.line(reading, 2, lead=f"{number}  ")


def _answered(prompt: str, take: Callable[[str], Draft]) -> Draft:
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        answer = sys.stdin.buffer.readline(1000).decode(errors="replace") if sys.stdin else ""
        if not answer or not sys.stdin.isatty():
            print(file=sys.stderr)
        if not answer or answer.strip().lower() in ("q", "quit"):
            raise EOFError
        try:
            return take(answer.strip())
        except BadInput as error:
            with Page(stderr=True) as page:
                for problem in error.problems:
                    page.line(str(problem._replace(where="")), 2)


def _settled(draft: Draft, doubt: Doubt, answer: str) -> Draft:
    offered = {str(number): reading for number, (reading, _) in enumerate(doubt.alternatives, 1)}
    if not answer and not (offered and doubt.alternatives[0].chance >= _LIKELY):
        raise BadInput("No reading is likely here.", f"Type {'a number, ' * bool(offered)}what is there, or `?`.")
    answer = answer or "1"
    if answer.isdigit() and offered and answer not in offered:
        raise BadInput(f"There is no {quoted(answer)}.", "Type a number from the list, or what is there.")
    return draft if answer == "?" else draft.confirm(f"{doubt.place}: {offered.get(answer, answer)}")


def _seated(draft: Draft, answer: str) -> Draft:
    if answer in ("", "?"):
        return draft
    initials = {name[0]: name for name in (*draft.written.seats, *draft.written.absent)}
    words = answer.lower().replace(",", " ").split()
    letters = "".join(words)
    names = [initials[letter] for letter in letters] if set(letters) <= set(initials) else words
    if len({*names}) < len(names):
        raise BadInput("A player is there twice.", "Name each once.")
    return draft.confirm(f"players: {', '.join(names)}", f"turn: {''.join(names[:1])}")
