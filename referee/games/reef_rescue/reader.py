"""From a file's lines to a state."""

import re
from collections import Counter
from functools import partial

from referee.core.counts import counted_item, counted_list
from referee.core.errors import BadInput, Impossible, Problem, quoted
from referee.core.game import Defect
from referee.core.player_names import split_player_key
from referee.core.readings import Readings
from referee.core.seats import by_player, read_players, read_turn
from referee.core.sheet import Sheet, keyed, narrowed
from referee.core.unknown import is_known, unknown_choice
from referee.core.words import Vocabulary, plain, split_list, yes_or_no
from referee.games.reef_rescue import defects
from referee.games.reef_rescue.faces import PRACTICE_MIX, UNSEEN, as_known, read_face, read_tiles
from referee.games.reef_rescue.move import ACTIONS
from referee.games.reef_rescue.notation import ACTION
from referee.games.reef_rescue.ocean import find_place, read_place, read_places
from referee.games.reef_rescue.state import State, format_peek_key

PLAYER_COUNTS = range(2, 6)
KEYS = Vocabulary(
    "key",
    ["players", "turn", "actions", "gaps", "ocean", "rescued", "seen", "mix", "step", "tiles", "complete"],
    {"action cards": "actions", "face up": "tiles"},
)
_STEP = Vocabulary("step", ["action", *ACTIONS, "over"], {"start": "action", "fast fin": "fin", "bright beam": "beam"})
_LIES = Vocabulary("place", ["gap", "face down", "face up"], {"empty": "gap"})
"""What a place's line may say instead of a face. It wins over `gaps` and `tiles`."""


def key(text: str) -> str | None:
    if found := KEYS.get(text) or find_place(plain(text)):
        return found
    if peek_key := _parse_peek_key(text):
        return format_peek_key(*peek_key)
    owner, name = split_player_key(text, KEYS) or ("", "")
    return f"{owner} actions" if name == "actions" else None


def _parse_peek_key(text: str) -> tuple[str, int] | None:
    """Return the place and the peek number of a key such as `A1 after peek 2`, or None for any other `text`."""
    match = re.fullmatch(r"(.+) after peek ([1-9][0-9]{0,3})", plain(text))
    place = find_place(match[1]) if match else None
    return (place, int(match[2])) if match and place else None


def is_open_ended(key: str) -> bool:
    # A second `log` or `readings` adds to the first, and stored files may have one.
    return bool(find_place(key)) or key.endswith(" actions") or key in ("log", "readings")


def read(sheet: Sheet, readings: Readings) -> tuple[State, list[Defect]]:
    players, found = read_players(sheet, PLAYER_COUNTS, lambda name: False)
    state = State(readings, players)
    state.turn = read_turn(sheet, players)
    where = {name: sheet.where(name) for name in sheet}
    known: list[str] = []

    def face(text: str) -> str:
        known.append(as_known(read_face(text), dict.fromkeys(known)))
        return known[-1]

    def faces(text: str) -> tuple[str, ...]:
        return tuple(face(tile) for tiles in counted_list(text, read_tiles) for tile in tiles)

    def read_mix(text: str) -> Counter[str]:
        if plain(text) == "practice":
            return PRACTICE_MIX
        mix = Counter(faces(text))
        absent_names = [name for count, name in map(counted_item, split_list(text)) if not count]
        mix.update({face(tile): 0 for name in absent_names for tile in read_tiles(name)})
        return mix

    state.mix = sheet.value("mix", read_mix, state.mix)
    known += state.mix
    _actions(state, sheet, where)
    for player, entries in by_player(sheet, "rescued", players).items():
        state.rescued[player], where[f"rescued {player}"] = entries[-1].read(faces), entries[-1].where
    if sheet.is_unknown("rescued"):
        state.rescued = dict.fromkeys(players, (UNSEEN,))
    lines = [line for entry in sheet.get("ocean", []) if entry.text != "?" for line in entry.node.entries()]
    lines += [entry for name, entries in sheet.items() if name in state.tiles for entry in entries]
    lies: dict[str, str] = {}
    for place, entries in keyed(lines, read_place, lambda place: True).items():
        said = ((entry, how) for entry in entries if (how := _LIES.get(entry.text)))
        if lie := narrowed(said, str.__eq__, ""):
            lies[place] = lie
        named = ((entry, entry.read(face)) for entry in entries if not _LIES.get(entry.text))
        shown = narrowed(named, lambda old, new: old == UNSEEN, UNSEEN)
        state.tiles[place], where[place] = state.tiles[place]._replace(face=shown), entries[-1].where
    state.faces_after_peeks = {
        peek_key: peeked_face
        for name in sheet
        if (peek_key := _parse_peek_key(name)) and (peeked_face := sheet.value(name, face, UNSEEN)) != UNSEEN
    }
    _gaps(state, sheet, where, lies)
    _seen(state, sheet)
    _action_under_way(state, sheet, lies)
    complete = sheet.value("complete", yes_or_no, False)
    if state.has_strays and not complete:
        state.rescued |= {player: (UNSEEN,) for player in players if f"rescued {player}" not in where}
    return state, found + [Defect(where.get(at, ""), note, hint) for at, note, hint in defects.find(state, complete)]


def _actions(state: State, sheet: Sheet, where: dict[str, str]) -> None:
    def sides(text: str) -> tuple[str, ...]:
        items = split_list(text) or [text]
        words = items if len(items) > 1 or ACTION.get(text) else text.split() or items
        return tuple(ACTION.read(word) for word in words if word != "?")

    for player, entries in by_player(sheet, "actions", state.players).items():
        values = ((entry, entry.read(sides)) for entry in entries)
        state.sides[player] = narrowed(values, lambda old, new: set(old) < set(new), ())
        where[f"actions {player}"] = entries[-1].where


def _gaps(state: State, sheet: Sheet, where: dict[str, str], lies: dict[str, str]) -> None:
    state.gaps_typed = "gaps" in sheet and not sheet.is_unknown("gaps")
    if sheet.is_unknown("gaps"):
        raise BadInput("The gaps are in plain sight, and cannot be `?`.", "List them, or write `none`.", where["gaps"])
    listed = [place for place in sheet.value("gaps", read_places, ()) if place not in lies]
    for place in [*listed, *(place for place, how in lies.items() if how == "gap")]:
        if state.tiles.pop(place).face != UNSEEN:
            raise Impossible([Problem(f"{place} is also among the gaps.", "Drop this line, or the gap.", where[place])])


def _tiles_at(state: State, text: str) -> tuple[str, ...]:
    places = read_places(text)
    if gap := next((place for place in places if place not in state.tiles), None):
        raise BadInput(f"{gap} is among the gaps.", "List only places that hold a tile.")
    return places


def _seen(state: State, sheet: Sheet) -> None:
    for player, entries in by_player(sheet, "seen", state.players).items():
        for place in entries[-1].read(partial(_tiles_at, state)):
            state.tiles[place] = state.tiles[place]._replace(seen=state.tiles[place].seen | {player})


def _action_under_way(state: State, sheet: Sheet, lies: dict[str, str]) -> None:
    def turned(text: str) -> tuple[str, ...]:
        return _tiles_at(
            state, ", ".join(p for p in read_places(text) if lies.get(p, "face up") == "face up") or "none"
        )

    step = sheet.value("step", _STEP.read, "?")
    listed = sheet.value("tiles", turned, ())
    state.in_hand = (*listed, *(place for place, how in lies.items() if how == "face up" and place not in listed))
    state.finished, state.action = step == "over", step * (step in ACTIONS and bool(state.in_hand))
    state.opening = step * (step in ("?", *ACTIONS) and not state.in_hand)
    if (
        state.in_hand
        and is_known(state.turn)
        and (sheet.is_unknown("step") or "face up" in lies.values())
        and step == "?"
    ):
        asks = "Which action has turned those tiles up?"
        state.action = unknown_choice("step", asks, [action for action in ACTIONS if action != "peek"])
        _show(state, state.players)
        return
    if state.in_hand and not (state.action and is_known(state.turn)):
        cause = "An action under way needs `turn`, `step` and `tiles` together."
        example = f"For example: `step: {state.action or 'fin'}` and `tiles: B2, B3`. A log of the moves is easier."
        raise BadInput(cause, example, sheet.where("step") or sheet.where("tiles"))
    if step not in ACTIONS or not is_known(state.turn):
        return
    sides = state.sides[state.turn]
    if step not in sides and len(sides) == 2:
        cause = f"{state.turn.capitalize()} does not have {quoted(step)} face up."
        raise BadInput(cause, "A card is turned over only when its action is done.", sheet.where("step"))
    state.sides[state.turn] = tuple(dict.fromkeys((*sides, step)))
    _show(state, (state.turn,) if state.action == "peek" else state.players)


def _show(state: State, lookers: tuple[str, ...]) -> None:
    for place in state.in_hand:
        state.tiles[place] = state.tiles[place]._replace(seen=frozenset(lookers))
