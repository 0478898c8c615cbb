"""Ruling on one attempt."""

from referee.core.game import Attempt
from referee.core.notes import Note
from referee.core.seats import following, left_out
from referee.core.words import sentence
from referee.games.aquatica import (
    asking,
    copies,
    decisions,
    ending,
    goals,
    peeking,
    revealing,
    sources,
    turn,
)
from referee.games.aquatica.applying import apply, out_of_order
from referee.games.aquatica.findings import Assumed, Ground, Presumed, Proper, Shortfall, Untimely, allows, refuses
from referee.games.aquatica.move import END, SKIP, Case, Move
from referee.games.aquatica.state import OPEN, ROWS, State


def judge(state: State, attempt: Attempt[Move]) -> Case:
    named, move = attempt
    case = Case(
        state, move, [f"{move.name} {move.number}"] * (move.name in ROWS) + ["characters"] * (move.verb == "recruit")
    )
    case.assumed += [
        f"The game has {copies.count_character_copies(state)} of {card}, and the file {count}; it is taken at its word."
        for card, count in copies.iter_excess_copies(state)
    ]
    if named and left_out(state.turn, named, case.assumed):
        case.suppose(Move("take turn", named), apply)
    case.player = named or str(case.state.turn)
    if move.verb in ("peek", "reveal"):
        _record(
            case, list((peeking.check_peek if move.verb == "peek" else revealing.check)(case.state, case.player, move))
        )
    elif state.step == "over":
        case.refuse(*ending.list_game_over_refusals(state, "The game is over."))
    else:
        _judge_in_turn(case, named)
    case.places = [*case.places, case.player]
    case.plan.append(case.move)
    return case


def _judge_in_turn(case: Case, named: str | None) -> None:
    state = case.state
    if case.move.verb == "flip" and state.due and _answers_tiring(state, named, case.move):
        case.move = case.move._replace(verb="tire")
    if named and named != state.turn and not _is_reply(state, named, case.move):
        _hand_over(case, named)
        if case.refusals:
            asking.ask_about_open_cards(state, named, case.move)
            return
    supposed = _suppose_a_card(case)
    before_skips = case.state if state.step == OPEN else state
    found = _go_on_until_timely(case, named)
    against = [note for note in found if refuses(note)]
    is_short = bool(against) and all(isinstance(note, Shortfall) for note in against)
    if supposed and is_short:
        asking.about_playing(state, case.move)
    if against:
        asking.ask_about_open_cards(before_skips, named, case.move)
        _ask_about_untyped(case, against, is_short)
    _record(case, found)
    if case.state.step == OPEN and any(
        note.cites in ("depth.resource-timing", "turn.one-card", "effect.source") for note in against
    ):
        case.assumed.append("No `step` or `playing` is typed, so the turn is taken to be at its start.")


def _answers_tiring(state: State, named: str | None, flip: Move) -> bool:
    """Return True if `flip` is an opponent's `tire`. An unnamed one is not if the player on turn may make it."""
    if named:
        return turn.is_awaited(state, named, Move("tire"), 0)
    if state.due[0].effect.verb != "tire" or decisions.unseen_pile(state, state.due[0]):
        return False
    return not allows(list(turn.check(state, state.turn, flip)))


def _is_reply(state: State, player: str, move: Move) -> bool:
    if move.verb == "pass":
        return any(due.player == player for due in state.due)
    return bool(turn.left_undone(state, player, move)) or turn.is_awaited(state, player, move, 0)


def _explain_binding_effect(state: State, player: str) -> Note | None:
    """Return why `player`, an opponent with no effect waiting, may not refuse what this turn's card asks."""
    if any(due.player == player for due in state.behind):
        text = "{player} may not refuse, and had nothing that is typed to do it with."
        return Note("card.effect-order/opponents", text)
    if due := next((due for due in state.due if due.effect.may_bind_opponents), None):
        text = "Whatever {giver} asks of {player} is compulsory."
        return Note("card.effect-order/opponents", text, giver=state.giver(due), basis=state.basis(due))
    return None


def _hand_over(case: Case, named: str) -> None:
    """The next player's name ends a turn in which nothing more has to be done. A claim waits for it to be done."""
    state, verb = case.state, case.move.verb
    is_next = named == following(state.players, state.turn) and state.step in ("main", "after")
    if is_next and verb in (*turn.OWN_VERBS, "play") and not (verb == "claim" and state.due):
        while case.state.due and not case.refuse(*_holds_up(case.state, END)):
            _go_past(case)
        if not case.refusals:
            case.assumed.append(sentence(f"{state.turn} ended the turn."))
            case.allow("turn.clockwise", "{player} is next after {turn}.", turn=state.turn)
            case.suppose(END, apply)
            if case.state.step == "over":
                case.refuse(*ending.list_game_over_refusals(state, "That was the last turn, so the game is over."))
            return
    if verb == "pass" and case.refuse(_explain_binding_effect(state, named)):
        return
    cites = "setup.king-draft" if state.step == "draft" else "turn.clockwise"
    case.refuse(Note(cites, "It is {turn}'s turn, not {player}'s.", turn=state.turn))
    if verb == "claim":
        case.refuse(
            Note("goal.claim", "A goal is claimed on one's own turn."),
            *goals.check_waiting(state, named, case.move.name),
        )


def _suppose_a_card(case: Case) -> bool:
    """With no step typed, a first move that needs an effect is taken as part of a card that has it.

    True where that card is not known, so that nothing is known of its coins or power.
    """
    state = case.state
    effect = asking.effect_for(case.move) if state.step == OPEN else None
    cards = asking.cards_for(state, case.move) if effect else []
    if cards and len(cards) > 1:
        asking.about_playing(state, case.move)
    if cards or cards is None:
        what = state.library[cards[0]] if cards else f"a character that has `{effect}`"
        case.suppose(Move("play", cards[0]) if cards else Move("suppose", shown=effect or ""), apply)
        case.assumed.append(f"No step is typed, so {case.player} is taken to be playing {what}.")
        case.presumed = True
    return cards is None


def _holds_up(state: State, move: Move) -> list[Note]:
    if state.due[0].effect.verb == "?":
        asking.about_card(state, state.due[0], move)
    return decisions.holds_up(state)


def _go_past(case: Case) -> None:
    state = case.state
    due = state.due[0]
    if due.effect.verb == "maybe more":
        case.assumed.append(f"{state.giver(due)} is known only in part, and is taken to do no more.")
    elif decisions.unseen_pile(state, due) and not decisions.is_optional(state, due):
        case.assumed.append(
            sentence(f"{due.player} was to {decisions.Task(state, due)}, and is taken to have done so.")
        )
    else:
        case.grounds.append(turn.why_not_done(state))
    case.suppose(SKIP, apply)


def _go_on_until_timely(case: Case, named: str | None) -> list[Note]:
    """The findings at the first point that allows the move or, failing that, at the first that has a place for it."""
    move = case.move
    best: tuple[State, str, list[Note]] | None = None
    while True:
        state = case.state
        case.player = named or turn.decider(state, move)
        found = list(turn.check(state, case.player, move))
        untimely = any(isinstance(note, Untimely) for note in found)
        if allows(found):
            return found
        if forward := out_of_order(state, named, move):
            case.suppose(forward, apply)
            continue
        best = best or (None if untimely else (state, case.player, found))
        if not (untimely or turn.is_awaited(state, named, move) or (state.due and state.due[0].optional)):
            break
        if blocked := _holds_up(state, move):
            own = [note for note in found if note.cites or not refuses(note)]
            found = (
                own
                if move.verb in sources.VERBS and not allows(own) and own[-1].cites != "card.effect-order"
                else own + blocked
            )
            break
        _go_past(case)
    if best:
        case.state, case.player, found = best
    return found


def _ask_about_untyped(case: Case, against: list[Note], is_short: bool) -> None:
    """A refusal for want of an effect or a resource does not stand while a reef or a card might have given it."""
    state = case.state
    wanting = {"effect.source", "pay.no-change", "reef.use", "icon.tire-others"}
    if not is_short and not any(note.cites in wanting for note in against):
        return
    asking.about_reefs(state, case.player, case.move, is_short)
    if is_short:
        asking.ask_about_delayed_effect(state, case.move)
    elif case.move.verb == "seed":
        asking.ask_about_extra_seed(state, case.player)


def _record(case: Case, found: list[Note]) -> None:
    for note in found:
        if isinstance(note, Proper):
            case.move = note.facts["move"] if allows(found) else case.move
        elif isinstance(note, Assumed):
            case.assumed.append(Note("", note.template, player=case.player, **note.facts).text)
            case.presumed |= isinstance(note, Presumed)
        elif isinstance(note, Ground):
            case.grounds.append(note.at(player=case.player))
        else:
            case.refuse(note)
    if case.move.verb == "pass" and not case.state.due:
        case.move = END
