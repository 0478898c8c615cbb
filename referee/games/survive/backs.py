"""The back of the tile that has just sunk, and who boards a new boat."""

from collections import Counter
from itertools import combinations

from referee.core.notes import Loss, Note
from referee.core.words import tallied
from referee.games.survive import defence, island
from referee.games.survive.attacks import spared
from referee.games.survive.board import ISLAND, NEIGHBOURS
from referee.games.survive.case import Case
from referee.games.survive.ending import erupt, resume_after_tile
from referee.games.survive.move import Move
from referee.games.survive.movers import matching
from referee.games.survive.pieces import (
    BACKS_UNDER,
    COLOURS,
    GREEN_BACKS,
    HELD,
    RED_BACKS,
    SUPPLY,
    TILE,
    UNTYPED,
    Explorer,
    Explorers,
    bare,
    without,
)
from referee.games.survive.state import State


def sunk(state: State) -> tuple[str, str]:
    assert state.sunk
    return state.sunk


def fits(state: State, back: str) -> Note | None:
    place, terrain = sunk(state)
    if back == "volcano" and terrain not in ("mountain", TILE):
        return Note("tile.volcano", "{origin} was a {terrain}.", origin=place, terrain=terrain)
    known = state.backs.get(place)
    if known and back != known and not (HELD in (back, known) and back not in GREEN_BACKS and known not in GREEN_BACKS):
        # Which back it is may be the sinker's secret.
        return Note("tile.back", "The position gives another back for {origin}.", origin=place)
    if back == "volcano" and not known and "volcano" in state.backs.values():
        return Note("tile.volcano", "The position puts the one volcano under another mountain.")
    if back != "volcano" and not known and terrain == "mountain" and _volcano_overdue(state):
        return Note("tile.volcano", "{origin} was the last tile, and the volcano has not come up.", origin=place)
    return None


def reveals(state: State) -> list[Move]:
    place = sunk(state)[0]
    backs = [state.backs[place]] if place in state.backs else [*GREEN_BACKS, *RED_BACKS, HELD]
    return [Move("reveal", (), back) for back in backs if not fits(state, back)]


def _volcano_overdue(state: State) -> bool:
    readings = state.readings
    return not island.has_tiles(state) and readings["volcano"] == "ends-game" and readings["last-mountain"] == "volcano"


def judge_reveal(case: Case) -> None:
    state, back = case.state, case.move.what
    place, terrain = sunk(state)
    case.refuse(fits(state, back))
    if back in GREEN_BACKS:
        case.allow(
            "tile.immediate", "The back of {origin} is the {back}, with a green border.", origin=place, back=back
        )
    else:
        case.allow("tile.held", "The back of {origin} has a red border.", origin=place)
    if back == "volcano":
        case.allow("tile.volcano", "{origin} was a mountain.", origin=place)
        if terrain == TILE:
            case.assumed.append(f"The tile from {place} is taken to be a mountain.")
    elif back != HELD and back not in BACKS_UNDER.get(terrain, [back]):
        case.assumed.append(
            f"In the known mix of backs (community) no {terrain} has `{back}`; it is taken at your word."
        )
    case.plan.append(case.move)


def apply_reveal(state: State, move: Move, events: list[Note]) -> None:
    place, back = sunk(state)[0], move.what
    if back in SUPPLY and state.has(back, SUPPLY[back]):
        events.append(
            Note(
                "tile.supply-out",
                "All {count:piece} of that kind are on the board, so no {back} appears.",
                count=SUPPLY[back],
                back=back,
            )
        )
    elif back in ("shark", "whale"):
        _creature_appears(state, back, place, events)
    elif back == "boat":
        _boat_appears(state, place, events)
    elif back == "volcano" and state.readings["volcano"] == "ends-game":
        erupt(state, events)
    elif back in GREEN_BACKS:
        if back == "volcano":
            events.append(Note("end.volcano", "The volcano acts as a whirlpool, and play goes on."))
        _whirlpool(state, place, events)
    else:
        state.drew = state.backs.get(place, back) if back == HELD else back
        state.hands = state.hands | {state.turn: (state.drew, *state.hands[state.turn])}
        events.append(Note("tile.held", "The tile goes to {player}'s hand.", player=state.turn))
        if back == HELD:
            events.append(Note("secret.tile-backs", "Only {player} knows what it is.", player=state.turn))
    if place in state.backs:
        state.backs = state.backs.copy()
        del state.backs[place]
    if state.step == "reveal":
        resume_after_tile(state, events)
    elif state.step == "defend":
        state.sunk = None


def _creature_appears(state: State, creature: str, place: str, events: list[Note]) -> None:
    state.board[place] = here = state.board[place].with_creatures((*state.board[place].creatures, creature))
    events.append(Note(f"tile.{creature}", "A {creature} appears on {origin}.", creature=creature, origin=place))
    if creature == "shark" and here.explorers:
        events.append(Note("tile.shark/takes", "It attacks the swimmers there."))
        defence.attack(state, creature, place, events, from_tile=True)
    elif unharmed := spared(creature, here, place):
        events.append(unharmed)


def _boat_appears(state: State, place: str, events: list[Note]) -> None:
    state.board[place] = here = state.board[place].with_boat(())
    events.append(Note("tile.boat", "A boat appears on {origin}.", origin=place))
    if len(here.explorers) > int(state.readings["boat-capacity"]):
        state.step = "rescue"
    elif here.explorers:
        state.board[place] = here.with_explorers(()).with_boat(here.explorers)
        events.append(Note("tile.boat/boards", "It takes {crew:swimmer} aboard.", crew=here.explorers))


def _whirlpool(state: State, centre: str, events: list[Note]) -> None:
    events.append(Note("tile.whirlpool", "A whirlpool opens on {origin}.", origin=centre))
    for place in (centre, *NEIGHBOURS[centre]):
        here = state.board[place]
        if here.is_empty:
            continue
        if not here.is_sea and state.readings["whirlpool"] == "sea":
            if here.terrain == UNTYPED:
                island.ask_sea_or_tile(place)
            events.append(
                Note(
                    "tile.whirlpool/sea",
                    "It spares {spared:explorer} on the tile {target}.",
                    spared=here.explorers,
                    target=place,
                )
            )
            continue
        cites = "tile.whirlpool" if here.is_sea else "tile.whirlpool/sea"
        text = "It takes {pieces} from {target}."
        events.append(Loss(cites, text, pieces=tallied(here.pieces), target=place, takes=here.kinds))
        state.leave_play(lost=here.everyone)
        state.board[place] = bare(here.terrain)


def just_sunk(state: State) -> list[str]:
    """The slots that are typed as sea, and could have sunk a moment ago."""
    board = state.cells()
    return [
        place for place in ISLAND if board[place].is_sea and board[place].boat is None and not board[place].creatures
    ]


def crowded_boats(state: State) -> list[str]:
    """Where an empty boat has more swimmers beside it than it holds."""
    room = int(state.readings["boat-capacity"])
    return [place for place, here in state.cells().items() if here.boat == () and len(here.explorers) > room]


def rescues(state: State) -> list[Move]:
    colours = sorted((explorer.colour for explorer in state.board[sunk(state)[0]].explorers), key=COLOURS.index)
    crews = dict.fromkeys(combinations(colours, int(state.readings["boat-capacity"])))
    return [Move("rescue", who=tuple(map(Explorer, crew))) for crew in crews]


def _pick_crew(picks: Explorers, swimmers: Explorers) -> tuple[Explorers, Explorers]:
    """Those picked who are there, and the swimmers who are left."""
    crew = []
    for pick in sorted(picks, key=lambda pick: not pick.worth):
        for swimmer in matching(pick, (), swimmers)[:1]:
            swimmers = without(swimmers, swimmer)
            crew.append(swimmer._replace(worth=swimmer.worth or pick.worth))
    return tuple(crew), swimmers


def judge_rescue(case: Case) -> None:
    place, picks = sunk(case.state)[0], case.move.who
    swimmers, room = case.state.board[place].explorers, int(case.state.readings["boat-capacity"])
    if len(picks) != room:
        text = "{player} picks {picked:swimmer}, and the boat on {origin} takes {room}."
        case.refuse(Note("tile.boat-choice", text, picked=len(picks), room=room), origin=place)
    if len(picks) > room:
        case.refuse(Note("board.capacity", "{picked} is more than a boat holds.", picked=len(picks)))
    crew, left = _pick_crew(picks, swimmers)
    if len(crew) < len(picks):
        text = "Not all of those swim on {origin}, which has {swimmers:swimmer}."
        case.refuse(Note("move.piece-present", text, swimmers=swimmers), origin=place)
    unvalued = Counter(pick.colour for pick in picks if not pick.worth)
    # Whether two values differ is secret, so the note depends only on whether the position gives one.
    if any(one.colour == other.colour in unvalued and (one.worth or other.worth) for one in crew for other in left):
        case.assumed.append("Of swimmers of one colour, those who came first board; `worth` picks others.")
    case.allow(
        "tile.boat-choice",
        "{player} is on turn, and picks among {count} swimmers on {origin}.",
        count=len(swimmers),
        origin=place,
    )
    case.plan.append(case.move)


def apply_rescue(state: State, move: Move, events: list[Note]) -> None:
    place = sunk(state)[0]
    crew, left = _pick_crew(move.who, state.board[place].explorers)
    state.board[place] = state.board[place].with_explorers(left).with_boat(crew)
    text = "The boat on {origin} takes {crew:swimmer} aboard, and leaves {left:swimmer} in the water."
    events.append(Note("tile.boat/boards", text, origin=place, crew=crew, left=left))
    resume_after_tile(state, events)
