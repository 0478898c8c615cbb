"""Which of a player's explorers can be lost before that player's next turn, and how each gets to safety."""

from collections.abc import Iterator
from fractions import Fraction

from referee.core.errors import BadInput
from referee.core.outlook import Exposure, Outlook, Threat
from referee.core.unknown import is_known, typed
from referee.core.words import counted, listed
from referee.games.survive import secrets
from referee.games.survive.board import ISLAND
from referee.games.survive.pieces import BACKS_UNDER, SEA, TERRAINS, TILE, UNTYPED
from referee.games.survive.state import MORE, OPEN, State
from referee.games.survive.threats import escape, hunting, marking
from referee.games.survive.threats.turns import Turn, turns_before


def outlook(state: State, named: str | None) -> Outlook:
    player = named or str(state.turn)
    seen = secrets.view(state, player)
    plain = _plain(seen, player)
    if plain.step in ("setup", "over"):
        cause = "The game is over." if plain.step == "over" else "The set-up is not finished."
        raise BadInput(cause, "Give a position from the middle of a game.")
    turns = turns_before(plain, player)
    volcano = _eruption(plain, turns)
    marks = marking.each_marked(plain, player)
    pieces = [_exposure(name, marked, player, turns, volcano is not None) for name, marked in marks]
    if volcano:
        pieces = [_with_volcano(piece, volcano) for piece in pieces]
    pieces.sort(key=lambda each: -each.chance)
    others = [turn.player for turn in turns if turn.player != player]
    return Outlook(player, others, pieces, *_volcano(plain), [*_left_out(seen, player, others)])


def _plain(seen: State, player: str) -> State:
    """With every `?` at its least, and nobody to defend."""
    plain = seen.copy()
    plain.board, plain.vague, plain.sinkable = dict(seen.cells()), (), None
    plain.hands = dict.fromkeys(seen.seats.players, ())
    plain.more_safe = plain.more_lost = False
    plain.turn = seen.turn if is_known(seen.turn) else player
    plain.step = seen.step if is_known(seen.step) else OPEN
    plain.moves_left = seen.moves_left if is_known(seen.moves_left) else None
    plain.rolled = seen.rolled if is_known(seen.rolled) else ""
    return plain


def _with_volcano(piece: Exposure, volcano: Fraction) -> Exposure:
    """The other threats were worked out for a game that goes on, so each also needs the backs to allow that."""
    eruption = Threat("The volcano", [], True, None, volcano, ["survive.end.volcano"])
    others = [each._replace(back=(each.back or 1) * (1 - volcano)) for each in piece.threats if volcano < 1]
    return piece._replace(chance=volcano + (1 - volcano) * piece.chance, threats=[eruption, *others])


def _exposure(name: str, state: State, player: str, turns: list[Turn], no_volcano: bool) -> Exposure:
    """A threat that needs an untyped slot to be sea says so."""
    place = marking.find(state)
    assert place
    chance, sure = hunting.threats(state, turns, no_volcano)
    flooded = state.copy()
    flooded.board = {
        slot: here.with_terrain(SEA) if here.terrain == UNTYPED else here for slot, here in state.board.items()
    }
    if flooded.board != state.board:
        most, possible = hunting.threats(flooded, turns, no_volcano)
        better = {key: each for key, each in possible.items() if key not in sure or each.chance > sure[key].chance}
        unless = "the island slots that are not typed are sea"
        chance, sure = (
            max(chance, most),
            sure | {(*key, "?"): each._replace(unless=unless) for key, each in better.items()},
        )
    found = sorted(sure.values(), key=lambda each: (not each.fatal, -each.chance, len(each.moves)))
    way = escape.shortest(flooded if state.board[place[0]].terrain == UNTYPED else state, player)
    return Exposure(name, place[0], chance, found, way)


def _tiles(state: State) -> tuple[int, int, bool]:
    """How many must go before the mountains, how many mountains there are, and whether that is all."""
    kinds = [state.board[slot].terrain for slot in ISLAND] + [state.sunk[1] if state.sunk else SEA] * (
        state.step == "reveal"
    )
    return sum(map(kinds.count, TERRAINS[:-1])), kinds.count("mountain"), not {TILE, UNTYPED} & set(kinds)


def _eruption(state: State, turns: list[Turn]) -> Fraction | None:
    """The chance that the game ends before the turn comes round, where the whole island is typed."""
    lower, mountains, whole = _tiles(state)
    if not (whole and mountains) or state.readings["volcano"] != "ends-game":
        return None
    sinkings = sum(turn.sinks for turn in turns) + (state.step == "reveal")
    return Fraction(min(max(sinkings - lower, 0), mountains), mountains)


def _volcano(state: State) -> tuple[Fraction | None, str]:
    """It is under one of the mountains, which sink last."""
    lower, mountains, whole = _tiles(state)
    if lower:
        return Fraction(0), f"The next tile is not the volcano: {counted(lower, 'tile')} must go before any mountain."
    if not whole:
        most = f" It is 1 in {mountains} at most." * (mountains > 1)
        return None, f"The chance of the volcano is not known until every tile is typed, with `complete: yes`.{most}"
    if not mountains:
        return Fraction(0), "No tile is left."
    chance = Fraction(BACKS_UNDER["mountain"].count("volcano"), mountains)
    odds = "is the volcano" if chance == 1 else f"is the volcano 1 time in {mountains}"
    if state.readings["volcano"] != "ends-game":
        return chance, f"The next tile {odds}, if that has not come up yet. It acts as a whirlpool."
    return chance, f"The next tile {odds}. That ends the game, and loses everyone who is not safe."


def _left_out(seen: State, player: str, others: list[str]) -> Iterator[str]:
    hands = {other: seen.hands[other] for other in others if seen.hands[other]}
    held = [f"{other} holds {len(hand)}" for other, hand in hands.items() if MORE not in hand]
    unknown = [other for other, hand in hands.items() if MORE in hand]
    held += [f"{listed(unknown)} may hold some"] * bool(unknown)
    if held:
        yield f"Unseen tiles in hand, which can bring a creature beside anyone or blow a boat along: {'; '.join(held)}."
    own = [tile for tile in seen.hands[player] if tile != MORE]
    yield f"Your own moves and tiles{f' ({listed(own)})' * bool(own)}, and any defence."
    yield "Plans in which others first move out of a creature's way, or that need both a sailing and a sinking, or two."
    if seen.vague:
        yield f"Whatever else is on {listed(seen.vague)}."
    if any(here.terrain == UNTYPED for here in seen.cells().values()):
        yield "Pieces and tiles that are not typed."
    if typed(seen.turn) == "?":
        yield f"Whose turn it is. It is taken to be {player}'s."
    yield "Which backs have been seen. The odds of a back and of the die's faces are from players' lists (community)."
