"""What a picture of the board cannot show, in words."""

from referee.core.caption import changed_readings, pending_line
from referee.core.words import counted
from referee.games.survive import island, turn
from referee.games.survive.hexline import spell_explorers
from referee.games.survive.pieces import HELD, Explorers
from referee.games.survive.state import MORE, State


def caption(state: State) -> list[str]:
    """The pending decision, then a line for each player. The state must be a view, with no secrets in it."""
    lines = [pending_line(turn.pending, state)]
    for player, team in state.seats.colours_of.items():
        groups = {"to place": state.waiting, "safe": state.safe, "lost": state.lost}
        parts = [_group(label, tuple(e for e in group if e.colour in team)) for label, group in groups.items()]
        lines.append(f"{' and '.join(team)}: {'; '.join(filter(None, [*parts, _hand(state.hands[player])]))}")
    told = [f"{key}: {'yes' if answer else 'no'}" for key, answer in island.told_now(state)]
    return lines + ["; ".join(told)] * bool(told) + changed_readings(state.readings)


def _group(label: str, explorers: Explorers) -> str:
    values = f" ({spell_explorers(explorers)})" if any(explorer.worth for explorer in explorers) else ""
    return f"{len(explorers)} {label}{values}" if explorers else ""


def _hand(hand: tuple[str, ...]) -> str:
    tiles = [tile for tile in hand if tile not in (HELD, MORE)] + [counted(hand.count(HELD), "tile")] * (HELD in hand)
    if MORE in hand:
        return f"holds {', '.join(tiles)}, and maybe more" if tiles else "hand not known"
    return f"holds {', '.join(tiles) or 'no tile'}"
