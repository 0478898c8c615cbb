"""`rules`, `rule`, `graph` and `scenarios`."""

from itertools import groupby
from typing import Annotated, Any, Literal

import typer

from referee.cli.options import GameName, Json, complete_game, complete_rule
from referee.cli.output import Page, print_json
from referee.core import document, files, shipped
from referee.core.catalogue import Rule, catalogue
from referee.core.describing import links, reading_json, rule_json, whole_rule_json
from referee.core.errors import BadInput
from referee.core.examples import examples
from referee.core.game import HasBoard, HasCards, HasIcons
from referee.core.readings import Reading, governing, offered
from referee.core.words import Vocabulary, counted
from referee.games import GAMES, NAMES, find_game


def rules(
    game: GameName,
    readings: Annotated[bool, typer.Option("--readings", help="List the readings and house rules.")] = False,
    cards: Annotated[bool, typer.Option("--cards", help="List the cards, as the referee understands them.")] = False,
    icons: Annotated[bool, typer.Option("--icons", help="List the cards' icons, with the words to type.")] = False,
    as_json: Json = False,
) -> None:
    """List a game's rules, each with its source."""
    name = NAMES.read(game)
    book = catalogue(name)
    if cards and icons:
        raise BadInput("--cards and --icons give two different lists.", "Give one of them.")
    if cards or icons:
        (_write_cards if cards else _write_icons)(name, as_json)
        return
    if as_json:
        choices = [reading_json(reading) for reading in offered(name).values()]
        print_json({"rules": [rule_json(rule) for rule in book], "readings": choices, "sources": book.sources})
        return
    with Page() as page:
        for reading in offered(name).values() if readings else ():
            write_reading(page, reading, 0)
        for entry in () if readings else book:
            page.line(
                f" ({entry.main.source}; {counted(len(examples(name).get(entry.id, [])), 'example')})",
                lead=entry.id,
                lead_style="cyan",
            )
            page.line(entry.says, 4)
        page.line()
        for source, title in book.sources.items():
            page.line(title, lead=f"{source}: ")


def rule(
    rule_id: Annotated[
        str, typer.Argument(metavar="ID", help="Such as survive.boat.control.", autocompletion=complete_rule)
    ],
    as_json: Json = False,
) -> None:
    """Show one rule with its source, its links to other rules, and its examples."""
    game, entry = _find_rule(rule_id)
    book = catalogue(game)
    if as_json:
        print_json(whole_rule_json(entry))
        return
    with Page() as page:
        page.line(entry.id, style="bold cyan")
        for clause in entry.clauses.values():
            page.line(clause.says, 2)
            page.line(
                f"{clause.source}: {book.sources[clause.source]}" + f"; under {clause.section}" * bool(clause.section),
                4,
                "dim",
            )
        for link, others in links(entry).items():
            if others:
                page.line(", ".join(others), 2, lead=f"{link.capitalize()}: ")
        for reading in governing(entry.id):
            write_reading(page, reading, 2)
        for example in examples(game).get(entry.id, []):
            page.line()
            page.line(example.name, 2, lead="Example: ")
            for step in example.steps:
                page.line(step, 4)


def graph(
    game: GameName,
    board: Annotated[bool, typer.Option("--board", help="The board's graph, in place of the rules'.")] = False,
    around: Annotated[
        str | None,
        typer.Option("--rule", metavar="ID", help="Only what bears on this rule.", autocompletion=complete_rule),
    ] = None,
    language: Annotated[
        Literal["mermaid", "dot"], typer.Option("--format", help="The language to write it in.")
    ] = "mermaid",
    as_json: Json = False,
) -> None:
    """Print the rule graph, or the board's, as Mermaid or DOT."""
    from referee.cli import graphs
    from referee.core import rulegraph

    name = NAMES.read(game)
    found: Any = rulegraph.around(name, _find_rule(around, [name])[1].id) if around else rulegraph.rule_graph(name)
    if board:
        played = find_game(name)
        if around:
            raise BadInput("--rule narrows the rule graph, not the board's.", "Give --board or --rule.")
        if not isinstance(played, HasBoard):
            raise BadInput(f"{played.title} has no board graph.", "Leave out --board.")
        found = played.board_graph()
    if as_json:
        print_json(graphs.as_json(found))
    else:
        print("\n".join(graphs.dot(found) if language == "dot" else graphs.mermaid(found)))


def scenarios(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="Only this game's.", autocompletion=complete_game)
    ] = None,
    as_json: Json = False,
) -> None:
    """List the shipped disputes and recorded games."""
    prefix = f"{NAMES.read(game)}/" if game else ""
    paths = {name: path for name, path in shipped.scenarios().items() if name.startswith(prefix)}
    # Only the words for people are read, so no game is loaded.
    lines = {name: document.parse(files.read(str(path)), name).entries() for name, path in paths.items()}
    found = {name: {entry.key: entry for entry in entries} for name, entries in lines.items()}
    if as_json:
        keys = ("title", "about", "dispute")
        listed = [
            {"name": name} | {key: own[key].text if key in own else "" for key in keys} for name, own in found.items()
        ]
        print_json({"scenarios": listed})
        return
    with Page() as page:
        width = max(map(len, found)) + 2
        for name, own in found.items():
            page.line(own["title"].text, lead=name.ljust(width), lead_style="cyan")
        page.line()
        page.line("`referee check NAME` rules on a dispute, and `referee show NAME` draws it.")


def _write_cards(game: str, as_json: bool) -> None:
    played = find_game(game)
    if not isinstance(played, HasCards):
        raise BadInput(f"{played.title} has no list of cards.", "Leave out --cards.")
    if as_json:
        print_json({"cards": [card._asdict() for card in played.card_texts()]})
        return
    with Page() as page:
        for card in played.card_texts():
            page.line(f" ({card.kind}; {card.source}): {card.says}", lead=card.name, lead_style="cyan")


def _write_icons(game: str, as_json: bool) -> None:
    played = find_game(game)
    if not isinstance(played, HasIcons):
        raise BadInput(f"{played.title} has no list of icons.", "Leave out --icons.")
    found = list(played.icons())
    if as_json:
        print_json({"icons": [icon._asdict() for icon in found]})
        return
    with Page() as page:
        width = max(len(icon.words) for icon in found) + 2
        for group, icons in groupby(found, lambda icon: icon.group):
            page.line(group, style="bold")
            for icon in icons:
                page.line(icon.means, 2, lead=icon.words.ljust(width), lead_style="cyan")


def _find_rule(text: str, games: list[str] | None = None) -> tuple[str, Rule]:
    """By its id, from which the game's name may be left out where that is no matter."""
    prefix = NAMES.get(text.partition(".")[0])
    known = {entry.id: (game, entry) for game in games or ([prefix] if prefix else GAMES) for entry in catalogue(game)}
    short = [name.partition(".")[2] for name in known]
    unique = {key: name for key, name in zip(short, known, strict=True) if short.count(key) == 1}
    return known[Vocabulary("rule", known, unique).read(text)]


def write_reading(page: Page, reading: Reading, indent: int) -> None:
    page.line(
        f" ({'house rule' if reading.house_rule else 'reading'}): {reading.why}",
        indent,
        lead=reading.name,
        lead_style="cyan",
    )
    if reading.default.isdigit():
        first, *_, last = reading.values
        page.line(f"{first} to {last}; {reading.default} by default.", indent + 2)
        return
    for value, chosen in reading.values.items():
        page.line(
            f" ({'default; ' * (value == reading.default)}{chosen.source}): {chosen.says}", indent + 2, lead=value
        )
