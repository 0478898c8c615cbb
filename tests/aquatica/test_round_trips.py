"""What the referee writes loads again, `?` is never a silent default, and names may be in any script."""

from contextlib import suppress
from random import Random

import pytest

import referee
from referee.core.listing import listing
from referee.core.origin import Origin
from referee.core.position import Position, spell
from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game
from referee.games.aquatica.board_lines import BOARD_KEYS

GAME = find_game("aquatica")
HEAD = "game: aquatica\nplayers: north, south\nturn: north\n"
LIMIT_CASES = [
    ("location discards: 100\ntop row: 4 cards", "play sea horse; scout"),
    ("location deck: 100 cards; 100 cards", "play matrona"),
    ("north hand: diplomatic crab, 99 cards\nnorth discards: 100", "play diplomatic crab; recruit 1; end"),
    ("north hand: 100 cards\nnorth discards: 100 cards", "play matrona"),
    ("north hand: 100 witch, matrona", "play matrona"),
    ("north scored: 100 cards\nnorth locations: risen", "play wave-teller; score 1"),
    ("north mantas: 100 wild\nnorth locations: depths(empty), manta", "play researcher; raise 1 by 1"),
    ("north coral: 70\ntop row: coins 1", "play sealord; buy top 1"),
    ("north scored: 99\ntribes: spirit hunters: cost 5", "play diplomatic crab; spend scored 1"),
    ("north hand: witch(20 power per defended, conquer)\ntop row: defended by south; defended by south", "play witch"),
    ("out of the game: 100 cards", "play matrona"),
]
UNKNOWN_KEYS = [*(key for key in GAME.keys if key != "players"), "level", *(f"north {key}" for key in BOARD_KEYS.words)]
UNKNOWN_BASES = [
    {"players": "north, south", "turn": "north"},
    {"players": "north", "turn": "north", "modules": "tribes, reefs", "playing": "diplomatic crab"},
    {"players": "north, south", "turn": "south", "step": "draft"},
]
MOVES = ["play matrona", "play sea horse; scout", "recruit 1", "claim two-wild", "pick king 2", "end", "peek discards"]


def assert_round_trips(position):
    for each in (position, *(position.view(viewer) for viewer in (None, *position.players))):
        assert referee.loads(each.dumps()) == each
    assert referee.loads(position.record()) == position


@pytest.mark.parametrize(("lines", "moves"), LIMIT_CASES)
def test_position_at_a_count_limit_round_trips(lines, moves):
    position = referee.loads(HEAD + lines)
    assert_round_trips(position)
    assert_round_trips(position.play(moves))


@pytest.mark.parametrize(
    ("players", "modules"), [(1, "tribes, reefs"), (3, "king draft, reefs"), (2, "turn order mantas, tribes")]
)
def test_views_and_redeals_of_a_dealt_game_round_trip(players, modules):
    rng = Random(players)
    for position in [*seeded_game(GAME, players, 1, defaults("aquatica"), modules)][::41]:
        viewer = rng.choice([None, *position.players])
        state = GAME.redeal(position.scene(), viewer, rng)
        resampled = Position(Origin(GAME, state), None, state)
        assert_round_trips(resampled)
        assert resampled.view(viewer) == position.view(viewer)


def test_redeal_resamples_every_hidden_pile():
    *_, position, _ = seeded_game(GAME, 3, 2, defaults("aquatica"), "king draft")
    state = position.scene().copy()
    state.change("south", scored=state.boards["south"].scored.plus(state.rows["bottom"][0] or state.rows["top"][0]))
    samples = [GAME.redeal(state, "north", Random(seed)) for seed in range(12)]
    assert len({sample.boards["north"] for sample in samples}) == 1
    assert len({sample.gone for sample in samples}) > 1
    for field in ("hand", "scored"):
        assert len({getattr(sample.boards["south"], field) for sample in samples}) > 1

    start = referee.new("aquatica", 2, 1, modules="king draft, reefs").scene()
    samples = [GAME.redeal(start, "north", Random(seed)) for seed in range(4)]
    for field in ("kings", "character_deck", "location_deck", "reef_deck"):
        assert len({getattr(sample, field) for sample in samples}) > 1


@pytest.mark.parametrize("key", UNKNOWN_KEYS)
def test_unknown_value_gives_a_ruling_or_bad_input(key):
    for base in UNKNOWN_BASES:
        try:
            position = referee.loads(spell({"game": "aquatica", **base, key: "?"}))
        except referee.BadInput as error:
            assert error.problems[0].where
            continue
        assert_round_trips(position)
        assert GAME.svg(position.view().scene())
        with suppress(referee.BadInput):
            listing(position)
        with suppress(referee.BadInput):
            position.score()
        for move in MOVES:
            with suppress(referee.BadInput):
                assert position.check(move).to_json()["because"]


@pytest.mark.parametrize("key", ["level", "complete", "coral reserve", "rival mantas", "out of the game", "used"])
def test_unknown_value_that_cannot_be_asked_about_is_bad_input(key):
    with pytest.raises(referee.BadInput, match=r"\?"):
        referee.loads(f"{HEAD}{key}: ?")


@pytest.mark.parametrize("line", ["boards: ?", "boards:\n  north: ?"])
def test_unknown_board_is_not_taken_as_empty(line):
    assert referee.loads(HEAD + line).check("claim five-on-board").verdict == "depends"


def test_unknown_coral_supply_is_named_in_the_events():
    ruling = referee.loads(HEAD + "coral supply: ?\ntop row: coins 1").check("play sealord; buy top 1")
    assert any("taken not to run out" in event.text for event in ruling.events)


@pytest.mark.parametrize("name", ["प्रिया", "İpek", "Jean-Luc", "O'Brien", "Deckard"])
def test_player_name_works_in_keys_values_moves_and_answers(name):
    text = (
        f"game: aquatica\nplayers: {name}, south\nturn: {name}\nmodules: reefs\n"
        f"{name} hand: sealord, wave-teller, matrona\n{name} discards: 1 card\n{name} discards 1: meg\n"
        f"{name} locations: points 3\n{name} coral: 2\ngoals:\n  four-values: {name}\n  seven-scored: south\n"
        f"top row: coins 1, defended by {name}\nbottom row: coins 1\n"
    )
    position = referee.loads(text)
    assert position.check(f"south: peek {name}'s hand").verdict == "illegal"
    assert position.check(f"{name}: peek {name}").verdict == "legal"
    assert_round_trips(position.play(f"{name}: play sealord"))
    for moves in ("play wave-teller; score 1", "claim seven-scored", "play sealord; buy bottom 1; exploit 2"):
        (need,) = position.check(f"{name}: {moves}").needs
        for reply in need.answers:
            assert referee.loads(f"{text}{reply.line}\n").check(f"{name}: {moves}").verdict == reply.verdict
