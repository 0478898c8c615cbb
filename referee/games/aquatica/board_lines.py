"""From a file's lines to each player's board."""

from collections.abc import Container
from functools import partial
from typing import Any

from referee.core.amounts import Span, amount, last_span, read_span
from referee.core.document import Entry
from referee.core.errors import BadInput
from referee.core.player_names import split_player_key
from referee.core.seats import read_player
from referee.core.sheet import Sheet, keyed
from referee.core.unknown import Answer, Question, Unknown, sketch
from referee.core.words import NOTHING, Vocabulary, number, plain
from referee.games.aquatica import details, placing
from referee.games.aquatica.pieces import FIFTH, Manta, is_named
from referee.games.aquatica.pile_lines import Piles
from referee.games.aquatica.state import SLOTS, TRAINED, Board, State

BOARD_KEYS = Vocabulary(
    "key of a board",
    ["hand", "discards", "mantas", "locations", "scored", "coral", "king"],
    {"discard pile": "discards", "scoring pile": "scored", "slots": "locations", "board": "locations"},
    {"reefs": "A reef token goes on its slot's line under `locations`, as in `empty, reef` or `points 3, reef`."},
)


def read_slots(entry: Entry | None, name: str, key: str, size: int, piles: Piles) -> tuple[Any, Any]:
    """The locations of a row or a board, and the reef tokens over them."""
    if entry and entry.text == "?" and entry.node.kind == "scalar":
        answers = [
            Answer(says, f"{name}: {says}") for says in ("none", *(f"{n} cards" for n in (size, *range(1, size))))
        ]
        question = Question(f"Which locations are in `{name}`?", answers, samples=True)
        return Unknown(question, sketch=(None,) * size), ((),) * size
    locations, tokens = zip(*piles.slots(entry, key, size), strict=True)
    return locations, tokens


def _list_board_lines(entry: Entry, has_reefs: bool) -> list[Entry]:
    """A board of `?` leaves unknown even the keys that are taken as empty where they are left out."""
    if entry.text == "?" and entry.node.kind == "scalar":
        return [entry._replace(key=key) for key in ("locations", *["coral"] * has_reefs)]
    return list(entry.node.entries())


def lines_by_player(sheet: Sheet, players: tuple[str, ...], table_keys: Container[str]) -> dict[str, Sheet]:
    """Each player's lines: those under `boards`, and those of the form `north hand`."""
    lines: dict[str, list[Entry]] = {player: [] for player in players}
    has_reefs = "modules" in sheet and "reef" in sheet["modules"][-1].text.lower()
    if sheet.is_unknown("boards"):
        boards = [sheet["boards"][-1]._replace(key=player) for player in players]
    else:
        boards = [line for entry in sheet.get("boards", []) if entry.text != "?" for line in entry.node.entries()]
    for player, entries in keyed(boards, partial(read_player, players)).items():
        lines[player] += [line for entry in entries for line in _list_board_lines(entry, has_reefs)]
    for name, entries in sheet.items():
        if name not in table_keys and not details.KEY.fullmatch(name) and (pair := split_player_key(name, BOARD_KEYS)):
            player = entries[0].part(pair[0]).read(partial(read_player, players))
            lines[player] += [entry._replace(key=pair[1]) for entry in entries]
    return {
        player: keyed(sorted(own, key=lambda line: line.given), BOARD_KEYS.read, lambda name: name == "coral")
        for player, own in lines.items()
    }


def read_board(state: State, player: str, own: Sheet, piles: Piles) -> bool:
    """True where the player's mantas are not all typed."""
    hand, discards = (piles.characters(own.last(name), f"{player} {name}") for name in ("hand", "discards"))
    held, is_open = piles.mantas(own.last("mantas"), player)
    slots, tokens = read_slots(own.last("locations"), f"{player} locations", f"{player} slot", SLOTS, piles)
    if any(location and location.defender for location in sketch(slots)):
        raise BadInput("Only a location in a row is defended.", "Leave out `defended by`.", own.where("locations"))
    span = last_span((entry, entry.read(read_span)) for entry in own["coral"]) if "coral" in own else Span(0, 0)
    coral = amount(f"{player} coral", f"How much coral is in {player}'s supply?", span)
    kings = [state.library[name].king for name in (*hand.cards, *discards.cards) if is_named(name)]
    king = own.value(
        "king",
        lambda text: -1 if NOTHING.get(text) else number(plain(text).removeprefix("king ")),
        max(kings, default=0),
    )
    scored = piles.locations(own.last("scored"), f"{player} scored", f"{player} scored", "points")
    state.boards[player] = Board(hand, discards, held, slots, tokens, scored, coral, king)
    return is_open


def complete_mantas(state: State, open_lists: list[str]) -> None:
    """With reefs, a manta that gives a coin or a power is the fifth. A list that is open holds each player's own."""
    for player, board in state.boards.items():
        held = list(board.mantas.cards)
        has_fifth = any(manta.kind == "fifth" for manta in held) or placing.guards_with_fifth(state, player)
        lookalike = next((n for n, manta in enumerate(held) if manta[:2] == (FIFTH.face, "trained")), None)
        if state.surely_has("reefs") and not has_fifth and lookalike is not None:
            held[lookalike] = held[lookalike]._replace(kind="fifth")
        elif state.surely_has("reefs") and not has_fifth and player in open_lists and not held:
            held.append(FIFTH)
        state.change(player, mantas=board.mantas._replace(cards=tuple(held)))
        if player in open_lists:
            unlisted = TRAINED - sum(manta.kind == "trained" for manta in held) - placing.placed(state, player)
            state.change(player, mantas=state.boards[player].mantas.plus(*[Manta()] * unlisted))
