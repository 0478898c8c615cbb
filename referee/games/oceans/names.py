"""What species and water zones are called, in a move and in a sentence."""

import re
from functools import lru_cache

from referee.core.errors import BadInput, quoted
from referee.core.player_names import split_player
from referee.core.seats import names
from referee.core.words import NUMBER_WORDS, Vocabulary, plain
from referee.games.oceans.state import OCEAN, REEF, WATER, Place, State

ZONE = Vocabulary(
    "water zone",
    WATER,
    {
        f"{word} {count}": zone
        for number, zone in enumerate(OCEAN, 1)
        for word in ("zone", "ocean", "z")
        for count in (number, NUMBER_WORDS[number])
    },
    {"ocean": "Name one of its zones: `zone1`, `zone2` or `zone3`."},
)
SIDE = Vocabulary("side", ["left", "right"], {"pointing left": "left", "pointing right": "right"})


@lru_cache(maxsize=4096)
def find_species(players: tuple[str, ...], text: str) -> str | None:
    """The proper spelling of a species' name, whether or not there is such a species."""
    player, count = split_player(players, text) or ("", "")
    return f"{player}{int(count)}" if re.fullmatch(r"[0-9]{1,3}", count) else None


def owner_of(players: tuple[str, ...], species: str) -> str:
    """Return the owner of `species`, which is in its proper spelling."""
    return next(player for player in players if re.fullmatch(rf"{re.escape(player)}[0-9]+", species))


def read_species(players: tuple[str, ...], text: str) -> str:
    if name := find_species(players, plain(text)):
        return name
    stem, count = re.fullmatch(r"(.*?) ?([0-9]*)", plain(text)).groups()  # type: ignore[union-attr]
    guess = f"{names(players).nearest(stem, 0)}{count[:2] or 1}"
    raise BadInput(f"{quoted(text)} is not a species.", f"Give its owner and its count from their left: `{guess}`.")


def read_place(state: State, text: str) -> str:
    return ZONE.get(text) or read_species(state.players, text)


def label(state: State, place: Place) -> str:
    """As a move or a ledger spells it."""
    if isinstance(place, int):
        return state.names[place]
    return f"{place} score" if place in state.piles else place


def prose(state: State, place: Place) -> str:
    if isinstance(place, int):
        return state.names[place]
    if place in state.piles:
        return f"{place}'s score pile"
    return (
        f"Zone {place[-1]}" if place in OCEAN else {REEF: "the Reef", "ocean": "the Ocean"}.get(place, f"the {place}")
    )
