"""The action cards, the passing of the turn, and the end of the game."""

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import following
from referee.core.unknown import Answer, Question
from referee.games.reef_rescue import scoring
from referee.games.reef_rescue.move import ACTIONS, Case
from referee.games.reef_rescue.state import LAST_ROUND_AT, State


def reverse(readings: Readings, action: str) -> str:
    """The action on the other side of its card."""
    first = readings["card-pairs"].split("-")
    card = first if action in first else [other for other in ACTIONS if other not in first]
    return card[card[0] == action]


def shows(state: State, action: str) -> bool:
    """Whether the player on turn has this action face up. It asks if that is not typed."""
    player, sides = state.turn, state.sides[state.turn]
    if state.opening in ACTIONS and action != state.opening:
        return False
    if action in sides or len(sides) == 2 or (sides and reverse(state.readings, action) in sides):
        return action in sides
    pairs = [
        f"{one}, {other}"
        for index, one in enumerate(ACTIONS)
        for other in ACTIONS[index + 1 :]
        if other != reverse(state.readings, one) and {one, other} >= set(state.typed_sides[player])
    ]
    answers = [Answer(pair, f"{player} actions: {pair}") for pair in pairs]
    raise Question(f"Which two actions does {player} have face up?", answers)


def judge_choice(case: Case) -> None:
    state, action = case.state, case.move.verb
    if chosen := state.action or state.opening * (state.opening not in ("?", action)):
        case.refuse(Note("turn.choose-action", "{player} has already chosen {action} on this turn.", action=chosen))
        return
    held = shows(state, action)
    sides, typed = state.sides[state.turn], state.typed_sides[state.turn]
    guessed = action not in typed and (set(sides) != set(typed) or len(sides) < 2)
    basis = [Note("setup.card-pairs", "Which actions share a card decides what is face up.")] * guessed
    if held:
        case.allow("turn.choose-action", "{player} has {action} face up.", action=action, basis=basis)
    else:
        text = "{player} has {sides} face up, and not {action}."
        case.refuse(Note("turn.choose-action", text, sides=sides, action=action, basis=basis))


def end_turn(state: State, events: list[Note], turn_back: bool = True) -> None:
    player, used = state.turn, state.action
    if turn_back and (left := [place for place in state.face_up if place in state.tiles]):
        events.append(Note("tile.turn-back", "Face down again: {places}.", places=left))
    other = reverse(state.readings, used)
    state.sides = state.sides | {player: tuple(other if side == used else side for side in state.sides[player])}
    events.append(Note("turn.flip-card", "{player} turns the {used} card over.", player=player, used=used))
    events.append(Note("setup.card-pairs", "It now shows {other}.", other=other))
    state.action, state.in_hand, state.turn = "", (), following(state.players, player)
    if state.is_over:
        events.append(ending(state))


def ending(state: State) -> Note:
    if not state.tiles and state.turn != state.players[0]:
        return Note("end.equal-turns/empty", "The Ocean is empty, and the game is over.")
    if state.finished:
        return Note("end.equal-turns", "The game is over.")
    text = "The Ocean has {left:tile}, and everyone has had as many turns: the game is over."
    return Note("end.equal-turns", text, left=state.tiles_left)


def pending(state: State) -> Note:
    if state.is_over:
        return scoring.result(state)
    player, turned = str(state.turn), len(state.in_hand)
    if state.action == "peek":
        return Note("peek.put-back", "{player} must `put` the tiles back.", player=player)
    if state.unseen:
        return Note("tile.reveal", "Say what the tile on {target} shows: `reveal` it.", target=state.unseen[0])
    if state.action == "beam":
        return Note("beam.reveal", "{player} may `keep` tiles, or `stop`.", player=player)
    if state.action:
        more = "`flip` another, " * (turned < 5)
        text = "{player} has turned {turned:tile} of five, and may {more}`keep` tiles or `stop`."
        return Note("push.five", text, player=player, turned=turned, more=more)
    if state.tiles_left <= LAST_ROUND_AT:
        return Note("end.equal-turns", "It is {player}'s turn, in the last round.", player=player)
    return Note("turn.clockwise", "It is {player}'s turn.", player=player)
