"""`check`, `play` and `audit`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from referee.api import open_record
from referee.cli.options import File, Force, Given, Json, Moves, Reading, Reveal, Why
from referee.cli.output import EXIT_CODES, Page, print_json
from referee.cli.replay_output import write_notices
from referee.cli.ruling_text import ruling_json, write_ruling
from referee.core import files
from referee.core.append import appended
from referee.core.errors import BadInput, printable
from referee.core.listing import pending
from referee.core.log_replay import Replay
from referee.core.ruling import Ruling
from referee.core.secrecy import check_moves, play_moves, redact_refusal
from referee.core.words import counted


def check(
    file: File,
    move: Moves = None,
    why: Why = False,
    gherkin: Annotated[
        bool, typer.Option("--gherkin", help="Print the ruling as an example that `verify` runs.")
    ] = False,
    reveal: Reveal = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Rule on moves in order, stopping at the first that is not legal. Changes nothing.

    With no move, it rules on the file's own dispute. In a dealt game it rules from the acting player's view.
    """
    record = open_record(file, given or (), reading or ())
    replay = record.replay()
    rule_on = partial(check_moves, replay.require_position(), reveal=reveal)
    found = rule_on(_join_arguments(move)) if move else record.get_dispute().read(rule_on)
    if gherkin:
        from referee.clarify.quoting import feature

        if not as_json:
            print(*(f"# {printable(notice)}\n" for notice in replay.list_notices()), feature(found), sep="", end="")
            raise typer.Exit(EXIT_CODES[found[-1].verdict])
        _report(found, replay, why, as_json, gherkin=feature(found))
    _report(found, replay, why, as_json, [] if move else [record.field("title"), record.field("about")])


def play(
    file: File,
    move: Moves = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the result here, and leave FILE alone.")
    ] = None,
    force: Force = False,
    why: Why = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Rule on moves and, if all are legal, add them to the file's log."""
    record = open_record(file, given or (), reading or ())
    replay = record.replay()
    found = play_moves(replay.require_position(), _join_arguments(move or []))
    written = None
    if found[-1].verdict == "legal":
        written = out or _own_file(file)
        text = appended(record, [str(ruling.attempt) for ruling in found], written.parent)
        files.write(written, text, replace=force or not out, unless_changed_from=None if out else record.text)
    closing = f"Added {counted(len(found), 'move')} to the log of {written}." if written else "Nothing was written."
    _report(found, replay, why, as_json, closing=closing, written=written and str(written))


def audit(
    file: File,
    why: Why = False,
    reveal: Reveal = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Replay the file's log, and name the first move that is not legal."""
    record = open_record(file, given or (), reading or ())
    rulings, last = [], None
    for last in record.audit():
        entry, ruling = last
        if ruling.verdict == "illegal" and not reveal:
            last = entry, redact_refusal(ruling)
        if as_json:
            rulings.append(ruling_json(last[1], why) | {"line": last[0].line})
    wrong = last if last and last[1].verdict != "legal" else None
    verdict = wrong[1].verdict if wrong else "legal"
    legal = next(index for index, entry in enumerate(record.log) if entry is wrong[0]) if wrong else len(record.log)
    if as_json:
        print_json({"verdict": verdict, "legal": legal, "line": wrong and wrong[0].line, "rulings": rulings})
    elif wrong:
        with Page() as page:
            fault = "wrong one" if verdict == "illegal" else "that cannot be ruled on"
            page.line(f"{wrong[0].where}: move {legal + 1} of {len(record.log)} is the first {fault}.")
            page.line()
            write_ruling(page, wrong[1], why)
    else:
        with Page() as page:
            summary = f"The log has {counted(legal, 'move')}, and no fault." if last else "The file has no log."
            page.line(summary, lead="CLEAN  ", lead_style="bold green")
            page.line(pending(last[1].after if last else record.start), 2)
    raise typer.Exit(EXIT_CODES[verdict])


def _join_arguments(arguments: list[str]) -> str:
    # A quoted argument is a whole move. Loose words are left to the notation, which knows where a move ends.
    text = ""
    for previous, word in zip([":", *arguments], arguments, strict=False):
        whole = any(len(argument.split()) > 1 for argument in (previous, word)) and not previous.endswith(":")
        text += f"{';' if whole else ' '}{word}"
    return text


def _own_file(name: str) -> Path:
    if name == files.STDIN or files.locate(name) != Path(name):
        raise BadInput(
            "Moves are added only to a file of your own.", "Add --out FILE to write a copy.", files.label(name)
        )
    return Path(name)


def _report(
    found: list[Ruling],
    replay: Replay,
    why: bool,
    as_json: bool,
    opening: list[str] | None = None,
    closing: str = "",
    **more: Any,
) -> None:
    if as_json:
        rulings = [ruling_json(ruling, why) for ruling in found]
        print_json({"verdict": found[-1].verdict, "rulings": rulings} | replay.to_json() | more)
    else:
        with Page() as page:
            for style, text in zip(("bold", ""), opening or [], strict=False):
                if text:
                    page.line(" ".join(text.split()), style=style)
            if any(opening or []):
                page.line()
            write_notices(page, replay)
            told: set[str] = set()
            for ruling in found:
                write_ruling(page, ruling, why, last=ruling is found[-1], told=told)
            if closing:
                page.line()
                page.line(closing)
    raise typer.Exit(EXIT_CODES[found[-1].verdict])
