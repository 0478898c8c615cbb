"""From a file's `cards` to its library."""

import re

from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.sheet import Sheet, repeated
from referee.core.words import NOTHING, plain, split_list, yes_or_no
from referee.games.aquatica import piece_lines, turn_lines
from referee.games.aquatica.cards import card_name
from referee.games.aquatica.language import TYPE
from referee.games.aquatica.library import Library
from referee.games.aquatica.pile_lines import Piles

MOST_CARDS = 300


def _is_location(text: str) -> bool:
    marks = r"location$|depths? ?[(:]|risen$|(no )?manta ?(\(|$)"
    items = split_list(text.lower())
    prices = all(re.fullmatch(r"(power|coins|points):? (\d+|\?)", item) for item in items) and "power" in text.lower()
    return prices or any(TYPE.get(item) or re.match(marks, item) for item in items)


def _is_practice(entry: Entry) -> bool:
    return plain(entry.text) in ("practice", "practice set")


def read_library(sheet: Sheet) -> Library:
    entries = sheet.get("cards", [])
    for entry in entries:
        if entry.node.scalar and ": " not in entry.text and not _is_practice(entry) and not NOTHING.get(entry.text):
            advice = "Name a card file that ends in .yaml, write `practice`, or put `name: effects` lines below it."
            raise BadInput(f"{quoted(entry.text)} is neither a card file nor a card.", advice, entry.where)
    lines = [line for entry in entries if not _is_practice(entry) for line in entry.node.entries()]
    if len(lines) > MOST_CARDS:
        raise BadInput(
            f"Over {MOST_CARDS} cards are described, more than the box holds.",
            "Keep those that are real.",
            lines[MOST_CARDS].where,
        )
    asked = [not line.text or line.read(yes_or_no) for line in lines if plain(line.key) == "practice"]
    library = Library(any(map(_is_practice, entries)) or any(asked))
    first: dict[tuple[str, str], Entry] = {}
    for line in (line for line in lines if plain(line.key) != "practice"):
        name = line.part(line.key).read(lambda text: library.find(text) or card_name(text))
        # A position may correct its card file, and an answer may fill in a card that is not known.
        earlier = first.setdefault((name, line.node.source), line)
        if earlier is not line and "?" not in earlier.text and "maybe more" not in earlier.text and not line.given:
            raise repeated(line, earlier)
        if line.read(_is_location):
            line.read(lambda text: piece_lines.read_location(text, {}))
            library.locations[name] = " ".join(line.text.lower().replace(":", " ").split())
        else:
            line.read(lambda text, name=name: library.add(name, text or ","))  # type: ignore[misc]
    return library


def fill_in_numbers(library: Library, piles: Piles) -> None:
    """From lines such as `the grabber power: 3` and `spirit hunters cost: 4`."""
    details = piles.details
    for name in (name for name in library.names.words if details.mentions(name)):
        card = library[name]
        effects, delayed = (
            tuple(turn_lines.filled(effect, piles) for effect in part) for part in (card.effects, card.delayed)
        )
        card = card._replace(effects=effects, delayed=delayed)
        if card.kind == "tribe":
            card = card._replace(
                cost=details.span(f"{name} cost", card.cost), points=details.span(f"{name} points", card.points)
            )
        library.fill_in(name, card)
