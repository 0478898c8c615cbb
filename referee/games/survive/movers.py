"""Which explorer makes a move, and whether that explorer may."""

from referee.core.errors import BadInput
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.words import listed
from referee.games.survive import island
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.pieces import ENTERED, SEA, TILE, UNTYPED, Cell, Explorer, Explorers, without
from referee.games.survive.state import State


def starts_aboard(move: Move, here: Cell) -> bool:
    if move.verb == "board":
        return len(move.path) > 1 and here.is_sea
    return move.verb == "jump" or move.what == "boat"


def able(move: Move, here: Cell) -> Explorers:
    """The explorers, of any colour, who stand where this kind of move starts."""
    if starts_aboard(move, here):
        return here.boat or ()
    if move.verb == "walk" or (move.verb == "board" and len(move.path) > 1):
        return here.explorers if here.is_tile else ()
    return here.explorers if here.is_sea or (move.verb == "swim" and here.is_tile) else ()


def swim_rule(move: Move, readings: Readings) -> str | None:
    """The rule by which this move is the explorer's one swim of the turn, if it is."""
    if move.verb == "swim":
        return "swim.one-space"
    if move.verb == "jump":
        return "swim.entering-counts"
    if move.verb == "board" and len(move.path) == 1 and readings["swim-and-board"] == "no":
        return "board.uses-swim"
    if move.what == "water" and readings["swim-and-land"] == "no":
        return "land.uses-swim"
    return None


def hindered(move: Move, explorer: Explorer, here: Cell, readings: Readings) -> list[Note]:
    """What keeps an explorer who is in the right place from making the move."""
    if move.verb == "swim" and here.is_tile and readings["swim-from-land"] == "no":
        return [Note("swim.from-land", "The {colour} explorer on {origin} is on land, and not yet a swimmer.")]
    if not explorer.swum or not (rule := swim_rule(move, readings)):
        return []
    notes = [Note(rule, "The {colour} explorer on {origin} has already used this turn's swim.")]
    if move.verb == "jump" and readings["swim-and-board"] == "no":
        notes.append(Note("board.uses-swim", "That was used on boarding from the water."))
    elif move.verb != "jump" and explorer.swum == ENTERED:
        notes.append(Note("swim.entering-counts", "That was used on entering the water."))
    return notes


def matching(pick: Explorer, colours: tuple[str, ...], explorers: Explorers) -> list[Explorer]:
    """Those whom a pick can mean. An explorer of unknown worth may be worth what the pick says."""
    named = [e for e in explorers if (e.colour == pick.colour if pick.colour else e.colour in colours)]
    if pick.worth:
        return [e for e in named if e.worth == pick.worth] or [e for e in named if not e.worth]
    return named


def picks(colours: tuple[str, ...]) -> list[Explorers]:
    """How a listed move says whose explorer moves. It needs to only where a player has two colours."""
    return [(Explorer(colour),) for colour in colours] if len(colours) > 1 else [()]


def choose(move: Move, colours: tuple[str, ...], here: Cell, readings: Readings) -> Explorer | None:
    """One for whom the move is legal, one who has swum first, and then the one who came first."""
    explorers = able(move, here)
    fits = matching(move.pick, colours, explorers) if explorers else []
    if len(fits) > 1:
        fits.sort(key=lambda explorer: (bool(hindered(move, explorer, here, readings)), not explorer.swum))
    return fits[0] if fits else None


def judge_mover(case: Case) -> bool:
    """Rule on who makes the move. False when there is nobody to speak of."""
    move, origin, readings = case.move, case.move.path[0], case.state.readings
    colours = case.state.seats.colours_of[case.player]
    here = _settle_origin(case)
    facts = {"origin": origin, "target": move.path[-1], "colour": move.pick.colour or listed(colours, "or")}
    explorer = choose(move, colours, here, readings)
    if explorer and explorer.colour in colours:
        case.refuse(*hindered(move, explorer, here, readings), **facts | {"colour": explorer.colour})
        _note_choice(case, explorer, matching(move.pick, colours, able(move, here)))
        _note_unspent_swim(case, explorer, here)
        return True
    if not explorer and matching(move.pick, colours, here.everyone):
        case.refuse(_misplaced(case, colours, here), **facts)
        return False
    others = (explorer,) if explorer else () if move.who else able(move, here)
    if not others:
        text = "{origin} has no {colour} explorer" + (" of that worth." if move.pick.worth else ".")
        case.refuse(Note("move.piece-present", text), **facts)
        return False
    text = "That would move {them} from {origin}, and {player} is the one moving."
    case.refuse(Note("move.own-explorers", text, them=listed(dict.fromkeys(map(str, others)), "or")), **facts)
    if move.verb == "dolphin":
        case.refuse(Note("tile.dolphin/own", "The swimmer on {origin} is not {player}'s."), **facts)
    return True


def _misplaced(case: Case, colours: tuple[str, ...], here: Cell) -> Note:
    """The explorer is in the hex, but not where this kind of move starts."""
    move = case.move
    if move.verb == "walk" and not case.state.board[move.path[-1]].is_sea:
        return Note("walk.no-return", "The {colour} explorer on {origin} has left the island.")
    if move.verb == "walk":
        return Note("walk.tile-to-tile", "The {colour} explorer on {origin} is at sea.")
    if move.verb == "board" and len(move.path) > 1:
        return Note("board.same-hex", "The {colour} explorer swims on {origin}, and {target} is another hex.")
    if move.verb == "swim" and matching(move.pick, colours, here.boat or ()):
        return Note("swim.jump/own-hex", "The {colour} explorer on {origin} is in the boat, and must jump first.")
    if move.verb == "dolphin":
        return Note("tile.dolphin", "The {colour} explorer on {origin} is not swimming.")
    where = "in a boat" if starts_aboard(move, here) else "in the water"
    return Note("move.piece-present", "{origin} has no {colour} explorer {where}.", where=where)


def _settle_origin(case: Case) -> Cell:
    move, origin = case.move, case.move.path[0]
    here = case.state.board[origin]
    if here.terrain == UNTYPED and here.explorers and not starts_aboard(move, here):
        if move.verb == "swim":
            island.ask_sea_or_tile(origin)
        case.settle(origin, TILE if able(move, here.with_terrain(TILE)) else SEA)
    return case.state.board[origin]


def _note_choice(case: Case, explorer: Explorer, fits: list[Explorer]) -> None:
    move, origin = case.move, case.move.path[0]
    if len({other.colour for other in fits}) > 1:
        choices = [f"`{move._replace(who=(Explorer(colour),))}`" for colour in dict.fromkeys(map(str, fits))]
        raise BadInput(f"`{move}` fits both of {case.player}'s colours.", f"Write {listed(choices, 'or')}.")
    if move.pick.worth and not explorer.worth:
        case.assumed.append(f"The {explorer} explorer on {origin} is taken to be worth what the move says.")
    elif not move.pick.worth and len(fits) > 1 and any(other.worth for other in fits):
        # Whether the values differ is secret, so the note depends only on whether the position gives one.
        text = f"Of the {explorer} explorers on {origin}, the one who came first moves; `worth` picks another."
        case.assumed.append(text)


def _note_unspent_swim(case: Case, explorer: Explorer, here: Cell) -> None:
    """A swimmer who fell in, or rode a dolphin, on this turn may still swim only by our own assumption."""
    origin = case.move.path[0]
    for place, colour, cites in case.state.carried:
        in_water = (place, colour) == (origin, explorer.colour) and not starts_aboard(case.move, here)
        if in_water and swim_rule(case.move, case.state.readings):
            case.allow(cites, "The swimmer came to {origin} on this turn without swimming.", origin=origin)


def lift(state: State, move: Move) -> Explorer:
    """Take the explorer who makes the move off its hex."""
    origin = move.path[0]
    here = state.board[origin]
    # Only `swim` can start from an untyped slot, and it takes the same explorer from sea or tile.
    seen = here.with_terrain(SEA) if here.terrain == UNTYPED else here
    explorer = choose(move, state.seats.colours_of[state.turn], seen, state.readings)
    assert explorer
    if here.boat and starts_aboard(move, here):
        state.board[origin] = here.with_boat(without(here.boat, explorer))
    else:
        state.board[origin] = here.with_explorers(without(here.explorers, explorer))
    return explorer._replace(worth=move.pick.worth) if move.who and move.pick.worth else explorer
