"""What becomes of a claim: whether it holds, under which readings, and on whose word."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from referee.clarify import runner
from referee.clarify.claims import Claim
from referee.clarify.phrases import supposing
from referee.clarify.trial import Contradicted, Trial
from referee.core.catalogue import SOURCES
from referee.core.errors import BadInput, Problem, Unsettled
from referee.core.examples import Step
from referee.core.readings import Readings
from referee.core.ruling import Reason, Ruling

Status = Literal["holds", "unrefuted", "other readings", "fails", "depends"]
MOST_SUPPOSED = 30
"""How many mixes of readings are tried for a claim that fails."""


class Finding(NamedTuple):
    claim: Claim
    game: str
    status: Status
    step: Step | None
    """The one that did not hold."""
    text: str
    ruling: Ruling | None
    """The one that contradicts it."""
    is_general: bool
    named: list[str]
    """The readings and house rules that the example plays by, as NAME=VALUE."""
    holds_under: list[str]
    """For one that fails as written: each reading, or comma list of them, that would make it hold."""
    fails_under: list[str]
    grounds: list[Reason]

    @property
    def passed(self) -> bool:
        return self.status in ("holds", "unrefuted")

    @property
    def weakest(self) -> str | None:
        return min((reason.source for reason in self.grounds), key=SOURCES.index, default=None)

    def to_json(self) -> dict[str, Any]:
        claim, ruling = self.claim, self.ruling
        found = {"name": claim.name, "file": claim.file, "line": claim.line, "status": self.status, "text": self.text}
        found |= {"step": self.step and {"line": self.step.line, "text": self.step.text}}
        found |= {"readings": self.named, "holds_under": self.holds_under, "fails_under": self.fails_under}
        found |= {"weakest_source": self.weakest, "rests_on": [reason._asdict() for reason in self.grounds]}
        counterexample = ruling.position.dumps() if ruling and self.is_general else None
        return found | {"ruling": ruling and ruling.to_json(), "counterexample": counterexample}


def verify(
    claims: Sequence[Claim], games: int | None = None, advance: Callable[[], None] = lambda: None
) -> list[Finding]:
    """Raises BadInput for an example whose position or move cannot be read."""
    findings: list[Finding] = []
    problems: list[Problem] = []

    def done(claim: Claim, trial: Trial, error: BaseException | None) -> None:
        if error is None or isinstance(error, Contradicted | Unsettled):
            findings.append(_finding(claim, trial, error))
        elif isinstance(error, BadInput):
            problems.extend(_placed(problem, claim, trial) for problem in error.problems)
        else:
            raise error
        advance()

    runner.run(claims, done, games)
    if problems:
        error = BadInput()
        error.problems = list(dict.fromkeys(problems))
        raise error
    return findings


def _placed(problem: Problem, claim: Claim, trial: Trial) -> Problem:
    index, inside = trial.blame(problem)
    step = claim.steps[index]
    if ", line " in problem.where and not inside:  # It is in a card file.
        return problem
    return problem._replace(where=claim.where(step.line + (inside + 1 if inside and step.docstring else 0)))


def _finding(claim: Claim, trial: Trial, error: BaseException | None) -> Finding:
    status: Status
    readings, grounds, general = trial.in_force, trial.grounds, bool(trial.searched)
    named = [f"{reading.name}={value}" for reading, value in readings.changed()] if readings else []
    game = readings.game if readings else ""
    if error is None:
        rivals = [f"{r.name}={value}" for r, value in readings.rivals(trial.consulted)] if readings else []
        fails_under = [rival for rival in rivals if not supposing(claim.steps, [rival], trial, quick=True)[0]]
        if general and fails_under and not supposing(claim.steps, [], trial, quick=True)[0]:
            again = supposing(claim.steps, [], trial)[1]
            return _finding(claim, again, Contradicted(again.stopped))
        status = "unrefuted" if general else "holds"
        return Finding(
            claim, game, status, None, " ".join(trial.searched), None, general, named, [], fails_under, grounds
        )
    saved = _saving_readings(claim, trial, readings) if readings else {}
    status = "other readings" if saved else "depends" if isinstance(error, Unsettled) else "fails"
    if saved:
        grounds = next(iter(saved.values())).grounds
    text = error.problems[0].cause if isinstance(error, BadInput) else str(error)
    ruling = trial.counterexample or (trial.rulings[-1] if trial.rulings else None)
    return Finding(claim, game, status, claim.steps[trial.step], text, ruling, general, named, [*saved], [], grounds)


def _saving_readings(claim: Claim, trial: Trial, readings: Readings) -> dict[str, Trial]:
    """The fewest changes of reading under which a claim holds. Only a reading that was consulted can matter."""
    saved: dict[str, Trial] = {}
    waiting: deque[tuple[dict[str, str], Trial]] = deque([({}, trial)])
    tried: list[dict[str, str]] = []
    while waiting and len(tried) < MOST_SUPPOSED and not (saved and len(waiting[0][0]) >= len(tried[-1])):
        changes, last = waiting.popleft()
        for reading, value in readings.rivals(last.consulted - set(changes)):
            if (more := changes | {reading.name: value}) not in tried:
                tried.append(more)
                spelled = [f"{name}={chosen}" for name, chosen in more.items()]
                holds, other = supposing(claim.steps, spelled, trial, tags=claim.rules)
                if holds:
                    saved[", ".join(spelled)] = other
                elif not trial.searched:
                    # Under several changes a subject hardly comes up, so that a general claim would hold by default.
                    waiting.append((more, other))
    return saved
