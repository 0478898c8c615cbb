"""Following one explorer through the engine's own moves. A view has no values, so a value can mark one."""

from collections.abc import Iterator

from referee.core.words import counted
from referee.games.survive.pieces import Explorer, Explorers
from referee.games.survive.state import State

MARK = 1


def each_marked(state: State, player: str) -> Iterator[tuple[str, State]]:
    """For each group of the player's explorers who are placed alike: its name, and the table with one of it marked."""
    for place, here in state.board.items():
        for aboard, group in ((False, here.explorers), (True, here.boat or ())):
            for explorer in dict.fromkeys(each for each in group if state.seats.owner.get(each.colour) == player):
                index = group.index(explorer)
                marked: Explorers = (*group[:index], explorer._replace(worth=MARK), *group[index + 1 :])
                twin = state.copy()
                twin.board[place] = here.with_boat(marked) if aboard else here.with_explorers(marked)
                kind = f"{explorer.colour} {'passenger' if aboard else 'swimmer' if here.is_sea else 'explorer'}"
                count = group.count(explorer)
                yield kind if count == 1 else counted(count, kind), twin


def find(state: State) -> tuple[str, bool, Explorer] | None:
    """The marked explorer's hex, and whether that is aboard. None once off the board."""
    for place, here in state.board.items():
        if here is not here.face:
            explorer = next(each for each in here.everyone if each.worth)
            return place, explorer not in here.explorers, explorer
    return None
