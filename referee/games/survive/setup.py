"""Laying out the island, and placing explorers and boats."""

from random import Random

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.words import tallied
from referee.games.survive import island
from referee.games.survive.board import HEXES, ISLAND, NEIGHBOURS, SERPENT_HEXES
from referee.games.survive.case import Case
from referee.games.survive.move import ANY, Move, moves_to
from referee.games.survive.movers import matching, picks
from referee.games.survive.pieces import (
    BACKS_UNDER,
    BOATS_EACH,
    COLOURS,
    SEA,
    SUPPLY,
    TILE,
    UNTYPED,
    VALUES,
    Cell,
    Explorer,
    Explorers,
    bare,
    without,
)
from referee.games.survive.state import State, seating

_COASTAL_WATERS = [place for place in HEXES if place not in ISLAND and set(NEIGHBOURS[place]) & set(ISLAND)]


def new(players: int, readings: Readings, chance: Random, deal: bool) -> State:
    two_colours = readings["two-colours"] == "yes"
    if two_colours and players != 2:
        raise BadInput("Two colours each is a variant for two players.", "Give --players 2.")
    state = State(readings, seating(COLOURS[:players], two_colours))
    state.complete, state.step = True, "setup"
    state.hands = dict.fromkeys(state.seats.players, ())
    tiles = [(terrain, back) for terrain, backs in BACKS_UNDER.items() for back in backs]
    chance.shuffle(tiles)
    for place, (terrain, back) in zip(ISLAND, tiles, strict=True):
        state.board[place] = bare(terrain)
        if deal:
            state.backs[place] = back
    for place in SERPENT_HEXES:
        state.board[place] = bare(SEA).with_creatures(("serpent",))
    for colour in state.seats.colours:
        state.waiting += tuple(Explorer(colour, worth * deal) for worth in chance.sample(VALUES, len(VALUES)))
    return state


def checklist(state: State) -> list[Note]:
    seats = state.seats
    tiles = {terrain: len(backs) for terrain, backs in BACKS_UNDER.items()}
    spare = SUPPLY | {"boat": SUPPLY["boat"] - BOATS_EACH * len(seats.players)}
    return [
        Note("setup.players", "Seat {players} clockwise; {first} goes first.", players=seats.players, first=state.turn),
        Note("setup.serpents", "Put a serpent on each of {places}.", places=SERPENT_HEXES),
        Note(
            "setup.island",
            "Shuffle {beach:beach}, {forest:forest} and {mountain:mountain}, and lay them as the file "
            "lists them, backs hidden. If your island is laid already, correct the lines to match it.",
            **tiles,
        ),
        Note(
            "setup.explorers",
            "Hand out the {count} explorers each of {colours}, values hidden.",
            count=len(VALUES),
            colours=seats.colours,
        ),
        Note(
            "setup.supply",
            "Give each player {each:boat}. Keep {boat:boat}, {shark:shark} and {whale:whale} aside.",
            each=BOATS_EACH,
            **spare,
        ),
        Note("setup.place-explorer", "Take turns to place one explorer: `place D4`."),
        Note("setup.place-boat", "Then take turns to place the boats: `place boat C4`."),
    ]


def unplaced(state: State) -> Explorers:
    """For a file that does not list them: those not yet on the board, unless the boats are going down."""
    if state.waiting or state.count("boat"):
        return state.waiting
    placed = [explorer.colour for explorer in state.explorers()]
    return tuple(Explorer(c) for c in state.seats.colours for _ in range(len(VALUES) - placed.count(c)))


def _roomy(here: Cell) -> bool:
    return here.is_tile and not here.explorers


def _standing_room(state: State, place: str, here: Cell) -> Note | None:
    if _roomy(here):
        return None
    if not here.is_tile:
        return Note("setup.place-explorer", "{target} is sea, not a tile.")
    if len(here.explorers) == 1 and state.readings["inland-pairs"] == "yes" and not island.touches_sea(state, place):
        return None
    return Note("setup.place-explorer", "{target} already has {there:explorer}.", there=here.explorers)


def _berth(state: State, place: str, here: Cell) -> Note | None:
    if not here.is_sea:
        return Note("setup.place-boat", "{target} is part of the island, not sea.")
    if place in SERPENT_HEXES:
        return Note("setup.place-boat", "{target} is not empty: a serpent starts there.")
    if not here.is_empty:
        text = "{target} already has a boat." if here.boat is not None else "{target} is not empty: it has {pieces}."
        return Note("setup.place-boat", text, pieces=tallied(here.pieces))
    if all(state.board[other].is_sea for other in NEIGHBOURS[place]):
        return Note("setup.place-boat", "{target} touches no tile.")
    return None


def _free_tiles(state: State) -> list[str]:
    board = state.board
    crowding = state.readings["inland-pairs"] == "yes"
    return [p for p in ISLAND if _roomy(board[p]) or (crowding and not _standing_room(state, p, board[p]))]


def _to_place(state: State, player: str, pick: Explorer = ANY) -> list[Explorer]:
    return matching(pick, state.seats.colours_of[player], state.waiting)


def placing_explorers(state: State) -> bool:
    """Until the first boat is down, or the player has no explorer left or no tile to put one on."""
    return bool(state.waiting and _to_place(state, state.turn) and (not state.complete or _free_tiles(state)))


def placings(state: State) -> list[Move]:
    moves: list[Move] = []
    for who in picks(state.seats.colours_of[state.turn]):
        if _to_place(state, state.turn, *who):
            moves += map(moves_to("place", "", "", who).__getitem__, _free_tiles(state))
    return moves or ([] if placing_explorers(state) else berths(state))


def berths(state: State) -> list[Move]:
    board = state.board
    waters = [*_COASTAL_WATERS, *(place for place in ISLAND if board[place].is_sea)]
    free = [p for p in waters if not _berth(state, p, board[p]) and any(board[n].is_tile for n in NEIGHBOURS[p])]
    return list(map(moves_to("place", "", "boat").__getitem__, free))


def judge_place(case: Case) -> None:
    (_judge_boat if case.move.what else _judge_explorer)(case, case.move.path[0])
    case.plan.append(case.move)


def _judge_explorer(case: Case, place: str) -> None:
    pick = case.move.pick
    case.settle(place, TILE)
    state = case.state
    fits = _to_place(state, case.player, pick)
    if pick.colour and pick.colour not in state.seats.colours_of[case.player]:
        case.refuse(Note("move.own-explorers", "{colour} is not {player}'s colour.", colour=pick.colour))
    elif not fits and state.step == "setup":
        boats = "A boat is on the board, so the explorers are all placed."
        case.refuse(
            Note("setup.place-explorer", boats if state.count("boat") else "{player} has no such explorer to place.")
        )
    elif len({explorer.colour for explorer in fits}) > 1:
        raise BadInput(f"`{case.move}` fits both of {case.player}'s colours.", f"Name one: `place {fits[0]} {place}`.")
    case.refuse(_standing_room(state, place, state.board[place]), target=place)
    case.allow("setup.place-explorer", "{target} is a tile with room for an explorer.", target=place)


def _judge_boat(case: Case, place: str) -> None:
    state = case.state
    if state.step == "setup" and placing_explorers(state):
        if state.complete:
            text = "{player} still has {count:explorer} to place."
            case.refuse(Note("setup.place-boat", text, count=len(_to_place(state, state.turn))))
        case.presumed = True
        case.assumed += [] if state.complete else ["Every explorer is taken to be placed."]
    if state.step == "setup" and state.has("boat", BOATS_EACH * len(state.seats.players)):
        case.refuse(Note("setup.supply", "Every player's boats are placed."))
    if not case.refuse(_berth(state, place, state.board[place]), target=place):
        beside = [other for other in NEIGHBOURS[place] if not state.board[other].is_sea]
        shore = min(beside, key=lambda other: state.board[other].terrain == UNTYPED)
        case.settle(shore, TILE)
        case.allow("setup.place-boat/order", "It is {player}'s turn to place a boat.")
        case.allow(
            "setup.place-boat", "{target} is an empty sea hex beside the tile {origin}.", target=place, origin=shore
        )


def apply_place(state: State, move: Move, events: list[Note]) -> None:
    (place,) = move.path
    here = state.board[place]
    if not move.what:
        pick = move.pick
        explorer = _to_place(state, state.turn, pick)[0]
        state.waiting = without(state.waiting, explorer)
        state.board[place] = here.with_explorers(
            (*here.explorers, Explorer(explorer.colour, pick.worth or explorer.worth))
        )
        events.append(Note("secret.no-peeking", "Nobody may look at this explorer's value until scoring."))
        state.turn = state.seats.after[state.turn]
        return
    state.board[place], state.waiting = here.with_boat(()), ()
    if state.has("boat", BOATS_EACH * len(state.seats.players)):
        state.end_turn()
    elif state.readings["setup-boats"] == "one-at-a-time" or not state.count("boat") % BOATS_EACH:
        state.turn = state.seats.after[state.turn]
