"""Mutation-test each game's rule code against its Gherkin examples. The survivors are listed, then the figures."""

import argparse
import os
from collections import Counter
from random import Random

from mutants.bench import Bench, Fate
from referee.games import GAMES

HEADINGS = ["Game", "Mutants", "Killed", "Change behaviour", "Only wording", "No change seen", "Raw rate", "Rate"]


def measure(game: str, options: argparse.Namespace) -> Counter[Fate]:
    bench = Bench(game, options.games, options.jobs)
    sample = sorted(Random(f"{game} {options.seed}").sample(bench.mutants, min(options.count, len(bench.mutants))))
    print(f"{game}: {len(sample)} of {len(bench.mutants)} mutants, {len(bench.claims)} examples", flush=True)
    bench.check()
    survivors = bench.survivors(sample)
    counts = Counter({Fate.KILLED: len(sample) - len(survivors)})
    for mutant, (fate, where) in zip(survivors, bench.fates(survivors), strict=True):
        counts[fate] += 1
        print(f"  {fate.value:<18} {mutant}" + f"  [{where}]" * bool(where), flush=True)
    return counts


def row(name: str, counts: Counter[Fate]) -> list[str]:
    """The last rate is among the mutants that are killed or shown to change behaviour."""
    killed = counts[Fate.KILLED]
    rates = (f"{killed / max(whole, 1):.1%}" for whole in (counts.total(), killed + counts[Fate.BEHAVIOUR]))
    return [name, str(counts.total()), *(str(counts[fate]) for fate in Fate), *rates]


def main() -> None:
    parser = argparse.ArgumentParser(prog="mutants", description=__doc__)
    parser.add_argument("--game", action="append", choices=list(GAMES), help="all of them, unless given")
    parser.add_argument("--seed", type=int, default=1, help="picks the sample")
    parser.add_argument("--count", type=int, default=200, help="mutants a game")
    parser.add_argument("--games", type=int, default=10, help="random games in which a survivor may show a difference")
    parser.add_argument("--jobs", type=int, default=os.process_cpu_count() or 1)
    options = parser.parse_args()
    found = {game: measure(game, options) for game in options.game or GAMES}
    rows = [row(name, counts) for name, counts in (found | {"all": sum(found.values(), Counter[Fate]())}).items()]
    print()
    for cells in (HEADINGS, ["---"] * len(HEADINGS), *rows):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
