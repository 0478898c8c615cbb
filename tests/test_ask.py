import asking
import pytest

from referee.ask.answers import illustrations
from referee.ask.index import NONE, known_questions
from referee.core.catalogue import catalogue
from referee.games import GAMES


def test_the_goals_are_met_on_questions_outside_the_index():
    figures = asking.measure(asking.questions("test"))
    assert figures.answerable >= 200
    assert (figures.first >= 0.7, figures.top_three >= 0.9, figures.silent >= 0.75) == (True, True, True)


@pytest.mark.parametrize("game", GAMES)
def test_the_index_names_every_rule_and_no_other(game):
    named = [rule for rules, _ in known_questions(game) for rule in rules]
    assert set(named) == {NONE, *catalogue(game).rules}
    assert [rule.id for rule in catalogue(game) if named.count(rule.id) < len(rule.clauses) + 5] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_can_be_shown(game):
    assert all(illustrations(rule) for rule in catalogue(game))


def test_an_answer_has_its_source_and_both_examples(run):
    question = "can my guy in the water climb on the boat next to him?"
    best = run("ask survive --json", question).json["answers"][0]
    assert (best["rule"], best["source"]) == ("survive.board.same-hex", "guide")
    assert [example["verdict"] for example in best["examples"]] == ["legal", "illegal"]
    assert "|C4   |" in run("ask survive", question).out


def test_an_answer_has_the_readings_of_its_rule(run):
    best = run("ask survive does the wirlpool take peple on land --json").json["answers"][0]
    assert (best["rule"], [each["name"] for each in best["readings"]]) == ("survive.tile.whirlpool", ["whirlpool"])


@pytest.mark.parametrize("question", ["where can I buy sleeves", "qwzx", "[bold]\x1b[31m"])
def test_it_says_when_no_rule_answers(run, question):
    assert run("ask oceans --json", question).json["answers"] == []
    assert run("ask oceans", question).out.startswith("No rule")


@pytest.mark.parametrize("question", [" ", "shark " * 200])
def test_an_empty_or_endless_question_is_bad_input(run, question):
    assert run("ask survive", question).code == 2
