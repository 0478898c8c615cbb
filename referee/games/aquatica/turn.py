"""The order of a turn: which rule speaks to a move at this point of it, and who must decide next."""

from contextlib import suppress

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.unknown import ask_about, is_known
from referee.games.aquatica import (
    asking,
    decisions,
    ending,
    extras,
    goals,
    hands,
    reefs,
    scoring,
    setup,
    solo_tribes,
    sources,
)
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.findings import Assumed, Findings, Ground, Untimely, allows, refuses
from referee.games.aquatica.move import Move
from referee.games.aquatica.state import OPEN, Due, State

OWN_VERBS = (*sources.VERBS, "claim", "end")
"""These are made by the player on turn, whoever has a decision to make."""
_NOUNS = {"hire": "Recruit", "take back": "take-back", "take reef": "take-reef"}
_NOT_DUE = {
    "trim": ("scout.trim", "No Scout is moving more than four locations up."),
    "place": ("defend.receive", "No defended location is waiting for a slot."),
    "reef": ("recruit.reef", "No reef token is waiting to be placed."),
    "rival": ("solo.rival", "No rival's manta is waiting to be placed."),
    "tire": ("icon.tire-others", "Nothing makes {player} tire a manta."),
    "accept": ("reef.use", "No reef is offering anything that takes a bare `accept`."),
    "pick": ("setup.king-draft", "No draft is under way."),
}


def decider(state: State, move: Move) -> str:
    takes = (
        state.due and move.verb not in OWN_VERBS and (move.verb == "pass" or decisions.way_for(state.due[0], move.verb))
    )
    return state.due[0].player if takes else state.turn


def check(state: State, player: str, move: Move) -> Findings:
    """What the rules say of a move if nothing that waits is gone past."""
    head = state.due[0] if state.due else None
    if state.step == "draft":
        yield from setup.check_pick(state, move)
    elif move.verb == "claim":
        yield from _check_claim(state, move)
    elif head and head.effect.verb == "?":
        asking.about_card(state, head, move)
    elif move.verb in sources.VERBS:
        yield from extras.check(state, move)
    elif head and head.player == player and decisions.way_for(head, move.verb):
        yield from decisions.check(state, head, move)
        yield _origin(state, head)
    elif head and move.verb == "pass":
        yield from _check_pass(state, player)
    elif head and (move.verb == "end" or (move.verb == "play" and state.step != "main")):
        yield Untimely("", "")
    elif is_awaited(state, player, move, 0):
        yield Untimely(
            "card.effect-order",
            "First {who} is to {task}.",
            who=state.due[0].player,
            task=decisions.Task(state, state.due[0]),
        )
    elif move.verb in ("end", "pass"):
        yield from _check_end(state)
    elif move.verb == "play":
        yield from _check_play(state, move)
    else:
        yield from _not_due(state, player, move)


def is_awaited(state: State, player: str | None, move: Move, start: int = 1) -> bool:
    """Whether an effect further on is carried out by such a move."""
    return any(
        decisions.will_take(due, move.verb)
        and (player is None or (due.player == player) != ("others" in due.effect.verb))
        for due in state.due[start:]
    )


def _origin(state: State, due: Due) -> Note:
    basis = state.basis(due)
    cites = "effect.source" if due.player == state.turn and due.source != "rule" else decisions.binding_rule(state, due)
    if due.source == "reef":
        cites = "reef.use/neighbour" if reefs.is_neighbour_offer(state, due) else "reef.use"
    return Ground(
        cites,
        "{player} is to {task}.",
        task=decisions.Task(state, due),
        basis=basis,
    )


def _check_claim(state: State, move: Move) -> Findings:
    found = list(goals.check(state, state.turn, move))
    yield from found
    if state.pool and allows(found):
        after = state.copy()
        goals.claim(after, move, [])
        yield from extras.check_payable(after)


def _check_pass(state: State, player: str) -> Findings:
    due = state.due[0]
    if due.player != player:
        yield Untimely("", "")
        return
    if (pile := decisions.unseen_pile(state, due)) and not decisions.is_optional(state, due):
        if not decisions.can_be_done(state, due):
            getattr(state.boards[player], pile).ask_size(2)
        yield Note(
            decisions.binding_rule(state, due), "{player} has yet to {task}, and can.", task=decisions.Task(state, due)
        )
    yield from decisions.holds_up(state)
    yield why_not_done(state)


def why_not_done(state: State) -> Note:
    """Why the first effect that waits may be gone past."""
    due = state.due[0]
    if due.effect.verb == "scout":
        return Ground("scout.optional", "{who} need not scout.", who=due.player)
    if decisions.is_optional(state, due):
        cites = {"reef": "reef.use", "depth": "depth.must-use"}.get(due.source, "turn.extra-actions")
        cites = "depth.must-use/raise" if decisions.is_rest_of_raise(due) else cites
        return Ground(cites, "{who} need not {task}.", who=due.player, task=decisions.Task(state, due))
    how = " with what is gathered, and need not use a manta or a depth" * decisions.is_payment(due)
    slots = state.boards[due.player].slots
    if due.effect.verb in ("conquer", "buy") and is_known(slots) and all(slots):
        how = ", as all five slots are full"
    basis = state.basis(due)
    return Ground(
        "card.all-effects",
        "{who} cannot {task}{how}.",
        who=due.player,
        task=decisions.Task(state, due),
        how=how,
        basis=basis,
    )


def _check_end(state: State) -> Findings:
    if state.step != "after":
        yield Note("turn.one-card", "{player} has not played a character on this turn.")
    yield Ground("turn.one-card", "{player} has played one character.")
    yield from ending.list_last_turn_grounds(state)


def _check_play(state: State, move: Move) -> Findings:
    if state.step in ("main", "after"):
        yield Note("turn.one-card", "{player} has already played a character on this turn.")
    else:
        yield from hands.check_play(state, state.turn, move)
        yield from ending.list_last_turn_grounds(state)


def left_undone(state: State, player: str, move: Move) -> tuple[Doing, Due] | None:
    """The latest of the player's effects that this turn has gone past, and that such a move would have carried out."""
    ways = (decisions.way_for(due, move.verb) for due in reversed(state.behind) if due.player == player)
    return next(filter(None, ways), None)


def _own_faults(state: State, way: tuple[Doing, Due] | None, move: Move) -> list[Note]:
    with suppress(BadInput):
        found = list(way[0].check(state, way[1], move)) if way else []
        return [note for note in found if refuses(note) or type(note) is Assumed] if not allows(found) else []
    return []


def _not_due(state: State, player: str, move: Move) -> Findings:
    """No effect that waits is carried out by this move."""
    noun, undone = _NOUNS.get(move.verb, move.verb.capitalize()), left_undone(state, player, move)
    if own := _own_faults(state, undone, move):
        yield from own
    elif undone and undone[1].source == "reef":
        yield Note("reef.use", "The reef's offer has been gone past.")
    elif undone and state.moved_on and undone[1].source == "card":
        yield Note(
            "turn.extra-actions/effects" if state.moved_on == "manta" else "depth.effect-timing",
            "An effect was used after the card, so its main action, with the {noun}, is over.",
            noun=noun,
        )
    elif undone:
        yield Note("card.effect-order", "The {noun} effect has been gone past, and cannot be gone back to.", noun=noun)
    elif move.verb == "rival" and solo_tribes.is_active(state):
        yield Note("solo.tribes", "The game is played with tribes, so there is no rival.")
    elif move.verb in _NOT_DUE:
        yield Note(*_NOT_DUE[move.verb])
    else:
        card = state.library[state.playing] if state.playing else None
        has = f"{card} has no {noun} effect left" if card else f"{player} has no {noun} effect to use"
        why = f", as {player} has played no character" * (state.step in (OPEN, "before"))
        yield Note("effect.source", "{has}{why}.", has=has, why=why, basis=card.basis if card else ())
        if move.verb == "raise":
            yield from reefs.explain_missing_raise(state, player, move.number)
        effect = asking.effect_for(move)
        yield from _own_faults(state, effect and decisions.way_for(Due(player, effect, "card"), move.verb), move)


def pending(state: State) -> Note:
    if state.step == "over":
        return scoring.result(state)
    ask_about(state.turn)
    if state.step == "draft":
        return Note("setup.king-draft", "{who} picks a king.", who=state.turn)
    if state.due:
        due = state.due[0]
        verb = "may" if decisions.is_optional(state, due) else "is to"
        if due.effect.verb == "?" and due.name:
            text = "What does {card} do? Add a line such as `cards: {card.name}: 2 power, conquer`."
            return Note("card.text", text, card=state.library[due.name])
        gathered = " + ".join(str(gain.effect) for gain in state.pool if gain.effect.is_resource)
        text = "{who} {verb} {task}." + " Gathered: {gathered}." * bool(gathered)
        cites = (
            "reef.use"
            if due.source == "reef"
            else "card.effect-order"
            if due.source == "card"
            else decisions.binding_rule(state, due)
        )
        return Note(cites, text, who=due.player, verb=verb, task=decisions.Task(state, due), gathered=gathered)
    last = " last" * (
        is_known(state.turns_left) and state.turns_left is not None and state.turns_left < len(state.players)
    )
    if state.step == "after":
        return Note(
            "turn.extra-actions",
            "{who} has played a character, and may use effects, claim goals or end the turn.",
            who=state.turn,
        )
    return Note("turn.clockwise", "It is {who}'s{last} turn.", who=state.turn, last=last)
