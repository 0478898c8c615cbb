"""What random games and the conformance suite need in order to probe Aquatica."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from referee.core.readings import Readings
from referee.core.simulate import of_one_kind
from referee.games.aquatica import listing, mantas
from referee.games.aquatica.effects import NOTHING, Effect
from referee.games.aquatica.library import practice_names
from referee.games.aquatica.measures import GOALS
from referee.games.aquatica.move import ACCEPT, END, PASS, SCOUT, Move
from referee.games.aquatica.pieces import Manta
from referee.games.aquatica.state import ROWS, SLOTS, State

_WEIGHTS = {
    "end": 1,
    "pass": 0.2,
    "scout": 1,
    "claim": 20,
    "conquer": 15,
    "buy": 15,
    "hire": 15,
    "spend coral": 1,
    "cash": 0.3,
}


def candidates(state: State, chance: Random) -> Iterator[Move]:
    board = state.boards[state.turn]
    names = [*board.hand.cards, *board.discards.cards, *state.characters, *practice_names("king")]
    slots = range(1, SLOTS + 2)
    yield from (SCOUT, ACCEPT, END, Move("spend coral"), *[PASS] * bool(state.due))
    yield from (
        Move(verb, name)
        for name in dict.fromkeys(chance.sample(names, 6))
        for verb in ("play", "discard", "take back", "pick")
    )
    yield from (
        Move(verb, number=slot)
        for slot in slots
        for verb in ("exploit", "score", "seed", "reef", "use reef", "take reef", "place", "cash", "salvage")
    )
    yield from (Move(verb, number=slot, by=by) for slot in slots for by in (1, 2, 3) for verb in ("raise", "copy"))
    yield from (
        Move(verb, row, n)
        for row in ROWS
        for n in chance.sample(range(1, 7), 3)
        for verb in ("conquer", "buy", "defend", "trim")
    )
    yield from (Move("recruit", name) for name in {*state.characters, "anglerfish"})
    yield from (Move(verb, name) for name in state.tribes for verb in ("hire", "use"))
    yield from (Move(verb, name) for name in (*state.goals, chance.choice(list(GOALS))) for verb in ("claim", "rival"))
    # While another player has a manta to tire, `flip` is taken to mean that.
    verb = "tire" if any(move.verb == "tire" for move in listing.legal_moves(state)) else "flip"
    player = state.due[0].player if verb == "tire" else state.turn
    yield from (
        Move(verb, manta=name) for name in (*mantas.ready_names(state, player), Manta(Effect("power", 9), "", None))
    )


def pick(moves: Sequence[Move], chance: Random) -> Move:
    """The kind of move first. An even choice would end most turns with nothing bought."""
    alike: list[Move] = of_one_kind(moves, chance, _WEIGHTS, 5)
    return chance.choice(alike)


def can_end(readings: Readings) -> bool:
    return True


def census(state: State) -> Counter[str]:
    boards = state.boards.values()
    in_rows = [card for row in ROWS for _, card in state.filled(row)]
    waiting = [*in_rows, *state.location_deck.cards, *state.location_discards.cards]
    owned = [card for player in state.players for _, card in state.filled(player)]
    characters = [
        *state.characters,
        *state.character_deck.cards,
        *state.kings,
        *state.gone,
        *[state.playing] * bool(state.playing),
    ]
    characters += [name for board in boards for name in (*board.hand.cards, *board.discards.cards)]
    to_win = sum(card.manta != NOTHING for card in (*waiting, *(card for card in owned if card.depths)))
    on_tracks = sum(
        name in state.players for names in (*state.goals.values(), *state.tribes.values()) for name in names
    )
    return Counter(characters) + Counter(
        location=len(waiting) + len(owned) + sum(len(board.scored.cards) for board in boards),
        manta=to_win
        + on_tracks
        + sum(bool(card.defender) for card in in_rows)
        + sum(len(board.mantas.cards) for board in boards),
        coral=(state.coral or 0)
        + state.reserve
        + sum(card.coral for card in owned)
        + sum(board.coral for board in boards),
        reef=len(state.reef_row)
        + len(state.reef_deck.cards)
        + sum(len(stack) for board in boards for stack in board.reefs),
    )
