"""The decks and the supply, whose running out triggers the end; and the turns that are then left."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.seats import following
from referee.core.unknown import is_known, sketch
from referee.games.aquatica import solo_tribes
from referee.games.aquatica.findings import Ground
from referee.games.aquatica.pieces import Pile
from referee.games.aquatica.state import TRAINED, State

CORAL_IN_BOX = 70


def get_finishing_module(state: State) -> str:
    """Return the module with which the round is finished before the last turns."""
    return state.readings["finish-round"].replace("-", " ")


def iter_ending_rules(state: State) -> Iterator[str]:
    """Yield the rules, besides `end.one-more-turn`, that decide how many turns follow a trigger."""
    if len(state.players) > 1 and state.surely_has(get_finishing_module(state)):
        yield "end.finish-round"
    if state.surely_has("tribes") and solo_tribes.is_active(state):
        yield "solo.tribes/end"


def list_game_over_refusals(state: State, text: str) -> list[Note]:
    last_turns = "The round was finished, and each player has had one more turn."
    texts = {"end.finish-round": last_turns, "solo.tribes/end": "The last turn has been taken."}
    return [Note("end.one-more-turn", text), *(Note(rule, texts[rule]) for rule in iter_ending_rules(state))]


def list_last_turn_grounds(state: State) -> list[Note]:
    """Return why the player on turn still has a turn, where a module's own ending decides that."""
    if state.turns_left is None:
        return []
    text = "The end is triggered, and this is one of the turns that are left."
    return [Ground(rule, text) for rule in iter_ending_rules(state)]


def trigger(state: State, why: Note, events: list[Note]) -> None:
    if state.turns_left is not None:
        return
    count = len(state.players)
    rest_of_round = count - 1 - state.players.index(state.turn)
    if solo_tribes.is_active(state):
        state.turns_left = 1
        events += [why, Note("solo.tribes/end", "One last turn follows this one.")]
    elif state.has(get_finishing_module(state)):
        state.turns_left = rest_of_round + count
        text = "The round is finished, and then everyone has one more turn: {n:turn} after this one."
        events += [why, Note("end.finish-round", text, n=state.turns_left)]
    else:
        state.turns_left = count
        events += [why, Note("end.one-more-turn", "Everyone has one more turn, {who} last.", who=state.turn)]


def is_met(state: State) -> bool:
    """Whether the position, as typed, shows that the end has been triggered."""
    claims = Counter(player for players in state.goals.values() for player in players)
    has_reefs = state.surely_has("reefs")
    decks: list[Pile[Any]] = [
        state.location_deck,
        *[state.reef_deck if has_reefs else state.character_deck] * is_known(state.modules),
    ]
    return any(map(has_run_out, decks)) or state.coral == 0 or TRAINED in (*claims.values(), state.rival)


def pass_turn(state: State) -> None:
    state.behind = state.used = state.waiting = ()
    state.recruited_for, state.moved_on = 0, ""
    if state.turns_left == 0:
        state.step, state.turns_left = "over", None
        return
    state.turn, state.step = following(state.players, state.turn), "before"
    if state.turns_left:
        state.turns_left -= 1


def deal[T](deck: Pile[T], count: int, unknown: Callable[[int], T]) -> tuple[tuple[T, ...], Pile[T]]:
    """Cards from the top, and the rest. A deck whose size is not typed never runs out."""
    cards = deck.cards[:count]
    cards += tuple(unknown(deck.drawn + n + 1) for n in range(len(cards), count) if deck.more)
    return cards, deck._replace(cards=deck.cards[count:], drawn=deck.drawn + len(cards))


def has_run_out[T](deck: Pile[T]) -> bool:
    return not deck.cards and not deck.more


def untyped[T](deck: Pile[T]) -> str:
    return " The deck's size is not typed, so it is taken not to run out." * bool(deck.more)


def count_held_coral(state: State) -> int:
    """Return the least coral that the players can have, in their supplies and on their locations."""
    boards = state.boards.values()
    seeded_count = sum(card.coral for board in boards for card in sketch(board.slots) if card)
    return seeded_count + sum(span_of(board.coral).low for board in boards)


def is_coral_exhausted(state: State) -> bool:
    return (state.coral, state.reserve) == (0, 0) or count_held_coral(state) >= CORAL_IN_BOX


def take_coral(state: State, events: list[Note]) -> bool:
    """One from the supply or, once that is gone, the reserve. False when both are."""
    if is_coral_exhausted(state):
        text = "The supply and the reserve are both gone, so there is no coral to take."
        events.append(Note("end.coral/reserve", text))
        return False
    if state.coral is None:
        events.append(Note("end.coral", "The coral supply is not typed, so it is taken not to run out."))
        return True
    if state.coral:
        state.coral -= 1
        if not state.coral:
            trigger(
                state,
                Note("end.coral", "That is the last coral of the supply. The reserve serves from now on."),
                events,
            )
        return True
    state.reserve -= 1
    events.append(Note("end.coral", "The supply is gone, so the coral comes from the reserve."))
    return True


def gain_coral(state: State, player: str, why: Note, events: list[Note]) -> None:
    later: list[Note] = []
    if take_coral(state, later):
        state.change(player, coral=state.boards[player].coral + 1)
        events.append(why)
    events += later
