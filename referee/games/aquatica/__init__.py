"""Aquatica, with Cold Waters and Coral Reefs."""

from referee.games.aquatica.game import GAME

__all__ = ["GAME"]
