"""Which of a player's mantas a move means, and the ways to name each."""

from collections.abc import Callable
from functools import lru_cache

from referee.core.errors import BadInput
from referee.core.notes import Loss, Note
from referee.core.unknown import typed
from referee.games.aquatica.doing import Doing
from referee.games.aquatica.effects import UNKNOWN, Effect
from referee.games.aquatica.findings import Assumed, Findings, Ground, Presumed, Proper
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import FIFTH, TURN_ORDER, Manta
from referee.games.aquatica.state import Due, State

Mantas = tuple[Manta, ...]
Chooser = Callable[[Mantas, Manta], int | None]

KINDS = ("trained", "fifth", "wild", TURN_ORDER, "maybe")


def matching(mantas: Mantas, wanted: Manta) -> list[int]:
    """Those with the very face first, then those whose face is not typed, then those that offer it as one of two."""
    face = wanted.face
    either = Effect("either", face.n) if face.is_resource and not face.what else face
    ranked = [
        (
            0 if face == manta.face else 1 if manta.face == UNKNOWN and manta.kind != "maybe" else 2,
            KINDS.index(manta.kind),
            index,
        )
        for index, manta in enumerate(mantas)
        if (manta.face in (face, either, UNKNOWN) or face == UNKNOWN)
        and wanted.kind in ("", manta.kind, "wild" if manta.kind in ("maybe", TURN_ORDER) else "")
        and wanted.tired in (None, manta.tired)
    ]
    return [index for *_, index in sorted(ranked)]


def _ready(mantas: Mantas, wanted: Manta) -> int | None:
    return next((index for index in matching(mantas, wanted) if not mantas[index].tired), None)


def shortest_name(mantas: Mantas, manta: Manta, choose: Chooser) -> Manta:
    """The shortest way to ask for this manta."""
    face = UNKNOWN if manta.kind == "fifth" else manta.face
    kinds = [manta.kind] if face == UNKNOWN else ["", manta.kind]
    names = [Manta(face, kind, tired) for tired in (None, manta.tired) for kind in kinds]
    return next(
        (name for name in names if (i := choose(mantas, name)) is not None and mantas[i][:3] == manta[:3]), names[-1]
    )


@lru_cache(maxsize=4096)
def flip_name(mantas: Mantas, manta: Manta) -> Manta:
    return shortest_name(mantas, manta, _ready)


def ready_names(state: State, player: str) -> list[Manta]:
    mantas = state.boards[player].mantas.cards
    return list(dict.fromkeys(flip_name(mantas, m) for m in mantas if not m.tired and m.kind != "maybe"))


def _unlisted(state: State, player: str, wanted: Manta) -> Manta | None:
    """A manta that only the move shows, where the list has room for others."""
    pile = state.boards[player].mantas
    if not pile.more or wanted.tired:
        return None
    if wanted.kind == "fifth":
        return FIFTH if state.has("reefs") and all(manta.kind != "fifth" for manta in pile.cards) else None
    if wanted.kind == TURN_ORDER:
        is_unlisted = not state.surely_lacks("turn order mantas") and all(m.kind != TURN_ORDER for m in pile.cards)
        return Manta(wanted.face, TURN_ORDER) if is_unlisted else None
    return Manta(wanted.face, "wild") if wanted.kind != "trained" and wanted.face != UNKNOWN else None


def to_flip(state: State, player: str, move: Move, rule: str) -> tuple[list[Note], Manta | None]:
    """The ready manta that a `flip` or `tire` names."""
    assert move.manta
    held, wanted = state.boards[player].mantas.cards, move.manta
    ready = [held[index] for index in matching(held, wanted) if not held[index].tired]
    manta = ready[0] if ready else _unlisted(state, player, wanted)
    if manta is None:
        text = "{player} has no such manta, only {all}." if held else "{player} has no manta."
        return [
            Note(rule, "{player}'s manta for that is tired." if matching(held, wanted) else text, all=list(held))
        ], None
    manta.is_wild(wanted.face)
    if not ready or (manta.face == UNKNOWN != wanted.face):
        shown = Presumed("{player} is taken at their word, and to use a ready {kind} manta.", kind=manta.kind)
        return [shown], manta._replace(face=wanted.face) if ready else manta
    if wanted.face == UNKNOWN != manta.face and len({other.face for other in ready}) > 1:
        raise BadInput(f"`{move}` fits more than one manta.", f"Give its face, as in `{move} {manta.face}`.")
    found: list[Note] = [Proper(move._replace(manta=flip_name(held, manta)))]
    if manta.kind == "wild" and Manta()[:3] in [other[:3] for other in ready]:
        trained = move._replace(manta=wanted._replace(kind="trained"))
        found.append(
            Assumed("That is the wild manta. For a trained one whose face is not typed, say `{move}`.", move=trained)
        )
    return found, manta


def flip(state: State, player: str, move: Move) -> Manta:
    assert move.manta
    pile, manta = state.boards[player].mantas, to_flip(state, player, move, "")[1]
    assert manta
    index = _ready(pile.cards, move.manta)
    index = len(pile.cards) if index is None else index
    state.change(
        player, mantas=pile._replace(cards=(*pile.cards[:index], manta._replace(tired=True), *pile.cards[index + 1 :]))
    )
    return manta


def receive_manta(state: State, player: str, manta: Manta) -> None:
    """Add a manta that a location gives to the reserve of `player`."""
    state.change(player, mantas=state.boards[player].mantas.plus(manta))
    if typed(state.step) == "main" and player == state.turn and not manta.face.is_resource:
        state.won_faces += (manta.face,)


def ready_all(state: State, player: str) -> None:
    pile = state.boards[player].mantas
    state.change(player, mantas=pile._replace(cards=tuple(manta._replace(tired=False) for manta in pile.cards)))


def ready_mantas(state: State, due: Due, events: list[Note]) -> list[Due]:
    ready_all(state, due.player)
    events.append(
        Note("card.all-effects", "All of {player}'s mantas are made ready.", player=due.player, basis=state.basis(due))
    )
    return []


def tire_others(state: State, due: Due, events: list[Note]) -> list[Due]:
    return state.for_opponents(due, Effect("tire"))


def _check_tire(state: State, due: Due, move: Move) -> Findings:
    yield from to_flip(state, due.player, move, "icon.tire-others")[0]
    yield Ground("icon.tire-others", "{player} must tire one ready manta.")


def _tire(state: State, due: Due, move: Move, events: list[Note]) -> list[Due]:
    manta = flip(state, due.player, move)
    events.append(
        Loss("icon.tire-others", "{player} tires the manta `{manta}`, for nothing.", player=due.player, manta=manta)
    )
    return []


TIRE = Doing(
    ("tire",),
    lambda state, due: (Move("tire", manta=name) for name in ready_names(state, due.player)),
    _check_tire,
    _tire,
    pile="mantas",
)
