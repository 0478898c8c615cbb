"""Words as people type them, and lists as people read them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from referee.core.errors import BadInput, quoted

MAX_ITEMS = 200
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A minus sign is no hyphen: without it, `-2` would be read as 2.
_HYPHEN = re.compile(r"(?<=[^\s(,])-|-(?![0-9])")


def plain(text: str) -> str:
    """Lower case, with single spaces for any run of spaces, hyphens and underscores, and no full stop."""
    spaced = _HYPHEN.sub(" ", text) if "-" in text else text
    return " ".join(spaced.lower().removesuffix(".").replace("_", " ").split())


@lru_cache(maxsize=4096)
def _stem(text: str) -> str:
    return re.sub(r"(?<=ch)es\b|(?<=o)es\b|(?<=\w\w\w)s\b", "", plain(text)).replace(" ", "")


class Vocabulary:
    """The words that may stand in one place, under every spelling that means the same."""

    def __init__(
        self,
        noun: str,
        words: Iterable[str],
        synonyms: Mapping[str, str] | None = None,
        hints: Mapping[str, str] | None = None,
    ) -> None:
        """`hints` answers the wrong words whose nearest right one would mislead."""
        self.noun = noun
        self._hints = hints or {}
        self.words = tuple(words)
        self._spellings = {word: word for word in self.words} | dict(synonyms or {})
        self._stems = {_stem(spelling): word for spelling, word in self._spellings.items()}

    def get(self, text: str) -> str | None:
        return self._spellings.get(text) or self._stems.get(_stem(text))

    def read(self, text: str, where: str = "") -> str:
        """The word that `text` spells. Anything else is an error, never a guess."""
        word = self.get(text)
        if word is None:
            raise BadInput(f"{quoted(text)} is not {a(self.noun)}.", self.suggest(text), where)
        return word

    def nearest(self, text: str, at_least: float = 0.6) -> str | None:
        """The word that is most like the text, if any is that much alike."""
        from rapidfuzz import distance, process

        scorer = distance.OSA.normalized_similarity
        found = process.extractOne(text[:80], list(self._spellings), scorer=scorer, processor=plain)
        return self._spellings[found[0]] if found and found[1] >= at_least else None

    def suggest(self, text: str) -> str:
        if hint := self._hints.get(plain(text)):
            return hint
        if close := self.nearest(text, 0.75):
            return f"Did you mean `{close}`?"
        if longer := [f"`{word}`" for word in self.words if plain(text) in word.split()]:
            return f"Did you mean {listed(longer[:4], 'or')}?"
        if close := self.nearest(text):
            return f"Did you mean `{close}`?"
        choices = f"The choices are {listed(self.words)}; t" if 1 < len(self.words) <= 30 else "T"
        return f"{choices}he nearest is `{self.nearest(text, 0)}`."


_YES_NO = Vocabulary("answer", ["yes", "no"], {"true": "yes", "y": "yes", "false": "no", "n": "no", "none": "no"})
NOTHING = Vocabulary("word for nothing", ["none"], dict.fromkeys(["nothing", "nobody", "empty", "no", "0"], "none"))


def yes_or_no(text: str) -> bool:
    return _YES_NO.read(text) == "yes"


def number(text: str) -> int:
    """A count in digits or words. `010` is ten, whatever YAML thinks."""
    word = text.strip().lower()
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word)
    if match := re.fullmatch(r"\+?0*([0-9]{1,4})(\.0+)?", word):
        return int(match[1])
    raise BadInput(f"{quoted(text)} is not a count.", "Give a whole number from 0 to 9999, such as `2`.")


def split_list(text: str) -> list[str]:
    """The items of a comma list. Commas inside brackets belong to their item."""
    items, start, depth = [], 0, 0
    for mark in re.finditer(r"[(),;+&]|\band\b", text, re.IGNORECASE):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth < 0:
            break
        if depth == 0 and mark[0] != ")":
            items.append(text[start : mark.start()])
            start = mark.end()
            if len(items) > MAX_ITEMS:
                raise BadInput(f"The list has over {MAX_ITEMS} items.", "No table holds so much; check the line.")
    if depth:
        raise BadInput(f"The brackets in {quoted(text)} do not pair up.", "Close each `(` with one `)`.")
    return [item for item in map(str.strip, [*items, text[start:]]) if item]


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("x", "ch")) else "s")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`red, blue and green`."""
    *others, final = [*map(str, items)] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def tallied(items: Iterable[object], noun: str = "") -> str:
    """`2 red swimmers and a blue swimmer`."""
    counts = Counter(f"{item} {noun}".strip() for item in items)
    return listed(a(name) if count == 1 else counted(count, name) for name, count in counts.items())


def sentence(text: str) -> str:
    return text[:1].title() + text[1:]
