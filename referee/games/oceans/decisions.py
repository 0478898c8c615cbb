"""A decision that holds up the chain: whose it is, what may be chosen, and a ruling on the choice."""

from referee.core.notes import Note
from referee.core.words import listed
from referee.games.oceans import drawing, evolving, feeding, firing, stats
from referee.games.oceans.move import PASS, Case, Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import NOBODY, WATER, State
from referee.games.oceans.triggers import trigger_of

ANSWERS = {
    "pay": Note("deep.cost", "No Deep trait is waiting to be paid for. Name it with `evolve`, and then `pay`."),
    "keep": Note("draw.deep", "No Deep cards have been drawn to keep one of."),
    "overflow": Note("overpopulation.drop", "No species is on its fishbone."),
    "choose": Note("deep.effect", "No card is waiting for a choice."),
}
"""The verbs that only answer a decision, with what is wrong when there is none."""


def decider(state: State) -> str:
    species = state.due[0].species if state.due else NOBODY
    return str(state.turn) if species == NOBODY else state.ring[species].owner


def is_optional(state: State) -> bool:
    return state.due[0].kind == "effect" and firing.is_optional(trigger_of(state.due[0]))


def options(state: State) -> list[Move]:
    due = state.due[0]
    if due.kind == "pay":
        return evolving.list_payments(state)
    if due.kind == "overflow":
        return [Move(due.kind, zone) for zone in WATER]
    if due.kind != "effect":
        return drawing.keeps(state) if due.kind == "keep" else evolving.removals(state, due.species)
    names = [state.names[pick] if isinstance(pick, int) else pick for pick in firing.choices(state, due)]
    strikes = trigger_of(due).verb == "attack"
    moves = [Move("attack", state.names[due.species], name) if strikes else Move("choose", name) for name in names]
    return moves + [PASS] * is_optional(state)


def waiting(state: State) -> Note:
    due, player = state.due[0], decider(state)
    name = state.names[due.species] if due.species != NOBODY else ""
    if due.kind == "pay":
        text = "{player} must `pay` {cost} into a water zone{sequel}."
        sequel = f", and {state.library[due.placement.held.names[0]]} is then placed" if due.placement else ""
        return Note("deep.cost", text, player=player, cost=due.amount, sequel=sequel)
    if due.kind == "keep":
        return Note("draw.deep", "{player} must `keep` one of the Deep cards drawn.", player=player)
    if due.kind == "overflow":
        text = "{player} must pick the water zone for {origin}'s excess: `overflow`."
        basis = [Note("overpopulation.drop/owner", "{origin} is {player}'s.", origin=name, player=player)]
        return Note("overpopulation.drop", text, player=player, origin=name, basis=basis * (player != state.turn))
    if due.kind == "remove":
        text = "{player} must `remove` a trait from {origin}, which is over its limit."
        cites = "evolve.trait-limit" if player == state.turn and state.step == "cards" else "evolve.trait-limit/falls"
        return Note(cites, text, player=player, origin=name)
    card, moves = firing.card_of(due), [f"`{move}`" for move in options(state)]
    shown = listed(moves if len(moves) <= 6 else [*moves[:5], "another"], "or")
    text = "{player} decides for {whose}: {moves}."
    whose = firing.whose(state, due) + f" on {name}" * bool(name and card.is_scenario)
    origin = {"origin": name} if name else {}
    return Note(card.cites, text, player=player, whose=whose, moves=shown, basis=stats.basis_of([card]), **origin)


def is_answer(state: State, move: Move) -> bool:
    due = state.due[0]
    if due.kind != "effect":
        return move.verb == due.kind
    if trigger_of(due).verb == "attack":
        return move.verb == "pass" or (move.verb == "attack" and move.first == state.names[due.species])
    return move.verb in ("choose", "pass")


def judge_answer(case: Case) -> None:
    state, move, due = case.state, case.move, case.state.due[0]
    note = waiting(state)
    if case.player != decider(state):
        cites = "overpopulation.drop/owner" if due.kind == "overflow" else note.cites
        case.refuse(Note(cites, "That is for {decider} to decide, not {player}.", decider=decider(state)))
    if due.kind == "keep":
        drawing.judge_keep(case)
        return
    if due.kind == "remove" and state.find(move.first) == due.species:
        evolving.judge_remove(case)
    elif due.kind == "pay" and move.first in WATER and (crowded := evolving.check_payment(state, move.first)):
        text = "The cost goes into {zone} before the trait is placed."
        case.refuse(Note("deep.cost/order", text, zone=prose(state, move.first)), crowded)
    elif move._replace(amount=None) not in options(state):
        case.refusals.append(Note(note.cites, "That is not among the choices. " + note.template, **note.facts))
    elif move.amount is not None:
        feeding.judge_count(case, due.species, "attack", state.find(move.second), move.amount)
    case.grounds.append(Note(note.cites, "It is one of the choices that {player} has.", **note.facts))
