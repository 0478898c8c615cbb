"""The expected odds are worked out by hand: a third for each face of the die."""

from fractions import Fraction
from random import Random

import pytest

import referee
from referee.core.simulate import playout
from referee.games.survive.threats.marking import each_marked, find


def outlook(board, players="red, blue", more="", who=None):
    text = f"game: survive\nplayers: {players}\nturn: red\ncomplete: yes\n{more}"
    text += "".join(f"{line}\n" for line in f"{board}; J4: beach; J5: beach; J6: beach; J7: beach".split("; "))
    position = referee.loads(text)
    return position.game.threats(position.scene(), who)


@pytest.mark.parametrize(
    ("board", "players", "chance"),
    [
        ("B4: red; B6: shark", "red, blue", Fraction(1, 3)),
        ("B4: red; B7: shark", "red, blue", 0),
        ("B4: red; B7: shark", "red, blue, green", Fraction(1, 9)),
        ("B4: red; B6: shark", "red, blue, green", Fraction(5, 9)),
        ("B4: red; B6: shark; B3: serpent", "red, blue", Fraction(2, 3)),
        ("B4: red; B5: whale", "red, blue", 0),
        ("B4: red; B5: blue; B6: shark", "red, blue", 0),
        ("B4: boat(red); B5: shark", "red, blue", 0),
        ("B4: boat(red); B5: serpent", "red, blue", Fraction(1, 3)),
        ("B4: boat(red), shark; B7: whale", "red, blue", Fraction(1, 3)),
        ("B4: boat(red); B5: shark; B7: whale", "red, blue", 0),
        ("B4: boat(red); B5: shark; B7: whale", "red, blue, green", Fraction(2, 9)),
        ("B4: boat(red, blue); B7: serpent", "red, blue", 1),
        ("B4: boat(red, blue); B8: serpent", "red, blue", Fraction(1, 3)),
        ("B4: boat(2 red, blue); B7: serpent", "red, blue", 0),
        ("B4: boat(red), blue; B6: serpent", "red, blue", 1),
        ("D4: forest, red; C4: shark", "red, blue", 0),
        # Of 16 beaches, 3 have a shark and 1 a boat. Under the other 12 it takes a roll.
        ("D4: beach, red; C4: shark", "red, blue", Fraction(3, 16) + Fraction(12, 16) / 3),
    ],
)
def test_the_chance_of_a_loss(board, players, chance):
    assert outlook(board, players).pieces[0].chance == chance


def test_a_capsize_is_a_threat_and_no_loss():
    (threat,) = outlook("B4: boat(red); B7: whale").pieces[0].threats
    assert (threat.fatal, threat.die, threat.moves) == (False, Fraction(1, 3), ["roll whale", "whale B7 B4"])


def test_a_die_that_is_rolled_has_no_odds_left():
    for face, chance in (("shark", 1), ("serpent", 0)):
        found = outlook("B4: blue; B6: shark; A1: serpent", more=f"step: creature\nrolled: {face}\n", who="blue")
        assert found.pieces[0].chance == chance


@pytest.mark.parametrize(
    ("tiles", "next_tile", "before_my_turn"),
    [
        ("D4: mountain\nD5: mountain\nD6: mountain\nD7: mountain\ncomplete: yes", 0.25, 0.5),
        ("D4: mountain(volcano)\nD5: mountain\nD6: mountain\nD7: mountain\ncomplete: yes", 0.25, 0.5),
        ("D4: forest\nD5: mountain\nD6: mountain\ncomplete: yes", 0, 0.5),
        ("D4: forest\nD5: forest\nD6: mountain\ncomplete: yes", 0, 0),
        ("D4: mountain", None, 0),
    ],
)
def test_the_volcano(run, tiles, next_tile, before_my_turn):
    found = run("threats - --json", stdin=f"game: survive\nplayers: red, blue\nturn: red\nM4: red\n{tiles}\n").json
    assert (found["ending"], found["pieces"][0]["chance"]) == (next_tile, before_my_turn)


@pytest.mark.parametrize(
    ("board", "moves", "turns"),
    [
        ("B3: boat(red)", 3, 1),
        ("B3: red", 3, 3),
        ("B3: red, boat", 4, 2),
        ("B3: boat(red); B2: serpent", 4, 2),
        ("D4: forest, red; C4: boat", 5, 2),
        ("B2: boat(red, 2 blue)", 3, 3),
    ],
)
def test_the_way_to_safety(board, moves, turns):
    way = outlook(board).pieces[0].safety
    assert (sum(map(len, way)), len(way)) == (moves, turns)


def test_it_says_what_it_leaves_out_and_shows_no_secret(run):
    text = "game: survive\nplayers: red, blue\nturn: red\nB4: red worth 6\nhands:\n  blue: move shark\n"
    out = run("threats -", stdin=text).out
    assert "blue holds 1" in " ".join(out.split())
    assert "move shark" not in out


def test_another_game_has_none(run):
    assert run("threats oceans/food-chain").code == 2


@pytest.mark.parametrize("seed", range(6))
def test_it_finds_every_loss_that_the_next_sinking_and_roll_can_bring(seed):
    """Against a search of all the engine's moves, in games for two."""
    positions = [*playout(referee.new("survive", 2, seed), Random(seed))]
    at_sinking = [each for each in positions if each.scene().step == "sink"]
    for position in at_sinking[3::7]:
        game = position.game
        victim = position.scene().seats.after[position.scene().turn]
        seen = game.view(position.scene(), victim)
        seen.hands = dict.fromkeys(seen.hands, ())
        found = {(piece.piece, piece.place): piece.chance > 0 for piece in game.threats(seen, victim).pieces}

        def loses(state, turn, game=game):
            if not find(state):
                return True
            moves = [move for move in game.moves(state) if move.what in ("", *BACKS)] if state.turn == turn else []
            return any(loses(game.apply(state, move, []), turn) for move in moves if possible(state, move))

        for name, marked in each_marked(seen, victim):
            assert found[name, find(marked)[0]] == loses(marked, seen.turn), (name, position.dumps())


BACKS = ("shark", "whale", "serpent", "boat", "whirlpool", "volcano", "held")


def possible(state, move):
    """The engine takes any back at its word, and `threats` keeps to the known mix."""
    from referee.games.survive.pieces import BACKS_UNDER

    return move.verb != "reveal" or move.what in ("held", *BACKS_UNDER[state.sunk[1]])


MOUNTAINS = "game: survive\nturn: blue\nD4: mountain(volcano), red\nD5: mountain(shark), blue\nF5: mountain\nC3: boat\n"


def test_the_odds_of_one_tiles_backs_add_up_to_the_chance_of_the_loss():
    position = referee.loads(f"{MOUNTAINS}players: red, blue\ncomplete: yes")
    (piece,) = position.game.threats(position.scene(), "red").pieces
    assert [threat.chance for threat in piece.threats] == [Fraction(1, 3), Fraction(8, 21), Fraction(2, 21)]
    assert piece.chance == Fraction(17, 21)


def test_the_volcano_is_one_of_a_mountains_backs_where_the_island_is_not_all_typed():
    position = referee.loads(f"{MOUNTAINS}players: red, blue\nother beaches: no\nother forests: no")
    odds = {threat.text: threat.chance for threat in position.game.threats(position.scene(), "red").pieces[0].threats}
    assert (odds["The volcano"], odds["A whirlpool"]) == (Fraction(1, 8), Fraction(4, 8))


def test_unknown_hands_are_mentioned_once(run):
    out = run("threats - --as red", stdin=f"{MOUNTAINS}players: red, blue, green, yellow\n").out
    assert "blue, green and yellow may hold some." in " ".join(out.split())
