"""The ways to pay, the goals, the icons and the set-ups, as a player reads them."""

import re
from itertools import combinations
from random import Random

import pytest

import referee
from referee.games import find_game

GAME = find_game("aquatica")
HEAD = "game: aquatica\nplayers: north, south\nturn: north\nmodules: none\n"


def a_payment(chance):
    """A conquest that Legionnaire falls short of, and every way to add mantas and depths to it."""
    mantas = [chance.choice(["1 power", "1 power", "2 power", "1 coin"]) for _ in range(chance.randint(1, 4))]
    slots = [(chance.randint(1, 3), chance.choice(["1 power", "2 power", "none", "none"])) for _ in range(3)]
    text = f"{HEAD}bottom row: power {chance.randint(4, 14)}\nnorth mantas: {', '.join(mantas)}\nnorth locations:\n"
    text += "".join(f"  - depths({power} power), manta({manta})\n" for power, manta in slots)
    pieces = [f"exploit {n}" for n in (1, 2, 3)]
    pieces += [f"flip {face}" for face in (*mantas, *(manta for _, manta in slots)) if "power" in face]
    sets = {"; ".join(chosen) for size in range(1, len(pieces) + 1) for chosen in combinations(pieces, size)}
    return referee.loads(text).play("play legionnaire"), sets


@pytest.mark.parametrize("seed", range(25))
def test_each_way_that_is_offered_pays_and_none_is_denied_that_does(seed):
    position, sets = a_payment(Random(seed))
    (said,) = [reason.here for reason in position.check("conquer bottom 1").because]
    offered = re.findall(r"`(.+?)`", said)
    assert all(position.check(f"{way}; conquer bottom 1").verdict == "legal" for way in offered)
    assert bool(offered) != ("There is no way" in said)
    assert bool(offered) == any(position.check(f"{way}; conquer bottom 1").verdict == "legal" for way in sets)


def test_the_goals_say_what_may_be_claimed_and_how_near_the_rest_are(run):
    text = (
        f"{HEAD}goals:\n  two-wild: south\n  five-on-board: north\nnorth mantas: 1 coin, 2 wild\nnorth scored: 4, 2\n"
    )
    found = {goal["goal"]: (goal["status"], goal["text"]) for goal in run("goals - --json", stdin=text).json["goals"]}
    assert found["two-wild"] == ("claimable", "wild mantas: 2 of the 2 needed. The next place is worth 5.")
    assert found["three-scored"] == (
        "not yet",
        "scored locations: 2 of the 3 needed; 1 short. The next place is worth 8.",
    )
    assert found["five-on-board"] == ("claimed", "worth 8 points.")
    assert found["eight-in-hand"][0] == "unknown"
    assert "1 short" in run("moves -", stdin=text).out


def test_a_goal_is_not_claimable_on_anothers_turn(run):
    goals = run("goals - --as south --json", stdin=f"{HEAD}goals: three-wild\nsouth mantas: 1 coin, 3 wild\n").json[
        "goals"
    ]
    assert [goal["status"] for goal in goals] == ["not yet"]


def test_only_aquatica_has_goals_icons_and_modules(run):
    commands = ("goals survive/crowded-boat", "rules oceans --icons", "new survive --modules reefs")
    assert [run(command).code for command in commands] == [2, 2, 2]


def test_moves_on_a_full_board_with_ten_mantas_fit_a_screen(run):
    for card in ("legionnaire", "sealord", "diplomatic crab"):
        lines = run("moves aquatica/full-board --given", f"log: play {card}").out.splitlines()
        assert len(lines) <= 24
        assert max(map(len, lines)) <= 80


def test_every_icon_can_be_typed_as_it_is_listed(run):
    for icon in run("rules aquatica --icons --json").json["icons"]:
        words = icon["words"].replace("N", "2").replace("TYPE", "shark bay").replace("EFFECT", "raise 1")
        reef = {"Abilities of reef tokens": f"on exploit {words}", "When a reef token acts": words}.get(icon["group"])
        line = f"north locations: risen, reef({reef})" if reef else f"cards: witch: {words}"
        assert words in referee.loads(HEAD, given=["modules: reefs", line]).dumps() or words == "?"


def test_the_practice_set_is_labelled_and_has_no_real_name(run):
    cards = run("rules aquatica --cards --json").json["cards"]
    ours = {card["name"] for card in cards if "practice" in card["source"]}
    assert len(ours) > 30
    assert len({card["name"] for card in cards}) == len(cards)
    assert "practice set" in run("new aquatica --seed 1").out
    assert "practice" not in run("new aquatica").out


MIXES = [", ".join(mix) for size in range(5) for mix in combinations(GAME.modules[:4], size)]


@pytest.mark.parametrize("modules", MIXES)
@pytest.mark.parametrize("players", range(1, 6))
def test_a_set_up_has_the_guides_counts(players, modules):
    """The practice set has 14 locations of each type, or 16 with reefs; and sets of 9, with 6 and 5 more."""
    is_solo_tribes, reefs = players == 1 and "tribes" in modules, "reefs" in modules
    cold, has_draft = "cold waters" in modules or players == 5 or is_solo_tribes, players == 1 and "turn" not in modules
    state = referee.new("aquatica", players, 1, modules=modules).scene()
    removed = {1: 6, 2: 6, 3: 4, 4: 2, 5: 0}[players] * cold
    assert 6 + len(state.location_deck.cards) == (20 if is_solo_tribes else (4 + cold) * (14 + 2 * reefs - removed))
    assert len(state.kings) == 3 * has_draft
    one_set = 9 + 6 * cold + 5 * reefs
    second = one_set - {2: 10, 3: 10, 4: 5, 5: 0}[players] * (cold and not reefs) if players > 1 else 0
    assert 6 + len(state.character_deck.cards) == one_set + second
    assert len(state.reef_row) + len(state.reef_deck.cards) == reefs * {3: 22, 4: 26, 5: 30}.get(players, 18)
    assert (len(state.goals), len(state.tribes)) == ((0, 8) if "tribes" in modules else (4, 0))
    for board in state.boards.values():
        assert len(board.hand.cards) == 6 + reefs + ("turn order" not in modules and not has_draft)
        assert len(board.mantas.cards) == 4 + reefs + ("turn order" in modules)

    real = referee.new("aquatica", players, modules=modules)
    assert referee.loads(real.dumps()) == real
    real = real.play("pick king 2") if has_draft else real
    assert "play matrona" in map(str, real.moves())
    assert [str(move) for move in real.play("play legionnaire").moves()] == ["flip fifth"] * reefs
