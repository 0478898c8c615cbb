"""Players who go by names of their own, and sit in a ring."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any

from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.game import Defect
from referee.core.notes import Note
from referee.core.player_names import MAX_NAME_PARTS, PlayerVocabulary, find_player, parse_player_name
from referee.core.sheet import Sheet, keyed
from referee.core.unknown import is_known, typed, unknown_choice
from referee.core.words import Vocabulary, listed, plain, split_list

_EXAMPLE = "List them clockwise from the start player: `players: north, south`."


class Seated:
    """The part of the game protocol that is the same for every game whose state has such `players`."""

    def players(self, state: Any) -> Sequence[str]:
        return state.players  # type: ignore[no-any-return]

    def player(self, state: Any, text: str) -> str:
        return read_player(state.players, text)


def seat_names(count: int) -> tuple[str, ...]:
    return ("north", "south") if count == 2 else ("north", "east", "south", "west", "corner")[:count]


def clockwise(players: Sequence[str], first: str) -> list[str]:
    start = players.index(first)
    return [*players[start:], *players[:start]]


def following(players: Sequence[str], player: str) -> str:
    return players[(players.index(player) + 1) % len(players)]


@lru_cache(maxsize=64)
def names(players: tuple[str, ...]) -> Vocabulary:
    return PlayerVocabulary(players)


def read_player(players: tuple[str, ...], text: str) -> str:
    return names(players).read(plain(text))


def read_players(
    sheet: Sheet, counts: range, reserved: Callable[[str], object]
) -> tuple[tuple[str, ...], list[Defect]]:
    """The players, with a defect if they are too few or too many. A `reserved` word means something else in a move."""
    players = sheet.value("players", partial(_read_names, reserved), None)
    if not players:
        raise BadInput("The file does not say who is playing.", _EXAMPLE, sheet.where("players"))
    note = Note("setup.players", "The file lists {count:player}.", count=len(players))
    defect = Defect(sheet.where("players"), note, f"List {counts[0]} to {counts[-1]} names.")
    return players, [defect] * (len(players) not in counts)


def _read_names(reserved: Callable[[str], object], text: str) -> tuple[str, ...]:
    items = [item.removesuffix(".") for item in split_list(text)]
    players = [parse_player_name(item) for item in (items[0].split() if len(items) == 1 else items)]
    for index, name in enumerate(players):
        if reserved(name):
            raise BadInput(f"{quoted(name)} is a word of the game.", "Give that player another name.")
        for other in players[:index]:
            short, long = sorted((name, other), key=len)
            if re.fullmatch(rf"{short}\d*", long):
                raise BadInput(f"{listed([quoted(other), quoted(name)])} cannot be told apart.", "Rename one of them.")
    return tuple(players)


def read_turn(sheet: Sheet, players: tuple[str, ...], reader: Callable[[str], str] | None = None) -> Any:
    unknown = unknown_choice("turn", "Whose turn is it?", players, typed="?" * ("turn" in sheet))
    return sheet.value("turn", reader or partial(read_player, players), unknown)


def is_left_out(turn: str) -> bool:
    """Whether the file has no `turn` at all. `turn: ?` is another matter: it asks."""
    return not is_known(turn) and not typed(turn)


def left_out(turn: str, named: str, assumed: list[str]) -> bool:
    """With no turn typed, it is that of the player whom the move names."""
    if is_left_out(turn):
        assumed.append(f"No turn is typed, so it is taken to be {named}'s.")
    return is_left_out(turn)


def by_player(sheet: Sheet, key: str, players: tuple[str, ...]) -> dict[str, list[Entry]]:
    """Each player's lines: those under `key`, then any of the form `north KEY`, which may fill them in."""
    lines = [line for entry in sheet.get(key, []) if entry.text != "?" for line in _lines(entry, players)]
    found = dict(keyed(lines, partial(read_player, players)))
    for name, entries in sheet.items():
        if (owner := name.removesuffix(f" {key}")) != name:
            player = entries[0].part(owner).read(partial(read_player, players))
            found[player] = [*found.get(player, []), *entries]
    return found


def _lines(entry: Entry, players: tuple[str, ...]) -> Iterable[Entry]:
    """`north 31, south 33` on one line is as good as a line for each."""
    pairs = [_split_player_value(players, item) for item in entry.node.scalar.split(",")]
    if all(pairs):
        return [entry.part(value)._replace(key=player) for player, value in filter(None, pairs)]
    return entry.node.entries()


def _split_player_value(players: tuple[str, ...], item: str) -> tuple[str, str] | None:
    """Split `NAME VALUE` or `NAME: VALUE` after the longest name. The value keeps its spelling, unlike a key."""
    words = item.split()
    for count in range(min(len(words) - 1, MAX_NAME_PARTS), 0, -1):
        name = " ".join(words[:count]).removesuffix(":")
        if player := names(players).get(name) if count == 1 else find_player(players, name):
            return player, " ".join(words[count:])
    return None
