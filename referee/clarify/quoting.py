"""A ruling, written as an example that `verify` runs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from referee.api import loads
from referee.clarify.lines import ABSENT, said
from referee.core.errors import BadInput, printable
from referee.core.examples import Step, written
from referee.core.ruling import Ruling
from referee.core.words import listed, plain


def feature(rulings: Sequence[Ruling]) -> str:
    """Rulings on moves in a row. A forum is public, so a secret is written only if they need it."""
    start, last = rulings[0].position, rulings[-1]
    open_view = start.view().dumps()
    texts = [open_view, start.dumps(), start.record()]
    if last.player in start.players:
        texts.insert(1, start.view(last.player).dumps())
    again, text = rulings, texts[-1]
    for text in texts:
        with suppress(BadInput):
            found = loads(text).rulings(*(ruling.attempt for ruling in rulings))
            if [*map(_gist, found)] == [*map(_gist, rulings)]:
                again = found
                break
    steps = [Step("given", "the position:", text.rstrip().removesuffix("\nlog:"))]
    steps += [step for ruling in again for step in _steps(ruling)]
    name = f"{last.attempt} {'depends' if last.needs else f'is {last.verdict}'}"
    secret = ["  # The position shows what is hidden from some players."] * (text != open_view != start.dumps())
    lines = [f"Feature: A ruling in {start.game.title}", "", *secret, f"  Example: {name}"]
    return "".join(f"{printable(line)}\n" for line in (*lines, *(f"    {line}" for line in written(steps))))


def _gist(ruling: Ruling) -> object:
    return ruling.verdict, ruling.player, [reason.rule for reason in ruling.because], ruling.events, ruling.needs


def _steps(ruling: Ruling) -> Iterator[Step]:
    player, move = ruling.attempt
    yield Step("when", f'{player} tries "{move}"' if player else f'the move is "{move}"')
    yield from (Step("then", text) for text in _claims(ruling))


def _claims(ruling: Ruling) -> Iterator[str]:
    rules = listed(dict.fromkeys(reason.rule for reason in ruling.because))
    for need in ruling.needs:
        yield f'it depends under {rules} on "{" ".join(need.question.split())}"'
        yield from (f'with "{reply.line}" it would be {reply.verdict}' for reply in need.answers[:6])
    if not ruling.needs:
        yield f"it is {ruling.verdict} under {rules}"
    if ruling.effects:
        yield f"it sets off {listed(dict.fromkeys(event.rule for event in ruling.events[: len(ruling.effects)]))}"
    if ruling.verdict == "legal" and not ruling.after.unsettled_moves():
        before, after = said(ruling.position.fields()), said(ruling.after.fields())
        for place in ruling.places:
            if (now := after.get(plain(place), ABSENT)) != before.get(plain(place), ABSENT):
                yield f'the position now says "{place}: {now}"'
    if ruling.rests_on:
        yield f"the ruling rests on {ruling.rests_on}"
    yield from (f"by {other.reading}={other.value} it would be {other.verdict}" for other in ruling.otherwise)
