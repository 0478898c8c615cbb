"""The 28 goals, each as a count that must reach a number. What is not typed widens the count to a range."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

from referee.core.amounts import Span, span_of
from referee.core.unknown import Question
from referee.games.aquatica import copies
from referee.games.aquatica.pieces import TURN_ORDER, Location, Manta, Pile, ask, is_named
from referee.games.aquatica.state import State

Placed = tuple[str, Location]


class Count(NamedTuple):
    span: Span
    ask: Callable[[], object] = lambda: None
    """Raises the first question that would narrow it."""


def _sort_out[T](
    items: Iterable[T], read: Callable[[T], Any], piles: Iterable[Pile[Any]]
) -> tuple[list[Any], float, Callable[[], object]]:
    """What `read` finds in each item, how many items it could not read, and a way to ask about those."""
    found, questions = [], []
    for item in items:
        try:
            found.append(read(item))
        except Question as question:
            questions.append(question)
    open_pile = next((pile for pile in piles if pile.more), None)

    def ask_first() -> None:
        if open_pile:
            open_pile.ask_size()
        raise questions[0]

    return found, inf if open_pile else len(questions), ask_first


def _tally[T](
    reduce: Callable[[list[Any]], int], items: Iterable[T], read: Callable[[T], Any], *piles: Pile[Any]
) -> Count:
    """Each item that could not be read adds one at most."""
    found, unread, ask_first = _sort_out(items, read, piles)
    return Count(Span(reduce(found), reduce(found) + unread), ask_first)


def _different(values: list[Any]) -> int:
    return len(set(values))


def _alike(values: list[Any]) -> int:
    return max(Counter(values).values(), default=0)


class Holdings:
    """One player's things, as the goals and the tribes count them."""

    def __init__(self, state: State, player: str) -> None:
        self.state, self.player, self.own = state, player, state.boards[player]
        self.in_play = [state.playing] if state.playing and state.turn == player else []

    @property
    def board(self) -> list[Placed]:
        return [(f"{self.player} slot {slot}", location) for slot, location in self.state.filled(self.player)]

    @property
    def scored(self) -> list[Placed]:
        return [(f"{self.player} scored {n}", location) for n, location in enumerate(self.own.scored.cards, 1)]

    def size(self, pile: Pile[Any], extra: int = 0) -> Count:
        return Count(Span(len(pile.cards) + extra, inf if pile.more else len(pile.cards) + extra), pile.ask_size)

    def on_board(self, reduce: Callable[[list[Any]], int], read: Callable[[Location, str], Any]) -> Count:
        return _tally(reduce, self.board, lambda pair: read(pair[1], pair[0]))

    def in_pile(
        self, reduce: Callable[[list[Any]], int], read: Callable[[Location, str], Any], board: bool = False
    ) -> Count:
        return _tally(
            reduce, self.scored + (self.board if board else []), lambda pair: read(pair[1], pair[0]), self.own.scored
        )

    def value(self, field: str) -> Callable[[Location, str], int]:
        seen = {getattr(card, field).low for card in (*self.own.slots, *self.own.scored.cards) if card}
        return lambda location, place: location.exactly(field, place, seen)

    def points(self) -> Count:
        spans = [location.points for _, location in self.scored]
        low, more = sum(span.low for span in spans), inf if self.own.scored.more else 0

        def makes_it_up(location: Location, place: str) -> object:
            enough = location.points.low + GOALS["fifteen-points"].need - low
            return location.number("points", place) >= enough or location.exactly("points", place, set())

        return Count(Span(low, sum(span.high for span in spans) + more), self.in_pile(len, makes_it_up).ask)

    def wild(self) -> Count:
        return _tally(sum, self.own.mantas.cards, Manta.is_wild, self.own.mantas)

    def count_wild_for_goal(self) -> Count:
        def is_counted(manta: Manta) -> bool:
            return self.state.readings["turn-order-goals"] == "yes" if manta.kind == TURN_ORDER else manta.is_wild()

        return _tally(sum, self.own.mantas.cards, is_counted, self.own.mantas)

    def _is_card_in_play_discarded(self) -> bool:
        return bool(self.in_play) and self.state.readings["card-in-play"] == "discarded"

    def count_discarded(self) -> Count:
        return self.size(self.own.discards, self._is_card_in_play_discarded())

    def count_not_discarded(self) -> Count:
        return self.size(self.own.hand, len(self.in_play) - self._is_card_in_play_discarded())

    def characters(self, test: Callable[[str], bool]) -> Count:
        def read(name: str) -> bool:
            if not is_named(name):
                conqueror = "meg" if copies.has_spare_copy(self.state, "meg") else "some conqueror(conquer)"
                samples = [conqueror, copies.find_spare_character(self.state, "meg"), "some character(nothing)"]
                ask(f"Which is {self.player}'s character that is not named?", name[1:], samples)
            return test(name)

        names = [*self.own.hand.cards, *self.own.discards.cards, *self.in_play]
        return _tally(sum, names, read, self.own.hand, self.own.discards)

    def count_characters_with(self, words: list[str]) -> Count:
        """Count the characters that have an effect of any of the families in `words`."""

        def has_effect(name: str) -> bool:
            card = self.state.library[name]
            is_counted = any(map(card.has_effect_family, words))
            if not is_counted and card.is_open:
                example = "3 power, conquer" if words[0] == "conquer" else words[0]
                card.ask_text([[*card.known, more] for more in (example, "nothing")])
            return is_counted

        return self.characters(has_effect)

    def conquerors(self) -> Count:
        return self.count_characters_with(["conquer"])

    def recruited(self) -> Count:
        return self.characters(lambda name: self.state.library[name].kind == "character")

    def reef_slots(self) -> Count:
        return _exactly(sum(map(bool, self.own.reefs)))

    def count_reef_tokens(self) -> Count:
        return _exactly(sum(map(len, self.own.reefs)))

    def recruited_for(self) -> Count:
        if self.state.turn != self.player:
            return _exactly(0)
        if self.state.recruited_for < 0:
            text = f"What did {self.player} pay for a character on this turn?"
            return Count(Span(0, 5), lambda: ask(text, "recruited for", [5, 4, 0]))
        return _exactly(self.state.recruited_for)


def _exactly(count: int) -> Count:
    return Count(Span(count, count))


class Goal(NamedTuple):
    need: int
    counts: str
    """What is counted, to follow the number."""
    measure: Callable[[Holdings], Count]
    at_most: bool = False

    def is_met(self, count: Count) -> bool:
        """It asks where the range lies on both sides."""
        verdict = self.verdict(count)
        if verdict is None:
            count.ask()
        return bool(verdict)

    def verdict(self, count: Count) -> bool | None:
        low, high = count.span
        ends = {end <= self.need if self.at_most else end >= self.need for end in (low, high)}
        return ends.pop() if len(ends) == 1 else None


def _depths_left(location: Location, place: str) -> int:
    return len(location.showing(place))


def _coral(held: Holdings) -> Count:
    return Count(span_of(held.own.coral), lambda: held.own.coral >= GOALS["nine-coral"].need)


PRINTED = ("eight-in-hand", "five-on-board", "three-scored", "two-wild")
NEED_REEFS = ("nine-coral", "five-reefs", "four-seeded", "four-under-reefs")
DISCARD_GOALS = ("ten-discarded", "all-but-one")
WILD_GOALS = ("two-wild", "three-wild")
BASE_TOKENS, COLD_WATERS_TOKENS = 10, 4
"""In `GOALS` the first box's tokens follow the printed goals; then come those of Cold Waters, and of Coral Reefs."""
GOALS = {
    "eight-in-hand": Goal(8, "characters in hand", lambda h: h.size(h.own.hand)),
    "five-on-board": Goal(5, "locations on the board", lambda h: _exactly(len(h.board))),
    "three-scored": Goal(3, "scored locations", lambda h: h.size(h.own.scored)),
    "two-wild": Goal(2, "wild mantas", Holdings.count_wild_for_goal),
    "eleven-locations": Goal(11, "locations, on the board or scored", lambda h: h.size(h.own.scored, len(h.board))),
    "three-wild": Goal(3, "wild mantas", Holdings.count_wild_for_goal),
    "four-types": Goal(4, "different types scored", lambda h: h.in_pile(_different, Location.type)),
    "ten-discarded": Goal(10, "characters discarded", Holdings.count_discarded),
    "five-risen": Goal(
        5, "fully risen locations on the board", lambda h: h.on_board(sum, lambda c, at: not c.showing(at))
    ),
    "fifteen-points": Goal(15, "points in scored locations", Holdings.points),
    "all-but-one": Goal(1, "characters not discarded", Holdings.count_not_discarded, at_most=True),
    "four-alike": Goal(4, "locations of one type", lambda h: h.in_pile(_alike, Location.type, board=True)),
    "five-conquerors": Goal(5, "characters that conquer", Holdings.conquerors),
    "recruit-five": Goal(5, "coins paid for a character on this turn", Holdings.recruited_for),
    "five-values": Goal(5, "different point values on the board", lambda h: h.on_board(_different, h.value("points"))),
    "five-depths": Goal(5, "different numbers of depths showing", lambda h: h.on_board(_different, _depths_left)),
    "seven-scored": Goal(7, "scored locations", lambda h: h.size(h.own.scored)),
    "four-cheap": Goal(
        4, "scored locations worth 3 or less", lambda h: h.in_pile(sum, lambda c, at: c.number("points", at) <= 3)
    ),
    "nine-coral": Goal(9, "coral in the supply", _coral),
    "same-coins": Goal(4, "scored locations of one price in coins", lambda h: h.in_pile(_alike, h.value("coins"))),
    "four-values": Goal(4, "different point values on the board", lambda h: h.on_board(_different, h.value("points"))),
    "five-no-manta": Goal(
        5, "scored locations with no manta", lambda h: h.in_pile(sum, lambda c, at: not c.has_manta(at))
    ),
    "five-reefs": Goal(5, "reef tokens", Holdings.count_reef_tokens),
    "four-seeded": Goal(4, "locations with coral", lambda h: h.on_board(sum, lambda c, at: c.coral > 0)),
    "same-power": Goal(4, "scored locations of one price in power", lambda h: h.in_pile(_alike, h.value("power"))),
    "five-scored-values": Goal(5, "different point values scored", lambda h: h.in_pile(_different, h.value("points"))),
    "four-rich": Goal(
        4, "scored locations worth 5 or more", lambda h: h.in_pile(sum, lambda c, at: c.number("points", at) >= 5)
    ),
    "four-under-reefs": Goal(
        4,
        "locations under a reef",
        lambda h: _exactly(sum(bool(c and r) for c, r in zip(h.own.slots, h.own.reefs, strict=True))),
    ),
}


def is_surely_met(held: Holdings, name: str) -> bool:
    with suppress(Question):
        return bool(GOALS[name].verdict(GOALS[name].measure(held)))
    return False
