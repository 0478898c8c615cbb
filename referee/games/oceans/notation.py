"""From typed words to moves. The words after a verb are sorted by what they are, so their order is mostly free."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from referee.core.errors import BadInput, quoted
from referee.core.player_names import MAX_NAME_PARTS, split_player
from referee.core.seats import names
from referee.core.tokens import LONGEST_NAME, Tokens
from referee.core.words import NUMBER_WORDS, Vocabulary, number
from referee.games.oceans.move import DISCARDS, DRAW, NEW, POOL, STEP_OF, Move
from referee.games.oceans.names import SIDE, ZONE, find_species, read_species
from referee.games.oceans.notation_validation import QUALIFIERS, Word, drop_qualifiers, find_unused_word
from referee.games.oceans.state import Held, State

VERB = Vocabulary(
    "move",
    [*STEP_OF, "pay", "keep", "overflow", "choose", "pass", "adjust", "peek"],
    {"play": "evolve", "refill": "draw", "draw surface": "draw", "pick": "choose", "aging": "age", "end": "pass"},
    {"feed": "Say how: `forage north1` or `attack north1 south1`."}
    | dict.fromkeys(("gain", "leech"), "A trait sets that off by itself. Check the move that comes before or after."),
)
WORD = Vocabulary(
    "word",
    [NEW, "fish", "card", "leave", POOL, DISCARDS],
    {"population": "fish", "pop": "fish", "pool": POOL, "new species": NEW, "discard pile": DISCARDS},
)
_FILLERS = {"the", "a", "an", "and", "then", "on", "at", "in", "for"}
_MARKS = ("from", "to", "into", "with", "by")
_EXAMPLES = {
    "evolve": "evolve north1 speed` or `evolve new 2 speed",
    "remove": "remove north1 speed",
    "migrate": "migrate 7 zone1 reef",
    "forage": "forage north1",
    "attack": "attack north1 south1",
    "take": "take behemoth",
    "keep": "keep behemoth leave tiny tusks",
    "discard": "discard speed` or `discard 2 cards",
    "pay": "pay reef",
    "overflow": "overflow reef",
    "choose": "choose south1",
    "peek": "peek south",
    "adjust": "adjust 2 from reef to north1` or `adjust speed from north1 to discards",
}
_PLACES = ("species", "zone", "player", POOL, DISCARDS)


class Misfit(Exception):
    """The words do not make this kind of move."""


class Bag:
    """The words between one verb and the next. Each is taken out as it is used."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words

    def all(self, *kinds: str) -> list[Word]:
        found = [word for word in self.words if word.kind in kinds]
        self.words = [word for word in self.words if word.kind not in kinds]
        return found

    def maybe(self, *kinds: str) -> str:
        word = next((word for word in self.words if word.kind in kinds), None)
        if word:
            self.words.remove(word)
        return word.text if word else ""

    def one(self, *kinds: str) -> str:
        if text := self.maybe(*kinds):
            return text
        raise Misfit

    def count(self) -> int | None:
        text = self.maybe("number")
        self.maybe("fish")
        return number(text) if text else None

    def after(self, kind: str, following: str) -> tuple[str, str]:
        """A word, and the next one if that is of the `following` kind."""
        index = next((index for index, word in enumerate(self.words) if word.kind == kind), None)
        if index is None:
            return "", ""
        paired = [word.kind for word in self.words[index + 1 : index + 2]] == [following]
        first, *second = (self.words.pop(index).text for _ in range(1 + paired))
        return first, "".join(second)

    def card(self) -> tuple[str, int | None]:
        name, digits = self.after("trait", "number")
        return name, number(digits) if digits else None

    def ends(self, *kinds: str) -> tuple[str, str]:
        """Two places, the one that acts or gives first, however the little words order them."""
        found = self.all(*kinds)
        if len(found) != 2:
            raise Misfit
        backwards = found[1].mark in ("from", "with", "by") or found[0].mark in ("to", "into")
        return (found[1].text, found[0].text) if backwards else (found[0].text, found[1].text)


def parse(state: State, text: str) -> list[Move]:
    text = re.sub(r"(?i)\bthe[ _-]+kraken", "thekraken", text)  # or its article would be dropped
    card_words = {word for name in state.library.typed for word in name.split()}
    tokens = Tokens(text, _FILLERS - card_words, state.players)
    moves: list[Move] = []
    while tokens:
        subject = tokens.accept(lambda text: find_species(state.players, text), 2)
        verb = tokens.name(VERB, "forage north1", 2)
        words = [*([Word("species", subject, "")] if subject else []), *_words(state, tokens)]
        bag = Bag(list(drop_qualifiers(words)))
        try:
            parsed = _BUILDERS.get(verb, _bare)(state, verb, bag)
            if not bag.words and (unused := find_unused_word(parsed, words)) and state.is_strict():
                bag.words.append(Word("", unused, ""))
            if bag.words:
                raise Misfit
            moves += parsed
        except Misfit:
            cause = f"{quoted(bag.words[0].text)} does not fit in" if bag.words else "Something is missing from"
            raise BadInput(f"{cause} this `{verb}`.", f"For example: `{_EXAMPLES.get(verb, verb)}`.") from None
    return moves


def _find_owner(players: tuple[str, ...], text: str) -> str | None:
    """Return the player whom `text` names, with or without a possessive."""
    player, rest = split_player(players, text) or (None, "")
    return None if rest else player


def _words(state: State, tokens: Tokens) -> Iterator[Word]:
    def is_number(text: str) -> str | None:
        return text if text.isdigit() or text in NUMBER_WORDS else None

    finders: list[tuple[str, Callable[[str], str | None], int]] = [
        ("trait", state.library.traits.get, LONGEST_NAME),
        ("zone", ZONE.get, 2),
        ("species", lambda text: find_species(state.players, text), 2),
        ("player", partial(_find_owner, state.players), MAX_NAME_PARTS),
        ("side", SIDE.get, 2),
        ("number", is_number, 1),
        ("", lambda text: None if text == "discard" else WORD.get(text), 2),
        ("", lambda text: text if text in QUALIFIERS else None, 1),
    ]
    while tokens:
        mark = tokens.accept(lambda text: text if text in _MARKS else None) or ""
        spelling = tokens.peek()
        found = next(((kind, text) for kind, find, most in finders if (text := tokens.accept(find, most))), None)
        if found:
            yield Word(found[0] or found[1], found[1], mark, spelling)
        elif VERB.get(tokens.peek()) and not mark:
            return
        else:
            _explain(state, tokens, mark)


def _explain(state: State, tokens: Tokens, mark: str) -> None:
    """Raise the error for a word that is nothing in this game."""
    word = tokens.peek()
    if not word:
        raise BadInput(f"Nothing follows `{mark}`.", "Finish the move.")
    if word == "ocean" or ZONE.nearest(tokens.peek(2), 0.75) or ZONE.nearest(word, 0.7):
        ZONE.read(word)
    if word[-1].isdigit() or names(state.players).nearest(word, 0.7):
        read_species(state.players, word)
    for vocabulary in (SIDE, VERB):
        if vocabulary.nearest(word, 0.75):
            vocabulary.read(word)
    if state.library.scenarios.get(tokens.peek(2)) or state.library.scenarios.get(word):
        raise BadInput(f"{quoted(word)} names a Scenario, not a trait.", "Scenarios go under `scenarios:` in the file.")
    tokens.name(state.library.traits, "evolve north1 speed")


def _bare(state: State, verb: str, bag: Bag) -> list[Move]:
    if verb == "draw" and any(word.kind == "trait" for word in bag.words):
        return _take(state, "take", bag)
    return [DRAW if verb == "draw" else Move(verb)]


def _trait(state: State, bag: Bag) -> Move:
    (card, number), side = bag.card(), bag.maybe("side")
    if not card:
        raise Misfit
    if side and not state.library[card].points:
        raise BadInput(f"{state.library[card]} does not point to a side.", f"Drop `{side}`.")
    return Move("", card=card, number=number, side=side)


def _evolve(state: State, verb: str, bag: Bag) -> list[Move]:
    if [word.kind for word in bag.words[:3]] == [NEW, "side", "number"] and state.is_strict():
        raise BadInput(f"`{bag.words[1].text}` does not fit beside a number for the new species.", "Keep one of them.")
    if [word.kind for word in bag.words[:2]] == [NEW, "side"]:
        end = [Word("number", "1", "")] * (bag.words[1].text == "left")
        bag.words[1:2] = end
    new, place = bag.after(NEW, "number")
    move = _trait(state, bag)._replace(
        verb=verb, first=new or bag.one("species"), amount=number(place) if place else None
    )
    zone = state.library[move.card].is_deep and bag.maybe("zone")
    return [move, Move("pay", zone)] if zone else [move]


def _remove(state: State, verb: str, bag: Bag) -> list[Move]:
    return [_trait(state, bag)._replace(verb=verb, first=bag.one("species"))]


def _migrate(state: State, verb: str, bag: Bag) -> list[Move]:
    kinds = [word.kind for word in bag.words]
    at = kinds.index("fish") - 1 if "fish" in kinds else len(kinds) - 1
    # A number is the card's, unless `fish` follows it, or it comes last when the card is already given.
    card_given = "number" in kinds[:at] or ("trait" in kinds and kinds[at - 1] == "zone")
    counted = kinds[at : at + 1] == ["number"] and ("fish" in kinds or card_given)
    count = number(bag.words.pop(at).text) if counted else None
    bag.all("fish", "card")
    card, digits = bag.maybe("trait"), bag.count()
    if not card and digits is None and count is None:
        raise Misfit
    return [Move(verb, *bag.ends("zone", "species", "player"), card, digits, count)]


def _forage(state: State, verb: str, bag: Bag) -> list[Move]:
    ends = bag.all("species", "zone")
    ends.sort(key=lambda word: word.kind == "zone" or word.mark == "from")
    if not 1 <= len(ends) <= 2 or ends[0].kind == "zone":
        raise Misfit
    return [Move(verb, ends[0].text, "".join(word.text for word in ends[1:]), amount=bag.count())]


def _attack(state: State, verb: str, bag: Bag) -> list[Move]:
    return [Move(verb, *bag.ends("species", "zone"), amount=bag.count())]


def _take(state: State, verb: str, bag: Bag) -> list[Move]:
    bag.all(POOL)
    return [_trait(state, bag)._replace(verb=verb)]


def _keep(state: State, verb: str, bag: Bag) -> list[Move]:
    at = next((index for index, word in enumerate(bag.words) if word.kind == "leave"), len(bag.words))
    others, bag.words = Bag(bag.words[at + 1 :]), bag.words[:at]
    left = [Held((name,), digits) for name, digits in iter(others.card, ("", None))]
    bag.words += others.words
    card, digits = bag.card()
    return [
        Move(verb, card=card, number=digits, amount=None if card or left else bag.count() or None, left=tuple(left))
    ]


def _discard(state: State, verb: str, bag: Bag) -> list[Move]:
    if bag.words and bag.words[0].kind == "number":
        count = bag.count() or 0
        card, digits = bag.card()
        bag.maybe("card")
        if not 0 < count <= 20:
            raise Misfit
        moves = [Move(verb, card=card, number=digits)] * count if card else [Move(verb, amount=count)]
    else:
        moves = [Move(verb, amount=1)] * bool(bag.maybe("card"))
    moves += [Move(verb, card=name, number=digits) for name, digits in iter(bag.card, ("", None))]
    if not moves:
        raise Misfit
    return moves


def _answer(state: State, verb: str, bag: Bag) -> list[Move]:
    kinds = {"choose": ("species", "zone", "player"), "peek": ("player",)}.get(verb, ("zone", "species", "player"))
    first = bag.one(*kinds)
    others = bag.all(*kinds) if verb == "choose" else []
    return [Move(verb, name) for name in (first, *(word.text for word in others))]


def _adjust(state: State, verb: str, bag: Bag) -> list[Move]:
    kinds = {word.kind for word in bag.words}
    move = _trait(state, bag) if "trait" in kinds else Move("", amount=bag.count())
    first, second = bag.ends(*_PLACES)
    misplaced = kinds & {"zone"} if move.card else kinds & {POOL, DISCARDS} or not move.amount
    if misplaced or first == second:
        raise Misfit
    return [move._replace(verb=verb, first=first, second=second)]


_BUILDERS: dict[str, Callable[[State, str, Bag], list[Move]]] = {
    "evolve": _evolve,
    "remove": _remove,
    "migrate": _migrate,
    "forage": _forage,
    "attack": _attack,
    "take": _take,
    "keep": _keep,
    "discard": _discard,
    "adjust": _adjust,
    **dict.fromkeys(("pay", "overflow", "choose", "peek"), _answer),
}
