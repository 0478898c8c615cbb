"""From a photo of Aquatica's main board, or of characters laid out, to a draft of its position."""

import numpy as np

from referee.core.errors import BadInput
from referee.core.game import Fields
from referee.core.unknown import sketch
from referee.core.words import counted
from referee.games.aquatica import GAME
from referee.games.aquatica.library import Library, card_texts
from referee.games.aquatica.pieces import is_named
from referee.games.aquatica.state import CHARACTER_ROW, State
from referee.vision import Known, planes
from referee.vision.aquatica import layout, placing, prices
from referee.vision.cards import finding, naming, writing
from referee.vision.cards.naming import Card
from referee.vision.cards.writing import Seen
from referee.vision.draft import Alternative, Draft, record
from referee.vision.photos import Photo

_UNREAD = "power ?"
"""A location of which nothing is known, spelled so that it is not taken for a doubt."""
_STARTING = [card.name for card in card_texts() if card.kind == "starting character"]


def read(photo: Photo, known: Known) -> Draft:
    writing.refuse_marks(GAME, known)
    fields = writing.settings(GAME, known)
    state: State = record(GAME, fields, (), ()).start.scene()
    library, sight = state.library, finding.look(photo.pixels)
    names = naming.Naming(sight, _printed(library))
    board = placing.place(names.cards, sight.of_kind("slot"))
    seen, notes = dict[str, Seen](), list[str]()
    if board:
        seen = {place: _slot(sight, board, place, names) for place in layout.PLACES}
        cards = [card for card in names.cards if card.name and not _is_on(board, card)]
        if any(each.reading not in ("?", "empty") for place, each in seen.items() if place[0] != "c"):
            notes += ["A location's depths, type and manta are not read, nor who defends it."]
    else:
        rows = naming.rows(_characters(names.thorough()))
        cards = [card for row in rows if any(card.name or card.alternatives for card in row) for card in row]
        writing.require(cards, photo, "No Aquatica board or character was found in it.")
        if _is_the_row(cards, library):
            seen, cards = {f"character {n}": Seen.of(card) for n, card in enumerate(cards, 1)}, []
            fields |= dict.fromkeys(("top row", "bottom row"), "?")
            notes += ["The board was not found. The six characters are taken to be its row."]
        elif len(sight.shapes) > 2 * len(cards) + 3:
            advice = "Take the board's three rows whole, from above; or a hand's cards by themselves."
            raise BadInput("It shows many cards, but the board could not be made out.", advice, photo.name)
    fields |= _rows(seen)
    if cards:
        player = fields.get("turn", state.players[0])
        seen |= {f"{player} hand {n}": Seen.of(card) for n, card in enumerate(naming.in_reading_order(cards), 1)}
        fields[f"{player} hand"] = ", ".join(each.reading for place, each in seen.items() if " hand " in place)
        if fields[f"{player} hand"] == "?":
            fields[f"{player} hand"] = "1 card"
        notes += [
            f"{counted(len(cards), 'card')} laid out: taken to be {player}'s whole hand. `turn` picks the player."
        ]
    return writing.draft(photo, GAME, known, fields, seen, _places, notes)


def _printed(library: Library) -> dict[str, str]:
    names = [name for name in library.names.words if library[name].kind != "tribe" and not name[-1].isdigit()]
    return {printed: name for name in names for printed in (name, library[name].title)}


def _is_on(board: placing.Board, card: Card) -> bool:
    middle = planes.project(np.linalg.inv(board.homography), card.shape.middle)
    return bool((np.abs(middle - layout.BOARD[:2]) < np.array(layout.BOARD[2:]) / 2).all())


def _characters(cards: list[Card]) -> list[Card]:
    """Those with a name or something like one, and others of their size that lie among them."""
    named = [card for card in cards if card.name or card.alternatives]
    return [card for card in cards if any(naming.is_beside(card, other) for other in named)]


def _is_the_row(cards: list[Card], library: Library) -> bool:
    """A hand of six has a starting character or a king in it."""
    own = any(library[card.name].title in _STARTING or library[card.name].kind == "king" for card in cards if card.name)
    return len(cards) == CHARACTER_ROW and len(naming.rows(cards)) == 1 and not own


def _slot(sight: finding.Sight, board: placing.Board, place: str, names: naming.Naming) -> Seen:
    outline, card = board.outline(place), board.cards.get(place)
    if (levels := sight.levels(outline)) is None:
        return Seen("?", None)
    if place.startswith("character"):
        named = (each for each in names.cards if each.name and finding.Shape("", outline).holds(each.shape.middle))
        found = next(named, card)
        if found is None:
            return Seen("?", outline, "No card was found here. The row should have no gap.")
        return Seen.of(names.closer(found, outline))
    filled = levels["card"] / (levels["card"] + levels["slot"] + 0.1)
    if levels["hand"] < 0.25 and filled > 0.7:
        return Seen(prices.read(sight.picture, planes.aligned(card.shape.corners, outline)) if card else "?", outline)
    if levels["hand"] < 0.25 and filled < 0.2 and levels["glare"] < 0.5 and not card:
        return Seen("empty", outline)
    either = [Alternative(_UNREAD, round(filled, 3)), Alternative("empty", round(1 - filled, 3))]
    return Seen("?", outline, "It is not clear if a location lies here.", sorted(either, key=lambda a: -a.chance))


def _rows(seen: dict[str, Seen]) -> Fields:
    rows = {row: [each.reading for place, each in seen.items() if place.startswith(row)] for row in layout.ROWS}
    fields: Fields = {f"{row} row": rows[row] for row in ("top", "bottom") if rows[row]}
    return fields | ({"characters": ", ".join(rows["character"])} if rows["character"] else {})


def _places(state: State) -> dict[str, str]:
    lists = {"character": state.characters} | {f"{p} hand": board.hand.cards for p, board in state.boards.items()}
    places = {
        f"{key} {number}": name if is_named(name) else "?"
        for key, names in lists.items()
        for number, name in enumerate(sketch(names) or (), 1)
    }
    for row, cards in state.rows.items():
        for number, card in enumerate(sketch(cards) or (), 1):
            places[f"{row} {number}"] = "empty" if card is None else _UNREAD if str(card) == "?" else str(card)
    return places
