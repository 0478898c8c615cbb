"""Keeps the numbers in a drill's position and moves to those that a real table can show."""

import re
from functools import partial

from referee.games.oceans.cards import SEEDS, SURFACE_NUMBERS, shipped_names
from referee.games.oceans.state import HAND

_SURFACE_RANGE = min(SURFACE_NUMBERS), max(SURFACE_NUMBERS)
_GUESSED_COSTS = [int(cost) for seed in SEEDS.values() for cost in re.findall(r"cost (\d+)", seed.get("guess", ""))]
_DEEP_RANGE = min(_GUESSED_COSTS), max(_GUESSED_COSTS)
_DEEP_NAMES = "|".join(map(re.escape, shipped_names("deep")))
_SURFACE_NAMES = "|".join(shipped_names("surface"))
_NUMBERED_CARD = re.compile(rf"\b((?:({_DEEP_NAMES})|{_SURFACE_NAMES}|card) )(\d+)\b(?! fish)")
_COST = re.compile(r"\b(cost:? |due: pay |- pay )(\d+)\b")
_UNNAMED_CARD = re.compile(r"\b(migrate )(\d+)\b(?! fish)")
_MIGRATED_COUNT = re.compile(r"\b(migrate )(\d+)(?= fish)")
_HAND_SIZE = re.compile(r"(?m)^(  \S+: |discard )(\d+)(?= cards?\b)")


def _clamp(bounds: tuple[int, int], match: re.Match[str]) -> str:
    """Return the text before the number in `match`, which is its last group, and that number within `bounds`."""
    return match[1] + str(min(max(int(match.groups()[-1]), bounds[0]), bounds[1]))


def clamp_numbers(text: str) -> str:
    """Return `text` with Surface numbers, Deep numbers and hand sizes brought within their ranges."""
    text = _NUMBERED_CARD.sub(lambda match: _clamp(_DEEP_RANGE if match[2] else _SURFACE_RANGE, match), text)
    text = _COST.sub(partial(_clamp, _DEEP_RANGE), text)
    text = _HAND_SIZE.sub(partial(_clamp, (0, HAND)), text)
    text = _MIGRATED_COUNT.sub(partial(_clamp, (0, _SURFACE_RANGE[1])), text)
    held_numbers = {match[3] for match in _NUMBERED_CARD.finditer(text)}
    return _UNNAMED_CARD.sub(
        lambda match: match[0] if match[2] in held_numbers else _clamp(_SURFACE_RANGE, match), text
    )
