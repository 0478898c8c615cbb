"""Reef tokens: taking one from the row, and the moments at which it acts."""

from collections.abc import Iterator

from referee.core.notes import Note
from referee.games.aquatica import ending
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Reef
from referee.games.aquatica.state import SLOTS, Due, State


def ability(state: State, player: str, slot: int, moment: str) -> list[Due]:
    """What the top token of a slot offers at this moment, if anything."""
    stack = state.boards[player].reefs[slot - 1] if 1 <= slot <= SLOTS else ()
    return (
        [Due(player, stack[-1].effect, "reef", slot=slot, optional=True)]
        if stack and stack[-1].moment == moment
        else []
    )


def _list_neighbour_offers(state: State, player: str, slot: int) -> list[Due]:
    """A neighbour's ability acts on the location that enters. The first and last slots are not neighbours."""
    beside = [due for other in (slot - 1, slot + 1) for due in ability(state, player, other, "neighbour")]
    return [due._replace(slot=slot) for due in beside]


def is_neighbour_offer(state: State, due: Due) -> bool:
    return due.source == "reef" and due in _list_neighbour_offers(state, due.player, due.slot)


def _is_restricted(state: State, offer: Due) -> bool:
    """Return True if `offer`, of a token that acts on entering, is only for a bought or defended location."""
    return offer.effect.verb == "raise fully" and state.readings["entering-reef"] == "bought-or-defended"


def on_entering(state: State, player: str, slot: int, verb: str) -> list[Due]:
    """`verb` says how the location came: `conquer`, `buy`, `defend` or `salvage`."""
    offers = ability(state, player, slot, "enter")
    if verb not in ("buy", "defend"):
        offers = [offer for offer in offers if not _is_restricted(state, offer)]
    if verb == "conquer":
        offers += ability(state, player, slot, "conquer")
    return [*offers, *_list_neighbour_offers(state, player, slot)]


def explain_missing_raise(state: State, player: str, slot: int) -> Findings:
    if any(_is_restricted(state, offer) for offer in ability(state, player, slot, "enter")):
        text = "The reef of slot {slot} raises a location only as it is bought or received by defending."
        yield Note("reef.use/entering", text, slot=slot)


def unknown_tokens(state: State, player: str) -> Iterator[tuple[int, Reef]]:
    stacks = enumerate(state.boards[player].reefs, 1)
    return ((slot, stack[-1]) for slot, stack in stacks if stack and stack[-1].moment == "?")


def comes_with(state: State, player: str, place: int) -> list[Due]:
    return [Due(player, Effect("place reef", place), "rule")] * (state.has("reefs") and place <= len(state.reef_row))


def _placings(state: State, due: Due) -> Iterator[Move]:
    for slot, stack in enumerate(state.boards[due.player].reefs, 1):
        yield from [Move("reef", number=slot), *[Move("reef", number=slot, shown="under")] * bool(stack)]


def _check_place(state: State, due: Due, move: Move) -> Findings:
    if not 1 <= move.number <= SLOTS:
        yield Note("recruit.reef", "A board has slots 1 to 5.")
        return
    stack = state.boards[due.player].reefs[move.number - 1]
    if move.shown and not stack:
        yield Note("recruit.cover-reef", "Slot {slot} has no token to go under.", slot=move.number)
    elif move.shown and state.readings["new-reef"] == "on-top":
        yield Note(
            "recruit.cover-reef/order", "Slot {slot} has a token, and the new one would go under it.", slot=move.number
        )
    yield Ground("recruit.reef", "The token goes over one of {player}'s five slots.")
    if stack:
        yield Ground(
            "recruit.cover-reef/order" if move.shown else "recruit.cover-reef",
            "Slot {slot} already has a token.",
            slot=move.number,
        )


def _place(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    row, index, slot = state.reef_row, due.effect.n - 1, move.number
    stacks = list(state.boards[due.player].reefs)
    stack = stacks[slot - 1]
    stacks[slot - 1] = (row[index], *stack) if move.shown else (*stack, row[index])
    state.change(due.player, reefs=tuple(stacks))
    if stack:
        events.append(
            Note(
                "recruit.cover-reef",
                "Of slot {slot}'s tokens, only `{top}` now works.",
                slot=slot,
                top=stacks[slot - 1][-1],
            )
        )
    new, state.reef_deck = ending.deal(state.reef_deck, 1, lambda n: Reef(key=f"reef deck {n}"))
    state.reef_row = (*row[:index], *row[index + 1 :], *new)
    text = "The reef tokens slide left" + ", and a new one is turned up." * bool(new) + "." * (not new)
    events.append(Note("recruit.refill", text + ending.untyped(state.reef_deck)))
    if new and ending.has_run_out(state.reef_deck):
        ending.trigger(state, Note("end.reef-deck", "That is the last token of the reef deck."), events)
    return []


def _check_take(state: State, due: Due, move: Move) -> Findings:
    if not 1 <= move.number <= len(state.reef_row):
        yield Note("recruit.reef", "The row has {n:reef token}.", n=len(state.reef_row))
    yield Ground("recruit.reef", "{player} takes the token at place {n} of the row.", n=move.number)


PLACE = Doing(("reef",), _placings, _check_place, _place)
TAKE = Doing(
    ("take reef",),
    lambda state, due: (Move("take reef", number=n + 1) for n in range(len(state.reef_row))),
    _check_take,
    lambda state, due, move, events: comes_with(state, due.player, move.number),
)
