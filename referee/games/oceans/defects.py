"""Why a table cannot exist. A check that would need something unknown is passed over."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.unknown import Question, typed
from referee.games.oceans import chain, evolving, firing, overpopulation, playing, stats
from referee.games.oceans.cards import Card
from referee.games.oceans.setup import supply
from referee.games.oceans.state import MORE, OCEAN, RESERVE, State

Flaw = tuple[str, Note, str]
"""The key of the line at fault, what is wrong, and a suggestion."""


def find(state: State, complete: bool = False) -> Iterator[Flaw]:
    checks: list[Callable[[State], Iterator[Flaw]]] = [_cambrian, _variant, _decks, _turn, _due, *[_box] * complete]
    for check in checks:
        with suppress(Question):
            yield from check(state)
    for index in () if state.due else range(len(state.ring)):
        for board_check in (_capacity, _limit):
            with suppress(Question):
                yield from board_check(state, index)


def _deep_in_play(state: State) -> list[tuple[str, Card]]:
    return [(name, card) for name, card in state.known_traits() if card.is_deep]


def shows_cambrian(state: State) -> bool:
    return bool(state.last_round is True or not span_of(state.water[OCEAN[0]]).high or _deep_in_play(state))


def _cambrian(state: State) -> Iterator[Flaw]:
    if not any(span_of(state.water[zone]).high for zone in OCEAN) and not state.last_round:
        yield "last round", Note("end.trigger", "The whole Ocean is empty."), "Write `last round: yes`."
    if not shows_cambrian(state) or state.cambrian:
        return
    hint = "Write `cambrian: yes`, or correct this line."
    if state.last_round or not span_of(state.water[OCEAN[0]]).high:
        at = "last round" if span_of(state.water[OCEAN[0]]).high else OCEAN[0]
        yield at, Note("cambrian.trigger", "Zone 1 has been empty, and the file says `cambrian: no`."), hint
    for name, card in _deep_in_play(state):
        text = "{name} has the Deep trait {card}, and the file says `cambrian: no`."
        yield name, Note("deep.after-cambrian", text, name=name, card=card), hint


def _variant(state: State) -> Iterator[Flaw]:
    if not playing.no_deep(state):
        return
    piles = {f"hands {player}": hand for player, hand in state.hands.items()} | {"gene pool": state.gene_pool.cards}
    held = [(at, state.library[name]) for at, cards in piles.items() for h in cards if h != MORE for name in h.names]
    for at, card in (*_deep_in_play(state), *((at, card) for at, card in held if card.is_deep)):
        note = Note("setup.reef-variant", "{card} is a Deep card, and this is the Reef Variant.", card=card)
        yield at, note, "Drop the card, or `variant`."


def _decks(state: State) -> Iterator[Flaw]:
    piles = {"gene pool": state.gene_pool.cards, "deep deck": state.deep_deck, "looking at": state.looking}
    for at, cards in (piles | {"deck": state.deck, "discards": state.discards}).items():
        names = [name for held in cards or () if held != MORE for name in held.names]
        if strays := [name for name in names if state.library[name].is_deep != (at in piles)]:
            note = Note("setup.gene-pool", "`{key}` has {names}, of the other deck.", key=at, names=strays[:3])
            yield at, note, "A Deep card with a Surface card's name is typed as `deep speed`."
        elif at not in ("gene pool", "discards") and MORE in (cards or ()):
            yield at, Note("setup.hands", "`{key}` is only partly known.", key=at), "Count the unknown ones: `9 cards`."


def _turn(state: State) -> Iterator[Flaw]:
    if state.played > 2 or (state.played == 2 and not state.cambrian):
        note = Note("cards.count", "{count:card} are said to be played on this turn.", count=state.played)
        yield "cards played", note, "It is one a turn, or two after the Cambrian Explosion."
    for name, species in zip(state.names, state.ring, strict=True):
        if species.fed and (species.owner != state.turn or typed(state.step) in ("", "cards")):
            note = Note("feed.one-species", "{name} is said to have fed, outside its owner's feeding.", name=name)
            yield f"{name} fed", note, "Check `turn` and `step`."


def _due(state: State) -> Iterator[Flaw]:
    """The first thing due must be a decision that can be made."""
    kinds = [due.kind for due in state.due]
    sound = ("keep" in kinds) == bool(state.looking) and (not kinds or kinds[0] in (*chain.DECISIONS, "effect"))
    for place, due in enumerate(state.due):
        if due.kind in chain.DECISIONS and place:
            sound = False
        elif due.kind == "effect" and not place:
            sound = sound and bool(firing.choices(state, due))
        elif due.kind in ("overflow", "remove"):
            needed = overpopulation.is_overfull if due.kind == "overflow" else overpopulation.must_remove
            sound = sound and needed(state, due.species)
        elif due.kind == "pay":
            sound = sound and span_of(due.amount).low <= span_of(state.piles[state.turn]).high
            sound = sound and bool(evolving.list_payments(state))
    if not sound:
        note = Note("feed.resolution-order", "What is due does not fit the table.")
        yield "due", note, "Type the position before the move, and put the move in the log."


def _box(state: State) -> Iterator[Flaw]:
    counts = [*state.water.values(), *state.piles.values(), *(species.fish for species in state.ring)]
    low, high = (sum(ends) for ends in zip(*map(span_of, counts), strict=True))
    wanted = supply(len(state.players)) + RESERVE * bool(state.last_round) + state.substitutes
    if not low <= wanted <= high:
        text = "The file is complete and has {found} population, where the game has {wanted}."
        yield "complete", Note("setup.population", text, found=low, wanted=wanted), "Count again, or drop `complete`."


def _capacity(state: State, index: int) -> Iterator[Flaw]:
    name, fish = state.names[index], span_of(state.ring[index].fish).low
    if fish > (capacity := stats.reckon(state, index, "capacity")).total:
        text = "{name} has {fish} fish, and its board holds {capacity}."
        yield (
            name,
            Note("species.capacity", text, name=name, fish=fish, capacity=capacity),
            "Check the count. Each species has a line of its own.",
        )


def _limit(state: State, index: int) -> Iterator[Flaw]:
    if overpopulation.must_remove(state, index) and (note := evolving.over_limit(state, index)):
        yield state.names[index], note.at(has="has"), "Drop a trait, or add the card or Scenario that makes room."
