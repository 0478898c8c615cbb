"""A ruling on the page."""

from typing import TYPE_CHECKING, Any

from referee.cli.output import Page
from referee.core.catalogue import catalogue
from referee.core.hearing import Need
from referee.core.listing import pending
from referee.core.ruling import Ruling
from referee.core.secrecy import describe_view

if TYPE_CHECKING:
    from referee.core.rulegraph import Link

MOST_ALIKE = 8
VERDICT_STYLES = {"legal": "bold green", "illegal": "bold red", "depends": "bold yellow"}
_RESTS_ON = {"assumed": "  (rests on an assumed rule)", "community": "  (rests on a community source)", None: ""}


def ruling_json(ruling: Ruling, why: bool) -> dict[str, Any]:
    if not why:
        return ruling.to_json()
    rules = catalogue(ruling.position.game.name).rules
    chain = [
        link._asdict() | {"source": rules[link.other].main.source, "says": rules[link.other].says}
        for link in _chain(ruling)
    ]
    return ruling.to_json() | {"why": chain}


def write_ruling(
    page: Page, ruling: Ruling, why: bool, last: bool = True, told: set[str] | None = None, drawn: bool = True
) -> None:
    """Of several rulings only the last is drawn, and each assumption is `told` once."""
    verdict = ruling.verdict
    headline = f"{ruling.player}: {ruling.move}{_RESTS_ON[ruling.rests_on]}"
    page.line(headline, style="bold", lead=f"{verdict.upper()}  ", lead_style=VERDICT_STYLES[verdict])
    for need in ruling.needs:
        page.line(need.question, 2, "bold")
        if not ruling.position.origin.viewer:
            _write_answers(page, need)
    brief = verdict == "legal" and not last and not why
    _write_reasons(page, ruling, brief)
    _write_events(page, ruling)
    for other in ruling.otherwise:
        page.line(f"{other.text} (--reading {other.reading}={other.value})", 2, lead="Otherwise: ")
    if verdict == "illegal":
        _write_instead(page, ruling)
    if why:
        _write_chain(page, ruling)
    told = set() if told is None else told
    quoted = () if brief else tuple(reason.says for reason in ruling.because)
    for index, text in enumerate(text for text in ruling.assumed if text not in told and not text.endswith(quoted)):
        page.line(text, 11 if index else 2, "dim", lead="" if index else "Assumed: ", lead_style="dim")
    told.update(ruling.assumed)
    if last and (view_description := describe_view(ruling)):
        page.line(view_description, 2, "dim")
    if last and drawn and ruling.places:
        page.line()
        page.draw(ruling.position.game.draw(ruling.position.view().scene(), ruling.places), 2)
    elif not last:
        page.line()


def _write_answers(page: Page, need: Need) -> None:
    """Where many answers agree, one line stands for them all."""
    verdicts = [reply.verdict for reply in need.answers]
    usual = next(
        (verdict for verdict in verdicts if verdicts.count(verdict) > max(MOST_ALIKE, len(verdicts) / 2)), None
    )
    lines = [(reply.verdict, f"add `{reply.line}`") for reply in need.answers if reply.verdict != usual]
    if usual:
        lines.append((usual, f"any other, such as `{need.answers[verdicts.index(usual)].line}`"))
    for verdict, text in lines:
        page.line(text, 4, lead=f"{verdict:<9}", lead_style=VERDICT_STYLES[verdict])
    which = "These are examples. Add the true" if need.samples else "Add the"
    page.line(f"{which} line to the file, or pass it with --given.", 2)


def _write_reasons(page: Page, ruling: Ruling, brief: bool) -> None:
    for index, reason in enumerate(ruling.because):
        if brief:
            page.line(f"{reason.here} [{reason.rule}]", 2)
            continue
        if not index or reason.here != ruling.because[index - 1].here:
            page.line(reason.here, 2)
        source = f" ({', '.join(filter(None, [reason.source, reason.section]))})"
        page.line(source, 2, lead=reason.rule, lead_style="cyan")
        page.line(reason.says, 4, "italic")


def _write_events(page: Page, ruling: Ruling) -> None:
    """Those that move something between places stand in columns, as a ledger."""
    moved = [event.transfer for event in ruling.events if event.transfer]
    sources, sinks = (max(map(len, names), default=0) for names in ([t.source for t in moved], [t.sink for t in moved]))
    for event in ruling.events:
        lead, text = "> ", event.text
        if t := event.transfer:
            now = "" if t.now is None else f"= {t.now}"
            lead, text = f"> {t.amount:>2} {t.source:<{sources}} -> {t.sink:<{sinks}} {now:<4}  ", t.why
        page.line(f"{text} [{event.rule}]", 2, "red" if event.loses else "", lead=lead)


def _write_instead(page: Page, ruling: Ruling) -> None:
    own = ruling.player != "?" and not any(
        ":" in move and not move.startswith(ruling.player) for move in ruling.instead
    )
    lead = f"{ruling.player.capitalize()} could instead: " if own else "Legal now: "
    for index, move in enumerate(ruling.instead):
        page.line(move, 2 + len(lead) * bool(index), lead="" if index else lead)
    if not ruling.instead and (waiting := pending(ruling.position)):
        page.line(waiting, 2)


def _chain(ruling: Ruling) -> list[Link]:
    from referee.core.rulegraph import chain

    return chain(ruling.position.game.name, [reason.rule for reason in ruling.because])


def _write_chain(page: Page, ruling: Ruling) -> None:
    rules = catalogue(ruling.position.game.name).rules
    links = _chain(ruling)
    page.line("" if links else " These rules rest on no others.", 2, lead="Why:")
    root = None
    for link in links:
        if link.depth == 1 and link.rule != root:
            page.line(root := link.rule, 4, "cyan")
        other = rules[link.other]
        page.line(
            f" ({other.main.source}): {other.main.says}",
            4 + 2 * link.depth,
            lead=f"{link.link} {other.id}",
            lead_style="cyan",
        )
