"""What is known of the island and who is left, and what to ask about the part that is not typed."""

from collections.abc import Iterator
from typing import NoReturn

from referee.core.unknown import Answer, Question
from referee.core.words import plural
from referee.games.survive.board import ISLAND, LAGOON, NEIGHBOURS
from referee.games.survive.pieces import BACKS_UNDER, SEA, TERRAINS, TILE, UNTYPED
from referee.games.survive.state import State

Slots = dict[str, list[str]]
"""The island's slots by terrain."""


def slots(state: State) -> Slots:
    found: Slots = {terrain: [] for terrain in (*TERRAINS, SEA, TILE, UNTYPED)}
    board = state.cells()
    for place in ISLAND:
        found[board[place].terrain].append(place)
    return found


def has_tiles(state: State) -> bool:
    """Slots that are simply not typed are taken to hold some. A `?` is asked about only if it decides."""
    board = state.board
    typed = any(not board[place].is_sea for place in ISLAND if place not in state.vague)
    return typed or any(not board[place].is_sea for place in state.vague if place in ISLAND)


def terrain_of(state: State, place: str) -> str:
    terrain = state.board[place].terrain
    if terrain == TILE:
        raise Question(f"What terrain is {place}?", [Answer(kind, f"{place}: {kind}") for kind in TERRAINS])
    return terrain


def ask_sea_or_tile(place: str) -> NoReturn:
    raise Question(
        f"Is {place} still a tile, or sea?", [Answer("a tile", f"{place}: {TILE}"), Answer(SEA, f"{place}: {SEA}")]
    )


def shore(state: State, place: str) -> str | None:
    """A hex beside this one that is known to count as sea; the lagoon only if there is no other."""
    board = state.cells()
    for other in NEIGHBOURS[place]:
        if other != LAGOON and board[other].is_sea:
            return other
    return LAGOON if LAGOON in NEIGHBOURS[place] and state.readings["lagoon"] == "sea" else None


def touches_sea(state: State, place: str) -> bool:
    if shore(state, place):
        return True
    if not any(state.cells()[other].terrain == UNTYPED for other in NEIGHBOURS[place]):
        return False
    return _told(state, coastal_key(place), f"Does {place} touch the sea? Not all of its neighbours are typed.")


def others_left(state: State, island: Slots, terrain: str) -> bool:
    """Whether a tile of this terrain stands on a slot whose terrain is not typed."""
    if not (island[TILE] or island[UNTYPED]) or len(island[terrain]) >= len(BACKS_UNDER[terrain]):
        return False
    if state.told.get(others_key(terrain, coastal=True)):
        return True
    return _told(state, others_key(terrain), f"Is any {terrain} left on the island, apart from what is typed?")


def others_coastal(state: State, island: Slots, terrain: str) -> bool:
    """Whether such a tile touches the sea."""
    if not (island[TILE] or island[UNTYPED]) or len(island[terrain]) >= len(BACKS_UNDER[terrain]):
        return False
    if state.told.get(others_key(terrain)) is False:
        return False
    key = others_key(terrain, coastal=True)
    if state.last_sunk and not state.told.get(key):
        # Each tile that sinks opens more coast, so an earlier "no" may no longer hold.
        key += f" after {state.last_sunk}"
    return _told(state, key, f"Does any {terrain} touch the sea, apart from what is typed?")


def in_play(state: State, player: str) -> bool:
    """Whether the player has an explorer who is neither saved nor lost. It asks where a `?` could hide the last."""
    if player in state.retired or not (state.more_safe or state.more_lost):
        return player not in state.retired
    team = state.seats.colours_of[player]
    if any(explorer.colour in team for here in state.cells().values() for explorer in here.everyone):
        return True
    return _told(state, elsewhere_key(player), f"Has {player} an explorer in play, apart from what is typed?")


def elsewhere_key(player: str) -> str:
    return f"{player} elsewhere"


def told_now(state: State) -> Iterator[tuple[str, bool]]:
    """What the file said that still holds, as a file of this position would say it."""
    for key, answer in state.told.items():
        subject, _, after = key.partition(" after ")
        if answer or not subject.startswith("other coastal") or after == state.last_sunk:
            yield subject, answer


def others_key(terrain: str, coastal: bool = False) -> str:
    return f"other {'coastal ' * coastal}{plural(terrain)}"


def coastal_key(place: str) -> str:
    return f"{place} coastal"


def _told(state: State, key: str, question: str) -> bool:
    if key not in state.told:
        raise Question(question, [Answer(answer, f"{key}: {answer}") for answer in ("yes", "no")])
    return state.told[key]
