"""The additional actions, and when each may be taken: resources within the main action, effects around it."""

from contextlib import suppress

from referee.core.notes import Note
from referee.core.unknown import Question
from referee.games.aquatica import decisions, locations, pool, queue, sources, ways
from referee.games.aquatica.doing import Price
from referee.games.aquatica.findings import Findings, Ground, Presumed, Untimely
from referee.games.aquatica.move import Move
from referee.games.aquatica.pool import FOR_TRIBES
from referee.games.aquatica.state import Due, State


def check(state: State, move: Move) -> Findings:
    given = sources.offer(state, move)
    yield from given.findings
    if given.gives:
        yield from _check_gathering(state, move, given) if given.is_resource else _check_effect(state, given.gives[0])


def _find_interruption_ground(state: State, due: Due) -> Note | None:
    """Return the rule that lets `due`, an effect, be used within the main action, if one does."""
    if due.source == "depth" and _is_between_conquests(state, due) and state.readings["grabber-effect"] == "yes":
        return Ground("depth.effect-timing/conquests", "Slot {slot} holds the card's first conquest.", slot=due.slot)
    if due.source not in ("manta", "tribe") or state.readings["manta-effect"] == "around":
        return None
    if due.source == "manta" and due.effect in state.won_faces:
        return Ground("raise.manta/at-once", "{player} has just won that manta.")
    if state.readings["manta-effect"] == "any-time":
        return Ground("turn.extra-actions/effects", "It comes within the main action.")
    return None


def _is_between_conquests(state: State, due: Due) -> bool:
    return due.slot == state.conquered_slot and locations.is_conquest_waiting(state)


def _check_interruption(state: State, due: Due) -> Findings:
    ground = _find_interruption_ground(state, due)
    if not ground:
        cites = {"depth": "depth.effect-timing", "reef": "reef.use"}.get(due.source, "turn.extra-actions/effects")
        yield Untimely(cites, "`{effect}` is an effect, and {player}'s main action is under way.", effect=due.effect)
    elif state.due[0].source not in ("card", "tribe"):
        yield Untimely("", "")
    elif due.source != "manta" and not decisions.is_of_use(state, due):
        cites = "depth.must-use" if due.source == "depth" else "tribe.ongoing"
        yield Untimely(cites, "There is nothing for `{effect}` to do.", effect=due.effect)
    else:
        yield ground


def _check_effect(state: State, due: Due) -> Findings:
    if state.step == "main":
        yield from _check_interruption(state, due)
    elif state.due:
        yield Untimely("", "")
    elif due.source != "manta" and not decisions.is_of_use(state, due):
        cites = {"depth": "depth.must-use", "reef": "reef.use"}.get(due.source, "tribe.ongoing")
        other = " on another location" * (
            due.source == "depth" and due.effect.verb.startswith(("raise", "score", "copy"))
        )
        yield Note(
            cites, "There is nothing for `{effect}` to do{other}.", effect=due.effect, other=other, places=[state.turn]
        )
    else:
        when = "after" if state.step == "after" else "before"
        yield Ground(
            "depth.effect-timing" if due.source == "depth" else "turn.extra-actions",
            "It comes {when} the main action.",
            when=when,
        )
        if due.source == "depth":
            yield Ground("turn.extra-actions", "A turn may have any number of such actions.")


def _could_pay(state: State, gain: Due, due: Due) -> bool:
    """Whether this kind of resource is any use to this effect."""
    verbs, effect = {choice.verb for choice in due.effect.choices}, gain.effect
    if gain.source in FOR_TRIBES:
        return "recruit" in verbs and (not state.told_modules or state.has("tribes"))
    as_coins = effect.verb != "power" or (pool.has_swap(state.pool) and not effect.what)
    return ("conquer" in verbs and effect.verb != "coins") or (bool(verbs & {"buy", "recruit", "replay"}) and as_coins)


def _check_gathering(state: State, move: Move, given: sources.Offer) -> Findings:
    gain = given.gives[0]
    card = state.library[state.playing] if state.playing else None
    facts = {"effect": gain.effect, "card": card or "the card", "basis": card.basis if card else ()}
    payments = decisions.payments(state)
    if state.step != "main":
        when = "is over" if state.step == "after" else "has not begun"
        yield Note(
            FOR_TRIBES.get(gain.source, "depth.resource-timing"),
            "That gives {effect}, and {player}'s main action {when}.",
            when=when,
            effect=gain.effect,
        )
    elif not payments or not _could_pay(state, gain, payments[0]):
        text = "{card} next asks for `{next}`" if payments else "{card} has no payment left to make"
        kind = Untimely if any(_could_pay(state, gain, due) for due in payments) else Note
        yield kind(
            FOR_TRIBES.get(gain.source, "pay.no-change"),
            text + ", so {effect} could pay for nothing.",
            next=payments and payments[0].effect,
            **facts,
        )
        if gain.source == "depth":
            yield kind("depth.must-use/resources", "None of the depth would be used.")
    elif not _may_gather_now(state, gain, payments[0]):
        yield Untimely(
            "card.effect-order",
            "Before the payment, {player} is to {task}.",
            task=decisions.Task(state, state.due[0]),
            **facts,
        )
    else:
        yield Ground("depth.resource-timing", "{card} is in play, and has a payment to make.", card=facts["card"])
        if pool.is_binding([*state.pool, gain]):
            after = state.copy()
            sources.take(after, move, given, [])
            yield from check_payable(after)


def _may_gather_now(state: State, gain: Due, paying: Due) -> bool:
    """A manta may be flipped ahead of a Scout or a reef's offer. A depth waits, since it must be used."""
    ahead = state.due[: state.due.index(paying)]
    return all(
        not pool.is_binding([gain]) and (due.effect.verb == "scout" or due.effect.is_resource or due.optional)
        for due in ahead
    )


def _can_prepare(state: State, price: Price) -> bool:
    """Return True if an effect that the main action allows would bring `price` within reach."""
    if not (state.won_faces or state.conquered_slot or state.readings["manta-effect"] == "any-time"):
        return False
    # The search plays moves, and so imports this module.
    from referee.games.aquatica import preparation

    return preparation.can_prepare_within_action(state, price)


def check_payable(state: State) -> Findings:
    """What has been given up for a payment must be able to go to one."""
    if not pool.is_binding(state.pool):
        return
    paying, *later = decisions.payments(state)
    recruits = any(choice.verb not in ("buy", "conquer") for choice in paying.effect.choices)
    doubtful = not state.complete and (recruits or bool(locations.empty_slots(state, state.turn)))
    try:
        for _, price in decisions.prices(state, paying):
            with suppress(Question):
                if next(ways.ways(state, price), None) is not None or _can_prepare(state, price):
                    return
                continue
            doubtful = True
    except Question:
        doubtful = True
    if doubtful:
        yield Presumed("This is taken to go towards a payment, though none that is typed would surely use it.")
        return
    first = next(gain for gain in state.pool if pool.is_binding([gain]))
    text = "After that, nothing could be paid for without wasting the {effect} from {giver}."
    kind = Untimely if later else Note
    yield kind(
        FOR_TRIBES.get(first.source, "depth.must-use/resources"), text, effect=first.effect, giver=state.giver(first)
    )


def take(state: State, move: Move, given: sources.Offer, events: list[Note]) -> None:
    if state.step == "after" and state.behind and state.moved_on != "yes":
        state.moved_on = "manta" if move.verb in ("flip", "use") else "yes"
    if not given.is_resource:
        # An effect within the main action may put every price out of reach. See `decisions.is_stranded`.
        state.pool = tuple(gain._replace(optional=True) if pool.is_binding([gain]) else gain for gain in state.pool)
    queue.settle(state, sources.take(state, move, given, events), events)
