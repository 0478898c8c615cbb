"""Oceans, as core sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from referee.core.game import Coach, Game
from referee.core.seats import Seated
from referee.games.oceans import (
    advice,
    cards,
    defects,
    judge,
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
from referee.games.oceans.move import Move
from referee.games.oceans.state import State

if TYPE_CHECKING:
    from rich.console import RenderableType


class Oceans(Seated):
    name = "oceans"
    title = "Oceans"
    player_counts = reader.PLAYER_COUNTS
    keys: Sequence[str] = reader.KEYS.words
    key_hints: Mapping[str, str] = dict.fromkeys(("board", "boards", "traits"), "Those go under `species:`.")
    marks_losses = True
    modules: Sequence[str] = setup.MODULE.words

    new = staticmethod(setup.new)
    checklist = staticmethod(setup.checklist)
    card_texts = staticmethod(cards.card_texts)
    key = staticmethod(reader.key)
    is_open_ended = staticmethod(reader.is_open_ended)
    read = staticmethod(reader.read)
    write = staticmethod(writer.write)
    place = staticmethod(names.read_place)

    parse, moves = staticmethod(notation.parse), staticmethod(listing.legal_moves)
    judge, apply = staticmethod(judge.judge), staticmethod(judge.apply)
    pending, score = staticmethod(turn.pending), staticmethod(scoring.score)
    instead, piece, unlisted = staticmethod(advice.instead), staticmethod(advice.piece), staticmethod(advice.unlisted)

    is_dealt = staticmethod(secrets.is_dealt)
    view, redeal = staticmethod(secrets.view), staticmethod(secrets.redeal)
    candidates, census = staticmethod(probes.candidates), staticmethod(probes.census)
    pick = staticmethod(probes.pick)
    can_end, defects = staticmethod(probes.can_end), staticmethod(defects.find)

    def draw(self, state: State, focus: Sequence[str] | None = None) -> RenderableType:
        from referee.games.oceans import ring

        return ring.draw(state, focus)

    def coach(self) -> Coach:
        from referee.games.oceans import coach

        return coach

    def svg(self, state: State) -> str:
        from referee.games.oceans import picture

        return picture.svg(state)


GAME: Game[State, Move] = Oceans()
