"""Drills, the coached game and the computer players."""

import json
from random import Random

import opponents
import pytest

import referee
from referee.core.listing import decider
from referee.core.origin import Origin
from referee.core.position import Position
from referee.core.simulate import playout
from referee.games import GAMES
from referee.teach import drills
from referee.teach.coached import Coached
from referee.teach.opponents import Computer
from referee.teach.progress import Learned

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize(
    "rule", ["survive.boat.control", "oceans.feed.shell", "aquatica.buy.pay", "reef-rescue.fin.keep"]
)
def test_drills_are_fresh_and_small(rule):
    questions = [drills.drill(rule, Random(seed)) for seed in range(8)]
    assert len({(*question.opening, question.asks) for question in questions}) >= 5
    assert max(len(question.position.dumps()) for question in questions) < 600


def test_the_verdict_of_a_drill_follows_the_rule():
    for seed in range(12):
        question = drills._legal_or_not("survive.board.capacity", Random(seed))
        aboard = question.position.scene().board[question.asks.split()[-1]].boat
        assert question.right == ("illegal" if len(aboard) == 3 else "legal")


def test_a_rule_that_was_got_wrong_comes_back_until_it_is_learned(run, data_folder):
    def owed():
        return json.loads((data_folder / "progress.json").read_text())["games"]["survive"]["wrong"]

    question = drills.drill("survive.sink.order", Random(1))
    wrong = next(n for n, choice in enumerate(question.choices, 1) if choice != question.right)
    run("learn survive --rule sink.order --seed 1", stdin=f"{wrong}\n")
    assert owed() == {"survive.sink.order": 2}
    learned = Learned({"wrong": owed()})
    assert drills.next_rule("survive", learned, "", Random(0)) == "survive.sink.order"
    learned.got_right("survive.sink.order")
    learned.got_right("survive.sink.order")
    assert learned.wrong == {}


@each_game
def test_the_computer_beats_random_play(game):
    margins = [opponents.margin(game, seed) for seed in range(6)]
    assert sum(margin > 0 for margin in margins) >= 5


@each_game
def test_the_computer_knows_no_secret(game):
    positions = [*playout(referee.new(game, 3, 5), Random(5))]
    for position in positions[10 :: len(positions) // 12]:
        if player := decider(position):
            other = position.game.redeal(position.scene(), player, Random(0))
            twin = Position(Origin(position.game, other), None, other)
            assert Computer(player, Random(0)).plan(position) == Computer(player, Random(0)).plan(twin)


@each_game
def test_a_coached_game_ends_and_explains_each_rule_once(game):
    match = Coached(referee.new(game, 2, 3), [], chance := Random(3))
    told = [*match.opening]
    while not match.done:
        told += match.answer(str(chance.randrange(len(match.choices)) + 1) if chance.random() < 0.2 else advice(match))
    told += match.result()
    rules = [each for each in told if each.kind == "rule"]
    assert len(rules) == len(set(rules)) > 12
    assert match.position.score().final
    others = [each.text for each in told if each.kind == "move" and not each.text.startswith(match.you)]
    assert [text for text in others if text.split()[1] == "reveal" and text.split()[2] in SECRET_BACKS] == []


SECRET_BACKS = ("dolphin", "wind", "move", "repel")


def advice(match):
    return match.hint().text.split("`")[1]


def test_a_coached_game_is_taken_up_again(run, data_folder):
    run("learn survive --play --seed 1", stdin="place D4\nroll shark\nplace Z9\n")
    out = run("learn survive --play", stdin="place D4\n").out
    assert "ILLEGAL  red: place D4" in out
    saved = json.loads((data_folder / "progress.json").read_text())["games"]["survive"]["game"]
    assert referee.loads(saved).log[0] == "place D4"
