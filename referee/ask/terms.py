"""A question as the terms that it is compared by: the stems of its words, and each pair of them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from referee.core.words import NUMBER_WORDS

_WORD = re.compile(r"[a-z]+|[0-9]+")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|(?<![su])s)$")
_SPELLINGS = {str(count): word for count, word in enumerate(NUMBER_WORDS)} | {
    "u": "you",
    "ur": "your",
    "r": "are",
    "n": "and",
    "wat": "what",
    "wut": "what",
    "cannot": "cant",
    "color": "colour",
    "colors": "colours",
    "neighbor": "neighbour",
    "neighbors": "neighbours",
    "defense": "defence",
    "ageing": "age",
    "aging": "age",
}


def words(text: str) -> list[str]:
    # Accents and apostrophes, straight or curly, are dropped.
    return _WORD.findall(
        unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower().replace("'", "")
    )


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Rough, since it need only be the same for `swims` and `swimming`."""
    root = _ENDING.sub("", _SPELLINGS.get(word, word))
    if len(root) > 3 and (root[-1] == root[-2] or root[-1] == "e"):
        root = root[:-1]
    return root[:-1] + "i" if len(root) > 3 and root[-1] == "y" else root


def terms(stems: list[str]) -> set[str | tuple[str, str]]:
    return {*stems, *pairwise(stems)}


def respelled(word: str, known: Mapping[str, int]) -> list[str]:
    """The commonest known word within a slip or two; or two that were run together."""
    if len(word) < 3 or word.isdigit():
        return [word]
    from rapidfuzz import distance, process

    slips = 1 if len(word) < 8 else 2
    near = process.extract(word, list(known), scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
    if near:
        return [min(near, key=lambda each: (each[1], -known[each[0]]))[0]]
    halves = ([word[:at], word[at:]] for at in range(2, len(word) - 1))
    return next((pair for pair in halves if min(known.get(half, 0) for half in pair) > 4), [word])
