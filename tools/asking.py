"""Score `ask` on questions that are not in its index: `test`, or `tuning`, on which thresholds may be set."""

import csv
import sys
from pathlib import Path
from typing import NamedTuple

from referee.ask.answers import answers
from referee.ask.index import known_questions
from referee.ask.terms import words
from referee.games import GAMES


class Figures(NamedTuple):
    """To stay silent where a rule answers counts as a miss."""

    answerable: int
    first: float
    top_three: float
    unanswerable: int
    silent: float


def questions(name: str) -> list[dict[str, str]]:
    """Without those, mostly of a few words, that the index happens to hold too."""
    known = {(game, *words(text)) for game in GAMES for _, text in known_questions(game)}
    with (Path(__file__).parent / "questions" / f"{name}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row for row in rows if (row["game"], *words(row["question"])) not in known]


def measure(rows: list[dict[str, str]]) -> Figures:
    hits, silences = [], []
    for row in rows:
        found = [rule.id.partition(".")[2] for rule in answers(row["game"], row["question"])]
        if row["rules"] == "none":
            silences.append(not found)
        else:
            hits.append([rule in row["rules"].split(",") for rule in found])
    first, three = (sum(any(each[:count]) for each in hits) / len(hits) for count in (1, 3))
    return Figures(len(hits), first, three, len(silences), sum(silences) / len(silences))


if __name__ == "__main__":
    everything = questions(sys.argv[1] if sys.argv[1:] else "test")
    print("Game         Answerable  First  Top three  Unanswerable  Silent")
    for game in (*GAMES, "all"):
        figures = measure([row for row in everything if game in (row["game"], "all")])
        print("{:<12}{:>11}{:>7.0%}{:>11.0%}{:>14}{:>8.0%}".format(game, *figures))
