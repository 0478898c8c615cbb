"""`photo`."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee import api
from referee.cli.options import Force, GameName, Given, Json, Reading, complete_file
from referee.cli.output import Page, print_json
from referee.core import files
from referee.core.errors import BadInput, quoted
from referee.core.words import counted

if TYPE_CHECKING:
    from referee.vision.draft import Draft

_KINDS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}


def photo(
    game: GameName,
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="A JPEG, PNG, WebP or HEIC file.", readable=False)],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the position here.")] = None,
    overlay: Annotated[
        Path | None, typer.Option(metavar="PICTURE", help="Draw the places' names and the reading on a copy.")
    ] = None,
    after: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="An earlier position of this game.", autocompletion=complete_file),
    ] = None,
    hexes: Annotated[
        list[str] | None,
        typer.Option("--hex", metavar="NAME=X,Y", help="Where a place is, in pixels. Give four if no board is found."),
    ] = None,
    ask: Annotated[
        bool | None, typer.Option(help="Ask about each doubt. By default, only at a terminal.", show_default=False)
    ] = None,
    force: Force = False,
    given: Given = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Read a position from a photo of the table."""
    from referee.vision import NotFound

    _check_targets(image, out, overlay, after, force)
    earlier, marks = api.load(after) if after else None, _marks(hexes or [])
    try:
        draft = api.photo(game, image, after=earlier, hexes=marks, given=given or (), readings=reading or ())
    except NotFound as error:
        if overlay:
            _draw_ruler(image, overlay, force, error)
        raise
    if overlay:
        files.write(overlay, draft.overlay(_KINDS[overlay.suffix.lower()]), replace=force)
    if ask or (ask is None and not as_json and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))):
        from referee.cli.confirming import confirm

        draft, unasked = confirm(draft, overlay), draft
        if overlay and draft is not unasked:
            files.write(overlay, draft.overlay(_KINDS[overlay.suffix.lower()]), replace=True)
    if out:
        files.write(out, draft.dumps(), replace=force)
    if as_json:
        print_json(draft.to_json())
        return
    # Everybody at the table can see a terminal.
    text = draft.dumps(secrets=not sys.stdout.isatty())
    if not out:
        print(text, end="", flush=True)
    with Page(stderr=not out) as page:
        if out and sys.stdout.isatty():
            page.draw(draft.position.game.draw(draft.position.view().scene()))
        report(page, draft, followed=earlier is not None)
        if out:
            page.line(f"Wrote {out}. `referee check` rules on it.")
        elif text != draft.dumps():
            page.line("Secrets are not printed. --out FILE keeps them.")
        page.line(f"Drew {overlay}." if overlay else "--overlay PICTURE shows the places' names on the photo.")


def _check_targets(image: Path, out: Path | None, overlay: Path | None, after: str | None, force: bool) -> None:
    if overlay and overlay.suffix.lower() not in _KINDS:
        raise BadInput("That is not a picture's name.", "End it in .png, .jpg or .webp.", "--overlay")
    for option, target, others in (("--out", out, [image]), ("--overlay", overlay, [image, out, after])):
        if target and os.path.realpath(target) in [os.path.realpath(other) for other in others if other]:
            raise BadInput(
                f"{quoted(str(target))} is named for something else too.", "Give it a name of its own.", option
            )
        if target:
            files.check_target(target, force)


def _marks(options: list[str]) -> dict[str, tuple[float, float]]:
    marks: dict[str, tuple[float, float]] = {}
    mark, number = r"([A-Za-z] ?\d{1,4})", r"(\d{1,6}(?:\.\d+)?)"
    pattern = re.compile(rf"[\s,;]*{mark}\s*[=:@ ]\s*\(?{number}\s*[, ]\s*{number}\)?[\s,;]*", re.ASCII)
    for option in options:
        if pattern.sub("", option) or not option:
            raise BadInput(f"{quoted(option)} cannot be read.", "Write a hex and its pixel: `G6=2010,1480`.", "--hex")
        for name, x, y in pattern.findall(option):
            if (key := name.upper().replace(" ", "")) in marks:
                raise BadInput(f"{key} is given twice.", "Give four different hexes.", "--hex")
            marks[key] = (float(x), float(y))
    return marks


def _draw_ruler(image: Path, overlay: Path, force: bool, error: BadInput) -> None:
    from referee.vision.overlay import encoded, ruled
    from referee.vision.photos import open_photo

    files.write(overlay, encoded(ruled(open_photo(image)), _KINDS[overlay.suffix.lower()]), replace=force)
    (problem,) = error.problems
    error.problems = [problem._replace(suggestion=f"{problem.suggestion} {overlay} shows the pixels' numbers.")]


def report(page: Page, draft: Draft, followed: bool) -> None:
    written = draft.written
    if written.unseen:
        page.line(f"{len(written.unseen)} not in view, left as `?`.", style="bold")
        page.items(written.unseen, 2)
    page.line(
        f"{counted(len(written.doubts), 'doubt')}, left as `?`." if written.doubts else "No doubt is left.",
        style="bold",
    )
    for place, why, alternatives in written.doubts:
        offered = " or ".join(f"`{reading}`" for reading, _ in alternatives)
        page.line(f"{offered}? {why}" if offered else why, 2, lead=f"{place}: ")
    if followed:
        page.line(f"{counted(len(written.changes), 'change')} since the earlier position.", style="bold")
    for place, was, now in written.changes:
        page.line(f"`{was}` is now `{now}`", 2, lead=f"{place}: ")
    for note in written.notes:
        page.line(note)
    if written.seats:
        page.line(f"The players are a guess: {', '.join(written.seats)}. List all who play, clockwise, in `players`.")
    if "turn" not in draft.position.fields():
        page.line(f"Whose turn it is does not show. Add `turn`, or start a move with `{draft.position.players[0]}:`.")
