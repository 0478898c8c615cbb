"""Survive's words, with the synonyms that players use."""

from referee.core.errors import BadInput
from referee.core.words import Vocabulary
from referee.games.survive.pieces import COLOURS, CREATURES, GREEN_BACKS, HELD, RED_BACKS, SEA, TERRAINS, TILE
from referee.games.survive.state import State

SYNONYMS = {
    **dict.fromkeys(["sea serpent", "sea monster", "sea snake", "monster"], "serpent"),
    "ship": "boat",
}
_TERRAIN_SYNONYMS = {
    **dict.fromkeys(["water", "ocean", "sunk"], SEA),
    **dict.fromkeys(["jungle", "wood"], "forest"),
    **dict.fromkeys(["rock", "grey mountain", "gray mountain"], "mountain"),
    "sand": "beach",
    "land": TILE,
}
_BACK_SYNONYMS = {
    **SYNONYMS,
    **{f"move {other}": f"move {word}" for other, word in SYNONYMS.items() if word in CREATURES},
    **{f"relocate {creature}": f"move {creature}" for creature in CREATURES},
    **dict.fromkeys(["eruption", "volcanic eruption"], "volcano"),
    **dict.fromkeys(["secret", "hidden"], HELD),
}

COLOUR = Vocabulary("colour", COLOURS)
CREATURE = Vocabulary("creature", CREATURES, {other: word for other, word in SYNONYMS.items() if word in CREATURES})
BACK = Vocabulary(
    "tile back", (*GREEN_BACKS, *RED_BACKS, HELD), {o: w for o, w in _BACK_SYNONYMS.items() if w != "serpent"}
)
HAND_TILE = Vocabulary(
    "tile that can be held", (*RED_BACKS, HELD), {o: w for o, w in _BACK_SYNONYMS.items() if w in (*RED_BACKS, HELD)}
)
THING = Vocabulary(
    "terrain or piece",
    (SEA, *TERRAINS, TILE, "boat", *CREATURES, *COLOURS),
    SYNONYMS | _TERRAIN_SYNONYMS | {"empty boat": "boat", "empty ship": "boat"},
)
SWIMMER, PASSENGER = ROLES = ("swimmer", "passenger")
EXPLORER = Vocabulary("word for an explorer", ["explorer", *ROLES], dict.fromkeys(["meeple", "pawn"], "explorer"))


def read_player(state: State, text: str) -> str:
    colour = COLOUR.read(text)
    if colour not in state.seats.owner:
        raise BadInput(f"{colour.capitalize()} is not playing.", f"The players are {', '.join(state.seats.players)}.")
    return state.seats.owner[colour]
