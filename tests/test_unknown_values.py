"""`?` as the value of any one or two keys gives a result, a question or bad input, and never an internal error."""

from contextlib import suppress
from io import StringIO
from itertools import combinations_with_replacement

import pytest
from rich.console import Console

import referee
from referee.core.listing import listing
from referee.core.position import spell

SURVIVE = {"game": "survive", "players": "red, blue", "turn": "red", "D4": "beach, red", "D5": "forest"}
REEF = {"game": "reef-rescue", "players": "anna, bob", "turn": "anna", "anna actions": "beam, fin", "A1": "reef"}
SURVIVE_MOVES = ["walk D4 D5", "repel", "pass", "blue: repel", "play wind C4 C3", "reveal shark", "move shark C5 C6"]
REEF_MOVES = ["beam A1 A2", "flip A2", "flip A2 A3", "take A1 A2 A3", "keep all", "put A1 A2 A3", "bob: stop"]
CASES = {
    "defence": SURVIVE | {"step": "defend", "attack": "shark on C5", "threatened": "blue", "C5": "shark, blue"},
    "past attack": SURVIVE | {"step": "move", "attack": "shark on C5", "C5": "shark"},
    "reveal": SURVIVE | {"step": "reveal", "sunk": "D6, beach", "D6": "sea, blue"},
    "creature": SURVIVE | {"step": "creature", "rolled": "shark", "C5": "shark", "drew": "wind", "hands": "red: wind"},
    "set-up": SURVIVE | {"step": "setup", "to place": "red, 2 blue"},
    "fin": REEF | {"step": "fin", "tiles": "A1"},
    "peek": REEF | {"step": "peek", "tiles": "A1, A2, A3", "anna actions": "peek, fin"},
    "turn start": REEF,
}


def exercise_position(position):
    """Call what `show`, `moves`, `check`, `score` and `threats` call. Only BadInput may be raised."""
    assert referee.loads(position.dumps()) == position
    game = position.game
    for viewer in (None, *position.players):
        with suppress(referee.BadInput):
            view = position.view(viewer)
            Console(file=StringIO()).print(game.draw(view.scene()))
            assert game.svg(view.scene()).startswith("<svg")
    with suppress(referee.BadInput):
        listing(position)
    with suppress(referee.BadInput):
        position.score().to_json()
    for move in SURVIVE_MOVES if game.name == "survive" else REEF_MOVES:
        with suppress(referee.BadInput):
            assert position.check(move).to_json()["verdict"] in ("legal", "illegal", "depends")


@pytest.mark.parametrize("case", CASES)
def test_unknown_keys_raise_only_bad_input(run, tmp_path, case):
    fields = CASES[case]
    own_keys, all_keys = list(fields)[2:], referee.loads(spell(fields)).game.keys
    loaded_count = 0
    for pair in [*combinations_with_replacement(own_keys, 2), *((key,) for key in all_keys if key not in own_keys)]:
        (tmp_path / "f.yaml").write_text(spell(fields | dict.fromkeys(pair, "?")))
        try:
            position = referee.load(tmp_path / "f.yaml")
        except referee.BadInput:
            continue
        loaded_count += 1
        exercise_position(position)
        if fields["game"] == "survive" and set(pair) <= set(fields):
            assert run("threats f.yaml --as red").code in (0, 2, 3), pair
    assert loaded_count > len(own_keys)


def test_unknown_step_after_an_attack_asks_for_the_step(run, tmp_path):
    (tmp_path / "f.yaml").write_text(spell(CASES["past attack"] | {"step": "?"}))
    assert run("show f.yaml").code == 0
    result = run("check f.yaml walk D4 D5")
    assert result.code == 3
    assert "At which step" in result.out


def test_unknown_step_during_an_attack_is_the_defend_step(run, tmp_path):
    (tmp_path / "f.yaml").write_text(spell(CASES["defence"]))
    assert run("table f.yaml", stdin="step: ?\n").code == 0
    assert referee.load(tmp_path / "f.yaml").fields()["step"] == "defend"


def test_unknown_tile_played_is_asked_for():
    position = referee.loads(spell(SURVIVE | {"tile played": "?", "C4": "boat", "hands": "red: wind"}))
    (need,) = position.check("play wind C4 C3").needs
    assert {reply.line: reply.verdict for reply in need.answers} == {
        "tile played: yes": "illegal",
        "tile played: no": "legal",
    }
    assert position.check("walk D4 D5").verdict == "legal"
