"""From a state to a file's lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, groupby

from referee.core.counts import MAX_PIECES
from referee.core.game import Field, Fields
from referee.core.unknown import is_known, typed
from referee.core.words import counted
from referee.games.aquatica.arrivals import serialize_arrival_details
from referee.games.aquatica.effects import UNKNOWN
from referee.games.aquatica.move import FLIPPED
from referee.games.aquatica.pieces import Location, Manta, Pile, Reef, is_named
from referee.games.aquatica.state import CHARACTER_ROW, OPEN, Board, Due, Row, State
from referee.games.aquatica.turn_lines import TYPE_BOUND, spell_due


def _count_runs(words: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Yield each run of equal words with its length, split at the largest count that a file may give."""
    return ((word, len(part)) for word, run in groupby(words) for part in batched(run, MAX_PIECES, strict=False))


def _runs(words: Iterable[str], noun: str) -> list[str]:
    """Several in a row that are not known go as a count."""
    groups = _count_runs(words)
    return [text for word, count in groups for text in ([counted(count, noun)] if word == "?" else [word] * count)]


def _list(items: Sequence[str], more: object) -> str:
    return ", ".join([*items, *["others"] * bool(more)]) if items else "?" if more else "none"


def characters(pile: Pile[str]) -> str:
    return _list(_runs((name if is_named(name) else "?" for name in pile.cards), "card"), pile.more)


def mantas(pile: Pile[Manta]) -> str:
    groups = _count_runs(map(str, pile.cards))
    faceless = ("trained", "wild", "trained tired", "wild tired")
    return _list(
        [item for text, n in groups for item in ([f"{n} {text}"] if text in faceless else [text] * n)], pile.more
    )


def _locations(pile: Pile[Location]) -> Field:
    lines = _runs(map(str, pile.cards), "card")
    return (
        _list(lines, pile.more)
        if not lines or (len(lines) == 1 and lines[0][0].isdigit() and not pile.more)
        else [*lines, *["others"] * bool(pile.more)]
    )


def _slots(row: Row, reefs: Sequence[tuple[Reef, ...]] = ()) -> Field:
    if not is_known(row):
        return "?"
    tokens = [[f"reef({token})" for token in stack] for stack in reefs] or [[] for _ in row]
    lines = [", ".join([str(card) if card else "empty", *stack]) for card, stack in zip(row, tokens, strict=True)]
    while lines and lines[-1] == "empty":
        lines.pop()
    return lines


def _board(board: Board) -> Fields:
    fields: Fields = {
        "hand": characters(board.hand),
        "discards": characters(board.discards),
        "mantas": mantas(board.mantas),
        "scored": _locations(board.scored),
    }
    rest: Fields = {
        "locations": _slots(board.slots, board.reefs),
        "coral": str(board.coral),
        "king": str(board.king).replace("-1", "none"),
    }
    return {key: value for key, value in fields.items() if value != "?"} | {
        key: value for key, value in rest.items() if value not in ([], "0")
    }


def _tracks(state: State, key: str) -> Field:
    tracks: dict[str, tuple[str, ...]] = getattr(state, key)
    lines = {name: "?" if name in state.unseen else ", ".join(players) or "none" for name, players in tracks.items()}
    lines |= {name: FLIPPED for name in tracks if name in state.flipped_tribes}
    return lines if key not in state.unseen else lines | {"others": "?"} if lines else "?"


def _modules(state: State) -> str:
    if not is_known(state.modules):
        return "?"
    return _list(state.modules, not state.told_modules) if state.modules or state.told_modules else ""


def _turn(state: State) -> Fields:
    step = typed(state.step)
    is_unnamed = state.due == (Due(typed(state.turn), UNKNOWN, "card"),)
    recruited = {-1: "?" * (step != OPEN), 0: "0" * (step == OPEN)}.get(state.recruited_for, str(state.recruited_for))
    return {
        "turn": typed(state.turn),
        "step": step,
        "playing": "?" if is_unnamed else state.playing,
        "due": [] if is_unnamed else list(map(spell_due, state.due)),
        "gathered": list(map(spell_due, state.pool)),
        "exploited": ", ".join(f"{slot}{TYPE_BOUND * (slot in state.type_bound_slots)}" for slot in state.exploited),
        "conquered": str(state.conquered_slot or ""),
        "just won": ", ".join("unknown" if face == UNKNOWN else str(face) for face in state.won_faces),
        "has recruited": state.recruited_kind,
        "used": ", ".join(state.used),
        "gone past": list(map(spell_due, state.behind)),
        "left over": "yes" * state.left_over,
        "moved on": state.moved_on,
        "recruited for": recruited,
        "waiting goals": ", ".join(map(" ".join, state.waiting)),
        "turns left": "" if state.turns_left is None else typed(state.turns_left),
        "kings": characters(Pile(state.kings)) * bool(state.kings),
    }


def write(state: State) -> Fields:
    library, own = state.library, state.library.written()
    row = [name if is_named(name) else "?" for name in state.characters]
    tokens = list(map(str, state.reef_row))
    decks: Fields = {
        "character deck": characters(state.character_deck),
        "reef deck": _list(_runs(map(str, state.reef_deck.cards), "token"), state.reef_deck.more),
        "location deck": _locations(state.location_deck),
    }
    fields: Fields = {
        "players": ", ".join(state.players),
        "modules": _modules(state),
        "complete": "yes" * state.complete,
        "cards": ({"practice": "yes", **own} if own else "practice") if library.practice else own,
        **_turn(state),
        "characters": _list(row, False) * (row != ["?"] * CHARACTER_ROW),
        "reef row": _list(tokens, False)
        * (tokens != ["?"] * CHARACTER_ROW and (bool(tokens) or state.surely_has("reefs"))),
        "top row": _slots(state.rows["top"]),
        "bottom row": _slots(state.rows["bottom"]),
        "goals": _tracks(state, "goals"),
        "tribes": _tracks(state, "tribes"),
        "rival mantas": str(state.rival or ""),
        "coral supply": "" if state.coral is None else str(state.coral),
        "coral reserve": str(state.reserve) * (state.reserve != 10),
        "boards": {player: _board(board) for player, board in state.boards.items()},
        **{key: value for key, value in decks.items() if value != "?"},
        "location discards": _locations(state.location_discards) if state.location_discards[:2] != ((), ()) else "",
        "out of the game": characters(Pile(state.gone)) * bool(state.gone),
        **serialize_arrival_details(state),
    }
    return {key: value for key, value in fields.items() if value}
