"""A drill shows only numbers that a real table can have."""

import re
from random import Random

import pytest

from referee.games.oceans.drill_numbers import clamp_numbers
from referee.teach.drills import drill


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("migrate 39 zone1 reef", "migrate 11 zone1 reef"),
        ("migrate 3 zone1 reef 3", "migrate 5 zone1 reef 3"),
        ("migrate 13 fish zone1 reef", "migrate 11 fish zone1 reef"),
        ("  north: inking 3, speed 12, card 4", "  north: inking 5, speed 11, card 5"),
        (
            "  north: deep speed 9, tusks 0\nmigrate 5 reef zone1",
            "  north: deep speed 5, tusks 1\nmigrate 5 reef zone1",
        ),
        ("  north: tusks 2\nmigrate 2 reef zone1", "  north: tusks 2\nmigrate 2 reef zone1"),
        ("  south: 8 cards\ndeck: 80 cards", "  south: 6 cards\ndeck: 80 cards"),
        ("  tusks: cost 9", "  tusks: cost 5"),
    ],
)
def test_clamp_numbers(text, expected):
    assert clamp_numbers(text) == expected


@pytest.mark.parametrize("rule", ["migrate.amount", "migrate.two-zones", "migrate.shortfall", "cards.count"])
def test_drill_holds_only_card_numbers_that_exist(rule):
    questions = [drill(f"oceans.{rule}", Random(seed)) for seed in range(8)]
    texts = [" ".join([question.asks, *(said.text for said in question.opening)]) for question in questions]
    numbers = {int(number) for text in texts for number in re.findall(r"(?:numbered|migrate) (\d+)", text)}
    assert numbers
    assert max(numbers) <= 11
    assert not [text for text in texts if re.search(r"numbered [0-4]\b", text)]
