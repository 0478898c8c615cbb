"""Help around a ruling: what to do instead, and how a list of moves is grouped."""

from collections.abc import Iterator, Sequence

from referee.core.game import Attempt
from referee.core.words import sentence
from referee.games.oceans import decisions, evolving, feeding, gene_pool, hands, judge, water
from referee.games.oceans.cards import title
from referee.games.oceans.listing import legal_moves
from referee.games.oceans.move import NEW, STEP_OF, Move
from referee.games.oceans.state import MORE, OPEN, REEF, STEPS, Held, State

_NEAREST = 12


def instead(state: State, attempt: Attempt[Move]) -> Iterator[str]:
    """The whole table reads a ruling, so no suggestion names a card in hand but the one that was tried."""
    named, wanted = attempt
    if state.step == "draw" and not state.due and STEP_OF.get(wanted.verb) == "cards" and not named:
        yield from (f"{player}: {wanted}" for player in state.players)
    if state.step == OPEN and not state.due:
        state = state.copy()
        state.step = STEP_OF.get(wanted.verb, "feed")
    if state.step == STEPS[-1] or wanted.verb == "peek":
        return
    mover = named or (state.turn if wanted.verb in STEP_OF else decisions.decider(state))
    lead = f"{decisions.decider(state)}: " * (mover != decisions.decider(state))
    if wanted.verb in feeding.KINDS and (later := judge.held_up_before_feeding(state)):
        yield from (f"{move}, then {wanted}" for move in decisions.options(later))
    own_card = wanted.card * (not lead)
    if wanted.verb == "evolve" and wanted.first in state.names and not lead:
        yield from (f"{move}, then {wanted}" for move in evolving.removals(state, state.find(wanted.first))[:1])

    def discreet(move: Move) -> Move | None:
        if move.verb == "migrate" and not (wanted.verb == "migrate" and move[3:5] == wanted[3:5] and not lead):
            usual = wanted.verb == "migrate" or ([move.first] == water.stocked(state)[:1] and move.second == REEF)
            return _create_anonymous_migration(state, move, is_own=not lead) if usual else None
        if move.verb == "keep":
            return Move("keep", amount=1)
        return None if move.verb in ("evolve", "discard") and move.card != own_card else move

    def remoteness(move: Move) -> tuple[bool, ...]:
        shared = ((move[field] or None) != (wanted[field] or None) for field in (0, 3, 4, 1, 2))
        return move.verb in ("remove", "pass") and move.verb != wanted.verb, *shared, move.first != NEW

    moves = list(dict.fromkeys(filter(None, map(discreet, legal_moves(state)))))
    if wanted.verb != "migrate":
        # A card's number tells something of the hand, so one is given only where there is no other suggestion.
        moves = [move for move in moves if move.verb != "migrate" or move.number is None] or moves[:1]
    yield from (f"{lead}{move}" for move in sorted(moves, key=remoteness)[:_NEAREST])


def _create_anonymous_migration(state: State, move: Move, is_own: bool) -> Move | None:
    """Return a migration on the route of `move` that names no card. Only its holder is shown a card's number."""
    if state.readings["migration"] == "up-to":
        return Move("migrate", move.first, move.second, amount=1)
    is_hand_unknown = all(held in (Held(), MORE) for held in state.hands[state.turn])
    if move.number is None or not (is_own or is_hand_unknown):
        return None
    return Move("migrate", move.first, move.second, number=move.number)


def piece(state: State, move: Move) -> tuple[str, Sequence[str]]:
    if move.verb == "migrate":
        return f"migrate with {title(move.card) or 'a card numbered'} {move.number or ''}".rstrip(), (move.first,)
    if move.verb == "evolve":
        return f"evolve {title(move.card)}", (move.first,)
    if move.verb in ("forage", "attack", "remove"):
        return move.first, (move.first,)
    if state.due:
        return "the decision", (move.first,)
    return ("drawing" if STEP_OF.get(move.verb) == "draw" else "go on"), ()


def unlisted(state: State) -> list[str]:
    if state.due and state.due[0].kind == "keep" and len(state.looking) > 2 and not gene_pool.is_open(state):
        return ["The other two go on the first and second pile in the order drawn. `leave` names another order."]
    if state.due or state.step not in (OPEN, "cards"):
        return []
    notes = ["No step is typed, so these are from the start of the turn; `step: feed` lists the feedings."]
    notes *= state.step == OPEN
    if any(move.verb == "migrate" for move in legal_moves(state)):
        notes += ["A migration may move fewer: put the count after it."] * (state.readings["migration"] == "up-to")
        if hands.is_open(state.hands[state.turn]):
            notes.append(
                f"{sentence(state.turn)}'s hand is not all typed, so any Surface card is listed, and no Deep one."
            )
    return notes
