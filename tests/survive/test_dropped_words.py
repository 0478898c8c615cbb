"""Every word of a move or a position changes its meaning, repeats it, or is refused."""

import pytest

import referee

BOARD = "C4: boat(red), red\nC5: boat\nD4: beach, red\nD5: forest\nB1: boat(red), red\nB5: shark\n"


def load_position(lines=BOARD):
    return referee.loads(f"game: survive\nplayers: red, blue\nturn: red\n{lines}")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("land swimmer B1", "land B1 from water"),
        ("land red passenger B1", "land red B1 from boat"),
        ("swimmer C4 to C5", "swim C4 C5"),
        ("passenger C4 to C5", "board C4 C5"),
        ("move red swimmer C4 C5", "swim red C4 C5"),
        ("swim swimmer C4 C5", "swim C4 C5"),
        ("board swimmer C4", "board C4"),
        ("board passenger C4 C5", "board C4 C5"),
        ("jump passenger C4", "jump C4"),
    ],
)
def test_role_selects_the_explorer(typed, expected):
    position = load_position()
    ruling = position.check(typed)
    assert (ruling.verdict, ruling.move) == ("legal", expected)
    (attempt,) = position.attempts(typed)
    assert position.attempts(str(attempt)) == [attempt]


def test_role_of_a_misplaced_explorer_gets_a_ruling():
    ruling = load_position("C4: red\nC5: boat\nD4: beach\n").check("board swimmer C4 C5")
    assert (ruling.verdict, ruling.move) == ("illegal", "board C4 C5")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("board swimmer C4 C5", "not a swimmer"),
        ("board passenger C4", "not a passenger"),
        ("swim passenger C4 C3", "not a passenger"),
        ("passenger C4 to C3", "not a passenger"),
        ("walk swimmer D4 D5", "not a swimmer"),
        ("jump swimmer C4", "not a move of a swimmer"),
        ("place swimmer D5", "not a move of a swimmer"),
        ("play dolphin passenger C4 C3", "not a move of a passenger"),
        ("rescue red passenger", "not a move of a passenger"),
        ("land swimmer B1 from boat", "does not land from the boat"),
        ("land B1 to boat", "not to the boat"),
        ("land B1 into water", "not to the water"),
        ("board from boat C4", "which boat"),
        ("disembark B1", "`land B1 from boat` or `jump B1`"),
        ("relocate repel", "moves nothing"),
        ("play move repel", "moves nothing"),
        ("sail to C4 to C3", "where that move starts"),
        ("sail from C3 from C4", "where that move starts"),
        ("sail C3 from C4 to C2", "where that move ends"),
        ("sail C4 via C3", "where that move ends"),
        ("walk D4 D5 to", "ends after `to`"),
    ],
)
def test_move_with_a_contradictory_word_is_refused(move, message):
    with pytest.raises(referee.BadInput, match=message):
        load_position().check(move)


def test_move_shark_is_the_die_move_without_the_tile():
    assert load_position().check("move shark B5 B6").move == "shark B5 B6"


def test_move_shark_considers_the_held_tile():
    position = load_position(f"{BOARD}hands:\n  red: move shark\n")
    with pytest.raises(referee.BadInput, match="`shark B5 B6` or `play shark B5 B6`"):
        position.check("move shark B5 B6")
    ruling = position.check("move shark B5 L5")
    assert (ruling.verdict, ruling.move) == ("legal", "play shark B5 L5")
    assert any("is read as `play shark B5 L5`" in text for text in ruling.assumed)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("C4: boat(red swimmer)", "contradicts itself"),
        ("C4: empty boat(red)", "contradicts itself"),
        ("C4: boat, red passenger", "outside a boat's brackets"),
        ("C4: red worth 3 worth 3", "cannot follow"),
        ("safe: 2 ?", "takes no count"),
        ("step: move\nto place: red", "yet to be placed"),
        ("threatened: blue", "belongs to an attack"),
        ("step: defend\nC5: shark, blue\nrolled: whale", "The die shows the whale"),
        ("step: defend\nC5: shark, blue\nthreatened: none", "somebody is threatened"),
        ("step: defend\nC5: shark, blue\nthreatened: red, blue", "Red cannot defend"),
    ],
)
def test_position_with_a_contradictory_word_is_refused(lines, message):
    with pytest.raises(referee.BadInput, match=message):
        load_position(lines)
