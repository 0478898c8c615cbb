"""Validation and matching of player names in any script.

The canonical form of a name is the declared spelling in lower case: `jean-luc`, `o'brien`.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from referee.core.errors import JOIN_CONTROLS, BadInput, quoted
from referee.core.mending import NAME_CHARACTER, tidy
from referee.core.words import Vocabulary, plain

MAX_NAME_LENGTH = 20
"""In characters, not counting combining marks and join controls."""
_MAX_CODE_POINTS = 3 * MAX_NAME_LENGTH
MAX_NAME_PARTS = MAX_NAME_LENGTH // 2
_APOSTROPHES = "'\N{MODIFIER LETTER APOSTROPHE}\N{HEBREW PUNCTUATION GERESH}\N{HEBREW PUNCTUATION GERSHAYIM}"
_SEPARATORS = "-\N{MIDDLE DOT}\N{KATAKANA MIDDLE DOT}\N{HEBREW PUNCTUATION MAQAF}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
_FOLDING = str.maketrans("\N{LATIN SMALL LETTER DOTLESS I}", "i", f" {_APOSTROPHES}{_SEPARATORS}{JOIN_CONTROLS}")


def parse_player_name(text: str) -> str:
    """Return the canonical form of a declared name. Raise BadInput unless `text` is a valid name."""
    name = unicodedata.normalize("NFC", text.lower())
    if len(text.split()) > 1:
        advice = f"Put a comma between players, and a hyphen within a name: {quoted('-'.join(text.split()))}."
        raise BadInput(f"The name {quoted(text)} contains a space.", advice)
    base = "".join(char for char in name if unicodedata.category(char)[0] != "M" and char not in JOIN_CONTROLS)
    pattern = rf"[^\W\d_](?:[^\W_]|[{_APOSTROPHES}]|[{_SEPARATORS}](?=[^\W\d_]))*"
    is_too_long = len(base) > MAX_NAME_LENGTH or len(name) > _MAX_CODE_POINTS
    if is_too_long or not name[:1].isalpha() or not re.fullmatch(pattern, base):
        advice = f"Start with a letter, and use up to {MAX_NAME_LENGTH} letters, digits, hyphens and apostrophes."
        raise BadInput(f"{quoted(text)} is not a player's name.", advice)
    return name


@lru_cache(maxsize=4096)
def _fold_name(text: str) -> str:
    """Return a key that ignores case (the Turkish dotted and dotless i too), separators and join controls."""
    folded = tidy(text).casefold().replace("i\N{COMBINING DOT ABOVE}", "i")
    return folded.translate(_FOLDING)


@lru_cache(maxsize=4096)
def find_player(players: tuple[str, ...], text: str) -> str | None:
    """Return the only player whose name `text` spells, or None. An exact spelling takes precedence."""
    spelling = plain(tidy(text))
    matches = [player for player in players if plain(player) == spelling]
    matches = matches or [player for player in players if _fold_name(player) == _fold_name(spelling)]
    return matches[0] if len(matches) == 1 else None


def split_player(players: Sequence[str], text: str) -> tuple[str, str] | None:
    """Split `text` into the player whose name starts it and the remainder, or return None.

    The longest name wins. The remainder is normalized by `plain`, without a possessive `'s`:
    `Jean-Luc2 fish` gives `("jean-luc", "2 fish")`, and `O'Brien's hand` gives `("o'brien", "hand")`.
    """
    words = plain(text)
    for end in reversed([match.start() for match in re.finditer(r" |[0-9]|$", words[: _MAX_CODE_POINTS + 3])]):
        for name in dict.fromkeys((words[:end].removesuffix("'s"), words[:end])):
            if player := find_player(tuple(players), name):
                return player, words[end:].strip()
    return None


def split_trailing_player(players: Sequence[str], text: str) -> tuple[str, str]:
    """Split `text`, which precedes a colon, into the earlier text and the name at its end.

    The name is the longest run of words that spells a player, or else the last word, which may be empty.
    """
    text = text.rstrip(" ")
    run = re.match(rf"(?:{NAME_CHARACTER}| )*", text[::-1])
    assert run
    words = text[len(text) - run.end() :].split(" ")[-MAX_NAME_PARTS:]
    candidates = (" ".join(words[index:]) for index in range(len(words)))
    name = next((name for name in candidates if find_player(tuple(players), name)), words[-1])
    return text.removesuffix(name), name


def split_player_key(text: str, keys: Vocabulary) -> tuple[str, str] | None:
    """Split a key such as `Jean-Luc hand` into its owner and the longest of `keys` that ends it, or return None.

    This needs no list of players, so the owner is only normalized by `plain`. Pass it to `read_player` later.
    """
    words = plain(text).split()
    for index in range(1, min(len(words), MAX_NAME_PARTS + 1)):
        if key := keys.get(" ".join(words[index:])):
            return " ".join(words[:index]).removesuffix("'s"), key
    return None


def join_player_names(players: tuple[str, ...], words: Sequence[str]) -> Iterator[str]:
    """Yield `words` with each player's name as one word in canonical form. A numeric suffix stays attached."""
    max_parts = max((len(plain(player).split()) for player in players), default=0)
    index = 0
    while index < len(words):
        word, part_count = words[index], 1
        for count in range(min(max_parts, len(words) - index), 0, -1):
            name = (run := " ".join(words[index : index + count])).rstrip("0123456789")
            if name[-1:].strip() and (player := find_player(players, name)):
                word, part_count = player + run[len(name) :], count
                break
        yield word
        index += part_count


class PlayerVocabulary(Vocabulary):
    """A vocabulary of player names, matched by `find_player` before the usual spellings."""

    def __init__(self, players: tuple[str, ...]) -> None:
        super().__init__("player in this game", players)

    def get(self, text: str) -> str | None:
        return find_player(self.words, text) or super().get(text)
