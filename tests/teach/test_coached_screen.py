"""What the coached game and the sheets put on the screen."""

import io
from random import Random

import pytest

import referee
from referee.cli import classroom
from referee.cli.output import Page
from referee.core.listing import decider
from referee.core.simulate import playout
from referee.games import GAMES
from referee.teach.coached import Coached
from referee.teach.menus import own_moves, spread
from referee.teach.script import script


def words(result):
    return " ".join(result.out.split())


@pytest.mark.parametrize("game", GAMES)
def test_a_decision_fits_80_by_24(game):
    positions = [*playout(referee.new(game, 4, 1), Random(1))]
    mine = [each for each in positions[:: len(positions) // 150 + 1] if decider(each) == each.players[0]]
    assert len(mine) > 5
    for position in mine:
        with Page(into=(screen := io.StringIO())) as page:
            page.width = 80
            classroom._write_decision(page, Coached(position, [], Random(0)))
        lines = screen.getvalue().splitlines()
        assert len(lines) < 24, screen.getvalue()
        assert max(map(len, lines)) <= 80


def test_the_moves_come_before_the_board_and_the_status_once(run):
    reply = run("learn survive --play --seed 1", stdin="place D4\n").out.partition("> place D4")[2]
    assert reply.index("blue: place") < reply.index("D4*R")
    assert reply.count("Red places an explorer.") == 1


def test_table_draws_it_all_and_help_is_about_a_game(run):
    out = run("learn survive --play --seed 1", stdin="table\nhelp\n").out
    assert "|M7" in out
    assert "skip" not in out
    assert "task" not in out


def test_the_menu_has_every_kind_and_counts_the_rest(run):
    position = referee.loads("game: reef-rescue\nplayers: north, south\nturn: north\nactions:\n  north: peek, dive")
    assert {move.split()[0] for move in spread(own_moves(position), 9)} == {"peek", "dive"}
    assert "and 31 more: `moves`" in run("learn survive --play --seed 1", stdin="").out


def test_a_card_that_leaves_the_game_is_not_said_to_be_discarded(run):
    out = words(run("learn aquatica --play --seed 1", stdin="play queen of shoals\nconquer bottom 5\n"))
    assert "played only once leaves the game" in out
    assert "discard pile" not in out


def test_aquatica_says_what_the_cards_and_the_goals_are(run):
    out = words(run("learn aquatica --play --seed 1", stdin=""))
    assert "Kelp Herald: 1 coin, recruit." in out
    assert "8 characters in hand (you: 7)" in out


def test_oceans_says_where_a_pass_leads(run):
    assert "pass (on to feeding)" in run("learn oceans --play --seed 1", stdin="evolve new 1 speed\n").out


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("survive", "setup.serpents tile.shark tile.boat tile.whirlpool tile.dolphin tile.wind"),
        ("oceans", "setup.population setup.hands"),
        ("aquatica", "setup.player setup.location-row"),
    ],
)
def test_the_sheet_has_the_set_up_and_the_backs(game, rules):
    assert {f"{game}.{rule}" for rule in rules.split()} <= {rule for part in script(game) for rule in part.rules}
