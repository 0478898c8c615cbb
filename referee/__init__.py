"""A rules referee for tabletop games: the verdict, the rule and the reason."""

from referee.api import load, loads, new, photo
from referee.core.errors import BadInput
from referee.core.position import Position
from referee.core.ruling import IllegalMove, Ruling

__all__ = ["BadInput", "IllegalMove", "Position", "Ruling", "load", "loads", "new", "photo"]
