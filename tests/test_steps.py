"""The Gherkin steps can fail."""

import pytest

START = """\
Feature: A claim
  {tag}
  Example: It holds
    Given a game of survive between red and blue
    And C4 has boat(red, 2 blue)
    When red tries "sail C4 C5"
    Then {claim}
"""

FALSE = [
    "it is legal under survive.boat.control",
    "it is illegal under survive.boat.sail",
    "it is illegal under survive.boat.control and survive.boat.sail",
    'it depends under survive.boat.control on "boat"',
    'with "turn: red" it would be illegal',
    "by whirlpool=all it would be illegal",
    "it sets off survive.boat.control",
    "nothing is lost",
    'the ruling says "shark"',
    "the source of survive.boat.control here is publisher",
    'they could instead "sail C4 C3"',
    "C5 now has boat(red, 2 blue)",
    "red now holds dolphin",
    'the position now says "turn: blue"',
    'blue sees "C4: boat"',
    'the legal moves are "none"',
    '"jump C4" is bad input that suggests "jump"',
    "the position is impossible under survive.board.capacity",
    "red scores 1",
    "the win goes to red under survive.score.values",
]


@pytest.fixture
def verify(pytester):
    def run(*claims, tag=""):
        pytester.makefile(".feature", **{f"f{n}": START.format(tag=tag, claim=claim) for n, claim in enumerate(claims)})
        pytester.makepyfile(f"from pytest_bdd import scenarios\nscenarios({str(pytester.path)!r})")
        return pytester.runpytest_inprocess("-p", "referee.clarify.steps", "--tb=line")

    return run


def test_a_false_claim_fails(verify):
    result = verify("it is illegal under survive.boat.control", *FALSE, tag="@survive.boat.control")
    result.assert_outcomes(passed=1, failed=len(FALSE))
    assert "StepDefinitionNotFound" not in result.stdout.str()


def test_a_tag_that_the_engine_never_cited_fails(verify):
    result = verify("it is illegal under survive.boat.control", tag="@survive.whale.attack")
    result.assert_outcomes(failed=1)
    assert "never cited survive.whale.attack" in result.stdout.str()
