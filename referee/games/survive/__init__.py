"""Survive: Escape from Atlantis!"""

from referee.games.survive.game import GAME

__all__ = ["GAME"]
