"""Effects that leave their player a choice: which moves carry one out, and when it may be gone past."""

from collections.abc import Iterator

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.games.aquatica import (
    hands,
    locations,
    mantas,
    payment,
    pool,
    raising,
    recruiting,
    reefs,
    scouting,
    solo,
    ways,
)
from referee.games.aquatica.doing import Doing, Price
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground, Proper, allows, any_certain, is_certain
from referee.games.aquatica.move import ACCEPT, Move
from referee.games.aquatica.state import Due, State


def _copies(state: State, due: Due) -> Iterator[Move]:
    for slot, location in state.filled(due.player):
        yield from (
            Move("copy", number=slot, by=n + 1) for n in range(1 if location.depths is None else len(location.depths))
        )


def _copied(state: State, due: Due, move: Move) -> Due:
    location = raising.own(state, due.player, move.number)
    return due._replace(effect=location.depth((move.by or 1) - 1, raising.slot_name(due.player, move.number)))


def _only_copy(state: State, due: Due, move: Move) -> Move:
    options = [option for option in _copies(state, due) if option.number == move.number]
    legal = {
        _copied(state, due, option).effect: option for option in options if allows(_check_copy(state, due, option))
    }
    if len(legal) > 1:
        raise BadInput(f"`{move}` does not say which depth.", f"Count from the top, as in `{move} depth 1`.")
    return next(iter(legal.values()), move._replace(by=1))


def _check_copy(state: State, due: Due, move: Move) -> Findings:
    location = state.at(due.player, move.number)
    if location and not move.by:
        move = _only_copy(state, due, move)
        yield Proper(move)
    slot, depth = move.number, move.by or 1
    if not location:
        yield raising.no_location("icon.copy", due.player, slot)
    elif (due.source, due.slot) == ("depth", slot):
        yield Note("icon.copy", "The effect comes from slot {slot} itself.", slot=slot)
    elif depth > (left := len(location.showing(raising.slot_name(due.player, slot)))):
        yield Note("icon.copy", "Slot {slot} shows {left:depth}.", slot=slot, left=left)
    else:
        copy = _copied(state, due, move)
        facts = {"slot": slot, "depth": depth, "effect": copy.effect}
        if copy.effect.is_resource or copy.effect.verb in ("empty", "nothing", "copy"):
            yield Note("icon.copy", "Depth {depth} of slot {slot} is `{effect}`, which is no effect to copy.", **facts)
        elif not is_of_use(state, copy):
            yield Note("depth.must-use", "There is nothing for `{effect}` to do.", **facts)
        yield Ground("icon.copy", "Depth {depth} of slot {slot} shows the effect `{effect}`.", **facts)


DOINGS = {
    "conquer": locations.CONQUER,
    "buy": locations.BUY,
    "salvage": locations.SALVAGE,
    "recruit": recruiting.RECRUIT,
    "free recruit": recruiting.FREE_RECRUIT,
    **dict.fromkeys(("raise", "raise fully", "raise up to"), raising.RAISE),
    **dict.fromkeys(("score", "score while seeded"), raising.SCORE),
    **dict.fromkeys(("seed", "seed if cheap"), raising.SEED),
    "scout": scouting.SCOUT,
    "trim": scouting.TRIM,
    "discard location": scouting.DISCARD_LOCATION,
    "place": scouting.PLACE,
    "defend": scouting.DEFEND,
    "discard": hands.DISCARD,
    "take back": hands.TAKE_BACK,
    "replay": hands.REPLAY,
    "tire": mantas.TIRE,
    "take reef": reefs.TAKE,
    "place reef": reefs.PLACE,
    "rival": solo.PLACE_RIVAL,
    "copy": Doing(("copy",), _copies, _check_copy, lambda state, due, move, events: [_copied(state, due, move)]),
}
_ACCEPT = Doing(
    ("accept",),
    lambda state, due: [ACCEPT],
    lambda state, due, move: iter(()),
    lambda state, due, move, events: [due._replace(optional=False)],
)
"""An offer with nothing else to choose, such as a reef's coral."""


def ways_to_do(due: Due) -> list[tuple[Doing, Due]]:
    """One for each choice of an `or`, and none for an effect that happens by itself."""
    if due.effect.verb in DOINGS:
        return [(DOINGS[due.effect.verb], due)]
    if due.effect.verb == "or":
        return [(DOINGS[choice.verb], due._replace(effect=choice)) for choice in due.effect.parts]
    return [(_ACCEPT, due)] * (due.optional and due.effect.verb != "maybe more")


def way_for(due: Due, verb: str) -> tuple[Doing, Due] | None:
    return next((pair for pair in ways_to_do(due) if verb in pair[0].verbs), None)


def will_take(due: Due, verb: str) -> bool:
    """Whether this effect, or what it asks of the others, is carried out by such a move."""
    if due.effect.verb in ("others", "tire others"):
        return will_take(due._replace(effect=due.effect.parts[0] if due.effect.parts else Effect("tire")), verb)
    return way_for(due, verb) is not None


def options(state: State, due: Due) -> Iterator[Move]:
    return (move for doing, choice in ways_to_do(due) for move in doing.options(state, choice))


def check(state: State, due: Due, move: Move) -> Findings:
    way = way_for(due, move.verb)
    assert way
    doing, choice = way
    found = list(doing.check(state, choice, move))
    yield from found
    if doing.price and allows(found):
        yield from payment.check(state, doing.price(state, choice, move))


def is_payment(due: Due) -> bool:
    return any(doing.price for doing, _ in ways_to_do(due))


def payments(state: State) -> list[Due]:
    return list(filter(is_payment, state.due))


def prices(state: State, due: Due) -> Iterator[tuple[Move, Price]]:
    """All that the effect could take if it were paid for, each once."""
    targets = set()
    for doing, choice in ways_to_do(due):
        for move in doing.options(state, choice) if doing.price else ():
            is_new = not move.by and not move.manta and move[:3] not in targets
            if doing.price and is_new and is_certain(doing.check(state, choice, move)):
                targets.add(move[:3])
                yield move, doing.price(state, choice, move)


def is_stranded(state: State, due: Due) -> bool:
    """Return True if an effect within the main action has left no way to spend what was given up for `due`."""
    if not state.complete or not any(gain.optional for gain in state.pool if pool.is_binding([gain])):
        return False
    return all(next(ways.ways(state, price), None) is None for _, price in prices(state, due))


def can_be_done(state: State, due: Due) -> bool:
    return any_certain(check(state, due, move) for move in options(state, due))


def unseen_pile(state: State, due: Due) -> str:
    """The pile that the effect would choose from, where the file does not type all of it."""
    board = state.boards[due.player]
    return next((doing.pile for doing, _ in ways_to_do(due) if doing.pile and getattr(board, doing.pile).more), "")


def is_of_use(state: State, due: Due) -> bool:
    """Whether an effect would do anything at all."""
    board = state.boards[due.player]
    if due.effect.verb == "tire others":
        return any(is_of_use(state, other) for other in mantas.tire_others(state, due, []))
    if due.effect.verb == "take back all":
        return bool(board.discards.cards or board.discards.more)
    return not ways_to_do(due) or bool(unseen_pile(state, due)) or can_be_done(state, due)


def is_rest_of_raise(due: Due) -> bool:
    return due.optional and due.effect.verb == "raise" and due.source in ("depth", "manta")


def is_optional(state: State, due: Due) -> bool:
    verb = due.effect.verb
    if is_rest_of_raise(due):
        return state.readings["partial-raise"] == "yes"
    return (
        due.optional
        or verb == "maybe more"
        or (verb == "scout" and due.source != "depth" and state.readings["scout"] == "optional")
    )


_BINDS = {
    "trim": "scout.trim",
    "place": "defend.receive",
    "place reef": "recruit.reef",
    "rival": "solo.rival",
    "tire": "icon.tire-others",
}


def binding_rule(state: State, due: Due) -> str:
    """The rule that makes its player carry the effect out."""
    if is_rest_of_raise(due):
        return "depth.must-use/raise"
    by_source = {"depth": "depth.must-use", "manta": "manta.flip", "reef": "reef.use"}.get(
        due.source, "card.all-effects"
    )
    return _BINDS.get(due.effect.verb) or (by_source if due.player == state.turn else "card.effect-order/opponents")


_TASKS = {
    "conquer": "conquer a location",
    "buy": "buy a location",
    "free recruit": "recruit a character for nothing",
    "raise": "raise by {n}",
    "raise fully": "raise a location fully",
    "score": "score {n:location}",
    "score while seeded": "score a location",
    "seed": "seed {n:location}",
    "seed if cheap": "seed the new location",
    "discard": "discard {n:character}",
    "take back": "take back {n:character}",
    "replay": "pay {n:coin} and play a discarded character",
    "discard location": "discard a location from either row",
    "salvage": "take a discarded location",
    "take reef": "take a reef token",
    "copy": "copy an effect",
    "tire": "tire a ready manta",
    "coral": "`accept` {n} coral",
    "tire others": "`accept` tiring the others' mantas",
    "trim": "discard from the bottom row until four are left",
    "place": "`place` the defended location in a slot",
    "place reef": "put the new reef token over a slot, as in `reef 1`",
    "rival": "put one of the rival's mantas on a goal",
    "maybe more": "do whatever else the card says",
    "?": "do what the card says, which is not typed",
}


class Task:
    """What an effect's player has to do. It is put into words only when it is read."""

    def __init__(self, state: State, due: Due) -> None:
        self.state, self.due = state, due

    def __str__(self) -> str:
        choices = (Note("", " " + _TASKS.get(c.verb, str(c)), n=c.n).text.strip() for c in self.due.effect.choices)
        return " or ".join(choices) + f" ({self.state.giver(self.due)})" * (self.due.source != "rule")


def holds_up(state: State) -> list[Note]:
    """Why the first effect that waits may not be gone past."""
    due = state.due[0]
    if is_payment(due) and pool.is_binding(state.pool) and not is_stranded(state, due):
        spent = [gain for gain in state.pool if pool.is_binding([gain])]
        rules = {"depth": "depth.must-use/resources"} | pool.FOR_TRIBES
        return [
            Note(
                rules[g.source],
                "The {effect} from {giver} would pay for nothing.",
                effect=g.effect,
                giver=state.giver(g),
            )
            for g in spent
        ]
    if is_optional(state, due) or unseen_pile(state, due) or not can_be_done(state, due):
        return []
    basis = state.basis(due)
    paid = " with what is already gathered" * is_payment(due)
    note = Note(
        binding_rule(state, due),
        "{who} has yet to {task}, and can{paid}.",
        who=due.player,
        task=Task(state, due),
        paid=paid,
        basis=basis,
    )
    return [
        note,
        *[Note("scout.optional", "The table plays Scout as required.")]
        * (due.effect.verb == "scout" and due.source != "depth"),
    ]
