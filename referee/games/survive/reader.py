"""From a file's lines to a state."""

from functools import partial

from referee.core.counts import counted_item
from referee.core.errors import BadInput, quoted
from referee.core.game import Defect
from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import read_turn
from referee.core.sheet import Sheet, keyed
from referee.core.unknown import unknown_choice
from referee.core.words import NOTHING, Vocabulary, number, plain, split_list, yes_or_no
from referee.games.survive import defects, island
from referee.games.survive.board import ISLAND, NEIGHBOURS, looks_like_hex, read_hex
from referee.games.survive.board_lines import read_board
from referee.games.survive.hexline import read_explorers
from referee.games.survive.midturn_lines import read_midturn
from referee.games.survive.pieces import CREATURES, HELD, TERRAINS, TILE, UNTYPED, Explorers
from referee.games.survive.state import MORE, OPEN, STEPS, Seating, State, seating
from referee.games.survive.vocabulary import BACK, COLOUR, CREATURE, HAND_TILE, read_player

KEYS = Vocabulary(
    "key",
    [
        *("players", "turn", "step", "moves left", "rolled", "complete", "board", "hands", "safe", "lost"),
        *("to place", "tile played", "drew", "sunk", "attack", "threatened"),
        *(island.others_key(terrain, coastal) for coastal in (False, True) for terrain in TERRAINS),
    ],
    {"saved": "safe"},
)
_STEP = Vocabulary(
    "step", STEPS, {"movement": "move", "sinking": "sink", "defence": "defend", "defense": "defend", "start": "tile"}
)


_IMPLIES_STEP = {"rolled": "creature", "sunk": "reveal", "to place": "setup"}
_PLAIN_STEPS = ("tile", "move", "sink", "roll", "creature")


def key(text: str) -> str | None:
    words = plain(text)
    if looks_like_hex(words):
        return read_hex(words)
    if words.endswith(" coastal") and looks_like_hex(words.removesuffix(" coastal")):
        return island.coastal_key(read_hex(words.removesuffix(" coastal")))
    if words.endswith(" elsewhere"):
        return island.elsewhere_key(COLOUR.read(words.removesuffix(" elsewhere")))
    subject, after, place = words.partition(" after ")
    found = KEYS.get(subject)
    if after:
        return f"{found} after {read_hex(place)}" if found and found.startswith("other coastal") else None
    return found


def read(sheet: Sheet, readings: Readings) -> tuple[State, list[Defect]]:
    seats, found = _seats(sheet, readings)
    state = State(readings, seats)
    state.complete = sheet.value("complete", yes_or_no, False)
    where = {name: sheet.where(name) for name in sheet}
    found += read_board(state, sheet, where)
    _explorers_off_board(state, sheet)
    _hands(state, sheet)
    _turn(state, sheet)
    _step(state, sheet)
    _told(state, sheet)
    strangers = any(explorer.colour not in (*seats.owner, "?") for explorer in state.explorers())
    if not found and not strangers:
        read_midturn(state, sheet)
    return state, found + [Defect(where.get(name, ""), note, hint) for name, note, hint in defects.find(state)]


def _seats(sheet: Sheet, readings: Readings) -> tuple[Seating, list[Defect]]:
    colours = sheet.value("players", _read_players, None)
    if not colours:
        hint = "List their colours clockwise: `players: red, blue`."
        raise BadInput("The file does not say who is playing.", hint, sheet.where("players"))
    two_colours = readings["two-colours"] == "yes"
    distinct = tuple(dict.fromkeys(colours))
    found = []
    if len(distinct) < max(len(colours), 2) or (two_colours and len(distinct) == 3):
        note = Note("setup.players", "The players are given as {colours}.", colours=colours[:8])
        hint = f"List {'two or four' if two_colours else 'two to four'} different colours."
        found.append(Defect(sheet.where("players"), note, hint))
    return seating(distinct, two_colours), found


def _explorers_off_board(state: State, sheet: Sheet) -> None:
    state.waiting = sheet.value("to place", read_explorers, state.waiting)
    safe, state.more_safe = sheet.value("safe", _read_gone, (state.safe, sheet.is_unknown("safe")))
    lost, state.more_lost = sheet.value("lost", _read_gone, (state.lost, sheet.is_unknown("lost")))
    state.leave_play(safe, lost)


def _read_gone(text: str) -> tuple[Explorers, bool]:
    """Those who are named, and whether there are others."""
    explorers = read_explorers(text, unknown_colour=True)
    named = tuple(explorer for explorer in explorers if explorer.colour != "?")
    if len(explorers) - len(named) > 1:
        raise BadInput("`?` takes no count here: it stands for any number of others.", "Write one `?`, or the colours.")
    return named, named != explorers


def _hands(state: State, sheet: Sheet) -> None:
    if "hands" in sheet and sheet["hands"][0].text.lower() == "none":
        state.hands = dict.fromkeys(state.hands, ())
    lines = [line for entry in sheet.get("hands", []) if entry.text != "?" for line in entry.node.entries()]
    for player, entries in keyed(lines, partial(read_player, state)).items():
        state.hands[player] = entries[-1].read(_read_hand)


def _turn(state: State, sheet: Sheet) -> None:
    state.turn = read_turn(sheet, state.seats.players, partial(read_player, state))
    state.tile_played = sheet.value("tile played", yes_or_no, False)
    if sheet.is_unknown("tile played"):
        state.tile_played = unknown_choice("tile played", "Has a held tile been played on this turn?", ("yes", "no"))
    state.drew = sheet.value("drew", HAND_TILE.read, HELD if sheet.is_unknown("drew") else "")
    state.anyone_swum = any(here.anyone_swum for here in state.cells().values())
    state.moves_left = sheet.value("moves left", lambda text: 0 if NOTHING.get(text) else number(text), None)
    if sheet.is_unknown("moves left"):
        counts = [str(count) for count in range(state.allowance + 1)]
        state.moves_left = unknown_choice("moves left", "How many moves are left on this turn?", counts)


def _step(state: State, sheet: Sheet) -> None:
    implied = next((step for name, step in _IMPLIES_STEP.items() if name in sheet), OPEN)
    state.step = sheet.value("step", _STEP.read, implied)
    if sheet.is_unknown("step") and not implied:
        state.step = unknown_choice("step", "At which step of the turn is this?", _PLAIN_STEPS)
    elif state.step == "creature":
        unknown = unknown_choice("rolled", "What does the die show?", CREATURES)
        state.rolled = sheet.value("rolled", CREATURE.read, unknown)
    elif state.step != "defend" and "rolled" in sheet:
        cause = f"The die is not rolled yet at the {state.step} step."
        raise BadInput(cause, "Write `step: creature`, or drop `rolled`.", sheet.where("rolled"))


def _told(state: State, sheet: Sheet) -> None:
    for name in sheet:
        if (name.startswith("other ") or name.endswith((" coastal", " elsewhere"))) and not sheet.is_unknown(name):
            state.told[name] = sheet.value(name, _read_any, False)
    for place in ISLAND if state.told else ():
        if state.told.get(island.coastal_key(place)) is False:
            for other in NEIGHBOURS[place]:
                if other not in state.vague and state.board[other].terrain == UNTYPED:
                    state.board[other] = state.board[other].with_terrain(TILE)


def _read_players(text: str) -> tuple[str, ...]:
    if text.isdigit():
        raise BadInput("The players are named by colour, not counted.", "List them clockwise: `players: red, blue`.")
    return tuple(COLOUR.read(name) for item in split_list(text) for name in item.split())


def _read_any(text: str) -> bool:
    return number(text) > 0 if text.isdigit() else yes_or_no(text)


def _read_hand(text: str) -> tuple[str, ...]:
    if not text:
        raise BadInput("The hand is left blank.", "Write `none`, its tiles, or `?`.")
    hand: list[str] = []
    for item in [] if NOTHING.get(text) else split_list(text):
        count, name = counted_item(item)
        if BACK.get(name) in CREATURES:
            raise BadInput(
                f"{quoted(item)} could be either of two tiles.",
                f"Write `move {BACK.get(name)}` or `repel {BACK.get(name)}`.",
            )
        hand += [MORE if name == "?" else HAND_TILE.read(name)] * count
        if len(hand) > len(ISLAND):
            raise BadInput("That is more tiles than the island has.", "Check the counts.")
    return tuple(hand)
