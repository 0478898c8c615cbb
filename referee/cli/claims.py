"""`verify`."""

from inspect import getdoc
from typing import Annotated

import typer

from referee.cli.options import Json
from referee.cli.output import EXIT_CODES, Page, print_json, progress
from referee.core.errors import BadInput
from referee.games import GAMES


def verify(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PATH", help="Feature files, folders, - for standard input, or shipped ones such as survive/boats."
        ),
    ] = None,
    steps: Annotated[bool, typer.Option("--steps", help="List the steps that an example may use.")] = False,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=100_000, help="Games to search for each general claim.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Test claims about the rules, written as Gherkin examples. The report is Markdown.

    With no path, it runs every shipped example.
    """
    if steps:
        if paths:
            raise BadInput("--steps runs nothing.", "Give it alone, or leave it out.")
        _write_steps(as_json)
        return
    from referee.clarify import claims, findings
    from referee.cli.report import report

    found = claims.gather(paths or ())
    with progress("Verifying", len(found)) as advance:
        results = findings.verify(found, games, advance)
    passed = sum(each.passed for each in results)
    if as_json:
        print_json({"passed": passed, "failed": len(results) - passed, "claims": [each.to_json() for each in results]})
    else:
        print("\n".join(report(results)))
    raise typer.Exit(EXIT_CODES["legal" if passed == len(results) else "illegal"])


def _write_steps(as_json: bool) -> None:
    from referee.clarify import general
    from referee.clarify.phrases import phrases

    listed = [{"step": phrase.shown, "means": getdoc(phrase.run) or ""} for phrase in phrases()]
    words = {game: general.vocabulary(game) for game in GAMES}
    if as_json:
        print_json({"steps": listed, "general": words})
        return
    with Page() as page:
        for each in listed:
            page.line(each["step"], style="cyan")
            if each["means"]:
                page.line(each["means"], 4)
        page.line()
        page.line("Capitals stand for your own words, and what is in square brackets may be left out.")
        for game, parts in words.items():
            page.line()
            page.line(f"General claims in {game}", style="bold")
            for part, choices in parts.items():
                page.line(part.upper(), 2, "cyan")
                page.items(choices, 4)
