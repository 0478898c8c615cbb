"""What holds from one move to the next in Survive, stated apart from the rule code. `--games N` sets how many."""

from collections import Counter
from itertools import pairwise

from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("games")))


def pieces(state):
    cells = state.board.values()
    found = Counter(creature for here in cells for creature in here.creatures)
    return found + Counter(boat=sum(here.boat is not None for here in cells), tile=sum(here.is_tile for here in cells))


def on_land(state):
    return Counter(e for here in state.board.values() if here.is_tile for e in here.explorers)


def test_a_random_game(seed):
    positions = list(seeded_game(find_game("survive"), 2 + seed % 3, seed, defaults("survive")))
    turn = Counter()
    for (before, after), move in zip(pairwise(p.scene() for p in positions), positions[-1].log, strict=True):
        verb, *words = move.split()
        gained, gone = pieces(after) - pieces(before), pieces(before) - pieces(after)
        assert gained == Counter(
            words[:1] if verb in ("reveal", "place") and words[0] in ("boat", "shark", "whale") else []
        )
        assert gone["tile"] == (verb == "sink")
        if move != "reveal whirlpool":
            assert (gone["serpent"], gone["shark"] + gone["whale"]) == (0, verb == "repel")
        assert verb == "place" or not on_land(after) - on_land(before)
        assert after.safe[: len(before.safe)] == before.safe
        assert len(after.safe) - len(before.safe) == (verb == "land")
        assert after.lost[: len(before.lost)] == before.lost

        turn["move" if verb in ("walk", "board", "swim", "jump", "sail", "land") else verb] += 1
        if after.turn != before.turn:
            assert after.turn == positions[0].players[(positions[0].players.index(before.turn) + 1) % (2 + seed % 3)]
            assert verb == "place" or (turn["sink"], turn["reveal"], turn["roll"]) == (1, 1, 1)
            assert turn["move"] <= 3
            assert turn["play"] <= 1
            turn.clear()
    assert move == "reveal volcano"
    assert len(after.safe) + len(after.lost) == 10 * len(positions[0].players)
