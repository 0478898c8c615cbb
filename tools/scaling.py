"""The benchmark's part for growth: the time of an input against that of one a tenth of its size."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from timeit import repeat

import referee
from referee.clarify import claims, findings
from referee.clarify.quoting import feature
from referee.core.simulate import picker
from referee.games import GAMES

Work = Callable[[], object]


def _report(label: str, small: Work, large: Work) -> None:
    less, more = (min(repeat(work, number=1, repeat=5)) * 1e3 for work in (small, large))
    print(f"{label:<52}{less:>8.1f}{more:>8.1f}{more / less:>8.1f}")


def _game(name: str, chance: Random) -> list[referee.Position]:
    positions = [referee.new(name, 4, chance.getrandbits(32))]
    while moves := positions[-1].options():
        positions.append(positions[-1].play(picker(positions[-1].game)(moves, chance)))
    return positions


def _listed(text: str) -> object:
    return referee.loads(text).moves()


def _verified(examples: list[str]) -> object:
    return findings.verify(claims.read("Feature: Many\n" + "".join(examples), "many"), None, lambda: None)


def time_growth(forty: str, chance: Random) -> None:
    print(f"{'Milliseconds':<52}{'a tenth':>8}{'whole':>8}{'ratio':>8}")
    games = {name: _game(name, chance) for name in GAMES}
    for name, positions in games.items():
        logs = (partial(referee.loads, each.record()) for each in (positions[len(positions) // 10], positions[-1]))
        _report(f"A log of {len(positions) - 1} moves, {name}", *logs)
    four = re.sub(r"(?m)^[a-z]+([2-9]|10): .*\n", "", forty)
    _report("The moves of 40 species", *(partial(_listed, f"{text}step: feed\n") for text in (four, forty)))
    rulings = (each.rulings(chance.choice(each.moves())) for each in chance.choices(games["survive"][:-1], k=100))
    examples = [feature(each).partition("\n")[2] + "\n" for each in rulings]
    _report("A feature file of 100 whole boards", partial(_verified, examples[:10]), partial(_verified, examples))
