"""Reef Rescue, as core sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from referee.core.game import Coach, Game
from referee.core.seats import Seated
from referee.games.reef_rescue import (
    advice,
    defects,
    judge,
    listing,
    notation,
    ocean,
    probes,
    reader,
    scoring,
    secrets,
    setup,
    turn,
    writer,
)
from referee.games.reef_rescue.move import Move
from referee.games.reef_rescue.state import State

if TYPE_CHECKING:
    from rich.console import RenderableType


class ReefRescue(Seated):
    name = "reef-rescue"
    title = "Reef Rescue"
    player_counts = reader.PLAYER_COUNTS
    keys: Sequence[str] = reader.KEYS.words
    key_hints: Mapping[str, str] = dict.fromkeys(("board", "grid"), "The known tiles go under `ocean:`.") | {
        "tiles left": "List the empty places under `gaps`; `A1 to C8` is a block."
    }
    marks_losses = False

    new, checklist = staticmethod(setup.new), staticmethod(setup.checklist)
    key, is_open_ended = staticmethod(reader.key), staticmethod(reader.is_open_ended)
    read, write = staticmethod(reader.read), staticmethod(writer.write)

    parse, moves = staticmethod(notation.parse), staticmethod(listing.legal_moves)
    judge, apply = staticmethod(judge.judge), staticmethod(judge.apply)
    pending, score = staticmethod(turn.pending), staticmethod(scoring.score)
    instead, piece, unlisted = staticmethod(advice.instead), staticmethod(advice.piece), staticmethod(advice.unlisted)

    is_dealt = staticmethod(secrets.is_dealt)
    view, redeal = staticmethod(secrets.view), staticmethod(secrets.redeal)
    candidates, census = staticmethod(probes.candidates), staticmethod(probes.census)
    can_end, defects = staticmethod(probes.can_end), staticmethod(defects.find)

    def place(self, state: State, text: str) -> str:
        return ocean.read_place(text)

    def draw(self, state: State, focus: Sequence[str] | None = None) -> RenderableType:
        from referee.games.reef_rescue import grid

        return grid.draw(state, focus)

    def is_covered(self, state: State, place: str) -> bool:
        return place.upper() in state.tiles

    def coach(self) -> Coach:
        from referee.games.reef_rescue import coach

        return coach

    def svg(self, state: State) -> str:
        from referee.games.reef_rescue import picture

        return picture.svg(state)


GAME: Game[State, Move] = ReefRescue()
