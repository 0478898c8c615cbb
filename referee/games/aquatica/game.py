"""Aquatica, as core sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from referee.core.game import Coach, Game
from referee.core.seats import Seated
from referee.games.aquatica import (
    advice,
    applying,
    checklist,
    defects,
    judge,
    language,
    library,
    listing,
    names,
    notation,
    probes,
    reader,
    scoring,
    secrets,
    setup,
    turn,
    writer,
)
from referee.games.aquatica.move import Move
from referee.games.aquatica.state import PLAYER_COUNTS, State

if TYPE_CHECKING:
    from rich.console import RenderableType


class Aquatica(Seated):
    name = "aquatica"
    title = "Aquatica"
    player_counts = PLAYER_COUNTS
    modules = setup.CHOICES
    keys: Sequence[str] = reader.KEYS.words
    key_hints: Mapping[str, str] = reader.KEY_HINTS
    marks_losses = True

    new, checklist = staticmethod(setup.new), staticmethod(checklist.checklist)
    card_texts, icons = staticmethod(library.card_texts), staticmethod(language.icons)
    key, is_open_ended = staticmethod(reader.key), staticmethod(reader.is_open_ended)
    read, write = staticmethod(reader.read), staticmethod(writer.write)
    parse, place = staticmethod(notation.parse), staticmethod(names.read_place)

    moves, goals = staticmethod(listing.legal_moves), staticmethod(advice.nearness)
    judge, apply = staticmethod(judge.judge), staticmethod(applying.apply)
    pending, score = staticmethod(turn.pending), staticmethod(scoring.score)
    instead, piece, unlisted = staticmethod(advice.instead), staticmethod(advice.piece), staticmethod(advice.unlisted)

    is_dealt = staticmethod(secrets.is_dealt)
    view, redeal = staticmethod(secrets.view), staticmethod(secrets.redeal)
    candidates, census, pick = staticmethod(probes.candidates), staticmethod(probes.census), staticmethod(probes.pick)
    can_end, defects = staticmethod(probes.can_end), staticmethod(defects.find)

    def draw(self, state: State, focus: Sequence[str] | None = None) -> RenderableType:
        from referee.games.aquatica import table

        return table.draw(state, focus)

    def coach(self) -> Coach:
        from referee.games.aquatica import coach

        return coach

    def svg(self, state: State) -> str:
        from referee.games.aquatica import picture

        return picture.svg(state)


GAME: Game[State, Move] = Aquatica()
