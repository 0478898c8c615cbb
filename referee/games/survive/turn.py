"""The order of a turn: whether a move comes at the right time, and what is to be decided now."""

from referee.core.notes import Note
from referee.core.words import a, counted
from referee.games.survive import island, scoring, setup
from referee.games.survive.move import STEP_OF, Move
from referee.games.survive.state import OPEN, STEPS, State

_DONE = {
    "move": "has come to movement",
    "sink": "has finished moving",
    "reveal": "has sunk a tile",
    "rescue": "has sunk a tile",
    "roll": "has sunk a tile",
    "creature": "has rolled the die",
}
_RANK = {OPEN: STEPS.index("tile")} | {step: rank for rank, step in enumerate(STEPS)}


def _no_going_back(step: str) -> Note:
    return Note("turn.order", "{player} {done} on this turn.", done=_DONE[step])


def may_play_tile(state: State) -> list[Note]:
    notes = [Note("turn.one-tile", "{player} has already played a tile on this turn.")] if state.tile_played else []
    if _RANK[state.step] > _RANK["move"]:
        notes.append(_no_going_back(state.step))
    elif state.anyone_swum or state.moves_left not in (None, state.allowance) or (state.step == "move" and not notes):
        notes.append(_no_going_back("move"))
    return notes


def may_move(state: State) -> list[Note]:
    notes = []
    if not island.in_play(state, state.turn):
        notes.append(Note("turn.no-explorers", "All of {player}'s explorers are saved or lost."))
    elif state.moves_left == 0:
        notes.append(Note("turn.three-moves", "{player} has no move left on this turn."))
    if _RANK[state.step] > _RANK["sink"] or (state.step == "sink" and not notes):
        notes.append(_no_going_back(state.step))
    return notes


def timing(state: State, move: Move) -> list[Note]:
    """What forbids the player on turn this kind of move at this step."""
    step, wanted = state.step, STEP_OF[move.verb]
    if (step == "setup") != (wanted == "setup"):
        boat = move.what == "boat" if wanted == "setup" else not setup.placing_explorers(state)
        text = "The set-up is over." if wanted == "setup" else "The set-up is not finished."
        return [Note("setup.place-boat" if boat else "setup.place-explorer", text)]
    if wanted == "tile":
        return may_play_tile(state)
    if wanted == "move":
        return may_move(state)
    if wanted == step:
        return []
    if wanted == "rescue":
        return [Note("tile.boat-choice", "No new boat has more swimmers beside it than it holds.")]
    if _RANK[wanted] > _RANK[step]:
        return [] if wanted == "sink" else _skipped(state, move)
    if wanted == "roll":
        return [Note("creature.roll", "{player} has already rolled.")]
    again = [Note("sink.required", "{player} has already sunk this turn's tile.")] if wanted == "sink" else []
    return [*again, _no_going_back(step)]


def _skipped(state: State, move: Move) -> list[Note]:
    """The required steps that lie between now and a later move."""
    step, wanted = state.step, STEP_OF[move.verb]
    if step == "reveal":
        return [Note("turn.order", "{player} has yet to reveal the tile that sank.")]
    if step == "rescue":
        return [Note("tile.boat-choice", "{player} has yet to pick who boards the new boat.")]
    notes = []
    if step != "roll" and island.has_tiles(state):
        notes.append(Note("sink.required", "{player} has not sunk a tile on this turn."))
    elif wanted == "creature":
        notes.append(Note("creature.roll", "{player} has not rolled the die on this turn."))
    if wanted == "reveal" or (notes and step != "roll" and move.verb != "pass"):
        notes.append(Note("turn.order", "That belongs to a later step of the turn."))
    return notes


def pending(state: State) -> Note:
    step = state.step
    if step == "over":
        return scoring.result(state)
    if step == "defend" and state.attack:
        text = "{player} may `repel` the {creature} on {target}, or `pass`."
        return Note(
            "defend.timing", text, player=state.decider, creature=state.attack.creature, target=state.attack.place
        )
    cites, text = _decision(state)
    return Note(cites, text, player=str(state.turn))


def _decision(state: State) -> tuple[str, str]:
    step = state.step
    sink = "sink a tile" if island.has_tiles(state) else "roll the creature die"
    if step == "setup":
        piece = "explorer" if setup.placing_explorers(state) else "boat"
        return f"setup.place-{piece}", f"{{player}} places {a(piece)}."
    if step in (OPEN, "tile", "move", "sink") and state.turn in state.retired:
        return "turn.no-explorers", f"{{player}} has no explorer in play, so skips movement, and must {sink}."
    if step in (OPEN, "tile", "move") and state.moves_left != 0:
        left = state.allowance if state.moves_left is None else state.moves_left
        moves = counted(left, "move")
        if step == "move" or left < state.allowance:
            return "turn.three-moves", f"{{player}} has {moves} left, and must then {sink}."
        return "turn.clockwise", f"It is {{player}}'s turn, with {moves}."
    if step == "reveal":
        return "sink.required", "{player} looks at the tile's back: `reveal` it."
    if step == "rescue":
        return "tile.boat-choice", "{player} picks who boards the new boat: `rescue` them."
    if step == "creature":
        return "creature.roll", f"{{player}} decides on the {state.rolled}'s move."
    if step == "roll" or not island.has_tiles(state):
        return "creature.roll", "{player} must roll the creature die."
    return "sink.required", "{player} must sink a tile."
