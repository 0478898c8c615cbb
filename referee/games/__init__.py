"""The games. Each is imported only when it is used."""

from functools import cache
from importlib import import_module

from referee.core.game import AnyGame
from referee.core.words import Vocabulary

# A game's name, and its other titles. Its package, named with underscores, exports GAME.
GAMES = {
    "survive": [
        "survive!",
        "survive: escape from atlantis!",
        "survive: escape from atlantis",
        "escape from atlantis",
        "the island",
    ],
    "oceans": [],
    "aquatica": [],
    "reef-rescue": [],
}

_LOOKALIKES = {"survive the island": "The 2024 game has other rules; `survive` is the 30th Anniversary edition."}

NAMES = Vocabulary(
    "game that the referee knows", GAMES, {title: name for name in GAMES for title in GAMES[name]}, _LOOKALIKES
)


@cache
def find_game(name: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{NAMES.read(name).replace('-', '_')}").GAME
    return game
