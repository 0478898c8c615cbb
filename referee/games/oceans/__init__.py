"""Oceans."""

from referee.games.oceans.game import GAME

__all__ = ["GAME"]
