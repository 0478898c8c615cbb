"""What has been gathered for a payment: what it is worth against a price, and what of it would be wasted."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from referee.core.amounts import Vague, span_of
from referee.core.notes import Note
from referee.games.aquatica.doing import Price
from referee.games.aquatica.state import Due, State

FOR_TRIBES = {"coral": "tribe.pay-coral", "scored": "tribe.pay-locations"}
"""What pays for a tribe alone, and by which rule."""


Pool = Sequence[Due]


def has_swap(pool: Pool) -> bool:
    return any(gain.effect.verb == "power pays coins" for gain in pool)


def serves(state: State, gain: Due, price: Price) -> bool:
    effect = gain.effect
    if gain.source in FOR_TRIBES:
        return price.is_tribe
    if effect.what:
        return price.resource == "power" and bool(price.location) and effect.what == price.location.type(price.what)  # type: ignore[union-attr]
    return effect.verb in (price.resource, "either") or (effect.verb == "power" and has_swap(state.pool))


def worth(state: State, gain: Due, price: Price) -> Any:
    if not serves(state, gain, price):
        return 0
    return gain.effect.size(state.giver(gain)) if gain.effect.span else gain.effect.n


def total(state: State, pool: Pool, price: Price) -> Any:
    return sum(worth(state, gain, price) for gain in pool)


def is_binding(pool: Pool) -> bool:
    """Whether something has been given up that must now go to a payment."""
    return any(gain.source in ("depth", *FOR_TRIBES) for gain in pool)


def covers(has: Any, cost: Any) -> bool:
    """Where neither number is known, it asks first whether the cost is near enough for the other to matter."""
    low, high = span_of(has)
    if low < high < inf and isinstance(cost, Vague) and cost.now.high > high >= cost.now.low:
        cost.ask([low + 1, int(high) + 1])
    return bool(low >= span_of(cost).high or (high >= span_of(cost).low and has >= cost))


def won_by(state: State, gain: Due) -> Due | None:
    """The manta that a depth wins by being its location's last. Without the depth it would not be there."""
    location = state.at(state.turn, gain.slot)
    is_last = location and location.depths is not None and len(location.depths) == (gain not in state.pool)
    return Due(state.turn, location.manta, "manta") if location and is_last and location.manta else None


def wasted(state: State, pool: Pool, price: Price) -> Iterator[Note]:
    """Each depth without which the price would still be met. A reef's extra need not be taken, so it is not counted."""
    for gain in pool:
        if gain.source in FOR_TRIBES and not price.is_tribe:
            yield Note(
                FOR_TRIBES[gain.source],
                "{what} is no tribe.",
                what=price.what,
            )
        if gain.source != "depth":
            continue
        facts = {"giver": state.giver(gain), "effect": gain.effect, "what": price.what}
        if not serves(state, gain, price):
            yield Note("depth.must-use/resources", "{giver}'s {effect} is of no use for {what}.", **facts)
            continue
        rest = [other for other in pool if other is not gain and other.source != "reef"]
        if (won := won_by(state, gain)) in rest:
            rest.remove(won)
        if covers(total(state, rest, price), price.n):
            by_depths = covers(total(state, [other for other in rest if other.source == "depth"], price), price.n)
            text = "The price is met without {giver}'s {effect}, so all of that would be wasted."
            if by_depths or state.readings["wasted-depth"] == "after-all-else":
                yield Note("depth.must-use/resources" if by_depths else "depth.must-use/order", text, **facts)
