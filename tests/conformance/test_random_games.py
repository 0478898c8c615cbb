"""The contract that every game keeps, checked in seeded random games. `--games N` sets how many."""

import io
from contextlib import suppress
from random import Random

import pytest
from rich.console import Console

import referee
from referee.core.catalogue import catalogue
from referee.core.readings import offered
from referee.core.record import Record
from referee.core.simulate import seeded_game
from referee.games import GAMES, find_game

ROUND_TRIP_EVERY = 7
PROBES = 4
"""Positions in each game at which every listed move and every candidate is ruled on."""


def pytest_generate_tests(metafunc):
    seeds = range(metafunc.config.getoption("games"))
    metafunc.parametrize(("name", "seed"), [(name, seed) for name in GAMES for seed in seeds])


def table_for(game, seed):
    """Every player count in turn, with any modules. Half of the games use a random mix of readings."""
    players = game.player_counts[seed % len(game.player_counts)]
    chance = Random(seed)
    while True:
        mix = {name: chance.choice(list(r.values)) for name, r in offered(game.name).items() if chance.random() < 0.5}
        modules = [module for module in getattr(game, "modules", ()) if chance.random() < 0.4]
        with suppress(referee.BadInput):  # a variant that is not for this many players, or modules that clash
            readings = referee.new(game.name, players, seed, readings=mix if seed % 2 else (), modules=modules).readings
            if game.can_end(readings):
                return players, readings, ", ".join(modules)


def test_a_random_game(name, seed):
    game = find_game(name)
    players, readings, modules = table_for(game, seed)
    positions = list(seeded_game(game, players, seed, readings, modules))
    first, last = positions[0], positions[-1]

    assert last.moves() == []
    assert last.score().final
    # A solo game can be lost, and then has no contenders.
    assert last.score().winners or (players == 1 and not last.score().contenders)
    census = game.census(first.scene())
    for position in positions:
        assert game.census(position.scene()) == census
        assert not list(game.defects(position.scene()))
    for position in positions[seed % ROUND_TRIP_EVERY :: ROUND_TRIP_EVERY]:
        twin = referee.loads(position.dumps())
        assert twin == position
        assert twin.moves() == position.moves()

    rulings = [ruling for _, ruling in Record(last.record(), "the game", find_game).audit()]
    assert [ruling.verdict for ruling in rulings] == ["legal"] * (len(positions) - 1)
    assert rulings[-1].after == last == referee.loads(last.record())

    chance = Random(seed)
    for position in [*chance.sample(positions, PROBES), last]:
        the_list_and_the_judge_agree(position, chance)
    no_view_depends_on_a_secret(chance.choice(positions), chance)


def the_list_and_the_judge_agree(position, chance):
    game, rules = position.game, catalogue(position.game.name).rules
    moves = position.moves()
    assert len(set(map(str, moves))) == len(moves)
    for move in chance.sample(moves, min(len(moves), 60)):
        assert list(game.parse(position.scene(), str(move))) == [move]
        ruling = position.check(str(move))
        assert (ruling.verdict, ruling.move) == ("legal", str(move))
        assert ruling.because
        assert all(reason.rule in rules and reason.here for reason in ruling.because)
        assert all(event.rule in rules and event.text for event in ruling.events)
        assert ruling.after == position.play(move)
    listed = set(moves)
    unlisted = [position.check(move) for move in game.candidates(position.scene(), chance) if move not in listed]
    assert unlisted
    for ruling in unlisted:
        assert ruling.verdict == "illegal", ruling
        assert ruling.because
        assert all(reason.rule in rules and reason.here for reason in ruling.because)
    for ruling in chance.sample(unlisted, 4):
        # Where every legal move would show a hidden card, none is suggested.
        instead = ruling.to_json()["instead"]
        assert bool(instead) == bool(moves) or not (instead or listed & set(position.view().moves()))
        with pytest.raises(referee.IllegalMove):
            position.play(ruling.move)


def no_view_depends_on_a_secret(position, chance):
    game, state = position.game, position.scene()
    for viewer in (None, chance.choice(position.players)):
        assert seen(game, state, viewer) == seen(game, game.redeal(state, viewer, chance), viewer)


def seen(game, state, viewer):
    view = game.view(state, viewer)
    console = Console(file=io.StringIO(), width=80)
    console.print(game.draw(view))
    return game.write(view), game.svg(view), console.file.getvalue()
