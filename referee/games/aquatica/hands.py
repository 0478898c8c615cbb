"""Characters between a player's hand, the table and their discards."""

from collections.abc import Iterable, Iterator

from referee.core.notes import Loss, Note
from referee.games.aquatica import copies, mantas, solo
from referee.games.aquatica.doing import Doing, Price
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import Findings, Ground, Presumed
from referee.games.aquatica.move import UNSEEN, Move
from referee.games.aquatica.pieces import Pile, is_all_named, is_named
from referee.games.aquatica.state import Due, State

MATRONA = "matrona"


def _unnamed(pile: Pile[str]) -> list[int]:
    return [index for index, name in enumerate(pile.cards) if not is_named(name)]


def _strangers(state: State, player: str, where: str) -> int:
    """How many of a pile's unnamed cards can be other than Matrona, who is always in the hand."""
    pile: Pile[str] = getattr(state.boards[player], where)
    return len(_unnamed(pile)) - (where == "hand" and MATRONA not in pile.cards)


def _by_number(state: State, pile: Pile[str], name: str) -> list[int]:
    """Where the pile has a king that goes by its number alone, and could be this one."""
    if name == UNSEEN or (card := state.library[name]).kind != "king":
        return []
    return [
        index
        for index, other in enumerate(pile.cards)
        if copies.is_king_number(other) and card.king in (0, state.library[other].king)
    ]


def is_in_hand(state: State, player: str, name: str) -> bool:
    """Return True if the hand of `player` lists `name`, or a king's number that could stand for it."""
    hand = state.boards[player].hand
    return name in hand.cards or bool(_by_number(state, hand, name))


def names_in(state: State, player: str, where: str) -> list[str]:
    pile: Pile[str] = getattr(state.boards[player], where)
    surely = [MATRONA] * (where == "hand" and not is_all_named(pile))
    return list(dict.fromkeys([*filter(is_named, pile.cards), *surely]))


def check_holds(state: State, player: str, name: str, where: str, rule: str) -> Findings:
    board = state.boards[player]
    pile, other = (board.hand, board.discards) if where == "hand" else (board.discards, board.hand)
    if name in names_in(state, player, where):
        return
    if name == UNSEEN:
        if _strangers(state, player, where) < 1:
            yield (
                Presumed("{player} is taken to have such a card.")
                if pile.more
                else Note(rule, "{player}'s {where} has no card that is not typed. Name one.", where=where)
            )
        return
    card = state.library[name]
    if refusals := list(copies.check_in_game(state, card)):
        yield from refusals
        return
    numbered_king = next((pile.cards[index] for index in _by_number(state, pile, name)), "")
    may_hide = pile.more or _strangers(state, player, where) > 0 or numbered_king
    if may_hide and name != MATRONA and copies.could_own(state, player, card, numbered_king):
        yield Presumed("{card} is taken to be in {player}'s {where}.", card=card, where=where)
    else:
        discarded = ", but in the discards" * (where == "hand" and other.cards[-1:] == (name,))
        yield Note(rule, "{card} is not in {player}'s {where}{but}.", card=card, where=where, but=discarded)


def take_out(state: State, player: str, name: str, where: str) -> str:
    pile: Pile[str] = getattr(state.boards[player], where)
    indexes = (
        [index for index, other in enumerate(pile.cards) if other == name]
        or _by_number(state, pile, name)
        or _unnamed(pile)
    )
    if indexes:
        state.change(player, **{where: pile.without(indexes[-1])})
    if name != UNSEEN:
        return name
    return pile.cards[indexes[-1]] if indexes else f"?{player} {where} {len(pile.cards) + 1}"


def check_play(state: State, player: str, move: Move) -> Findings:
    yield from check_holds(state, player, move.name, "hand", "turn.one-card")
    yield Ground(
        "turn.one-card",
        "{card} is the first character that {player} plays on this turn.",
        card=state.library[move.name],
    )


def effects_of(player: str, name: str, effects: Iterable[Effect]) -> list[Due]:
    return [Due(player, effect, "card", name) for effect in effects]


def begin(state: State, name: str, events: list[Note]) -> list[Due]:
    """Start the main action with this card."""
    player, card = state.turn, state.library[name]
    state.step, state.playing, state.behind = "main", name, ()
    state.change(player, king=state.boards[player].king or card.king)
    discards = state.boards[player].discards.cards
    top = state.library[discards[-1]] if discards and is_named(discards[-1]) else None
    first: list[Due] = []
    if top and top.delayed:
        text = "{top} tops {player}'s discards, so its delayed effect comes first."
        events.append(Note("card.delayed", text, top=top, player=player, basis=top.basis))
        first = effects_of(player, top.name, top.delayed)
    return first + effects_of(player, name, card.effects)


def play(state: State, move: Move, events: list[Note]) -> list[Due]:
    return begin(state, take_out(state, state.turn, move.name, "hand"), events)


def finish(state: State, events: list[Note]) -> None:
    """End the main action."""
    name, player, board = state.playing, state.turn, state.boards[state.turn]
    state.step, state.playing, state.pool, state.exploited, state.left_over = "after", "", (), (), False
    state.type_bound_slots, state.won_faces, state.conquered_slot, state.recruited_kind = (), (), 0, ""
    if not name:
        return
    card = state.library[name]
    if card.once:
        state.gone += (name,)
        events.append(Note("card.discard/once", "{card} leaves the game.", card=card, basis=card.basis))
    else:
        state.change(player, discards=board.discards.plus(name))
        events.append(Note("card.discard", "{card} goes face up on {player}'s discards.", card=card, player=player))


def take_back_all(state: State, due: Due, events: list[Note]) -> list[Due]:
    hand, discards = state.boards[due.player][:2]
    more = tuple(dict.fromkeys(hand.more + discards.more))
    state.change(due.player, hand=Pile(hand.cards + discards.cards, more), discards=Pile())
    if due.effect.verb != "recall":
        events.append(Note("icon.take-back", "All of {player}'s discards return to the hand.", player=due.player))
    return []


def recall(state: State, due: Due, events: list[Note]) -> list[Due]:
    take_back_all(state, due, events)
    if state.playing == due.name != "":
        state.change(due.player, hand=state.boards[due.player].hand.plus(due.name))
        state.playing = ""
    mantas.ready_all(state, due.player)
    text = "{player}'s discards return to the hand, and so does this card. All {player}'s mantas are made ready."
    events.append(Note("matrona.recall", text, player=due.player))
    return [*[Due(due.player, Effect("remove leftmost"), "rule")] * (len(state.players) == 2), *solo.rival_moves(state)]


def _choices(state: State, due: Due, verb: str, where: str) -> Iterator[Move]:
    unseen = [UNSEEN] * (verb != "play" and _strangers(state, due.player, where) > 0)
    return (Move(verb, name) for name in (*names_in(state, due.player, where), *unseen))


def _check_discard(state: State, due: Due, move: Move) -> Findings:
    if move.name != UNSEEN and state.library[move.name].has("recall"):
        yield Note("matrona.recall/kept", "{card} is never discarded.", card=state.library[move.name])
    yield from check_holds(state, due.player, move.name, "hand", "card.all-effects")


def _discard(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    name = take_out(state, due.player, move.name, "hand")
    state.change(due.player, discards=state.boards[due.player].discards.plus(name))
    card = state.library[name] if is_named(name) else "a character"
    kind = Note if due.player == state.turn else Loss
    events.append(kind("card.all-effects", "{player} discards {card}.", player=due.player, card=card))
    return due.left(1)


def _check_take_back(state: State, due: Due, move: Move) -> Findings:
    yield from check_holds(state, due.player, move.name, "discards", "icon.take-back")
    yield Ground("icon.take-back", "The character is in {player}'s discards.")


def _take_back(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    name = take_out(state, due.player, move.name, "discards")
    state.change(due.player, hand=state.boards[due.player].hand.plus(name))
    events.append(Note("icon.take-back", "It returns to {player}'s hand.", player=due.player))
    return due.left(1)


def _name_discard(state: State, player: str, pile: Pile[str], name: str) -> None:
    """Record that `name` is in `pile`: as the king that goes by a number, or else at the bottom."""
    if indexes := _by_number(state, pile, name):
        cards = tuple(name if index == indexes[0] else other for index, other in enumerate(pile.cards))
    else:
        unnamed = _unnamed(pile)
        cards = (name, *(pile.without(unnamed[0]) if unnamed else pile).cards)
    state.change(player, discards=Pile(cards, pile.more))


def _replay(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    card = state.library[move.name]
    events.append(
        Note("card.effect-order", "{card} is played from the discards, within the same main action.", card=card)
    )
    if card.once and state.readings["replayed-once-card"] == "leaves":
        state.gone += (take_out(state, due.player, move.name, "discards"),)
        events.append(Note("card.discard/replayed", "{card} leaves the game.", card=card, basis=card.basis))
    elif move.name not in (pile := state.boards[due.player].discards).cards:
        _name_discard(state, due.player, pile, move.name)
    return effects_of(due.player, move.name, card.effects)


DISCARD = Doing(("discard",), lambda s, due: _choices(s, due, "discard", "hand"), _check_discard, _discard, pile="hand")
TAKE_BACK = Doing(
    ("take back",),
    lambda s, due: _choices(s, due, "take back", "discards"),
    _check_take_back,
    _take_back,
    pile="discards",
)
REPLAY = Doing(
    ("play",),
    lambda state, due: _choices(state, due, "play", "discards"),
    lambda state, due, move: check_holds(state, due.player, move.name, "discards", "effect.source"),
    _replay,
    lambda state, due, move: Price(
        due.effect.n, "coins", "card.all-effects", f"playing {state.library[move.name]} again"
    ),
)
