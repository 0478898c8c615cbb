"""What holds from one move to the next in Aquatica, stated apart from the rule code. `--games N` sets how many."""

from collections import Counter
from itertools import pairwise

from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game

GAME = find_game("aquatica")
MIXES = ["", "tribes", "reefs", "tribes, reefs"]
EXTRAS = ["", "cold waters", "turn order mantas", "king draft", "cold waters, turn order mantas", "no kings", ""]


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("games")))


def check_payment(before, after, move):
    """The price as printed is covered by what was gathered, and nothing is kept."""
    card = before.rows[move.name][move.number - 1]
    assert not card.defender
    assert after.rows[move.name][move.number - 1] is None
    discount = move.verb == "conquer" and move.name == "top" and "reefs" not in before.modules
    price = (card.power if move.verb == "conquer" else card.coins).low - discount
    waiting = [due.effect for due in before.due if due.effect.is_resource]
    assert sum(gain.effect.n for gain in before.pool) + sum(effect.n for effect in waiting) >= price
    assert all(gain.source == "card" for gain in after.pool)


def test_a_random_game(seed):
    players, modules = 1 + seed % 5, ", ".join(filter(None, [MIXES[seed % 4], EXTRAS[seed % 7]]))
    positions = list(seeded_game(GAME, players, seed, defaults("aquatica"), modules))
    turns, plays, drawn_on, last_turns = Counter(), 0, [], None
    for earlier, later in pairwise(positions):
        before, after, move = earlier.scene(), later.scene(), later.past[-1]
        if move.verb == "play" and before.step == "before":
            plays, drawn_on = plays + 1, []
        if move.verb == "exploit" and before.boards[before.turn].slots[move.number - 1].depths[0].is_resource:
            assert before.step == "main"
            assert move.number not in drawn_on, "a location gives one resource to a main action"
            drawn_on.append(move.number)
        # A slot that is emptied may take a new location, which has given nothing yet.
        drawn_on = [slot for slot in drawn_on if after.boards[before.turn].slots[slot - 1]]
        if move.verb in ("buy", "conquer"):
            check_payment(before, after, move)
        if move.verb == "end":
            assert plays == 1
            assert not after.pool
            assert not after.due
            plays = 0
            turns[before.turn] += 1
            last_turns = last_turns if last_turns is None else [*last_turns, before.turn]
        if last_turns is None and after.turns_left is not None:
            last_turns = [before.turn] * (move.verb == "end")
        for player, board in after.boards.items():
            assert "matrona" in board.hand.cards
            assert all(card.depths == () for card in board.scored.cards)
            assert board.coral >= 0
            assert not board.coral or "reefs" in modules
            for name, claimed in after.goals.items():
                assert claimed[: len(before.goals[name])] == before.goals[name]
                assert claimed.count(player) <= 1

    assert after.step == "over"
    if "turn order mantas" in modules and players > 1:
        assert len(set(turns.values())) == 1
        assert players < len(last_turns) <= 2 * players
    else:
        assert len(last_turns) == players + 1
        assert last_turns[0] == last_turns[-1]
