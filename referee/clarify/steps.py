"""The pytest plugin that gives pytest-bdd the vocabulary. Our tests and `verify` both run examples through it."""

from collections.abc import Callable, Generator

import pytest
import pytest_bdd
from pytest_bdd.parser import Scenario

from referee.clarify.phrases import Phrase, lookup, phrases
from referee.clarify.trial import Trial

RAN = pytest.StashKey[tuple[Scenario, Trial]]()


class _Parser(pytest_bdd.parsers.StepParser):
    """Where two phrases fit a step, pytest-bdd takes the same one as `replay`."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.form)
        self.phrase = phrase

    def is_matching(self, name: str) -> bool:
        return lookup(name) is self.phrase

    def parse_arguments(self, name: str) -> dict[str, str] | None:
        words = self.phrase.pattern.match(name)
        return words.groupdict() if words else None


for _phrase in phrases():
    getattr(pytest_bdd, _phrase.kind)(_Parser(_phrase))(_phrase.run)


@pytest.fixture
def trial() -> Trial:
    return Trial()


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag: str, function: Callable[..., object]) -> bool | None:
    """A rule's id is no pytest mark."""
    return True if "." in tag else None


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, scenario: Scenario) -> None:
    request.node.stash[RAN] = scenario, request.getfixturevalue("trial")


def pytest_bdd_before_step(request: pytest.FixtureRequest) -> None:
    request.node.stash[RAN][1].step += 1


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    result = yield
    if RAN in pyfuncitem.stash:
        scenario, trial = pyfuncitem.stash[RAN]
        trial.must_have_cited(
            tag for tag in (*scenario.tags, *(scenario.rule.tags if scenario.rule else ())) if "." in tag
        )
    return result
