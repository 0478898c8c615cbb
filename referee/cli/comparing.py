"""`compare`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from referee.cli.options import GameName, Json, Modules, Players, Reading, complete_reading
from referee.cli.output import Page, print_json, progress
from referee.cli.ruling_text import VERDICT_STYLES
from referee.core.catalogue import catalogue
from referee.core.errors import Impossible
from referee.core.position import spell
from referee.core.words import counted

if TYPE_CHECKING:
    from referee.clarify.comparing import Comparison, Share
    from referee.clarify.differences import Side

MOST_FLIPS = 12
_LINKS = {"requires": "rests on", "overrides": "is an exception to", "triggers": "is set off by"}


def compare(
    game: GameName,
    change: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME=VALUE", help="A reading, a house rule, or 'guide'.", autocompletion=complete_reading
        ),
    ],
    games: Annotated[int | None, typer.Option(metavar="N", min=1, max=100_000, help="How many games.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed.")] = 1,
    players: Players = 2,
    modules: Modules = None,
    reading: Reading = None,
    as_json: Json = False,
) -> None:
    """Show what changes under another reading or a house rule, and how often that matters.

    It is compared with the defaults, or with what --reading gives.
    """
    from referee.clarify.comparing import Comparison
    from referee.clarify.differences import side

    # `whirlpool = all` is three words to a shell.
    changes = " ".join(change).replace(" =", "=").replace("= ", "=")
    mix = ", ".join(modules) if modules else None
    found = Comparison(game, change if "=" not in change else [changes], reading or (), players, mix)
    count = found.games(games)
    with progress("Comparing", found.steps(count)) as advance:
        found.run(count, seed, advance)
    sides = [side(found.difference.case, readings) for readings in found.sides] if found.difference else []
    if as_json:
        print_json(_json(found, sides, seed))
        return
    with Page() as page:
        _write_rules(page, found)
        _write_flips(page, found)
        _write_difference(page, found, sides)
        _write_shares(page, found, seed)


def _file(found: Comparison) -> str:
    """The differing position, with its moves as the dispute."""
    assert found.difference
    fields, moves = found.difference.case
    base = {reading.name: value for reading, value in found.before.changed()}
    readings = dict(fields.get("readings", {})) | base  # type: ignore[arg-type]
    rest = {key: value for key, value in fields.items() if key != "readings"}
    return spell(rest | ({"readings": readings} if readings else {}) | ({"dispute": "; ".join(moves)} if moves else {}))


def _outcome(side: Side) -> tuple[str, list[str]]:
    """A word, and what explains it."""
    if isinstance(side.position, Impossible):
        return "impossible", [f"{problem.cause} [{problem.rule}]" for problem in side.position.problems]
    if not side.ruling:
        score = side.position.score()
        return "score", [f"{score.sums}.".capitalize(), *(note.text for note in score.notes)]
    if side.ruling.verdict == "legal":
        return "legal", [f"{event.text} [{event.rule}]" for event in side.ruling.events]
    return side.ruling.verdict, [f"{reason.here} [{reason.rule}]" for reason in side.ruling.because]


def _json(found: Comparison, sides: list[Side], seed: int) -> dict[str, Any]:
    def value(name: str, values: Any, readings: Any) -> dict[str, str]:
        return {"value": readings[name], **values[readings[name]]._asdict()}

    changes = [
        {
            "reading": r.name,
            "before": value(r.name, r.values, found.before),
            "after": value(r.name, r.values, found.after),
        }
        for r in found.changed
    ]
    rules = [{"rule": rule, "link": "governed", "other": None} for rule in found.governed]
    rules += [{"rule": link.rule, "link": link.link, "other": link.other} for link in found.linked]
    difference = None
    if found.difference:
        difference = {"kind": found.difference.kind.name.lower(), "position": _file(found)}
        told = [{"verdict": word, "text": texts} for word, texts in map(_outcome, sides)]
        difference |= {"moves": list(found.difference.case.moves), "before": told[0], "after": told[1]}  # type: ignore[dict-item]
    played = {"games": found.mattered.games, "seed": seed, "players": found.players, "modules": found.modules}
    played |= {"mattered": found.mattered.to_json(), "offered": found.offered.to_json()}
    played |= {"beyond_play": found.is_beyond_play}
    flips = [flip._asdict() for flip in found.flips]
    return {"changes": changes, "rules": rules, "flips": flips, "difference": difference, "simulated": played}


def _write_rules(page: Page, found: Comparison) -> None:
    for reading in found.changed:
        page.line(f": {reading.why}", lead=reading.name)
        for label, readings in (("from", found.before), ("to", found.after)):
            source, says = reading.values[value := readings[reading.name]]
            page.line(f"{value} ({source}): {says}", 2, lead=f"{label:<5}")
    page.line()
    page.line("Rules that it touches", style="bold")
    rules = catalogue(found.game.name).rules
    for rule in found.governed:
        page.line(f": {rules[rule].main.says}", 2, lead=rule, lead_style="cyan")
    for link, other in dict.fromkeys((link.link, link.other) for link in found.linked):
        others = [each.rule for each in found.linked if (each.link, each.other) == (link, other)]
        page.line(f"What {_LINKS[link]} {other}: {', '.join(others)}", 2)


def _write_flips(page: Page, found: Comparison) -> None:
    page.line()
    page.line(f"{counted(len(found.flips), 'shipped example')} would flip", style="bold")
    for flip in found.flips[:MOST_FLIPS]:
        page.line(
            f"{flip.example} [{flip.rule}]",
            2,
            lead="then holds  " if flip.holds_after else "then fails  ",
            lead_style="",
        )
    if len(found.flips) > MOST_FLIPS:
        page.line(f"and {len(found.flips) - MOST_FLIPS} more, which --json lists.", 2)


def _write_difference(page: Page, found: Comparison, sides: list[Side]) -> None:
    page.line()
    if not found.difference:
        page.line("No position was found in which the two differ", style="bold")
        return
    page.line("The smallest position found in which the two differ", style="bold")
    page.verbatim(_file(found), 2)
    for label, side in zip(("Before", "After"), sides, strict=True):
        word, texts = _outcome(side)
        page.line()
        move = f"  {side.ruling.move}" if side.ruling else ""
        page.line(word.upper() + move, 2, VERDICT_STYLES.get(word, ""), lead=f"{label}: ")
        for text in texts:
            page.line(text, 4)
    if ruling := next((side.ruling for side in sides if side.ruling and side.ruling.places), None):
        page.line()
        page.draw(found.game.draw(ruling.position.view().scene(), ruling.places), 2)


def _write_shares(page: Page, found: Comparison, seed: int) -> None:
    def share(each: Share) -> str:
        return "{:.0%} of games (95% interval {:.1%} to {:.1%})".format(each.hits / each.games, *each.interval)

    modules = f" with {found.modules}" if found.modules else ""
    page.line()
    page.line(
        f"In {counted(found.mattered.games, 'random game')} of {counted(found.players, 'player')}{modules}",
        style="bold",
    )
    if found.is_beyond_play:
        page.line("They cannot tell how often it matters: such a card or move never comes up in them.", 2)
        return
    page.line(f"A move that was made, the set-up or the winner came out differently in {share(found.mattered)}.", 2)
    page.line(f"With those in which only the choice of moves differed, it is {share(found.offered)}.", 2)
    page.line(f"Random players seek no advantage, so a real table may differ. The seeds start at {seed}.", 2, "dim")
