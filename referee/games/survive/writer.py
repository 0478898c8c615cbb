"""From a state to a file's lines."""

from referee.core.game import Fields
from referee.core.unknown import is_known, typed
from referee.games.survive import island
from referee.games.survive.board import ISLAND
from referee.games.survive.hexline import spell_cell, spell_explorers
from referee.games.survive.pieces import SEA, TILE, Explorers
from referee.games.survive.state import MORE, State


def write(state: State) -> Fields:
    step = typed(state.step)
    counting = state.moves_left is not None and step not in ("setup", "over")
    fields: Fields = {
        "players": ", ".join(state.seats.colours),
        "turn": typed(state.turn),
        "step": step,
        "moves left": typed(state.moves_left) if counting else "",
        "tile played": "yes" * state.tile_played if is_known(state.tile_played) else "?",
        "drew": state.drew,
        "sunk": _sunk(state),
        "rolled": typed(state.rolled) if step == "creature" else "",
        **_attack(state),
        "complete": "yes" * state.complete,
        "board": hexes(state),
        **{key: "yes" if answer else "no" for key, answer in island.told_now(state)},
        "hands": {player: ", ".join(hand) or "none" for player, hand in state.hands.items() if hand != (MORE,)},
        "to place": (spell_explorers(state.waiting) or "none") if step == "setup" else "",
        "safe": _gone(state.safe, state.more_safe),
        "lost": _gone(state.lost, state.more_lost),
    }
    return {key: value for key, value in fields.items() if value}


def hexes(state: State) -> dict[str, str]:
    """A line for each hex that needs one."""
    lines = {}
    for place, here in state.board.items():
        if place in state.vague:
            lines[place] = typed(here)
        elif here.is_tile or not here.is_empty:
            lines[place] = spell_cell(here, place in ISLAND, state.backs.get(place, ""))
        elif here.is_sea and not state.complete and place in ISLAND:
            lines[place] = SEA
    return {place: line for place, line in lines.items() if line}


def _gone(explorers: Explorers, more: bool) -> str:
    rested = tuple(explorer._replace(swum="") for explorer in explorers)
    return ", ".join(filter(None, [spell_explorers(rested), "?" * more]))


def _sunk(state: State) -> str:
    if not state.sunk:
        return ""
    place, terrain = state.sunk
    if state.step == "reveal" and place in state.backs:
        return f"{place}, {terrain}({state.backs[place]})"
    return place if terrain == TILE else f"{place}, {terrain}"


def _attack(state: State) -> Fields:
    made = state.attack
    if not made:
        return {}
    return {
        "attack": f"{'new ' * made.from_tile}{made.creature} on {made.place}",
        "threatened": ", ".join(made.threatened),
    }
