"""Putting a manta on a goal, a tribe or a location: which one goes, and whether it may."""

from collections.abc import Callable, Iterator
from functools import partial

from referee.core.notes import Note
from referee.core.unknown import sketch
from referee.games.aquatica.effects import UNKNOWN
from referee.games.aquatica.findings import Assumed, Findings
from referee.games.aquatica.mantas import KINDS, Mantas, matching, shortest_name
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import FIFTH, TURN_ORDER, Manta, ask
from referee.games.aquatica.state import TRAINED, State

ANY = Manta(UNKNOWN, "", None)


def _to_place(mantas: Mantas, wanted: Manta, wild_before_fifth: bool = False) -> int | None:
    """A trained one before a wild one, and a tired one before a ready one, as any player would choose."""
    found = [i for i in matching(mantas, wanted) if mantas[i].kind != "fifth" or wanted.face in (FIFTH.face, UNKNOWN)]

    def rank(index: int) -> tuple[int, bool, bool, int]:
        manta = mantas[index]
        kind_rank = len(KINDS) if wild_before_fifth and manta.kind == "fifth" else KINDS.index(manta.kind)
        return kind_rank, wanted.face not in (manta.face, UNKNOWN), not manta.tired, -index

    return min(found, key=rank, default=None)


def _guards(state: State, player: str) -> list[str]:
    return [card.guard.kind for row in state.rows.values() for card in sketch(row) if card and card.defender == player]


def guards_with_fifth(state: State, player: str) -> bool:
    return "fifth" in _guards(state, player)


def placed(state: State, player: str, on_tribes: bool = True) -> int:
    """The player's trained mantas on the main board. Under one reading, some of those on tribes may be wild."""
    tracks = [*state.goals.values(), *(state.tribes.values() if on_tribes else ())]
    return _guards(state, player).count("trained") + sum(player in names for names in tracks)


def choose_manta(state: State, player: str, wanted: Manta | None, wild_before_fifth: bool = False) -> Manta | None:
    """Return the manta of `player` that a move naming `wanted`, or none, would place."""
    mantas = state.boards[player].mantas.cards
    index = _to_place(mantas, wanted or ANY, wild_before_fifth)
    return None if index is None else mantas[index]


def place_names(state: State, player: str, wild_before_fifth: bool = False) -> Iterator[Manta | None]:
    """None, for the manta that goes when a move names none; then each other one."""
    mantas = state.boards[player].mantas.cards
    usual = choose_manta(state, player, None, wild_before_fifth)
    yield None
    others = (manta for manta in mantas if manta.kind != "maybe" and usual and manta[:3] != usual[:3])
    choose = partial(_to_place, wild_before_fifth=wild_before_fifth)
    yield from dict.fromkeys(shortest_name(mantas, manta, choose) for manta in others)


def check_placing(
    state: State, player: str, move: Move, rule: str, takes_wild: Callable[[], bool], takes_fifth: bool = False
) -> Findings:
    pile = state.boards[player].mantas
    manta = choose_manta(state, player, move.manta)
    if (not manta or manta.kind == "fifth") and not (manta and takes_fifth) and takes_wild():
        manta = choose_manta(state, player, move.manta, wild_before_fifth=True)
        if pile.more and (not manta or manta.kind == "fifth") and (move.manta or ANY).kind in ("", "wild"):
            pile.ask_size(1)
    if manta and manta.kind == "fifth" and not takes_fifth:
        yield Note("setup.fifth-manta", "That would place {player}'s fifth manta.")
    elif move.manta and not manta:
        yield Note(rule, "{player} has no such manta.")
    elif not manta:
        yield Note(rule, "{player} has no {kind}manta to place.", kind="trained " * (not takes_wild()))
    elif manta.kind in ("wild", "maybe", TURN_ORDER) and not takes_wild():
        kind = "turn-order" if manta.kind == TURN_ORDER else "wild"
        yield Note(rule, f"That is a {kind} manta." if move.manta else "{player} has no trained manta to place.")
    else:
        manta.is_wild((move.manta or ANY).face)
        if not move.manta and len({other.face for other in pile.cards}) > 1 and manta.face != UNKNOWN:
            yield Assumed("{player} places the manta `{manta}`. To pick another, add `with` and its face.", manta=manta)
        return
    if not move.manta:
        yield from assume_no_more_trained(state, player)


def assume_no_more_trained(state: State, player: str) -> Findings:
    if placed(state, player) < TRAINED:
        yield Assumed("{player}'s `mantas` are taken to be all that {player} has. If there are more, add `others`.")


def give_up(state: State, player: str, wanted: Manta | None, wild_before_fifth: bool = False) -> Manta:
    pile = state.boards[player].mantas
    index = _to_place(pile.cards, wanted or ANY, wild_before_fifth)
    assert index is not None
    state.change(player, mantas=pile.without(index))
    return pile.cards[index]


def ask_who_is_on(state: State, tribe: str) -> None:
    ask(f"Who has a manta on {state.library[tribe]}?", f"tribes: {tribe}", ["none", *state.players])
