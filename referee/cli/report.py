"""The findings of `verify`, as Markdown that reads well in a terminal too. Users' words stay text in it."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence

from referee.clarify.findings import Finding
from referee.cli.output import Page
from referee.cli.ruling_text import write_ruling
from referee.core.catalogue import SOURCES, catalogue
from referee.core.errors import printable
from referee.core.examples import written
from referee.core.readings import offered
from referee.core.words import counted, listed
from referee.games import GAMES

MOST_IN_FULL = 12
"""In a longer report, a claim that holds gets one line."""
_HEADS = {"holds": "HOLDS", "unrefuted": "NO COUNTEREXAMPLE", "fails": "FAILS", "depends": "NOT SETTLED"}


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#|~&@]", r"\\\g<0>", printable(text))


def _prose(text: str) -> str:
    """The referee's own sentence, whose pairs of backticks quote a user's words."""
    parts = printable(text).split("`")
    if len(parts) % 2 == 0 or "``" in text:
        return _text(text)
    return "`".join(part if index % 2 else _text(part) for index, part in enumerate(parts))


def _fenced(lines: Iterable[str], language: str) -> list[str]:
    lines = [printable(line).rstrip() for line in lines]
    fence = "`" * max([3, *(len(run) + 1 for line in lines for run in re.findall("`+", line))])
    return ["", fence + language, *lines, fence]


def _codes(names: Iterable[str], last: str = "and") -> str:
    return listed((f"`{name}`" for name in names), last)


def _head(finding: Finding) -> str:
    """With the readings that decide."""
    if finding.holds_under:
        return (
            f"{_HEADS['unrefuted' if finding.is_general else 'holds']} ONLY UNDER {_codes(finding.holds_under, 'or')}"
        )
    head = _HEADS[finding.status]
    if finding.named:
        head += f" under {_codes(finding.named)}"
    return head + (f", but not under {_codes(finding.fails_under, 'or')}" if finding.fails_under else "")


def report(findings: Sequence[Finding]) -> Iterator[str]:
    passed = sum(each.passed for each in findings)
    yield f"# {counted(len(findings), 'claim')}: {passed:,} passed, {len(findings) - passed:,} failed"
    in_full = [each for each in findings if len(findings) <= MOST_IN_FULL or not each.passed]
    file = None
    for each in () if len(findings) <= MOST_IN_FULL else findings:
        if each.claim.file != file:
            yield from ("", f"## {_text(file := each.claim.file)}", "")
        source = f" Weakest source: {each.weakest}." if each.weakest else ""
        more = f" {_prose(each.text)}" if each.status == "unrefuted" else ""
        yield f"- {_head(each)}: {_text(each.claim.name.rstrip('.'))}.{source}{more}"
    for each in in_full:
        yield from _in_full(each)
    used = {(reason.rule.partition(".")[0], reason.source) for each in findings for reason in each.grounds}
    if used:
        yield from ("", "## Sources", "")
    for game, source in ((game, source) for game in GAMES for source in SOURCES[::-1] if (game, source) in used):
        which = f"{game}, " * (len(dict(used)) > 1)
        yield f"- {which}{source}: {_text(catalogue(game).sources.get(source, 'What the example itself gives.'))}"
    if passed < len(findings) and len(findings) > MOST_IN_FULL:
        yield from ("", f"{len(findings) - passed:,} of {len(findings):,} failed.")


def _in_full(finding: Finding) -> Iterator[str]:
    claim = finding.claim
    yield from ("", f"## {_head(finding)}: {_text(claim.name)}")
    yield from _fenced(written(claim.steps), "gherkin")
    if finding.step:
        default = "As written, the" if finding.holds_under else "The"
        yield from (
            "",
            f"{default} step at {_text(claim.where(finding.step.line))} is not borne out. {_prose(finding.text)}",
        )
    elif finding.text:
        yield from ("", _prose(finding.text))
    if ruling := finding.ruling:
        if finding.is_general:
            yield from _fenced([*ruling.position.dumps().splitlines(), f'dispute: "{ruling.attempt}"'], "yaml")
        with Page(into=(buffer := io.StringIO())) as page:
            write_ruling(page, ruling, why=False)
        yield from _fenced(buffer.getvalue().splitlines(), "text")
    names = [name for mix in (*finding.holds_under, *finding.fails_under) for name in mix.split(", ")]
    if names:
        yield from ("", "Other readings:", "")
    for name in dict.fromkeys(names):
        reading, _, value = name.partition("=")
        source, says = offered(finding.game)[reading].values[value]
        yield f"- `{name}` ({source}): {_text(says)}"
    if finding.grounds:
        what = "Then it rests" if finding.holds_under else "It rests" if finding.passed else "The referee rests"
        yield from ("", f"Weakest source: **{finding.weakest}**. {what} on:", "")
    for reason in finding.grounds:
        credit = ", ".join(filter(None, [reason.source, reason.section]))
        yield f"- `{reason.rule}` ({_text(credit)}): {_text(reason.says)}"
