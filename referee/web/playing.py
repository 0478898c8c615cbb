"""What the page may do with a position. Each action takes its text, and one that changes it gives a new view."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from referee import vision
from referee.core import files, shipped
from referee.core.errors import BadInput
from referee.core.game import Attempt, HasTouch, Touch
from referee.core.listing import listing, pending
from referee.core.position import Position
from referee.core.ruling import Ruling
from referee.core.secrecy import check_moves, has_secrets, play_moves
from referee.core.words import Vocabulary
from referee.core.worlds import Worlds
from referee.games import GAMES, find_game
from referee.table import forms, paths
from referee.table.table import Table, seat_names

Json = dict[str, Any]
MOST_MOVES = 120

_table = lru_cache(maxsize=32)(Table)
"""So that a ruling does not wait for a long log to be played again."""


def picture(position: Position, viewer: str | None = None) -> str:
    return position.game.svg(position.view(viewer).scene())


def view(table: Table) -> Json:
    position = _table(table.text).position
    game, seen = position.game, position.view().fields()
    usual = seat_names(game.name, game.player_counts[-1])
    # The form lists every hand and tile, and nobody types a dealt game's.
    rows = () if has_secrets(position) else forms.rows(position)
    return {
        "text": table.text,
        "game": game.name,
        "svg": picture(position),
        "pending": pending(position),
        "turn": seen.get("turn"),
        "seats": usual if set(position.players) <= set(usual) and not position.log else position.players,
        "places": seen.get("board", {}),
        "pieces": game.touch().PIECES if isinstance(game, HasTouch) else [],
        "form": [row._asdict() | {"pickers": [p._asdict() for p in row.pickers]} for row in rows],
        "notices": table.replay.list_notices(with_location=False),
        "about": table.record.field("about"),
        "dispute": table.record.field("dispute"),
    }


def games() -> Json:
    disputes = {game: [name for name in shipped.scenarios() if name.startswith(f"{game}/")] for game in GAMES}
    found = [
        {"name": g, "title": find_game(g).title, "photo": g in vision.READERS, "disputes": disputes[g]} for g in GAMES
    ]
    return {"games": found}


def blank(game: str) -> Json:
    table = Table.blank(game)
    return view(table.put(f"turn: {table.position.players[0]}"))


def load(text: str) -> Json:
    return view(_table(text))


def dispute(name: str) -> Json:
    scenarios = shipped.scenarios()
    return view(_table(files.read(str(scenarios[Vocabulary("shipped dispute", scenarios).read(name)]))))


def put(text: str, line: str) -> Json:
    table = _table(text)
    return view((table if line.lower().startswith("players") else table.seating(line)).put(line))


def tell(text: str, line: str) -> Json:
    """The answer to a ruling's question."""
    return view(_table(text).told(line))


def clear(text: str, key: str) -> Json:
    return view(_table(text).laid_out(paths.without(_table(text).position.fields(), key)))


def pick(text: str, row: int, picker: int, option: str) -> Json:
    return view(_table(text).laid_out(forms.picked(_table(text).position, row, picker, option)))


def unpick(text: str, row: int, item: int) -> Json:
    return view(_table(text).laid_out(forms.dropped(_table(text).position, row, item)))


def check(text: str, moves: str) -> Json:
    return {"moves": moves, "rulings": [ruling.to_json() for ruling in check_moves(_table(text).position, moves)]}


def play(text: str, moves: str) -> Json:
    """Return the view after `moves` and, in a dealt game, the events that `check` did not show."""
    position = _table(text).position
    rulings = play_moves(position, moves)
    if rulings[-1].verdict != "legal":
        raise BadInput("Only a legal move is played.", "Ask for its ruling.")
    events = [event.text for ruling in rulings for event in ruling.events[:-1]] if has_secrets(position) else []
    return view(_table(text).played(rulings)) | {"events": events}


def moves(text: str) -> Json:
    found = listing(_table(text).position)
    groups: dict[str, list[str]] = {}
    for move in found.moves:
        groups.setdefault(move.piece, []).append(str(move.move))
    shown = [{"piece": piece, "moves": group[:MOST_MOVES], "count": len(group)} for piece, group in groups.items()]
    return {"groups": shown, "notes": found.notes}


def _touched(text: str, *names: str) -> tuple[Position, Touch, list[str]]:
    position = _table(text).position
    if not isinstance(position.game, HasTouch):
        raise BadInput(f"{position.game.title} has no board to tap.", "Use the form.")
    return position, position.game.touch(), [position.game.place(position.origin.state, name) for name in names]


def drop(text: str, place: str, piece: str) -> Json:
    position, touch, (place,) = _touched(text, place)
    piece = Vocabulary("piece", touch.PIECES).read(piece)
    return put(text, f"{place}: {position.agreed(lambda state: touch.dropped(state, place, piece))}")


def lift(text: str, place: str) -> Json:
    """The legal moves from a place, each with where it ends."""
    position, touch, (place,) = _touched(text, place)
    found = [each.move for each in listing(position, place).moves]
    for move in islice(touch.beyond(Worlds(position.scene).first(), place), MOST_MOVES):
        with suppress(BadInput):
            found += [move] * (move not in found and Ruling(position, Attempt(None, move)).certain)
    shown = [{"move": str(move), "end": touch.end(move)} for move in found]
    return {"moves": shown, "movable": touch.has_piece(Worlds(position.scene).first(), place)}


def tap(text: str, origin: str, target: str) -> Json:
    """The ruling on the likeliest move between two places, with the others that it could have been."""
    position, touch, (origin, target) = _touched(text, origin, target)
    meant = [*map(str, Worlds(lambda lines: touch.meant(position.scene(lines), origin, target)).first())]
    rank = ("legal", "depends", "illegal").index
    best = min(meant, key=lambda move: rank(check_moves(position, move)[-1].verdict)) if meant[1:] else meant[0]
    return check(text, best) | {"others": [move for move in meant if move != best]}


ACTIONS = (games, blank, load, dispute, put, tell, clear, pick, unpick, check, play, moves, drop, lift, tap)
