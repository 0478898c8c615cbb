"""From a file's lines to a state."""

import re
from collections.abc import Iterable

from referee.core.errors import BadInput
from referee.core.game import Defect
from referee.core.player_names import split_player_key
from referee.core.readings import Readings
from referee.core.seats import read_players, read_turn
from referee.core.sheet import Sheet
from referee.core.words import Vocabulary, plain, yes_or_no
from referee.games.aquatica import arrivals, card_lines, defects, details, notation, setup, turn_lines
from referee.games.aquatica.board_lines import BOARD_KEYS, complete_mantas, lines_by_player, read_board
from referee.games.aquatica.names import ROW
from referee.games.aquatica.pile_lines import Piles
from referee.games.aquatica.state import PLAYER_COUNTS, RIVAL, State
from referee.games.aquatica.table_lines import read_last_turns, read_main_board, read_modules_in_play, read_reefs

KEYS = Vocabulary(
    "key",
    [
        *("players", "turn", "step", "modules", "complete", "cards", "characters", "top row", "bottom row", "goals"),
        *("tribes", "boards", "reef row", "location deck", "character deck", "reef deck", "location discards"),
        *("coral supply", "coral reserve", "turns left", "kings", "rival mantas", "out of the game", "playing", "due"),
        *("gathered", "exploited", "used", "gone past", "left over", "moved on", "recruited for", "waiting goals"),
        *("conquered", "just won", "has recruited"),
    ],
    {
        "phase": "step",
        "character row": "characters",
        "top": "top row",
        "bottom": "bottom row",
        "middle row": "bottom row",
        "expansions": "modules",
        "reefs": "reef row",
    },
)
KEY_HINTS = dict.fromkeys(
    BOARD_KEYS.words, "It goes under a player's name in `boards`, or after the name: `north hand: meg`."
)


_REQUIRED_VALUES = {
    "level": "1 to 6",
    "complete": "`yes` or `no`",
    "coral reserve": "0 to 10",
    "rival mantas": "0 to 4",
    "out of the game": "the cards, with `1 card` for one that is not known",
    **dict.fromkeys(("left over", "moved on"), "`yes` or `no`"),
    **dict.fromkeys(("exploited", "conquered"), "a slot's number"),
    **dict.fromkeys(("used", "waiting goals", "just won", "has recruited"), "what this turn has had"),
}
"""The keys about which the referee cannot ask, with the values that each takes."""


def key(text: str) -> str | None:
    words = re.sub(r"\b(top|bottom|slot)(?=\d)", r"\1 ", plain(text).replace("'", ""))
    if found := KEYS.get(text):
        return found
    if words == "solo level":
        return "level"
    if details.KEY.fullmatch(words):
        return words
    owned_key = split_player_key(text, BOARD_KEYS)
    return " ".join(owned_key) if owned_key and not KEYS.nearest(words, 0.8) else None


def is_open_ended(key: str) -> bool:
    return key in ("cards", "goals", "tribes") or key.endswith(" coral") or bool(details.KEY.fullmatch(key))


_RESERVED = f"{RIVAL} slot deck character reef location more none nobody cost due ongoing instant tribe".split()


def _is_reserved(name: str) -> object:
    return name in _RESERVED or ROW.get(name) or (notation.VERB.get(name) and name not in notation.PEEK_SYNONYMS)


def _check_required_values(sheet: Sheet) -> None:
    for name, values in _REQUIRED_VALUES.items():
        if sheet.is_unknown(name):
            raise BadInput(f"`{name}` cannot be `?`.", f"Give {values}, or leave the line out.", sheet.where(name))


def read(sheet: Sheet, readings: Readings) -> tuple[State, list[Defect]]:
    players, found = read_players(sheet, PLAYER_COUNTS, _is_reserved)
    _check_required_values(sheet)
    state = State(readings, players, card_lines.read_library(sheet))
    detail_lines = details.normalize_owners(sheet, players)
    present_lines = {name: lines for name, lines in detail_lines.items() if not details.ARRIVAL_KEY.fullmatch(name)}
    piles = Piles(state.library, details.Details(present_lines))
    where = {name: sheet.where(name) for name in sheet}
    state.turn = read_turn(sheet, players)
    state.complete = sheet.value("complete", yes_or_no, False)
    read_main_board(state, sheet, piles)
    lines = lines_by_player(sheet, players, KEYS.words)
    where |= {f"{player} {name}": own.where(name) for player, own in lines.items() for name in own}
    open_lists = [player for player in players if read_board(state, player, lines[player], piles)]
    read_modules_in_play(state, sheet)
    read_reefs(state, sheet, piles)
    complete_mantas(state, open_lists)
    card_lines.fill_in_numbers(state.library, piles)
    state.step = "over" if "step" in sheet and plain(sheet["step"][-1].text) == "over" else state.step
    read_last_turns(state, sheet)

    def locate_faults(faults: Iterable[defects.Fault]) -> list[Defect]:
        return [Defect(where.get(at, ""), note, hint) for at, note, hint in faults]

    if found := found or locate_faults(defects.find_table_defects(state)):
        return state, found
    arrivals.read_arrival_details(state, detail_lines)
    turn_lines.read_turn_so_far(state, sheet, piles)
    piles.details.check_all_used()
    found = locate_faults(defects.find_card_defects(state))
    for player in players:
        setup.remove_exchanged_kings(state, player)
    return state, found
