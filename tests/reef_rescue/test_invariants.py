"""What holds over a game of Reef Rescue, stated apart from the rule code. `--games N` sets how many."""

from collections import Counter

from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game

BACKS = {"beam": "peek", "peek": "beam", "fin": "dive", "dive": "fin"}


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("games")))


def test_a_random_game(seed):
    positions = list(seeded_game(find_game("reef-rescue"), 2 + seed % 4, seed, defaults("reef-rescue")))
    players, last = positions[0].players, positions[-1]
    face_up = {player: set(actions.split(", ")) for player, actions in positions[0].fields()["actions"].items()}
    turns, tiles_left, last_round = 0, 40, None
    for verb, *places in map(str.split, last.log):
        if verb in BACKS:
            player, turned = players[turns % len(players)], 0
            assert verb in face_up[player]
            face_up[player] ^= {verb, BACKS[verb]}
            turns += 1
        turned += len(places) * (verb not in ("keep", "put"))
        assert turned <= 5
        tiles_left -= len(places) * (verb == "keep")
        if tiles_left <= 10 and last_round is None:
            last_round = -(-turns // len(players))
    assert turns == last_round * len(players) or not tiles_left
    assert len(last.fields().get("ocean", ())) == tiles_left
    assert Counter(last.fields()["ocean"].values())["garbage"] == 5
