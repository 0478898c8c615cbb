"""What creatures do to those who share their hex."""

from collections.abc import Iterable

from referee.core.notes import Loss, Note
from referee.games.survive.pieces import Cell
from referee.games.survive.state import State

EATS_SWIMMERS = ("serpent", "shark")
WRECKS_BOATS = ("serpent", "whale")


def threatens(creature: str, here: Cell) -> bool:
    return bool((creature in EATS_SWIMMERS and here.explorers) or (creature in WRECKS_BOATS and here.boat))


def lurking(here: Cell, kinds: Iterable[str]) -> str | None:
    """The first of these kinds that is in the hex."""
    return next((kind for kind in kinds if kind in here.creatures), None) if here.creatures else None


def strike(state: State, place: str, events: list[Note]) -> None:
    """Every creature in the hex attacks what it can."""
    here = state.board[place]
    eater, wrecker, crew = lurking(here, EATS_SWIMMERS), lurking(here, WRECKS_BOATS), here.boat
    if eater and here.explorers:
        text = "The {eater} on {target} takes {lost:swimmer}."
        events.append(Loss(f"{eater}.attack", text, eater=eater, target=place, lost=here.explorers, takes=["swimmer"]))
        state.leave_play(lost=here.explorers)
        here = here.with_explorers(())
    if wrecker and crew:
        here = here.with_boat(None)
        if wrecker == "serpent":
            text = "The serpent on {target} takes the boat and {lost:passenger}."
            events.append(Loss("serpent.attack", text, target=place, lost=crew, takes=["boat", "passenger"]))
        else:
            text = "The whale on {target} wrecks the boat, and tips {crew:explorer} into the water."
            events.append(Loss("whale.attack", text, target=place, crew=crew, takes=["boat"]))
        if eater and wrecker == "whale":
            text = "The {eater} there takes {lost:swimmer}."
            events.append(Loss("whale.capsized-eaten", text, eater=eater, lost=crew, takes=["swimmer"]))
        if eater:
            state.leave_play(lost=crew)
        else:
            here = here.with_explorers(here.explorers + crew)
    state.board[place] = here


def spared(creature: str, here: Cell, place: str) -> Note | None:
    """What a creature in this hex leaves alone, where a player might think otherwise."""
    if creature == "shark" and here.boat is not None:
        return Note("shark.ignores-boats", "The shark leaves the boat on {target} alone.", target=place)
    if creature == "serpent" and here.boat == ():
        return Note("serpent.empty-boat", "The serpent leaves the empty boat on {target} alone.", target=place)
    if creature == "whale" and (here.explorers or here.boat == ()):
        what = "empty boat" if here.boat == () else "swimmer" if len(here.explorers) == 1 else "swimmers"
        return Note("whale.ignores", "The whale does no harm to the {what} on {target}.", what=what, target=place)
    return None


def meet(state: State, place: str, kinds: Iterable[str], cites: str, events: list[Note]) -> None:
    """A piece has come to a hex that has creatures. Those of `kinds` attack it, under the rule `cites`."""
    here = state.board[place]
    if creature := lurking(here, kinds):
        text = "The {creature} on {target} attacks at once."
        events.append(Note(cites, text, creature=creature, target=place))
        strike(state, place, events)
        if here.boat and state.board[place].boat is None and state.board[place].explorers:
            state.note_carried(place, here.boat, here, "swim.entering-counts/falling")
            events.append(Note("swim.entering-counts/falling", "Falling in does not use anybody's swim."))
    else:
        events.extend(filter(None, (spared(creature, here, place) for creature in dict.fromkeys(here.creatures))))
