"""A simple computer player: it tries out its turn, and likes points and locations that will soon be points.

Also the table at a glance, for a coached game, and the pieces that a drill may show.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from referee.core.planning import best_line
from referee.games.aquatica import GAME, caption, turn, writer
from referee.games.aquatica.measures import GOALS, Holdings
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Location
from referee.games.aquatica.state import ROWS, State

TRIES = 20
_MOST = {
    r"(?:mantas:|flip |tire ).*": (r"\d+(?= (?:power|coin))", 2),
    r"(?:depths|manta)\(.*": (r"\d+(?= (?:power|coin))|(?<=raise )\d+", 3),
    r"\bcoins \d+": (r"\d+", 5),
    r"\b(?:power|points) \d+": (r"\d+", 9),
}
"""For each kind of piece in a position: its numbers, and the highest that the practice set prints."""


def announced(move: Move) -> str:
    return {"take back": "take back a card", "pick": "pick a king"}.get(move.verb, str(move))


def choose(seen: State, player: str, moves: Sequence[Move], chance: Random) -> list[Move]:
    def worth(state: State) -> float:
        board = state.boards[player]
        points = next(tally.total.low for tally in GAME.score(state).tallies if tally.player == player)
        rising = sum(card.points.low * 0.75 - 0.3 * len(card.depths or ()) + 1 for _, card in state.filled(player))
        mantas = sum(0.6 if manta.tired else 1 for manta in board.mantas.cards)
        # A card in the discards is a point again after the next Matrona.
        return points + rising + mantas + 0.8 * len(board.discards.cards)

    def goes_on(state: State) -> bool:
        return state.turn == player and (not state.due or state.due[0].player == player)

    return best_line(GAME, seen, moves, chance, TRIES, goes_on, worth)


def lifelike(text: str) -> str:
    def within(number: str, most: int, piece: re.Match[str]) -> str:
        return re.sub(number, lambda found: str(min(max(int(found[0]), 1), most)), piece[0])

    for piece, (number, most) in _MOST.items():
        text = re.sub(piece, partial(within, number, most), text)
    return re.sub(r"raise up to \d+", "raise up to 3", text)


def _does(seen: State, name: str) -> str:
    says = re.sub(r"^king \d+, ", "", seen.library[name].says)
    return says.replace("once, ", "once only, ").replace("recall", "take back discards, ready mantas")


def _location(card: Location) -> str:
    manta = [f"+{mark}" for mark in caption.marks(card, owned=True)]
    return " ".join([f"{card.points} pts [{' > '.join(caption.depths(card))}]", *manta]).replace("manta: ", "manta ")


def _for_sale(seen: State, in_full: bool) -> Iterator[tuple[str, str]]:
    for row in ROWS:
        cards = [(place, card) for place, card in enumerate(seen.rows[row], 1) if card]
        if in_full:
            yield from ((f"{row} {n}", f"{card.power}p/{card.coins}c {_location(card)}") for n, card in cards)
        elif cards:
            yield row, "  ".join(f"{n}: {card.power}p/{card.coins}c" for n, card in cards)


def _goals(seen: State, player: str) -> str:
    def standing(name: str, claimed: Sequence[str]) -> str:
        goal = GOALS[name]
        has = "claimed" if player in claimed else f"you: {goal.measure(Holdings(seen, player)).span}"
        return f"{'at most ' * goal.at_most}{goal.need} {goal.counts} ({has})"

    return ", ".join(standing(name, claimed) for name, claimed in seen.goals.items())


def glance(seen: State, player: str) -> list[tuple[str, str]]:
    """The cards that the pending decision picks among are given in full."""
    board, pending = seen.boards[player], turn.pending(seen).text
    shops, recruits = bool(re.search("conquer|buy|bottom row|salvage", pending)), "recruit" in pending
    at_start = not seen.due and seen.step not in ("main", "after")
    lines = [("goals", _goals(seen, player))] * (not seen.due)
    if shops or at_start:
        key = "", "3p/2c: conquer for 3 power (1 less in the top row), or buy for 2 coins"
        lines += [*row, key] if (row := [*_for_sale(seen, shops)]) else []
    if recruits:
        cards = enumerate(seen.characters)
        lines += [(f"costs {n}", f"{caption.title(seen, name)}: {_does(seen, name)}") for n, name in cards]
    lines += [(f"slot {slot}", _location(card)) for slot, card in seen.filled(player)]
    lines.append(("mantas", writer.mantas(board.mantas)))
    named = board.discards.cards if "take back" in pending else board.hand.cards * (at_start or "discard" in pending)
    if cards_held := [f"{caption.title(seen, name)}: {_does(seen, name)}." for name in dict.fromkeys(named)]:
        lines.append(("discards" if "take back" in pending else "hand", " ".join(cards_held)))
    return lines
