"""One example as it runs: the position that its steps type, and the rulings on it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from referee.core.catalogue import WEAK_SOURCES, Catalogue, catalogue
from referee.core.document import given_label
from referee.core.errors import BadInput, Impossible, Problem, Unsettled
from referee.core.game import AnyGame
from referee.core.position import Position
from referee.core.readings import Readings, Watched, defaults
from referee.core.record import Record
from referee.core.ruling import Reason, Ruling, reason
from referee.core.score import Score
from referee.core.shrink import Case
from referee.core.simulate import set_up
from referee.core.words import listed
from referee.games import NAMES, find_game

_TEXT = "the position"


class Contradicted(AssertionError):
    """The referee does not agree with a step."""


class Trial:
    """`supposed` readings win over the example's own. A card file is looked for in `folder`.

    A general claim is searched in that many `games`, or the usual number; or, if the trial is `quick`, in a few.
    """

    def __init__(
        self, supposed: Sequence[str] = (), folder: Path = Path(), games: int | None = None, quick: bool = False
    ) -> None:
        self.supposed, self.folder, self.games, self.quick = supposed, folder, games, quick
        self.stopped = ""
        """Why it did not hold, once it has been replayed."""
        self.step = -1
        """The index of the step that is running."""
        self.text = ""
        self.lines: list[str] = []
        self.readings: list[str] = []
        self.earlier: list[tuple[int, str]] = []
        self.origins: dict[str, int] = {}
        """The step that typed each part, by the name under which a fault in it is reported."""
        self.rulings: list[Ruling] = []
        self.cited: set[str] = set()
        """Every rule that the engine gave in what the example looked at."""
        self.consulted: set[str] = set()
        self.more_grounds: list[Reason] = []
        self.looked_after = False
        """Whether a step looked at what the last move did, and not just at its verdict."""
        self.named_rules = False

        self.table: tuple[AnyGame, int | None, str | None] | None = None
        """The game, players and modules of a general claim."""
        self.searched: list[str] = []
        """What each search for a counterexample covered."""
        self.counterexample: Ruling | None = None
        self.suspects: list[Case] = []
        """The counterexamples under any reading. Each replay of the example shares the list."""

    @classmethod
    def of(cls, start: Position, rulings: Sequence[Ruling]) -> Trial:
        """Moves that have been made already, for Then steps to look at."""
        trial = cls()
        trial.typed = trial.start = start
        trial.rulings = list(rulings)
        return trial

    def begin(self, text: str) -> None:
        self.text, self.origins[_TEXT] = text, self.step

    def add_line(self, line: str) -> None:
        self.lines.append(line)
        self.origins[given_label(line)] = self.step

    def add_reading(self, text: str) -> None:
        self.readings.append(text)
        self.origins["--reading"] = self.step

    def chosen(self, game: AnyGame) -> Readings:
        readings = defaults(game.name)
        try:
            for text in (*self.readings, *self.supposed):
                readings = readings.with_text(text)
        except BadInput as error:
            raise error.at("--reading") from None
        return readings

    def deal(self, game: AnyGame, players: int, modules: str) -> None:
        self.begin(set_up(game, players, 1, Watched(self.chosen(game), self.consulted), modules).dumps())

    def blame(self, problem: Problem) -> tuple[int, int]:
        """The step that a fault comes from, and the line of that step's block, or 0."""
        if inside := re.fullmatch(rf"{_TEXT}, line (\d+)", problem.where):
            return self.origins.get(_TEXT, self.step), int(inside[1])
        return self.origins.get(problem.where, self.step), 0

    @cached_property
    def typed(self) -> Position:
        """Before any move."""
        if not self.text:
            raise BadInput("No position is given.", "Start with `Given a game of survive between red and blue`.")
        readings = [*self.readings, *self.supposed]
        return Record(self.text, _TEXT, find_game, self.lines, readings, self.folder, self.consulted).position()

    @cached_property
    def start(self) -> Position:
        position = self.typed
        for step, moves in self.earlier:
            self.origins[moves] = step
            try:
                last = position.check(moves)
            except BadInput as error:
                raise error.at(moves) from None
            if last.verdict != "legal":
                self._stop_at(last)
            position = last.after
        return position

    @property
    def game(self) -> AnyGame:
        return self.table[0] if self.table and not self.text else self.typed.game

    @property
    def in_force(self) -> Readings | None:
        """Also for a position that cannot exist, so long as its game is named."""
        with suppress(BadInput):
            return self.typed.readings if self.text else self.chosen(self.game)
        named = re.search(r"^ *game: *(.+)", self.text, re.MULTILINE)
        return self.chosen(find_game(named[1])) if named and NAMES.get(named[1]) else None

    @property
    def book(self) -> Catalogue:
        return catalogue(self.game.name)

    @property
    def ruling(self) -> Ruling:
        if not self.rulings:
            raise BadInput("No move has been tried.", 'Put a step such as `When the move is "..."` before this one.')
        return self.rulings[-1]

    @property
    def outcome(self) -> Ruling:
        """The last ruling, for a step that looks at what the move did."""
        self.looked_after = True
        if self.ruling.verdict == "depends":
            raise Unsettled(f"`{self.ruling.move}` depends on something that is not typed.")
        return self.ruling

    @property
    def position(self) -> Position:
        """After the last move, unless that was illegal."""
        if not self.rulings:
            return self.start
        return self.outcome.after if self.ruling.verdict == "legal" else self.outcome.position

    def attempt(self, moves: str) -> None:
        before = self.start
        if self.rulings:
            before = self.ruling.after if self.ruling.verdict == "legal" else self.ruling.position
        *earlier, last = before.rulings(moves)
        self.rulings += earlier
        if len(earlier) + 1 < len(before.attempts(moves)):
            self._stop_at(last)
        self.rulings.append(last)
        self.cited |= {r.rule for r in (*last.because, *last.basis)} | {event.rule for event in last.events}

    def _stop_at(self, ruling: Ruling) -> None:
        self.rulings.append(ruling)
        if ruling.verdict == "depends":
            raise Unsettled(f"`{ruling.move}` depends on something that is not typed, so what follows was not tried.")
        raise Contradicted(f"`{ruling.move}` is illegal, so what follows was not tried.")

    def rest_on(self, reasons: Iterable[Reason]) -> set[str]:
        """Note rules that no ruling gave, and return their ids."""
        self.more_grounds += (found := list(reasons))
        self.cited |= (rules := {each.rule for each in found})
        return rules

    def must_have_cited(self, tags: Iterable[str]) -> None:
        """An example that is tagged with a rule fails unless the engine cited that rule in it."""
        if missing := sorted(set(tags) - self.cited):
            raise Contradicted(f"The engine never cited {listed(missing)}, which the example is tagged with.")

    @property
    def grounds(self) -> list[Reason]:
        """The clauses that the example turned on."""
        found: list[Reason] = []
        for ruling in [self.counterexample] if self.counterexample else self.rulings:
            reasons = [*ruling.because, *ruling.basis]
            if ruling.verdict == "illegal" and not self.named_rules and not ruling.rests_on:
                # One firm rule is enough to forbid a move.
                reasons = [each for each in reasons if each.source not in WEAK_SOURCES]
            followed = self.looked_after or self.counterexample or ruling is not self.rulings[-1]
            found += [*reasons, *(ruling.consequences if followed else ())]
        return list({(each.rule, each.says): each for each in [*found, *self.more_grounds]}.values())

    def defects(self) -> set[str]:
        try:
            _ = self.start
        except Impossible as error:
            rules = [catalogue(p.rule.partition(".")[0]).rules[p.rule] for p in error.problems if p.rule]
            return self.rest_on(Reason(r.id, r.main.source, r.main.says, "", r.main.section) for r in rules)
        return set()

    def score(self) -> tuple[Score, set[str]]:
        """With the rules that it rests on."""
        score = self.position.score()
        return score, self.rest_on(reason(note, self.position.readings) for note in (*score.notes, *score.remarks))

    def checklist(self, rule: str) -> list[str]:
        """What the set-up's checklist says under one rule."""
        steps = [reason(note, self.start.readings) for note in self.game.checklist(self.start.scene())]
        self.rest_on(own := [step for step in steps if step.rule == rule])
        return [step.here for step in own]
