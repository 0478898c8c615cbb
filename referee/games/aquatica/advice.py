"""What a refused player may have wanted, and how the list of moves is laid out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from referee.core.game import Attempt, Nearness
from referee.core.seats import is_left_out, read_player
from referee.core.unknown import Question
from referee.games.aquatica import decisions, goals, hands, listing, pool, preparation, turn, ways
from referee.games.aquatica.applying import apply
from referee.games.aquatica.judge import judge
from referee.games.aquatica.move import UNSEEN, Move
from referee.games.aquatica.pieces import is_all_named
from referee.games.aquatica.state import OPEN, ROWS, State

_HEADINGS = {
    **dict.fromkeys(("play", "pick", "discard", "take back"), ("Characters", "hand")),
    **dict.fromkeys(("flip", "tire"), ("Mantas", "mantas")),
    **dict.fromkeys(("recruit", "take reef"), ("The character row", "characters")),
    **dict.fromkeys(("hire", "use", "spend coral", "cash"), ("Tribes", "tribes")),
    **dict.fromkeys(("claim", "rival"), ("Goals", "goals")),
    **dict.fromkeys(("end", "pass", "scout", "accept", "salvage"), ("The turn", "")),
}


def _is_public(state: State, move: Move) -> bool:
    """A suggestion is read by the whole table, so it names no card of a hand but Matrona."""
    if move.verb not in ("play", "discard", "take back", "pick"):
        return move.verb != "cash"
    return move.name in (hands.MATRONA, UNSEEN) or (
        move.verb != "discard" and state.boards[state.turn].discards.cards[-1:] == (move.name,)
    )


def _payments(state: State) -> Iterator[tuple[Move, list[Move]]]:
    """Each thing that the payment in hand could take, with the best way to pay for it."""
    paying = decisions.payments(state)
    with suppress(Question):
        for move, price in decisions.prices(state, paying[0]) if paying else ():
            with suppress(Question):
                yield from ((move, way) for way in ways.best_ways(state, price)[:1])


def _iter_prepared_routes(state: State, move: Move, can_precede_card: bool) -> Iterator[tuple[Move, ...]]:
    """Yield the moves that reach `move` by an effect that is used first, if there are any."""
    with suppress(Question):
        for due in decisions.payments(state)[:1]:
            for price in (price for target, price in decisions.prices(state, due) if target[:3] == move[:3]):
                search = preparation.search_preparation(state, price)
                if search.moves and search.is_within_action != can_precede_card:
                    yield (*search.moves, move)


def instead(state: State, attempt: Attempt[Move]) -> Iterator[str]:
    named, wanted = attempt
    is_untold = is_left_out(state.turn)
    if named and is_untold:
        state = apply(state, Move("take turn", named), [])
    stage = judge(state, attempt).state
    is_supposed = state.step == OPEN and stage.playing
    start = [Move("play", stage.playing)] if is_supposed else []

    def spelled(*moves: Move) -> str:
        player = turn.decider(state, moves[0])
        return f"{player}: " * bool(named and (named != player or is_untold)) + ways.spell_way(list(moves))

    routes = [(*start, *way, move) for move, way in _payments(stage if stage.turn == state.turn else state)]
    moves = [move for move in listing.legal_moves(state) if _is_public(state, move)]
    direct_routes = [way for way in routes if way[-1][:3] == wanted[:3]]
    yield from (spelled(*way) for way in direct_routes or _iter_prepared_routes(stage, wanted, bool(is_supposed)))
    yield from (
        spelled(move) for move in sorted(moves, key=lambda m: m.number != wanted.number) if move.verb == wanted.verb
    )
    yield from (spelled(*way) for way in sorted(routes, key=len))
    yield from map(spelled, sorted(moves, key=lambda m: (m.verb in ("flip", "exploit", "claim"), m.verb == "pass")))


def piece(state: State, move: Move) -> tuple[str, Sequence[str]]:
    if move.verb in _HEADINGS:
        return _HEADINGS[move.verb][0], _HEADINGS[move.verb][1:]
    if move.name in ROWS:
        return f"The {move.name} row", [move.name, f"{move.name} {move.number}"]
    return "Slots", [f"slot {move.number}"]


def unlisted(state: State) -> list[str]:
    if state.step in ("over", "draft"):
        return []
    # An unknown turn, step or module is asked about before anything is listed.
    listing.legal_moves(state)
    payable = list(_payments(state))
    notes = [
        f"{question} More moves may be legal, depending on that." for question in listing.survey(state).questions[:2]
    ]
    notes += [
        f"Within reach: `{ways.spell_way([*way, move])}`" for move, way in payable if way and _is_public(state, move)
    ]
    if pool.is_binding(state.pool) and not notes and not payable:
        notes.append("Nothing that is typed can be paid for with what has been given up, so that should be undone.")
    board = state.boards[state.turn]
    if state.step not in ("main", "after") and not is_all_named(board.hand):
        notes.append(f"Type {state.turn}'s `hand` to list its characters.")
    if state.due and state.due[0].effect.verb == "?":
        notes.append("Describe the card under `cards` to list what it allows.")
    if state.pool and any(manta.face.verb == "?" and not manta.tired for manta in board.mantas.cards):
        notes.append(f"Type the faces of {state.turn}'s `mantas` to list them.")
    return notes + [
        f"Goal {near.goal} ({near.status}): {near.text}"
        for near in goals.nearness(state, state.turn)
        if near.status != "claimed"
    ]


def nearness(state: State, player: str | None) -> tuple[str, list[Nearness]]:
    who = read_player(state.players, player) if player else str(state.turn)
    return who, list(goals.nearness(state, who))
