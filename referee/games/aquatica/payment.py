"""Paying a price, told as a sum."""

from contextlib import suppress
from typing import Any

from referee.core.amounts import Span, span_of
from referee.core.notes import Note
from referee.core.unknown import Question
from referee.core.words import counted, listed
from referee.games.aquatica import solo_tribes
from referee.games.aquatica.doing import Price
from referee.games.aquatica.effects import UNKNOWN
from referee.games.aquatica.findings import Assumed, Findings, Ground, Shortfall
from referee.games.aquatica.pieces import is_named
from referee.games.aquatica.pool import FOR_TRIBES, covers, is_binding, serves, total, wasted
from referee.games.aquatica.state import State
from referee.games.aquatica.ways import MOST_COUNTED, best_ways, spell_way

WAYS_SHOWN = 5


def _quantity(n: Any, resource: str) -> str:
    text = str(n).replace("?", "an unknown number of" if resource == "coins" else "unknown")
    return f"{text} {'coin' if (text, resource) == ('1', 'coins') else resource}"


class _Sum:
    """The payment as a sum. Like the advice below, it is put into words only when it is read."""

    def __init__(self, state: State, price: Price) -> None:
        self.state, self.price = state, price

    def __str__(self) -> str:
        state, price = self.state, self.price
        gains = [gain for gain in state.pool if serves(state, gain, price)]
        terms = [f"{gain.effect.span or gain.effect.n} ({state.giver(gain)})" for gain in gains]
        amount = _quantity(total(state, gains, price), price.resource)
        has = f"{amount} ({state.giver(gains[0])})" if len(gains) == 1 else f"{' + '.join(terms)} = {amount}"
        has = has if gains else f"no {price.resource}"
        working = f" ({price.working})" * bool(price.working)
        return f"{price.what} costs {_quantity(price.n, price.resource)}{working}, and {state.turn} has {has}"


def _has_untyped_sources(state: State, price: Price) -> bool:
    board = state.boards[state.turn]
    faces = [manta.face for manta in board.mantas.cards if not manta.tired]
    for _, card in state.filled(state.turn):
        faces += (UNKNOWN,) if card.depths is None else card.depths[:1]
        faces += [card.manta or UNKNOWN] if card.depths and len(card.depths) == 1 and card.depths[0].is_resource else []
    faces += [stack[-1].effect for stack in board.reefs if stack]
    has_no_type = bool(price.location and not price.location.kind)
    return bool(board.mantas.more) or any(face.verb == "?" or (face.what and has_no_type) for face in faces)


def _may_hide_a_delayed_effect(state: State) -> bool:
    discards = state.boards[state.turn].discards
    if not discards.cards:
        return bool(discards.more)
    return not is_named(discards.cards[-1])


class _Advice(_Sum):
    def __str__(self) -> str:
        has, cost = span_of(total(self.state, self.state.pool, self.price)), span_of(self.price.n)
        short = Span(int(cost.low - has.high), cost.high - has.low)
        said = f"That is {_quantity(short, self.price.resource)} short."
        with suppress(Question):
            return f"{said} {self._remedy()}" if short.low == short.high else said
        return said

    def _remedy(self) -> str:
        state = self.state
        found = [f"`{spell_way(way)}`" for way in best_ways(state, self.price)]
        if found:
            rest = len(found) - WAYS_SHOWN
            more = [f"{'over ' * (len(found) == MOST_COUNTED)}{counted(rest, 'more way')}"] * (rest > 0)
            return f"It can be made up with {listed([*found[:WAYS_SHOWN], *more], 'or')}."
        useless = (g for g in state.pool if is_binding([g]) and not serves(state, g, self.price))
        if gain := next(useless, None):
            return f"More would not help, as the {gain.effect} from {state.giver(gain)} would pay for nothing."
        # The search plays moves, and so imports this module.
        from referee.games.aquatica import preparation

        search = preparation.search_preparation(state, self.price)
        if search.moves:
            when = "first" if search.is_within_action else "first, before the card"
            return f"It can be made up by using an effect {when}: `{spell_way(search.moves)}`."
        means = ["ready mantas", "top depths", *["tribes"] * bool(state.tribes)]
        means += ["coral", "scored locations"] * self.price.is_tribe
        if _has_untyped_sources(state, self.price):
            return f"It may be possible to make it up: {state.turn}'s {listed(means)} are not all typed."
        if not search.is_exhaustive:
            return f"It cannot be made up from {state.turn}'s {listed(means)}, unless an effect is used first."
        return f"There is no way to make it up from {state.turn}'s {listed(means)}."


def check(state: State, price: Price) -> Findings:
    has = total(state, state.pool, price)
    basis = [note for gain in state.pool for note in state.basis(gain)]
    limited = [gain for gain in state.pool if gain.effect.what and price.resource == "power"]
    if covers(has, price.n):
        yield Ground(price.rule, "{sum}.", sum=_Sum(state, price), basis=basis)
        yield from (Ground(note.cites, note.template, **note.facts) for note in price.modifiers)
        yield from (
            Ground("icon.typed-power", "{what} is {type}.", what=price.what, type=g.effect.what)
            for g in limited
            if serves(state, g, price)
        )
        yield from wasted(state, state.pool, price)
        return
    yield Shortfall(price.rule, "{sum}. {advice}", sum=_Sum(state, price), advice=_Advice(state, price), basis=basis)
    yield from (Shortfall(note.cites, note.template, **note.facts) for note in price.modifiers)
    for gain in (gain for gain in limited if not serves(state, gain, price)):
        yield Shortfall(
            "icon.typed-power",
            "The {effect} does not count, as {what} is another type.",
            effect=gain.effect,
            what=price.what,
        )
    for gain in (gain for gain in state.pool if gain.source in FOR_TRIBES and not price.is_tribe):
        yield Shortfall(FOR_TRIBES[gain.source], "{what} is no tribe.", what=price.what)
    level = solo_tribes.get_level(state) if price.is_tribe else None
    if level and level.scored_value == "one coin" and any(gain.source == "scored" for gain in state.pool):
        yield Shortfall("solo.levels/scored", "At level {n} a scored location pays only 1 coin.", n=level.number)
    if state.left_over:
        yield Shortfall("pay.no-change", "What was left over from the earlier payment is lost.")
    if _may_hide_a_delayed_effect(state):
        yield Assumed("{player}'s top discard is not known, and is taken to have no delayed effect.")


def pay(state: State, price: Price, events: list[Note]) -> None:
    has, cost = span_of(total(state, state.pool, price)), span_of(price.n)
    if has.high > cost.low:
        over = (
            _quantity(has.low - cost.low, price.resource)
            if has.low == has.high and cost.low == cost.high
            else "whatever is"
        )
        events.append(
            Note("pay.no-change", "{over} over {verb} lost.", over=over, verb="are" if over.endswith("coins") else "is")
        )
        state.left_over = True
    for number in sorted((gain.slot for gain in state.pool if gain.source == "scored"), reverse=True):
        state.change(state.turn, scored=state.boards[state.turn].scored.without(number - 1))
        state.gone += ("location",)
    state.pool = ()
