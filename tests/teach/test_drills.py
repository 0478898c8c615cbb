"""A drill can be answered from what it shows, and its rule is what decides."""

import re
from random import Random

import pytest

import referee
from referee.core.catalogue import catalogue
from referee.games import GAMES
from referee.teach import drills, fairness
from referee.teach.blanks import blanks
from referee.teach.contraries import contraries
from referee.teach.progress import Learned
from referee.teach.telling import Said


def some(rule, count=6):
    return [drills.drill(rule, Random(seed)) for seed in range(count)]


def shown(question):
    return "\n".join([*(said.text for said in question.opening), question.asks])


@pytest.mark.parametrize("game", GAMES)
def test_most_rules_have_a_drill_on_a_position_and_each_takes_its_right_answer(game):
    """A ruling that assumes something in new words loses its drill, until `fairness` can state it."""
    questions = {rule.id: drills.drill(rule.id, Random(rule.id)) for rule in catalogue(game)}
    assert sum(bool(each and each.position) for each in questions.values()) > 0.8 * len(questions)
    for rule, question in questions.items():
        if question:
            assert len(set(question.choices)) == len(question.choices) != 1, rule
            assert not re.search(r"\btyped\b|is taken to", shown(question)), rule
            while not question.done:
                assert question.take(question.right)[0] == Said("right", "Right."), rule
            assert not question.missed


@pytest.mark.parametrize(
    ("says", "left_out"),
    [
        ("Six locations are dealt to the bottom location row, which is the middle row of the board.", {"six"}),
        ("Two to five play.", {"two", "five"}),
        ("Turns pass clockwise.", {"clockwise"}),
        ("Zones 1 and 2 each get a random Scenario beneath them, and Zone 1 gets the card.", set()),
    ],
)
def test_only_a_number_or_a_term_is_left_out(says, left_out):
    assert {blank.right for blank in blanks(says, Random(0))} == left_out


def test_a_wrong_number_keeps_a_range_in_order():
    low, high = blanks("Two to five play.", Random(0))
    assert set(low.wrong) <= {"three", "four"}
    assert set(high.wrong) <= {"three", "four", "six", "seven"}


def test_a_rules_words_are_asked_once_in_a_sitting():
    sitting, learned = (
        drills.Round("reef-rescue", None, Random(0)),
        Learned({"wrong": {"reef-rescue.setup.players": 2}}),
    )
    assert sum("play." in sitting.next(learned).asks for _ in range(6)) == 1


def test_a_rule_with_no_fair_question_says_so(run):
    assert "There is no drill on oceans.setup.scenarios" in run("learn oceans --rule setup.scenarios").out


def test_the_step_and_the_roll_are_in_the_question():
    assert all("with the whale rolled" in shown(each) for each in some("survive.whale.range"))


def test_a_missing_location_is_no_question_on_raising():
    ruling = referee.loads("game: aquatica\nplayers: north, south\nturn: north").check("raise 1 by 3")
    assert not drills._decides("aquatica.raise.depths", ruling)


def test_stopping_is_no_question_on_keeping():
    assert not any(each.asks.endswith("stop") for each in some("reef-rescue.beam.keep-set", 12))


def test_adjacency_is_asked_by_what_it_sets_off():
    assert all("happens next" in each.asks or each.right == "illegal" for each in some("oceans.species.adjacency", 3))


def test_an_assumption_that_cannot_be_stated_rules_the_position_out():
    position = referee.loads("game: survive\nplayers: red, blue\nturn: red\nD4: beach\nC4: sea")
    assert fairness.premises(position.rulings("sink D4")) == [
        "No other piece is near.",
        "The turn is at the sink step.",
    ]
    assert fairness.premises(position.rulings("sink D4; reveal whirlpool")) is None


def test_a_part_of_the_outcome_is_never_passed_off_as_the_whole():
    for question in some("survive.tile.boat") + some("survive.tile.shark"):
        ruling = question.position.check(question.asks.partition(". ")[0])
        assert all(note.text in question.right for note in ruling.effects) or "part of" in question.asks


def test_a_wrong_outcome_names_nobody_new_and_counts_properly():
    assert all("green explorer" in text for text in contraries("The green explorer from C11 is safe.", Random(0)))
    assert all(" coins " in text for text in contraries("North gains 1 coin from coral.", Random(0)))


@pytest.mark.parametrize("rule", ["raise.depths", "points.locations", "buy.pay", "manta.flip"])
def test_aquaticas_pieces_are_like_real_ones(rule):
    for question in some(f"aquatica.{rule}"):
        pieces = " ".join(re.findall(r"(?:mantas:|depths\().*", shown(question)))
        assert not re.search(r"\b(0|[4-9]|\d\d) (power|coin)", pieces)
