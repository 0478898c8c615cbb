"""What holds from one move to the next in Oceans, stated apart from the rule code. `--games N` sets how many."""

from collections import Counter
from itertools import pairwise

from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game

GAME = find_game("oceans")


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("games")))


def off_the_boards(state):
    return Counter(state.water | {f"{player} score": pile for player, pile in state.piles.items()})


def test_a_random_game(seed):
    players = 2 + seed % 3
    positions = list(seeded_game(GAME, players, seed, defaults("oceans")))
    turns = Counter()
    for earlier, later in pairwise(positions):
        before, after, notes = earlier.scene(), later.scene(), []
        GAME.apply(before, later.past[-1], notes)
        rules = [note.cites for note in notes]
        assert "feed.chain-ends" not in rules, "the shipped cards never need the cut-off"

        counts = off_the_boards(before)
        counts["zone3"] += 60 * rules.count("end.trigger") + after.substitutes - before.substitutes
        for line in filter(None, (note.transfer for note in notes)):
            counts.update({line.source: -line.amount, line.sink: line.amount})
        assert {place: counts[place] for place in off_the_boards(after)} == off_the_boards(after), "the ledger is whole"

        fish = [*off_the_boards(after).values(), *(species.fish for species in after.ring)]
        assert min(fish) >= 0
        assert sum(fish) == {2: 100, 3: 120, 4: 140}[players] + 60 * after.last_round + after.substitutes
        assert after.cambrian >= (before.cambrian or not after.water["zone1"])
        assert after.cambrian or not any(trait.card.is_deep for species in after.ring for trait in species.traits)
        turns[before.turn] += str(later.past[-1]) == "draw"
    assert after.last_round
    assert len(set(turns.values())) == 1
