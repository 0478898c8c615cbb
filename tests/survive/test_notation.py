import pytest
from hypothesis import given
from hypothesis import strategies as st

import referee
from referee.games.survive.notation import EXAMPLES, parse


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  SAIL  c4   c5 ", "sail C4 C5"),
        ("boat c4-c5", "sail C4 C5"),
        ("move the ship from C4 to C5", "sail C4 C5"),
        ("sail C4->C5, C6", "sail C4 C5 C6"),
        ("walk to D5 from D4", "walk D4 D5"),
        ("board the boat on C4 from D4", "board D4 C4"),
        ("sail from C4 to C6 via C5", "sail C4 C5 C6"),
        ("whale C2 through C3 C4 to C5", "whale C2 C3 C4 C5"),
        ("C4 to C5, C6 to C7", "move C4 C5; move C6 C7"),
        ("c4-c5-c6 d4-d5", "move C4 C5 C6; move D4 D5"),
        ("sail C4 C5, then D4 D5", "sail C4 C5; move D4 D5"),
        ("sail C4, C5, C6, C7", "sail C4 C5 C6 C7"),
        ("sail c4c5", "sail C4 C5"),
        ("sail C 4 C 5", "sail C4 C5"),
        ("Sea Serpent B1 B2", "serpent B1 B2"),
        ("roll sea_serpents", "roll serpent"),
        ("reveal Repel-Shark", "reveal repel shark"),
        ("reveal move sea serpent", "reveal move serpent"),
        ("reveal ship", "reveal boat"),
        ("play move shark C5 A1", "play shark C5 A1"),
        ("dolphin C5 C6", "play dolphin C5 C6"),
        ("play winds C5 C6", "play wind C5 C6"),
        ("play repel whale", "repel whale"),
        ("rescue blue, 2 reds", "rescue red red blue"),
        ("walk red explorer worth six D4 D5", "walk red worth 6 D4 D5"),
        ("board D4 to the boat on C4", "board D4 C4"),
        ("land b1 from the ship", "land B1 from boat"),
        ("land B1 from sea", "land B1 from water"),
        ("roll shark shark C5 C6 pass", "roll shark; shark C5 C6; pass"),
        ("sink D4 reveal repel shark roll whale", "sink D4; reveal repel shark; roll whale"),
        ("land B1 boat B1 B2", "land B1; sail B1 B2"),
        ("board C4 boat C4 C5", "board C4; sail C4 C5"),
    ],
)
def test_a_move_as_people_type_it(typed, meant):
    assert "; ".join(map(str, parse(typed))) == meant


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("sial C4 C5", "`sail`"),
        ("sail C4", "sail C4 C5"),
        ("sail C4 C12", "`C11`"),
        ("sail C4 Z1", "A to M"),
        ("sail C4 north", "a hex is needed"),
        ("walk rde D4 D5", "`red`"),
        ("walk blue 2 D4 D5", "`blue worth 2`"),
        ("walk red worth 7 D4 D5", "1 to 6"),
        ("roll shrak", "`shark`"),
        ("reveal dolfin", "`dolphin`"),
        ("red walk D4 D5", "`red: walk"),
        ("green: walk D4 D5", "not playing"),
        ("whale C2 C3 C2", "never comes back"),
        ("", "No move"),
        ("blue:", "No move"),
    ],
)
def test_a_move_that_cannot_be_read(dispute, typed, hint):
    with pytest.raises(referee.BadInput) as error:
        referee.loads(dispute).check(typed)
    assert hint in str(error.value)


@pytest.mark.parametrize(
    ("lines", "typed", "meant", "verdict"),
    [
        ([], "C4 to C5", "sail C4 C5", "illegal"),
        ([], "move D4 D5", "walk D4 D5", "legal"),
        ([], "red D4 to D3", "swim red D4 D3", "legal"),
        (["rolled: shark"], "C5 to C6", "shark C5 C6", "legal"),
        (["C3: boat"], "move explorer C4 C3", "board C4 C3", "legal"),
        (["B1: red"], "land B1", "land B1 from water", "legal"),
    ],
)
def test_a_loose_move_takes_the_one_meaning_that_fits(dispute, lines, typed, meant, verdict):
    ruling = referee.loads(dispute, given=lines).check(typed)
    assert (ruling.move, ruling.verdict) == (meant, verdict)


WORDS = [*EXAMPLES, "red", "blue", "blue:", "red:", "worth", "2", "boat", "water", "held", "from", "?", ";"]
HEXES = ["C4", "C5", "C6", "D4", "D5", "E5", "B1", "G6", "Z9"]


@given(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3),
    st.lists(st.sampled_from(HEXES), max_size=3),
    st.sampled_from(["", "step: ?", "turn: ?", "C6: ?", "rolled: shark", "step: setup", "step: over", "sunk: E5"]),
)
def test_any_words_get_a_ruling_or_a_message(words, hexes, line):
    position = referee.load("survive/crowded-boat", given=[line])
    try:
        ruling = position.check(" ".join(words + hexes))
    except referee.BadInput as error:
        assert all(problem.cause and problem.suggestion for problem in error.problems)
    else:
        assert ruling.to_json()["because"]
