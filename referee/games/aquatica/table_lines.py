"""From a file's lines to the main board, the modules in play, and how near the end is."""

import re
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

from referee.core.document import Entry, Node
from referee.core.errors import BadInput, quoted
from referee.core.player_names import PlayerVocabulary
from referee.core.seats import names as player_names
from referee.core.sheet import Sheet, keyed, repeated
from referee.core.unknown import is_known, sketch, unknown_choice
from referee.core.words import NOTHING, number, plain, split_list
from referee.games.aquatica import defects, ending
from referee.games.aquatica.board_lines import read_slots
from referee.games.aquatica.measures import NEED_REEFS, PRINTED
from referee.games.aquatica.move import FLIPPED
from referee.games.aquatica.names import GOAL, read_modules
from referee.games.aquatica.pieces import TURN_ORDER, Pile
from referee.games.aquatica.pile_lines import OTHERS, Piles
from referee.games.aquatica.state import CHARACTER_ROW, MODULES, PLAYER_COUNTS, RIVAL, ROWS, State


def read_main_board(state: State, sheet: Sheet, piles: Piles) -> None:
    for row, size in ROWS.items():
        state.rows[row], tokens = read_slots(sheet.last(f"{row} row"), f"{row} row", row, size, piles)
        if any(tokens):
            raise BadInput(
                "A reef token lies over a player's slot, not in a row of locations.",
                "Move it.",
                sheet.where(f"{row} row"),
            )
        for place, location in enumerate(sketch(state.rows[row]), 1):
            if location and location.defender:
                defender = player_names(state.players).read(location.defender, sheet.where(f"{row} row"))
                state.put(row, place, location._replace(defender=defender))
    state.location_deck = piles.locations(sheet.last("location deck"), "location deck", "deck", "count")
    state.location_discards = piles.locations(
        sheet.last("location discards"), "location discards", "discard", "count", left_out=False
    )
    state.character_deck = piles.characters(sheet.last("character deck"), "character deck")
    state.characters = piles.characters(
        sheet.last("characters"), "character", _row_size(state.character_deck, "characters" in sheet)
    ).cards
    state.kings = piles.characters(sheet.last("kings"), "kings").cards
    state.gone = sheet.value("out of the game", lambda text: _gone(piles, text), ())
    state.rival = sheet.value("rival mantas", number, 0)
    claimers = PlayerVocabulary((*state.players, RIVAL))
    for name, entries in _named(state, sheet, "goals", GOAL.read).items():
        state.goals[name] = entries[-1].read(
            lambda text: () if text in ("", "?") or NOTHING.get(text) else tuple(map(claimers.read, _words(text)))
        )
    for name, entries in _named(state, sheet, "tribes", lambda text: state.library.add(text, kind="tribe")).items():
        state.tribes[name] = entries[-1].read(partial(_tribe, state, name))


def _row_size(deck: Pile[Any], is_typed: bool) -> int:
    """A row is full while its deck lasts, so what a file leaves out of it is unknown."""
    return CHARACTER_ROW if deck.cards or deck.more or not is_typed else 0


def _words(text: str) -> list[str]:
    return [word for item in split_list(text) for word in item.split()]


def _gone(piles: Piles, text: str) -> tuple[str, ...]:
    items = [] if NOTHING.get(text) else split_list(text)
    names: list[str] = []
    for item in items:
        word = plain(item)
        names += (
            [word] if word in ("coral", "location") else ["?"] if word == "character" else piles.parse_characters(item)
        )
    return tuple(names)


def _named(state: State, sheet: Sheet, name: str, read_name: Callable[[str], str]) -> Sheet:
    """Goals or tribes, as `name: players` lines or as a list of bare names. Those with a `?` are noted as unseen."""

    def lines(node: Node, given: bool) -> list[Entry]:
        if node.kind == "list":
            return [line for child in node.children for line in lines(child, given)]
        if node.kind == "mapping" or ": " in node.scalar:
            return list(node.entries())
        if NOTHING.get(node.text):
            return []
        items = Entry(name, node, node.where, given).read(split_list)
        if name == "tribes" and len(items) > 1 and re.search(r"\d", node.text):
            return [Entry(items[0], node.with_text(", ".join(items[1:])), node.where, given)]
        names = PRINTED if name == "goals" and plain(node.text) == "printed" else items
        return [Entry(item, node.with_text(""), node.where, given) for item in names]

    def read_key(text: str) -> str:
        return name if text.lower() in ("?", *OTHERS) else read_name(text)

    found: list[Entry] = []
    is_open = False
    for entry in sheet.get(name, []):
        if entry is not sheet[name][0] and not (entry.given or is_open):
            raise repeated(entry, sheet[name][0])
        found += lines(entry.node, entry.given)
        is_open = any(line.key.lower() in ("?", *OTHERS) or line.text == "?" for line in found)
    named = keyed(found, read_key, lambda key: key == name)
    state.unseen += tuple(key for key in named if key == name or named.is_unknown(key))
    for line in named.pop(name, []):
        if line.text not in ("", "?"):
            raise BadInput(
                f"{quoted(line.key)} stands for those that are not typed.", "Write `?` after it.", line.where
            )
    return named


def _tribe(state: State, name: str, text: str) -> tuple[str, ...]:
    """Who has a manta on it. The rest of its line describes the card."""
    items = [] if text == "?" or NOTHING.get(text) else split_list(text)
    known = player_names(state.players)
    marks = [item for item in items if plain(item) in (FLIPPED, "face down") and not known.get(item)]
    state.flipped_tribes += (name,) * bool(marks)
    items = [item for item in items if item not in marks]
    for item in items:
        if not known.get(item) and known.nearest(item, 0.7):
            known.read(item)
    if says := ", ".join(item for item in items if not known.get(item)):
        state.library.add(name, says)
    return tuple(filter(None, map(known.get, items)))


def read_modules_in_play(state: State, sheet: Sheet) -> None:
    """Left out, they are those that the file's own pieces show. `others` leaves room for more in the same way."""
    text = sheet["modules"][-1].text if "modules" in sheet else "others"
    named = re.sub(r"(?i)(^|, *)others$", "", text)
    state.told_modules = named == text
    shown = {
        "cold waters": len(state.players) == PLAYER_COUNTS[-1],
        "tribes": bool(state.tribes) or "tribes" in state.unseen or ("level" in sheet and len(state.players) == 1),
        "reefs": any(name in sheet for name in ("reef row", "reef deck", "coral supply")) or _shows_reefs(state),
        "turn order mantas": any(m.kind == TURN_ORDER for board in state.boards.values() for m in board.mantas.cards),
    }
    given = sheet["modules"][-1].part(named).read(read_modules) if named not in ("", "?") or not text else ()
    state.modules = tuple(name for name in MODULES if name in given or (shown.get(name) and not state.told_modules))
    if sheet.is_unknown("modules"):
        mixes = [", ".join(mix) or "none" for size in range(len(MODULES) + 1) for mix in combinations(MODULES, size)]
        state.modules = unknown_choice("modules", "Which modules are in play?", mixes)


def _shows_reefs(state: State) -> bool:
    boards = state.boards.values()
    names = {
        *state.tribes,
        *state.goals,
        *(name for board in boards for name in (*board.hand.cards, *board.discards.cards)),
    }
    defended = any(card and card.defender for row in state.rows.values() for card in sketch(row))
    return (
        defended
        or bool(names & {"medusa arcadio", "coral carvers", *NEED_REEFS})
        or any(map(defects.shows_reefs, boards))
    )


def read_last_turns(state: State, sheet: Sheet) -> None:
    """A position that has met a trigger of the end, and does not say how long ago, leaves that unknown."""
    if "turns left" in sheet and not sheet.is_unknown("turns left"):
        state.turns_left = sheet.value("turns left", number, None)
    elif state.step != "over" and ("turns left" in sheet or ending.is_met(state)):
        longer = state.surely_has(ending.get_finishing_module(state))
        most = len(state.players) + (len(state.players) - 1) * longer
        asks = "The end has been triggered. How many turns are left after this one?"
        state.turns_left = unknown_choice("turns left", asks, [str(n) for n in range(most + 1)])


def read_reefs(state: State, sheet: Sheet, piles: Piles) -> None:
    state.reef_deck = piles.reefs(sheet.last("reef deck"), "reef deck")
    size = _row_size(state.reef_deck, "reef row" in sheet) * (
        not is_known(state.modules) or state.has("reefs") or not state.told_modules
    )
    state.reef_row = piles.reefs(sheet.last("reef row"), "reef", size).cards
    state.coral = sheet.value("coral supply", number, None)
    state.reserve = sheet.value("coral reserve", number, state.reserve)
