"""The ways to get a position."""

# Public signatures name types that are not imported at run time, which `inspect.signature` would evaluate.
from __future__ import annotations

import copyreg
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from referee.core import files
from referee.core.errors import BadInput
from referee.core.position import Position
from referee.core.readings import defaults
from referee.core.record import Record
from referee.core.simulate import set_up
from referee.games import find_game

if TYPE_CHECKING:
    from referee.vision.draft import Draft

Chosen = Mapping[str, object] | Sequence[str] | str
"""Readings and house rules: `{"whirlpool": "all"}`, `["whirlpool=all"]` or `"guide"`."""


def load(path: str | PathLike[str], *, given: Sequence[str] = (), readings: Chosen = ()) -> Position:
    """The position in a file or a shipped scenario, after its log."""
    return open_record(fspath(path), given, readings).replay().require_position()


def loads(text: str, *, given: Sequence[str] = (), readings: Chosen = ()) -> Position:
    """The position in a text, after its log."""
    return Record(text, "the text", find_game, _lines(given), _lines(readings)).replay().require_position()


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    readings: Chosen = (),
    modules: Sequence[str] | str = (),
) -> Position:
    """A set-up, by default for the fewest players who make a contest. A seed also deals what is hidden."""
    found = find_game(game)
    chosen = defaults(found.name)
    for line in _lines(readings):
        chosen = chosen.with_text(line)
    return set_up(found, 2 if players is None else players, seed, chosen, ", ".join(_lines(modules)))


def photo(
    game: str,
    image: str | PathLike[str] | bytes,
    *,
    after: Position | None = None,
    hexes: Mapping[str, tuple[float, float]] | None = None,
    given: Sequence[str] = (),
    readings: Chosen = (),
) -> Draft:
    """What a photo shows. `hexes` says where four are, in pixels, if the board cannot be found without."""
    from referee import vision

    found = find_game(game)
    read = vision.reader(found)
    if after and after.game is not found:
        raise BadInput(f"That is a position of {after.game.title}.", "Give an earlier one of this game.", "--after")
    if after and after.unsettled_moves():
        cause = f"What `{after.unsettled_moves()[0]}` did there turns on something that is not typed."
        raise BadInput(cause, "Fill in that position's `?` first.", "--after")
    from referee.vision.photos import open_photo

    return read(open_photo(image), vision.Known(after, hexes or {}, _lines(given), _lines(readings)))


def open_record(name: str, given: Sequence[str] = (), readings: Chosen = ()) -> Record:
    return Record(files.read(name), files.label(name), find_game, _lines(given), _lines(readings), Path(name).parent)


def _lines(chosen: Chosen) -> list[str]:
    if isinstance(chosen, Mapping):
        return [f"{name}={value}" for name, value in chosen.items()]
    return [chosen] if isinstance(chosen, str) else list(chosen)


# A position travels to another process as its file, which leaves the memo tables behind.
copyreg.pickle(Position, lambda position: (loads, (position.record(),)))
