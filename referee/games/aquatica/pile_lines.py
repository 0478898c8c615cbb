"""From a file's lines to rows and piles, with each card keyed for the lines that may say more of it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from referee.core.counts import counted_item, within_limit
from referee.core.document import Entry, Node
from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING, number, plain, split_list
from referee.games.aquatica import piece_lines
from referee.games.aquatica.cards import described
from referee.games.aquatica.details import Details
from referee.games.aquatica.effects import NOTHING as NO_MANTA
from referee.games.aquatica.effects import UNKNOWN, Effect
from referee.games.aquatica.language import TYPE
from referee.games.aquatica.library import Library
from referee.games.aquatica.pieces import NUMBERS, Location, Manta, Pile, Reef, is_named

Slot = tuple[Location | None, tuple[Reef, ...]]

OTHERS = ("others", "more")
MOST_CARDS = 120
MAX_PILE_SIZE = 1000
"""Counting the cards that are not known. A deck whose size is not typed deals any number of them."""
_CARDS = re.compile(r"(\w+) (?:cards?|locations?|characters?|tokens?)")


def _line(node: Node) -> str:
    """One card, however YAML holds it."""
    if node.kind == "mapping":
        pairs = ((child.scalar, child.value.text if child.value else "") for child in node.children)
        bracketed = re.compile(r"(depths?|manta|reef)$", re.IGNORECASE)
        return ", ".join(
            f"{key}({text})" if bracketed.search(key) and ":" not in text else f"{key} {text}" for key, text in pairs
        )
    return node.text


def _not_too_many[T](cards: list[T], entry: Entry) -> list[T]:
    if len(cards) > MOST_CARDS:
        raise BadInput(f"The list has over {MOST_CARDS} cards, more than the box holds.", "Check it.", entry.where)
    return cards


def _check_pile_size[T](cards: list[T], is_described: Callable[[T], bool]) -> None:
    if len(cards) > MAX_PILE_SIZE or sum(map(is_described, cards)) > MOST_CARDS:
        raise BadInput(f"The list has over {MOST_CARDS} cards, more than the box holds.", "Check it.")


def card_lines(entry: Entry) -> list[Entry]:
    """A line for each location. A comma list is one card, unless each item gives the same one thing."""
    node = entry.node
    nested = node.kind == "list" and any(c.kind != "scalar" or ("," in c.scalar) for c in node.children)
    if node.kind == "mapping" and all(child.scalar.isdigit() for child in node.children):
        lines = {number(line.key): line._replace(node=line.node.with_text(_line(line.node))) for line in node.entries()}
        if len(lines) < len(node.children) or not 0 < min(lines) <= max(lines) < 10:
            raise BadInput(
                "The places are not numbered from 1, each once.",
                "Start each line with `- ` in place of a number.",
                entry.where,
            )
        return [lines.get(place, entry.part("empty")) for place in range(1, max(lines) + 1)]
    if (node.kind == "list" and (nested or not node.flow)) or len(node.folded) > 1:
        parts = _not_too_many(node.children or node.folded, entry)
        return [Entry(entry.key, part.with_text(_line(part)), part.where, entry.given) for part in parts]
    whole = entry.part(_line(node))
    if ";" in whole.text:
        return [entry.part(text.strip()) for text in _not_too_many(whole.text.split(";"), entry)]
    items = whole.read(split_list)
    # A count of cards, like `others`, fits in a list of any one thing.
    singles = [item for item in items if plain(item) not in OTHERS and not _CARDS.fullmatch(plain(item))]
    shapes = {
        "type" if TYPE.get(item) else re.sub(r"[\d?]+|\(.*\)|empty|risen|\s", "", item.lower()) for item in singles
    } or {""}
    separate = (
        len(items) > 1
        and len(shapes) == 1
        and ("" in shapes or all(i.lower() not in ("empty", "risen", "?") for i in items))
    )
    return [entry.part(item) for item in items] if separate else [whole]


class Piles:
    def __init__(self, library: Library, details: Details) -> None:
        self.library, self.details = library, details
        self._described = set(library.own)

    def _slots(self, entry: Entry | None, bare: str = "") -> Iterator[Slot | None]:
        """None stands for `others`. `bare` says what a number alone means."""

        def read(text: str) -> list[Slot | None]:
            words = plain(text)
            if words in OTHERS:
                return [None]
            if (cards := _CARDS.fullmatch(words)) or (bare == "count" and text.isdigit()):
                return [(Location(), ())] * within_limit(number(cards[1] if cards else text))
            if bare == "points" and re.fullmatch(r"\d+( \d+)*", text):
                return [piece_lines.read_location(f"points {n}", {}) for n in text.split()]
            return [
                piece_lines.read_location(
                    re.sub(r"^(\d+)(?=,)", r"points \1", text) if bare else text, self.library.locations
                )
            ]

        if (
            entry
            and not (NOTHING.get(entry.text) and entry.node.kind == "scalar")
            and (entry.text or entry.node.kind == "scalar")
        ):
            slots = [slot for line in card_lines(entry) for slot in line.read(read)]
            entry.read(lambda _: _check_pile_size(slots, lambda slot: slot != (Location(), ())))
            yield from slots

    def slots(self, entry: Entry | None, name: str, size: int) -> list[Slot]:
        """The places of a row or a board. `name` and a number make each one's key."""
        found = list(self._slots(entry))
        if entry and None in found:
            raise BadInput("A row has no room for `others`.", "Write `?` for each card that is not known.", entry.where)
        slots = [slot for slot in found if slot]
        slots += [(None, ())] * (size - len(slots))
        return [self._slot(slot, f"{name} {place}") for place, slot in enumerate(slots, 1)]

    def _slot(self, slot: Slot, key: str) -> Slot:
        read = partial(piece_lines.read_location, named=self.library.locations)
        location, reefs = self.details.value(key, read, slot, lambda old, _: old[0] in (None, Location()))
        return location and self.fill_in_location(location, key), tuple(
            self.reef(r, f"{key} reef {n}") for n, r in enumerate(reefs, 1)
        )

    def fill_in_location(self, card: Location, key: str) -> Location:
        """Return `card` under `key`, with the lines that say more of it applied."""
        details = self.details
        if details:
            numbers: dict[str, Any] = {field: details.span(f"{key} {field}", getattr(card, field)) for field in NUMBERS}
            card = card._replace(
                kind=details.value(f"{key} type", TYPE.read, card.kind, lambda old, _: not old),
                depths=details.value(f"{key} depths", piece_lines.read_depths, card.depths, lambda old, _: old is None),
                manta=details.value(
                    f"{key} manta", piece_lines.read_face, card.manta, lambda old, _: old in (None, UNKNOWN)
                ),
                **numbers,
            )
        depths = card.depths and tuple(self._depth(depth, f"{key} depth {n}") for n, depth in enumerate(card.depths, 1))
        return card._replace(key=key, depths=depths)

    def _depth(self, depth: Effect, key: str) -> Effect:
        depth = self.details.value(key, _one_depth, depth, lambda old, _: old == UNKNOWN) if self.details else depth
        return depth._replace(key=key) if depth.verb == "?" else depth

    def reef(self, reef: Reef, key: str) -> Reef:
        return self.details.value(key, piece_lines.read_reef, reef, lambda old, _: old.moment == "?")._replace(key=key)

    def _pile[T](self, cards: list[T], is_open: bool, name: str, key: str, blank: T) -> tuple[list[T], tuple[str, ...]]:
        """An open pile gets the cards that other lines count or speak of."""
        if not is_open:
            return cards, ()
        count = self.details.value(
            f"more in {name}", lambda text: within_limit(number(text)), -1, lambda old, _: old < 0
        )
        if count >= 0:
            return [blank] * count + cards if name.endswith("discards") else cards + [blank] * count, ()
        return cards + [blank] * (self.details.highest(key) - len(cards) if name.endswith(" deck") else 0), (name,)

    def locations(self, entry: Entry | None, name: str, key: str, bare: str, left_out: bool = True) -> Pile[Location]:
        unknown = entry.text == "?" and entry.node.kind == "scalar" if entry else left_out
        found = [] if unknown else list(self._slots(entry, bare))
        if entry and any(slot and (not slot[0] or slot[1] or slot[0].coral or slot[0].defender) for slot in found):
            raise BadInput(
                "A card in a pile has no slot, reef, coral or defender.", "Type the card alone.", entry.where
            )
        cards, more = self._pile(
            [slot[0] for slot in found if slot and slot[0]], unknown or None in found, name, key, Location()
        )
        slots = (self._slot((card, ()), f"{key} {n}") for n, card in enumerate(cards, 1))
        return Pile(tuple(card for card, _ in slots if card), more)

    def _items[T](
        self, entry: Entry | None, read: Callable[[str], list[T]], others: tuple[str, ...] = OTHERS
    ) -> tuple[list[T], bool]:
        """The pieces of a comma list, and whether there may be others."""
        if entry is None or (entry.text == "?" and entry.node.kind == "scalar"):
            return [], True

        def read_all(text: str) -> list[T]:
            if not text and entry.node.kind == "scalar":
                raise BadInput("The list is left blank.", "Write `none`, what is there, or `?`.")
            items = [] if NOTHING.get(text) else split_list(re.sub(r"\+ ?(?=\d)", "", text))
            pieces = [piece for item in items if plain(item) not in others for piece in read(item)]
            _check_pile_size(pieces, lambda piece: str(piece) not in ("?", "wild", "wild tired"))
            return pieces

        lines = entry.part(", ".join(part.text for part in entry.node.folded)) if len(entry.node.folded) > 1 else entry
        return lines.read(read_all), any(plain(item) in others for item in split_list(lines.text))

    def character(self, text: str) -> str:
        match = re.fullmatch(r"([^(:]+?) ?(?:\((.+)\)|: (.+))", text)
        if not match:
            return "?" if text == "?" else self.library.add(text)
        name, says = self.library.find(match[1]), match[2] or match[3]
        earlier = self.library[name] if name in self._described else None
        if earlier and name and "?" in says:
            described(earlier, says)  # for its errors alone: the fuller description stands
            return name
        name = self.library.add(match[1], says)
        if earlier and earlier != self.library[name]:
            raise BadInput(f"{earlier} is described twice, and differently.", "Give each card a name of its own.")
        self._described.add(name)
        return name

    def parse_characters(self, item: str) -> list[str]:
        if (cards := _CARDS.fullmatch(plain(item))) or item.isdigit():
            return ["?"] * within_limit(number(cards[1] if cards else item))
        count, name = (1, item) if "(" in item or ":" in item else counted_item(item)
        if not count and not self.library.find(name):
            raise BadInput(f"{quoted(item)} counts none of a card that is not known.", "Write `none`, or leave it out.")
        return ["?" if name == "card" else self.character(name)] * count

    def characters(self, entry: Entry | None, name: str, fill: int = 0) -> Pile[str]:
        """`fill` is the length of a row, in which what is left out is not known."""
        names, is_open = self._items(entry, self.parse_characters)
        names, more = self._pile(names + ["?"] * (fill - len(names)), is_open and not fill, name, name, "?")
        keys = (f"{name} {n}" for n in range(1, len(names) + 1))
        named = (
            (key, self.details.value(key, self.character, card, lambda old, _: old == "?"))
            for key, card in zip(keys, names, strict=True)
        )
        return Pile(tuple(card if is_named(card) else f"?{key}" for key, card in named), more)

    def reefs(self, entry: Entry | None, name: str, fill: int = 0) -> Pile[Reef]:
        def read(item: str) -> list[Reef]:
            tokens = _CARDS.fullmatch(plain(item))
            return (
                [Reef()] * within_limit(number(tokens[1] if tokens else item))
                if tokens or item.isdigit()
                else [piece_lines.read_reef(item)]
            )

        tokens, is_open = self._items(entry, read)
        tokens, more = self._pile(tokens + [Reef()] * (fill - len(tokens)), is_open and not fill, name, name, Reef())
        return Pile(tuple(self.reef(token, f"{name} {n}") for n, token in enumerate(tokens, 1)), more)

    def mantas(self, entry: Entry | None, player: str) -> tuple[Pile[Manta], bool]:
        """Also whether the list is open to trained mantas that it does not give."""
        # A manta of which nothing is known may be trained or wild, as others may.
        mantas, is_open = self._items(entry, _mantas, (*OTHERS, "?"))
        mantas, more = self._pile(mantas, is_open, f"{player} mantas", "", Manta(kind="wild"))
        faced = (self._manta(manta, f"{player} manta {n}") for n, manta in enumerate(mantas, 1))
        return Pile(tuple(manta for manta in faced if manta.face != NO_MANTA), more), is_open

    def _manta(self, manta: Manta, key: str) -> Manta:
        is_open = manta.kind == "maybe" or manta.face == UNKNOWN
        face = self.details.value(key, piece_lines.read_face, None, lambda old, _: is_open and not old)
        return (
            manta._replace(key=key)
            if face is None
            else Manta(face, manta.kind.replace("maybe", "wild"), manta.tired, key)
        )


def _one_depth(text: str) -> Effect:
    depths = piece_lines.read_depths(text)
    if depths is not None and len(depths) != 1:
        raise BadInput(f"{quoted(text)} is not one depth.", "Give one icon, `empty` for a plain depth, or `?`.")
    return depths[0] if depths else UNKNOWN


def _mantas(item: str) -> list[Manta]:
    """A count needs `x` or a word between it and a face: `2 wild`, `2 x 1 coin`, `1 coin x2`."""
    words = item.lower()
    several = re.fullmatch(r"(\w+) (?:x ?|(?=wild|trained|turn|tired|ready|manta))(.+)|(\d+)x ?(.+)", words)
    if (
        several
        and several[1] not in ("wild", "trained", "fifth", "maybe", "tired", "ready")
        and not piece_lines.find_manta(words)
    ):
        count, words = several[1] or several[3], several[2] or several[4]
    elif after := re.fullmatch(r"(.+) x ?(\d+)", words):
        words, count = after.groups()
    elif words in ("wild", "tired", "ready", "trained", "exhausted", "used"):
        advice = "Leave out the comma, as in `wild 2 power tired`; or give a count, as in `1 wild`."
        raise BadInput(f"{quoted(item)} stands alone, and could belong to the manta beside it.", advice)
    elif words.isdigit():
        raise BadInput(
            f"{quoted(item)} does not say what the mantas are.",
            f"Write `{item} trained`, `{item} wild`, or their faces.",
        )
    else:
        count = "1"
    return [piece_lines.read_manta(words)] * within_limit(number(count))
