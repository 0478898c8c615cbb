"""The rival of a solo game."""

from referee.core.notes import Note
from referee.games.aquatica import goals, solo_tribes
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground
from referee.games.aquatica.move import Move
from referee.games.aquatica.state import RIVAL, TRAINED, Due, State

RANKS = (30, 60, 90)
RANK_TITLES = ("Blobfish", "Sea Serpent", "Leviathan", "Kraken")


def _placed(state: State) -> int:
    return state.rival + sum(RIVAL in names for names in state.goals.values())


def rival_moves(state: State) -> list[Due]:
    """After a Matrona or a Scout."""
    if len(state.players) > 1 or _placed(state) >= TRAINED or solo_tribes.is_active(state):
        return []
    return [Due(state.turn, Effect("count rival" if state.has("tribes") else "rival"), "rule")]


def _check(state: State, due: Due, move: Move) -> Findings:
    yield from goals.check_in_play(state, move.name)
    if RIVAL in state.goals.get(move.name, ()):
        yield Note("solo.rival", "The rival already has a manta on {goal}.", goal=move.name)
    yield Ground("solo.rival", "The rival has no manta on {goal}.", goal=move.name)


def _place(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    points = goals.mark(state, RIVAL, move.name)
    events.append(Note("solo.rival", "The rival takes the place worth {n} on {goal}.", n=points, goal=move.name))
    return _after(state, events)


def count_rival(state: State, due: Due, events: list[Note]) -> list[Due]:
    state.rival += 1
    events.append(Note("solo.tribes/rival", "The rival has now played {n:manta}.", n=_placed(state)))
    return _after(state, events)


def _after(state: State, events: list[Note]) -> list[Due]:
    if _placed(state) == TRAINED and state.turns_left is None:
        state.turns_left = 1
        events.append(Note("solo.rival", "That is the rival's fourth manta, so one last turn follows this one."))
    return []


PLACE_RIVAL = Doing(
    ("rival",), lambda state, due: (Move("rival", goal) for goal in goals.in_play(state)), _check, _place
)
