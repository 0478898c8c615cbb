"""Reef Rescue."""

from referee.games.reef_rescue.game import GAME

__all__ = ["GAME"]
