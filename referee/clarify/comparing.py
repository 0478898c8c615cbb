"""What another reading or a house rule changes: in the rules, in the examples, on the table and in play."""

import signal
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import suppress
from math import sqrt
from typing import Any, NamedTuple

from referee.clarify import cases, twins
from referee.clarify.differences import Difference, Sides, differ, is_listed, smallest
from referee.clarify.general import words
from referee.clarify.phrases import supposing
from referee.clarify.trial import Trial
from referee.core.errors import BadInput
from referee.core.readings import Readings, defaults, offered
from referee.core.rulegraph import affected
from referee.core.shrink import Case
from referee.core.simulate import set_up
from referee.games import find_game

BATCHES = 16
SHRUNK = 8
"""How many differing positions are shrunk, to keep the smallest."""


class Flip(NamedTuple):
    rule: str
    example: str
    holds_after: bool
    """It holds only with the change; otherwise only without."""
    text: str
    """What goes wrong on the other side."""


class Share(NamedTuple):
    hits: int
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. It stays honest at none and at all."""
        share, spread = self.hits / self.games, 1.96**2 / self.games
        middle, half = share + spread / 2, sqrt(spread * share * (1 - share) + spread**2 / 4)
        return max((middle - half) / (1 + spread), 0), min((middle + half) / (1 + spread), 1)

    def to_json(self) -> dict[str, float]:
        low, high = self.interval
        return {"count": self.hits, "share": self.hits / self.games, "low": round(low, 4), "high": round(high, 4)}


class Comparison:
    """`base` and `changes` are texts of NAME=VALUE. What is cheap is known at once, and `run` finds the rest."""

    def __init__(
        self, game: str, changes: Sequence[str], base: Sequence[str], players: int, modules: str | None
    ) -> None:
        self.game, self.players = find_game(game), players
        self.before = _applied(defaults(self.game.name), base)
        self.after = _applied(self.before, changes)
        known = offered(self.game.name)
        self.changed = [known[name] for name, value in self.after.values.items() if self.before[name] != value]
        if not self.changed:
            raise _no_change(self.before, changes)
        needed = (module for reading in self.changed for module in reading.modules)
        self.modules = ", ".join(dict.fromkeys(needed)) if modules is None else modules
        for readings in (self.before, self.after):
            set_up(self.game, players, 1, readings, self.modules)
        names = [*dict.fromkeys([*(r.name for r in self.changed), *(r.name for r, _ in self.before.changed())])]
        self.sides: Sides = ([f"{n}={self.before[n]}" for n in names], [f"{n}={self.after[n]}" for n in names])
        self.governed = [*dict.fromkeys(rule for reading in self.changed for rule in reading.rules(self.game.name))]
        self.linked = affected(self.game.name, self.governed)
        self.flips: list[Flip] = []
        self.difference: Difference | None = None
        self.offered = self.mattered = Share(0, 1)

    @property
    def is_beyond_play(self) -> bool:
        """No game differed, and none could have: random players never make the move, or are never dealt the card."""
        undealt = all(reading.name in words(self.game.name).get("never dealt", ()) for reading in self.changed)
        unlisted = self.difference is not None and not is_listed(self.difference, self.sides)
        return not self.offered.hits and (undealt or unlisted)

    def games(self, wanted: int | None) -> int:
        return wanted or int(words(self.game.name)["games"]) * 2

    def steps(self, games: int) -> int:
        return BATCHES + min(games, BATCHES * 4) + SHRUNK

    def run(self, games: int, seed: int, advance: Callable[[], None] = lambda: None) -> None:
        name, seeds, batches = self.game.name, range(seed, seed + games), min(games, BATCHES * 4)
        changed = {reading.name for reading in self.changed}
        pool = ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))

        def gathered[T](jobs: list[Future[T]]) -> list[T]:
            for _ in as_completed(jobs):
                advance()
            return [job.result() for job in jobs]

        try:
            reading = [pool.submit(_in_examples, name, self.sides, changed, batch) for batch in range(BATCHES)]
            table = (name, self.sides, self.players, self.modules)
            playing = [pool.submit(_in_games, *table, seeds[batch::batches]) for batch in range(batches)]
            read, played = gathered(reading), [each for batch in gathered(playing) for each in batch]
            self.flips = [flip for _, flip in sorted(each for flips, _ in read for each in flips)]
            self.offered = Share(sum(each.offered for each in played), games)
            self.mattered = Share(sum(each.mattered for each in played), games)
            found = sorted((each for _, differences in read for each in differences), key=lambda each: each.rank)
            from_games = sorted((case for each in played for case in each.cases), key=lambda case: case.size)
            found[SHRUNK - 2 :] = _differences(from_games[:6], self.sides)[:2]
            small = gathered([pool.submit(smallest, each, self.sides) for each in found])
            self.difference = min(small, key=lambda each: each.rank, default=None)
        finally:
            pool.shutdown(cancel_futures=True)


def _applied(readings: Readings, texts: Sequence[str]) -> Readings:
    for text in texts:
        readings = readings.with_text(text)
    return readings


def _no_change(readings: Readings, changes: Sequence[str]) -> BadInput:
    advice = f"`referee rules {readings.game} --readings` lists the others."
    with suppress(BadInput):
        reading = offered(readings.game)[readings.name(changes[0].partition("=")[0])]
        values = [value for value in reading.values if value != readings[reading.name]]
        advice = f"Give another value, such as `{reading.name}={values[-1]}`."
    return BadInput("That is what the table plays by already, so nothing would change.", advice)


def _differences(found: Sequence[Case], sides: Sides) -> list[Difference]:
    differences = []
    for case in found:
        with suppress(BadInput):
            differences.append(differ(case, sides))
    return [each for each in differences if each]


def _in_examples(
    game: str, sides: Sides, changed: set[str], batch: int
) -> tuple[list[tuple[int, Flip]], list[Difference]]:
    flips, found = [], list[Case]()
    for index, (rule, example) in [*enumerate(cases.shipped(game))][batch::BATCHES]:
        held, before = supposing(example.parsed(), sides[0], Trial(), quick=True)
        if before.consulted & changed:
            holds, after = supposing(example.parsed(), sides[1], Trial(), quick=True)
            if held != holds:
                flips.append((index, Flip(rule, example.name, holds, before.stopped or after.stopped)))
            found += [case for trial in (before, after) for case in _cases(trial, sides)]
    return flips, _differences([*{(case.text, case.moves): case for case in found}.values()], sides)


def _cases(trial: Trial, sides: Sides) -> list[Case]:
    """The example's table by itself, and with each run of its moves."""
    with suppress(BadInput):
        fields: dict[str, Any] = trial.typed.fields()
        named = {each.partition("=")[0] for each in sides[0]}
        own = {name: value for name, value in fields.pop("readings", {}).items() if name not in named}
        fields = {"game": fields["game"]} | ({"readings": own} if own else {}) | fields
        moves, found = [moves for _, moves in trial.earlier], [Case(fields, ())]
        moves = [str(each) for text in moves for each in trial.typed.attempts(text)]
        found += [Case(fields, tuple(moves[:count])) for count in range(1, len(moves) + 1)]
        for ruling in trial.rulings:
            found.append(Case(fields, (*moves, str(ruling.attempt))))
            moves += [str(ruling.attempt)] * (ruling.verdict == "legal")
        return found
    return []


def _in_games(game: str, sides: Sides, players: int, modules: str, seeds: range) -> list[twins.Played]:
    one, other = (_applied(defaults(game), side) for side in sides)
    return [twins.play(find_game(game), (one, other), players, modules, seed) for seed in seeds]
