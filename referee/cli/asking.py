"""`ask`."""

from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.catalogue import write_reading
from referee.cli.options import GameName, Json
from referee.cli.output import Page, print_json
from referee.cli.ruling_text import VERDICT_STYLES
from referee.core.catalogue import Rule
from referee.core.examples import written
from referee.core.readings import governing
from referee.games import NAMES

if TYPE_CHECKING:
    from referee.ask.answers import Shown


def ask(
    game: GameName,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In your own words.")],
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the examples.")] = False,
    as_json: Json = False,
) -> None:
    """Find the rules that answer a question, best first. It shows only the catalogue's own words."""
    name, text = NAMES.read(game), " ".join(question)
    if as_json:
        from referee.ask.answers import answers_json

        print_json(answers_json(name, text, brief))
        return
    with Page() as page:
        write_answers(page, name, text, brief)


def write_answers(page: Page, game: str, question: str, brief: bool) -> None:
    from referee.ask.answers import answers, illustrations, named_cards

    found = answers(game, question)
    if not found:
        page.line("No rule that the referee knows answers that.", style="bold")
        page.line(f"Try other words, or read them all with `referee rules {game}`.")
        return
    for card in (cards := named_cards(game, question)):
        page.line(f" ({card.kind}; {card.source}): {card.says}", lead=card.name, lead_style="bold cyan")
        page.line()
    for number, rule in enumerate(found, 1):
        _write_rule(page, number, rule)
    for number, rule in enumerate([] if brief else found, 1):
        page.line(f"Examples of {number}, {rule.id}", style="bold")
        for shown in illustrations(rule, cards):
            _write_example(page, shown)
    page.line("These are the nearest rules. To settle a real position, use `referee check`.", style="dim")


def _write_rule(page: Page, number: int, rule: Rule) -> None:
    credit = ", ".join(filter(None, [rule.main.source, rule.main.section]))
    page.line(f" ({credit})", lead=f"{number}. {rule.id}", lead_style="bold cyan")
    page.line(rule.says, 3)
    for reading in governing(rule.id):
        write_reading(page, reading, 3)
    page.line()


def _write_example(page: Page, shown: Shown) -> None:
    example, ruling = shown
    if ruling is None:
        page.line(example.name, 2, lead="Example: ")
        for line in written(example.parsed()):
            page.line(line.strip(), 4 + len(line) - len(line.lstrip()))
    else:
        verdict = ruling.verdict
        page.line(f"{ruling.player}: {ruling.move}", 2, lead=f"{verdict.upper()}  ", lead_style=VERDICT_STYLES[verdict])
        page.line(f"{example.name}.", 4, "italic")
        if earlier := ruling.position.log:
            page.line("; ".join(earlier), 4, lead="After: ", lead_style="")
        for text in dict.fromkeys([*(reason.here for reason in ruling.because), *(e.text for e in ruling.effects[:3])]):
            page.line(text, 4)
        if ruling.places:
            page.draw(ruling.position.game.draw(ruling.position.view().scene(), ruling.places), 4)
    page.line()
