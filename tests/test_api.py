import copy
import inspect
import pickle

import pytest

import referee


def test_a_position_never_changes(dispute):
    position = referee.loads(dispute)
    position.moves().clear()
    for move in position.moves():
        assert position.play(move) != position
    assert position == referee.loads(dispute)
    assert len({position, referee.loads(dispute)}) == 1
    assert len(position.moves()) == 6


def test_a_move_listed_elsewhere_is_ruled_on_here(dispute):
    position = referee.loads(dispute)
    jump = next(move for move in position.moves() if str(move) == "jump C4")
    after = position.play(jump)
    assert after.moves()
    with pytest.raises(referee.IllegalMove):
        after.play(jump)


@pytest.mark.parametrize(
    ("move", "verdict", "words"), [("sail C4 C5", "illegal", "survive.boat.control"), ("sink E5", "depends", "terrain")]
)
def test_play_raises_with_the_ruling(dispute, move, verdict, words):
    with pytest.raises(referee.IllegalMove, match=words) as error:
        referee.loads(dispute).play(move)
    assert error.value.ruling.verdict == verdict


def test_load_takes_a_path_and_readings_in_any_form(file):
    forms = [{"swim-from-land": "no"}, {"swim_from_land": False}, ["swim-from-land=no"], "guide"]
    assert {referee.load(file, readings=form).check("swim D4 D3").verdict for form in forms} == {"illegal"}


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda position: pickle.loads(pickle.dumps(position))])
def test_a_position_can_be_copied_and_sent_to_another_process(dispute, duplicate):
    position = referee.loads(dispute, given=["A1: ?"]).play("jump C4")
    twin = duplicate(position)
    assert (twin, twin.log, twin.moves()) == (position, position.log, position.moves())


@pytest.mark.parametrize(("public", "first"), [(referee.photo, "game"), (referee.Ruling, "position")])
def test_a_public_signature_can_be_inspected(public, first):
    assert next(iter(inspect.signature(public).parameters)) == first
