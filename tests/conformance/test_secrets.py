"""No output depends on what its viewer may not see.

Each test takes a position of a seeded dealt game, resamples all that is hidden from one viewer, and compares that
viewer's outputs for the two positions. `--games N` sets how many games are played: a third of N each, up to a limit.
"""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from random import Random

import referee
from referee.core.game import HasGoals, HasThreats, HasTouch
from referee.core.listing import decider, pending
from referee.core.origin import Origin
from referee.core.position import Position
from referee.core.readings import defaults
from referee.core.secrecy import play_moves
from referee.core.simulate import seeded_game
from referee.games import GAMES, find_game
from referee.teach.telling import played
from referee.web import playing

MAX_GAME_COUNT = 25
POSITIONS_PER_GAME = 3
MOVES_PER_POSITION = 2
MODULES = {"aquatica": ["reefs", "", "cold waters, tribes", "turn order mantas"]}
FACE_UP_KEYS = {
    "survive": {"sunk", "drew", "safe"},
    "reef-rescue": {"ocean", "step"},
    "oceans": {"hands", "looking at", "gene pool", "discards", "out of the game", "score", "species"},
    "aquatica": {"characters", "top row", "bottom row", "boards", "kings", "reef row"},
}
"""The keys of a view in which a move may rightly turn something up."""


def pytest_generate_tests(metafunc):
    seeds = range(min(max(metafunc.config.getoption("games") // 3, 1), MAX_GAME_COUNT))
    metafunc.parametrize(("name", "seed"), [(name, seed) for name in GAMES for seed in seeds])


def play_game(name, seed):
    game = find_game(name)
    player_counts = [count for count in game.player_counts if 1 < count < 5]
    modules = MODULES.get(name, [""])
    return list(seeded_game(game, player_counts[-seed % 3], seed, defaults(name), modules[seed % len(modules)]))


def create_position(game, state):
    return Position(Origin(game, state), None, state)


def resample_secrets(position, viewer, rng):
    return create_position(position.game, position.game.redeal(position.scene(), viewer, rng))


def sample_positions(positions, rng):
    """Return unfinished positions that wait for different verbs, so that rare decisions are as likely as others."""
    by_verb = {}
    for position in rng.sample(positions[:-1], len(positions) - 1):
        by_verb.setdefault(position.options()[0].verb, position)
    chosen = rng.sample([*by_verb.values()], min(len(by_verb), POSITIONS_PER_GAME - 1))
    return [*chosen, positions[-2]]


def call_page(action, *arguments):
    try:
        return {key: value for key, value in action(*arguments).items() if key != "text"}
    except referee.BadInput as error:
        return str(error)


def collect_public_outputs(run, position, viewer):
    Path("g.yaml").write_text(text := position.dumps())
    option = f" --as {viewer}" if viewer else ""
    commands = ["show", "score"]
    if viewer:
        commands += [c for c, kind in (("goals", HasGoals), ("threats", HasThreats)) if isinstance(position.game, kind)]
    outputs = {f"{c}{json}": run(f"{c} g.yaml{option}{json}") for c in commands for json in ("", " --json")}
    assert outputs["show"].code == 0, outputs["show"].err
    run(f"show g.yaml --svg g.svg --force{option}")
    outputs["svg"] = Path("g.svg").read_text()
    outputs["audit"] = run("audit g.yaml")
    outputs["prompt"] = run("table g.yaml", stdin=f"show {viewer or ''}\nscore{option}\n")
    return outputs | {"page": call_page(playing.load, text)}


def collect_move_outputs(run, position, moves, illegal_moves):
    Path("g.yaml").write_text(text := position.dumps())
    outputs = {}
    for move in moves:
        for options in ("--why", "--json", "--gherkin"):
            outputs[move, options] = run(f"check g.yaml {options}", move)
        outputs[move, "page"] = call_page(playing.check, text, move)
    for move in illegal_moves:
        outputs[move, "play"] = run("play g.yaml --json", move)
    lines = [*(f"{word} {move}" for move in moves for word in ("try", "why")), *illegal_moves]
    return outputs | {"prompt": run("table g.yaml", stdin="".join(f"{line}\n\n" for line in lines))}


def collect_listing_outputs(run, position):
    Path("g.yaml").write_text(text := position.dumps())
    outputs = {"moves": run("moves g.yaml"), "page": call_page(playing.moves, text)}
    outputs["order"] = [str(move) for move in position.options()]
    if isinstance(position.game, HasTouch):
        for origin, *targets in [move.path for move in position.options() if move.path][:1]:
            outputs["lift"] = call_page(playing.lift, text, origin)
            outputs["taps"] = [call_page(playing.tap, text, origin, target) for target in targets]
    return outputs


def assert_equal_outputs(actual, expected):
    for key in {*actual, *expected}:
        assert actual.get(key) == expected.get(key), key


def test_drawings_and_scores_ignore_secrets(run, name, seed):
    rng = Random(seed)
    changed_count = 0
    for index, position in enumerate(sample_positions(play_game(name, seed), rng)):
        viewer = rng.choice(position.players) if index % 2 else None
        resampled = resample_secrets(position, viewer, rng)
        changed_count += resampled != position
        assert_equal_outputs(*(collect_public_outputs(run, each, viewer) for each in (resampled, position)))
    assert changed_count


def test_rulings_and_move_lists_ignore_secrets(run, name, seed):
    rng = Random(seed)
    for position in sample_positions(play_game(name, seed), rng):
        legal_moves = rng.sample(position.moves(), min(len(position.options()), MOVES_PER_POSITION))
        actor = position.check(legal_moves[0]).player
        candidates = [*position.game.candidates(position.scene(), rng)]
        for viewer in (actor, rng.choice([player for player in position.players if player != actor])):
            view, resampled = position.view(viewer), resample_secrets(position, viewer, rng)
            tried = [f"{viewer}: {move}" for move in rng.sample(candidates, min(len(candidates), MOVES_PER_POSITION))]
            illegal_moves = []
            for move in tried:
                with suppress(referee.BadInput):
                    illegal_moves += [move] if view.check(move).verdict == "illegal" else []
            if viewer == actor:
                tried += [*map(str, legal_moves), f"{legal_moves[0]}; {rng.choice(candidates)}"]
                assert_equal_outputs(*(collect_listing_outputs(run, each) for each in (resampled, position)))
            pair = (collect_move_outputs(run, each, tried, illegal_moves) for each in (resampled, position))
            assert_equal_outputs(*pair)


def test_each_played_move_is_legal_in_the_view_of_its_player(name, seed):
    for position, successor in pairwise(play_game(name, seed)[:400]):
        move = successor.past[2]
        assert position.view(position.check(move).player).check(move).verdict == "legal", (position.dumps(), move)


def test_status_and_narration_after_a_move_ignore_secrets(name, seed):
    """Covers who is asked to reply, and what the coached game says of another player's move."""
    rng = Random(seed)
    compared_count = 0
    for position, successor in pairwise(play_game(name, seed)[:400]):
        move, viewer = successor.past[2], rng.choice([None, *position.players])
        pair = position, resample_secrets(position, viewer, rng)
        rulings = [each.check(move) for each in pair]
        if rulings[1].verdict != "legal" or not successor.options():
            continue
        expected, actual = (ruling.after.view(viewer).fields() for ruling in rulings)
        if any(expected.get(key) != actual.get(key) for key in FACE_UP_KEYS[name]):
            continue
        assert_equal_outputs(actual, expected)
        expected, actual = ((pending(r.after), decider(r.after), [*played(r, "move")]) for r in rulings)
        assert actual == expected, (position.dumps(), move, viewer)
        if viewer == rulings[0].player:
            expected, actual = (play_moves(each, str(move))[-1].to_json() for each in pair)
            assert actual == expected, (position.dumps(), move)
        compared_count += 1
    assert compared_count > 20
