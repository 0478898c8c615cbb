"""Survive, as core sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from referee.core.game import Coach, Game, Touch
from referee.core.readings import Readings
from referee.games.survive import (
    advice,
    board,
    defects,
    effects,
    judge,
    listing,
    notation,
    probes,
    reader,
    scoring,
    secrets,
    setup,
    turn,
    vocabulary,
    writer,
)
from referee.games.survive.move import Move
from referee.games.survive.pieces import COLOURS
from referee.games.survive.state import State

if TYPE_CHECKING:
    from rich.console import RenderableType

    from referee.core.outlook import Outlook


class Survive:
    name = "survive"
    title = "Survive: Escape from Atlantis!"
    player_counts = range(2, len(COLOURS) + 1)
    keys: Sequence[str] = reader.KEYS.words
    key_hints: Mapping[str, str] = dict.fromkeys(COLOURS, "Put a player's tiles under `hands:`.")
    marks_losses = True

    new = staticmethod(setup.new)
    checklist = staticmethod(setup.checklist)
    is_open_ended = staticmethod(board.looks_like_hex)
    key = staticmethod(reader.key)
    read = staticmethod(reader.read)
    write = staticmethod(writer.write)
    player = staticmethod(vocabulary.read_player)
    board_graph = staticmethod(board.graph)

    judge = staticmethod(judge.judge)
    apply = staticmethod(effects.apply)
    moves = staticmethod(listing.legal_moves)
    pending = staticmethod(turn.pending)
    instead = staticmethod(advice.instead)
    piece = staticmethod(advice.piece)
    unlisted = staticmethod(advice.unlisted)
    score = staticmethod(scoring.score)

    is_dealt = staticmethod(secrets.is_dealt)
    view = staticmethod(secrets.view)
    redeal = staticmethod(secrets.redeal)
    candidates = staticmethod(probes.candidates)
    defects = staticmethod(defects.find)
    census = staticmethod(probes.census)

    def players(self, state: State) -> Sequence[str]:
        return state.seats.players

    def parse(self, state: State, text: str) -> Sequence[Move]:
        return notation.parse(text)

    def place(self, state: State, text: str) -> str:
        return board.read_hex(text)

    def can_end(self, readings: Readings) -> bool:
        return True

    def draw(self, state: State, focus: Sequence[str] | None = None) -> RenderableType:
        from referee.games.survive import hexmap

        return hexmap.whole(state) if focus is None else hexmap.around(state, focus)

    def threats(self, state: State, player: str | None) -> Outlook:
        from referee.games.survive import threats

        return threats.outlook(state, player)

    def touch(self) -> Touch:
        from referee.games.survive import touch

        return touch

    def coach(self) -> Coach:
        from referee.games.survive import coach

        return coach

    def svg(self, state: State) -> str:
        from referee.games.survive import picture

        return picture.svg(state)


GAME: Game[State, Move] = Survive()
