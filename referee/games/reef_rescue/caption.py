"""What a picture of the Ocean cannot show, in words."""

from referee.core.caption import changed_readings, pending_line
from referee.core.words import counted, listed
from referee.games.reef_rescue import turn
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.writer import spell_faces


def caption(state: State) -> list[str]:
    """The state must be a view, with no secrets in it."""
    lines = [f"{pending_line(turn.pending, state)} The Ocean has {counted(len(state.tiles), 'tile')}."]
    for player, sides in state.sides.items():
        cards = f"has {listed(sides)} face up" if sides else "actions not typed"
        seen = sum(player in tile.seen for tile in state.tiles.values())
        rescued = spell_faces(state.rescued[player]) or "nothing"
        lines.append(f"{player}: {cards}; has seen {seen}; rescued {rescued}")
    return lines + changed_readings(state.readings)


def standing(state: State, place: str) -> str:
    """How a tile lies, as the drawings tell apart."""
    if place not in state.tiles:
        return "gap"
    return "face down" if place not in state.in_hand else "face up" if state.face_up else "in hand"
