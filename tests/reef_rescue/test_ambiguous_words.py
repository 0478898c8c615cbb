"""A verb that could start more than one action is asked about, and no word is dropped."""

import pytest

import referee


def load_position(lines=""):
    return referee.loads(f"game: reef-rescue\nplayers: anna, bob\nturn: anna\nA1: reef\nA2: reef\n{lines}\n")


@pytest.mark.parametrize(
    ("lines", "move", "alternatives"),
    [
        ("anna actions: beam, fin", "flip A1 B2 C3", "`beam A1 B2 C3` or `fin A1 B2 C3`"),
        ("anna actions: beam, dive", "anna: flip A1", "`beam A1` or `dive A1`"),
        ("", "flip A1 A2", "`beam A1 A2`, `fin A1 A2` or `dive A1 A2`"),
        ("anna actions: beam, fin\nstep: action", "flip A1 A2", "`beam A1 A2` or `fin A1 A2`"),
        ("step: beam", "flip A1 A2", "Write `beam A1 A2`."),
        ("bob actions: beam, fin\nanna actions: beam, fin", "fin A1 stop flip B1 B2", "`beam B1 B2` or `fin B1 B2`"),
        ("anna actions: peek, fin", "take A1 A2 A3", "`peek A1 A2 A3` or `keep A1 A2 A3`"),
    ],
)
def test_ambiguous_verb_lists_each_action(lines, move, alternatives):
    with pytest.raises(referee.BadInput, match=alternatives):
        load_position(lines).check(move)


@pytest.mark.parametrize(
    ("lines", "move", "expected"),
    [
        ("anna actions: peek, fin", "flip A1 A2", ["fin A1", "flip A2"]),
        ("step: dive", "flip A1 A2", ["dive A1", "flip A2"]),
        ("anna actions: beam, fin", "fin A1 flip A2 A3", ["fin A1", "flip A2", "flip A3"]),
        ("anna actions: beam, fin\nA3: reef", "beam A1 to A3 take A1 A2 A3", ["beam A1 A2 A3", "keep A1 A2 A3"]),
    ],
)
def test_verb_with_one_meaning_is_accepted(lines, move, expected):
    rulings = load_position(lines).rulings(move)
    assert [(ruling.verdict, ruling.move) for ruling in rulings] == [("legal", each) for each in expected]


def test_log_that_starts_with_flip_loads_where_actions_are_not_typed():
    assert load_position("log:\n  - flip A1\n  - flip A2").log == ["flip A1", "flip A2"]
    assert any("`beam A1`" in text for text in load_position().check("flip A1").assumed)


@pytest.mark.parametrize(
    ("typed", "expected"), [("beam A1 to A3 A4", "beam A1 A2 A3 A4"), ("beam A1 -> A3", "beam A1 A2 A3")]
)
def test_range_in_a_beam_includes_the_tiles_between(typed, expected):
    assert [str(attempt) for attempt in load_position().attempts(typed)] == [expected]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("keep A1 to A3 B1", "two tiles or the whole line"),
        ("fin A1 to A3 to A5", "two tiles or the whole line"),
        ("put A1 -> B2", "only where the tiles go"),
        ("put A1 to A2 A3", "only where the tiles go"),
        ("fin A1.5", "`1.5` is not a count"),
        ("beam A1 to", "no place after it"),
        ("reveal giant not whale", "not part of a creature's name"),
        ("reveal giant whale or turtle", "not part of a creature's name"),
        ("reveal giant two whales", "not part of a creature's name"),
    ],
)
def test_move_with_an_unused_word_is_refused(move, message):
    with pytest.raises(referee.BadInput, match=message):
        load_position().attempts(move)


def test_zero_count_in_mix_excludes_the_face():
    position = load_position("mix: 0 garbage, 3 reef\nanna actions: beam, fin")
    assert position.fields()["mix"] == "0 garbage, 3 reef"
    assert position.check("fin B1 reveal garbage").verdict == "illegal"
