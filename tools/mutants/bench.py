"""One game's examples, and the fate of a mutant among them."""

import gc
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from mutants import behaviour, changes
from mutants.changes import Mutant
from mutants.children import Lines, Package, allow, forked, traced
from referee.clarify.cases import shipped
from referee.clarify.phrases import find, replay
from referee.clarify.trial import Trial
from referee.core.catalogue import catalogue
from referee.core.examples import Step
from referee.core.readings import defaults

EXAMPLE_SECONDS = 5
CASE_SECONDS = 20


class Fate(Enum):
    KILLED = "killed"
    BEHAVIOUR = "changes behaviour"
    WORDING = "changes wording"
    UNSEEN = "no change seen"


class Claim(NamedTuple):
    rule: str
    name: str
    steps: list[Step]

    def run(self) -> None:
        """As pytest-bdd runs it, less the cost of pytest."""
        replay(self.steps, Trial()).must_have_cited([self.rule])


class Bench:
    def __init__(self, game: str, games: int, jobs: int) -> None:
        self.package, self.jobs = Package(game), jobs
        self.rule_code = [path for path in self.package.sources if changes.is_rule_code(path)]
        self.mutants = [each for path in self.rule_code for each in changes.mutants(path, self.package.sources[path])]
        self.claims = [Claim(rule, example.name, example.parsed()) for rule, example in shipped(game)]
        self.cases = behaviour.cases(game, games)
        with traced(self.rule_code) as self.on_import:
            self.package.load()
        # What is loaded here, no child has to load.
        _ = catalogue(game), defaults(game), [find(step) for claim in self.claims for step in claim.steps]
        gc.freeze()

    @cached_property
    def coverage(self) -> list[Lines]:
        """The lines that each example runs. It has a child to itself, since a memo would hide lines from the next."""

        def lines(claim: Claim) -> Lines:
            with traced(self.rule_code) as ran:
                claim.run()
            return ran

        return _all(forked(lines, self.claims, self.jobs), [claim.name for claim in self.claims])

    @cached_property
    def original(self) -> list[tuple[list[behaviour.Seen], Lines]]:
        def record(case: behaviour.Case) -> tuple[list[behaviour.Seen], Lines]:
            with traced(self.rule_code) as ran:
                return list(case()), ran

        return _all(forked(record, [case for _, case in self.cases], self.jobs), [name for name, _ in self.cases])

    def check(self) -> None:
        """With no change made, a child must pass the examples, or every mutant would seem to be killed."""
        unchanged = Mutant(self.rule_code[0], -1, range(1, 2), 1, "", "")
        if not self.survivors([unchanged]):
            raise SystemExit(f"The examples of {self.package.game} fail once it is imported afresh.")

    def survivors(self, mutants: Sequence[Mutant]) -> list[Mutant]:
        """A failed example kills a mutant, and so does a crash or a time-out."""
        coverage = self.coverage

        def survives(mutant: Mutant) -> bool:
            if reaching := self._reaching(mutant, coverage):
                self._plant(mutant)
            for index in reaching:
                allow(EXAMPLE_SECONDS)
                self.claims[index].run()
            return True

        return [each for each, lives in zip(mutants, forked(survives, mutants, self.jobs), strict=True) if lives]

    def fates(self, survivors: Sequence[Mutant]) -> Iterator[tuple[Fate, str]]:
        """With where the difference shows."""
        original = self.original

        def fate(mutant: Mutant) -> tuple[Fate, str]:
            self._plant(mutant)
            found = Fate.UNSEEN, ""
            for index in self._reaching(mutant, [lines for _, lines in original]):
                allow(CASE_SECONDS)
                name, case = self.cases[index]
                for was, now in zip(original[index][0], case(), strict=True):
                    if was.substance != now.substance:
                        return Fate.BEHAVIOUR, f"{name}: {was.what}"
                    if was.words != now.words and found[0] is Fate.UNSEEN:
                        found = Fate.WORDING, f"{name}: {was.what}"
            return found

        return (each or (Fate.BEHAVIOUR, "a crash or a time-out") for each in forked(fate, survivors, self.jobs))

    def _plant(self, mutant: Mutant) -> None:
        allow(EXAMPLE_SECONDS)
        if mutant.number >= 0:
            self.package.code[mutant.path] = changes.compiled(mutant, self.package.sources[mutant.path])
        self.package.load()

    def _reaching(self, mutant: Mutant, coverage: Sequence[Lines]) -> list[int]:
        """The runs that could notice it. What runs on import may reach any of them."""
        lines = {(str(mutant.path), line) for line in mutant.lines}
        return [index for index, ran in enumerate(coverage) if lines & ran or lines & self.on_import]


def _all[T](results: Iterator[T | None], names: Sequence[str]) -> list[T]:
    found = list(results)
    if failed := [name for name, result in zip(names, found, strict=True) if result is None]:
        raise SystemExit(f"These fail with no mutant in place: {'; '.join(failed)}")
    return [result for result in found if result is not None]
