"""From a file's lines to cards: what `cards:` corrects or describes, and lists of cards that are not in play."""

import re
from collections.abc import Callable
from functools import partial

from referee.core.amounts import read_span
from referee.core.counts import MAX_LISTED, counted_item
from referee.core.document import Entry
from referee.core.errors import BadInput, quoted
from referee.core.sheet import Sheet, keyed, repeated
from referee.core.words import NOTHING, Vocabulary, counted, number, plain, split_list, yes_or_no
from referee.games.oceans import gene_pool
from referee.games.oceans.card_validation import validate_clauses
from referee.games.oceans.cards import FIELDS, KINDS, SEEDS, Card, Library, clauses_of, get_seed, shape_of, shipped_name
from referee.games.oceans.effects import ICONS
from referee.games.oceans.state import MORE, Cards, GenePool, Held

MOST_CARDS = 200


def _name(text: str) -> str:
    name = shipped_name(text) or plain(text)
    if name not in SEEDS and not re.fullmatch(r"[^\W\d]{1,20}( [^\W\d]{1,20}){0,3}", name):
        raise BadInput(f"{quoted(text)} cannot be a card's name.", "Use up to four words, of letters only.")
    return name


def read_library(sheet: Sheet, is_strict: Callable[[], bool]) -> Library:
    """Return the cards as the file describes them. `is_strict` says whether to refuse what would be ignored."""
    typed: dict[str, tuple[str, ...]] = {}
    lines: list[tuple[str, Entry]] = []
    for name, entries in keyed(sheet.under("cards"), _name).items():
        typed[name] = entries[-1].read(partial(_description, name))
        lines.append((name, entries[-1]))
    for key, entries in sheet.items():
        words, _, field = key.rpartition(" ")
        if field in FIELDS and words:
            name = words if words in typed else shipped_name(words) or _known(words, entries[0].where)
            for entry in entries:
                clause = entry.read(partial(_clause, field))
                earlier = next((other for other in typed.get(name, ()) if shape_of(other) == field), None)
                if (
                    earlier
                    and not entry.given
                    and not entry.read(partial(_is_refined, earlier, clause))
                    and is_strict()
                ):
                    raise repeated(entry, next(line for other, line in reversed(lines) if other == name))
                typed[name] = (*(other for other in typed.get(name, ()) if other != earlier), clause)
                lines.append((name, entry))
    if len(typed) > MOST_CARDS:
        raise BadInput(
            f"The file describes over {MOST_CARDS} cards.", "Keep those that are in play.", sheet.where("cards")
        )
    library = Library(typed, sheet.value("guesses", yes_or_no, False))
    for name, entry in lines:
        try:
            _validate_card(library[name], typed[name], is_strict)
        except BadInput as error:
            raise error.at(entry.where) from None
    return library


def _validate_card(card: Card, clauses: tuple[str, ...], is_strict: Callable[[], bool]) -> None:
    try:
        validate_clauses(card, clauses)
    except BadInput:
        if is_strict():
            raise


def _is_refined(earlier: str, later: str, text: str) -> bool:
    """Return True if the clause `later`, which was typed as `text`, says all that `earlier` does."""
    if "?" in earlier or earlier == later:
        return True
    return shape_of(earlier) == "cost" and read_span(earlier.removeprefix("cost").lstrip(": ")).holds(read_span(text))


def _known(text: str, where: str) -> str:
    return Vocabulary("card", SEEDS).read(text, where)


def _description(name: str, text: str) -> tuple[str, ...]:
    clauses = clauses_of(text)
    kinds = [clause for clause in clauses if clause in KINDS]
    if not clauses or len(kinds) > 1:
        raise BadInput("A card is one kind of card, with its effects.", "For example: `deep, cost 3, attack 4`.")
    if name not in SEEDS and not kinds:
        advice = (
            f"{Vocabulary('card', SEEDS).suggest(name)} A new card starts with `deep`, `surface`, `blue` or `purple`."
        )
        raise BadInput(f"{quoted(name)} is not a known card.", advice)
    shapes = [shape_of(clause) for clause in clauses]
    known = [] if "only" in clauses else clauses_of(get_seed(name, clauses).get("says", ""))
    for clause, shape in zip(clauses, shapes, strict=True):
        if shapes.count(shape) > 1:
            raise BadInput(f"The card has two clauses like {quoted(clause)}.", "Keep one.")
        if shape in ICONS and "+" in clause and shape in map(shape_of, known):
            raise BadInput(
                f"{quoted(clause)} could replace the card's icon or add to it.", "Give the whole number, with no `+`."
            )
    return tuple(clauses)


def _clause(field: str, text: str) -> str:
    if field == "defensive":
        return "defensive ?" if text == "?" else "defensive" if yes_or_no(text) else "not defensive"
    if field in ("forage", "attack") and plain(text) in ("cannot", "no", "can't"):
        return f"cannot {field}"
    return f"{field} {text.lower() if field == 'cost' or text == '?' else number(text)}"


def read_cards(library: Library, text: str) -> Cards:
    if not text:
        raise BadInput("The list is left blank.", "Write `none`, what is there, or `?`.")
    if text.isdecimal() and (count := number(text)):
        cause = f"`{count}` could be how many cards there are, or the number on one."
        raise BadInput(cause, f"Write `{counted(count, 'card')}` or `card {count}`.")
    # `split_list` takes only so many items at once, and a pile that the referee writes can have more.
    parts = [] if NOTHING.get(text) else text.split(",") if "(" not in text else [text]
    cards: list[Held] = []
    for item in (item for part in parts for item in split_list(part)):
        cards += _parse_copies(library, item)
        _check_length(len(cards))
    return (*(held for held in cards if held != MORE), *[MORE] * (MORE in cards))


def _check_length(card_count: int) -> None:
    if card_count > MAX_LISTED:
        raise BadInput(f"That is over {MAX_LISTED} cards, and more than the box holds.", "Check the counts.")


def _parse_copies(library: Library, item: str) -> Cards:
    """Return the cards that one item of a list stands for: `speed 7`, `2 inking`, `107 cards` or `?`."""
    if match := re.fullmatch(r"(?i)([0-9]+) cards?", item):
        _check_length(count := number(match[1]))
        return (Held(),) * count
    is_typed_name = plain(item).rstrip("0123456789 ") in library.typed
    count, name = (1, plain(item)) if is_typed_name else counted_item(item)
    held = _held(library, name)
    # `?` alone is any number of cards. With a count, it is that many.
    return (Held() if held == MORE and name != item else held,) * count


def parse_gene_pool(library: Library, text: str) -> GenePool:
    """Return the pool in `text`: a plain list of cards, or two piles such as `ambush over tusks, hydra`."""
    items = [item.strip() for item in text.lower().split(",")]
    stacks = [[item] if library.traits.get(item) else item.split(gene_pool.STACK_WORD) for item in items]
    is_stacked = any(len(stack) > 1 for stack in stacks)
    if not is_stacked and len(items) != gene_pool.PILE_COUNT:
        return _infer_piles(read_cards(library, text))
    if len(stacks) > gene_pool.PILE_COUNT:
        raise BadInput("The Gene Pool has only two piles.", "For example: `gene pool: ambush over tusks, hydra`.")
    layers = [[read_cards(library, name.strip()) if name else () for name in reversed(stack)] for stack in stacks]
    piles = [tuple(held for layer in pile for held in layer) for pile in layers]
    _check_length(sum(map(len, piles)))
    if not is_stacked and any(len(pile) > 1 for pile in piles):
        return _infer_piles(read_cards(library, text))
    if any(MORE in pile[1:] for pile in piles):
        raise BadInput("`?` stands for the rest of a pile, so it comes last.", "Write `1 card` for one unknown card.")
    return GenePool((*piles, ())[: gene_pool.PILE_COUNT])


def _infer_piles(cards: Cards) -> GenePool:
    return gene_pool.create_pool(cards)._replace(is_inferred=len(cards) > gene_pool.PILE_COUNT)


def _held(library: Library, item: str) -> Held:
    if item == "?":
        return MORE
    match = re.fullmatch(r"(.*?)(?: ?\(?([0-9]+|\?)\)?)?", item)
    assert match
    words, digits = match[1], None if match[2] in (None, "?") else number(match[2])
    if words in ("card", "cards", ""):
        return Held((), digits)
    return Held(tuple(library.traits.read(name) for name in words.split(" or ")), digits)
