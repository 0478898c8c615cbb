import pytest

import referee
from referee.clarify.comparing import Share
from referee.core.readings import offered
from referee.games import GAMES

CHANGES = [
    (game, f"{reading.name}={value}")
    for game in GAMES
    for reading in offered(game).values()
    for value in reading.values
    if value != reading.default and not (value.isdigit() and abs(int(value) - int(reading.default)) > 1)
]
# Aquatica's level 2 differs from level 1 only in which tribes are dealt, so level 3 stands in for it.
CHANGES[CHANGES.index(("aquatica", "level=2"))] = "aquatica", "level=3"


def outcome(text, moves, readings):
    try:
        position = referee.loads(text, readings=readings)
    except referee.BadInput:
        return "impossible"
    if not moves:
        return position.score().sums, position.score().winners
    ruling = position.check("; ".join(moves))
    return ruling.verdict, [event.text for event in ruling.events]


def pytest_generate_tests(metafunc):
    """Each comparison replays all of a game's examples, so only a long run (`--games 100` or more) makes them all."""
    if "change" in metafunc.fixturenames and not any(metafunc.definition.iter_markers("parametrize")):
        metafunc.parametrize(("game", "change"), CHANGES if metafunc.config.getoption("games") >= 100 else CHANGES[::6])


def test_every_reading_has_a_position_in_which_it_differs(run, game, change):
    found = run(f"compare {game} {change} --games 1 --json").json
    text, moves = found["difference"]["position"], found["difference"]["moves"]
    assert outcome(text, moves, []) != outcome(text, moves, [change])
    assert found["rules"]
    if game == "survive" and not offered(game)[change.partition("=")[0]].house_rule:
        cells = referee.loads(text).scene().cells().values()
        assert sum(len(cell.pieces) + cell.is_tile for cell in cells) <= 6


def test_the_rules_examples_and_games_that_a_reading_touches(run):
    found = run("compare survive whirlpool=all --games 20 --json").json
    assert found["rules"][0]["rule"] == "survive.tile.whirlpool"
    assert {(flip["rule"], flip["holds_after"]) for flip in found["flips"]} == {
        ("survive.tile.whirlpool", False),
        ("survive.tile.whirlpool", True),
    }
    share = found["simulated"]["mattered"]
    assert 0 < share["low"] < share["share"] < share["high"] < 1
    assert found == run("compare survive whirlpool=all --games 20 --json").json


def test_the_interval_is_wilsons():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("change", "advice"), [("whirlpool=sea", "whirlpool=all"), ("whirlpol=all", "whirlpool"), ("whirlpool=no", "all")]
)
def test_a_change_that_is_none_is_bad_input(run, change, advice):
    result = run("compare survive", change)
    assert (result.code, advice in result.err) == (2, True)
