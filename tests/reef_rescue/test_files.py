"""Lines that say how a tile lies, and an action that is under way but not named."""

import pytest

import referee

HEAD = "game: reef-rescue\nplayers: north, south\nturn: north\n"


def test_a_places_own_line_wins_over_the_lists():
    fields = referee.loads(
        HEAD + "gaps: A1, A2\nstep: fin\ntiles: B3, B4\nA2: face down\nA5: gap\nB4: face down\nC1: face up"
    ).fields()
    assert (fields["gaps"], fields["tiles"]) == ("A1, A5", "B3, C1")


@pytest.mark.parametrize("lines", ["step: ?\ntiles: B3, B4\n", "B3: face up\nB4: face up\n"])
def test_face_up_tiles_with_no_action_ask_for_it_where_it_decides(lines):
    position = referee.loads(HEAD + lines + "B3: little 2\nB4: little 3\n")
    assert position.check("flip D5").verdict == "depends"
    assert position.check("stop").verdict == "legal"
    assert referee.loads(position.dumps()) == position
