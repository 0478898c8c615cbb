"""Scores each rule for a question, by the known questions that are most like it.

The nearest ones are weighed against one another (kernel ridge regression), so that the words that tell two rules
apart count for more than those that they share. It is quick enough to need no training and no stored model.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from itertools import chain
from math import log, sqrt
from operator import mul

from referee.ask.terms import respelled, stem, terms, words
from referee.core import shipped
from referee.core.catalogue import catalogue
from referee.core.game import HasCards
from referee.core.readings import offered
from referee.games import find_game

NONE = "none"
NEIGHBOURS = 64
RIDGE = 0.5
PAIR = 0.35
"""What a pair of words counts for, beside a word."""

Term = str | tuple[str, str]


def known_questions(game: str) -> Iterator[tuple[list[str], str]]:
    """Each with the rules that answer it. The catalogue's own words count too."""
    text = (shipped.ROOT / "seeds" / game / "questions.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"^\[(.*)\]$", text, flags=re.MULTILINE)
    for head, body in zip(parts[::2], parts[1::2], strict=True):
        rules = [key if key == NONE else f"{game}.{key}" for key in head.split(", ")]
        for line in filter(None, body.split("\n")):
            if "{" not in line:
                yield rules, line
            elif isinstance(played := find_game(game), HasCards):
                named = (line.replace(f"{{{card.kind}}}", card.name) for card in played.card_texts())
                yield from ((rules, each) for each in named if each != line)
    for rule in catalogue(game):
        yield [rule.id], rule.id.partition(".")[2]
        yield from (([rule.id], clause.says) for clause in rule.clauses.values())
    for reading in offered(game).values():
        values = [] if reading.default.isdigit() else [value.says for value in reading.values.values()]
        yield from ((reading.rules(game), text) for text in (reading.name, *values))


class Index:
    def __init__(self, game: str) -> None:
        self.rules, spelled = zip(*((rules, words(text)) for rules, text in known_questions(game)), strict=True)
        self.words = Counter(chain.from_iterable(spelled))
        stems = {word: stem(word) for word in self.words}
        self.questions = [terms([stems[word] for word in each]) for each in spelled]
        self.counts = Counter(chain.from_iterable(self.questions))
        self._weights = _Weights(self.counts, len(self.questions))

    def _likeness(self, one: set[Term], other: set[Term]) -> float:
        return sum(map(self._weights.__getitem__, one & other))

    def scores(self, question: str) -> dict[str, float]:
        """Near 1 for a rule that surely answers, and near 0 for one that does not."""
        typed = [[word] if stem(word) in self.counts else respelled(word, self.words) for word in words(question)]
        asked = terms([stem(word) for each in typed for word in each])
        shared = {n: self._likeness(asked, each) for n, each in enumerate(self.questions) if not asked.isdisjoint(each)}
        if not shared:
            return {}
        own = sqrt(self._likeness(asked, asked))
        likely = nlargest(NEIGHBOURS * 6, shared, key=shared.__getitem__)
        lengths = {n: sqrt(self._likeness(self.questions[n], self.questions[n])) for n in likely}
        near = nlargest(NEIGHBOURS, lengths, key=lambda n: shared[n] / lengths[n])
        kernel = [
            [
                _kernel(self._likeness(self.questions[a], self.questions[b]) / lengths[a] / lengths[b])
                for b in near[: row + 1]
            ]
            for row, a in enumerate(near)
        ]
        scores: dict[str, float] = defaultdict(float)
        for n, weight in zip(near, _solve(kernel, [_kernel(shared[n] / lengths[n] / own) for n in near]), strict=True):
            for rule in self.rules[n]:
                scores[rule] += weight
        return scores


class _Weights(dict[Term, float]):
    """The square of each term's rarity, worked out when it is first needed."""

    def __init__(self, counts: Counter[Term], total: int) -> None:
        self.counts, self.total = counts, total

    def __missing__(self, term: Term) -> float:
        rarity = log(self.total / (self.counts[term] + 1)) + 1
        # A word that is not known makes the question less like any other. Most pairs are not known, and say nothing.
        self[term] = weight = rarity**2 * (1 if isinstance(term, str) else PAIR * (term in self.counts))
        return weight


def _kernel(cosine: float) -> float:
    """The square rewards words that come together."""
    return cosine * (1 + 3 * cosine) / 4


def _solve(lower: list[list[float]], right: list[float]) -> list[float]:
    """By Cholesky's method, with the ridge added. NumPy would take longer to load than the whole answer does."""
    factor: list[list[float]] = []
    half: list[float] = []
    for given, value in zip(lower, right, strict=True):
        row: list[float] = []
        for above, entry in zip(factor, given, strict=False):
            row.append((entry - sum(map(mul, row, above, strict=False))) / above[-1])
        row.append(sqrt(given[-1] + RIDGE - sum(map(mul, row, row, strict=False))))
        half.append((value - sum(map(mul, row, half, strict=False))) / row[-1])
        factor.append(row)
    for index in reversed(range(len(half))):
        half[index] /= factor[index][-1]
        for earlier in range(index):
            half[earlier] -= factor[index][earlier] * half[index]
    return half


index = cache(Index)
