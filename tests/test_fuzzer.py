"""The fuzzer's oracles, against faults that the tests plant."""

import re
import signal
from random import Random

import fuzz
import pytest
from word_edits import WordEdit, is_redundant

import referee
from referee.core import player_names
from referee.core.words import number
from referee.games import find_game

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="The fuzzer needs an interval timer.")

SURVIVE = "game: survive\nplayers: red, blue\nturn: red\nC4: boat(red)\n"
REEF = "game: reef-rescue\nplayers: north, south\nturn: north\nnorth actions: beam, fin\nB3: ?\nC3: little 2\n"


def collect_findings(trial, case, run_count=40):
    kinds = set()
    for seed in range(run_count):
        try:
            trial(case, Random(seed))
        except fuzz.Finding as finding:
            kinds.add(finding.args[0])
    return kinds


def test_correct_parser_has_no_finding():
    assert collect_findings(fuzz.try_move, fuzz.Case("survive", SURVIVE, ("sail C4 C5",))) == set()
    assert collect_findings(fuzz.try_position, fuzz.Case("reef-rescue", REEF), 10) == set()


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        (fuzz.JUNK, "Ignores a junk word: sail"),
        ("whirlpool", "Ignores `whirlpool`: sail"),
        ("not", "Ignores `not`: sail"),
    ],
)
def test_word_dropped_from_a_move_is_found(monkeypatch, word, expected):
    game = find_game("survive")
    parse = game.parse
    monkeypatch.setattr(game, "parse", lambda state, text: parse(state, re.sub(rf"\b{word}\b", "", text)))
    assert collect_findings(fuzz.try_move, fuzz.Case("survive", SURVIVE, ("sail C4 C5",))) == {expected}


def test_number_dropped_from_a_value_is_found(monkeypatch):
    monkeypatch.setattr("referee.games.reef_rescue.faces.number", lambda text: min(number(text), 2))

    def check_line(line, rng):
        fuzz.must_notice(line, lambda text: referee.loads(REEF + text).dumps(), "tile", rng)

    assert collect_findings(check_line, "D4: little 2") == {"Ignores a changed number: tile"}


def test_only_a_default_line_may_change_its_subject():
    def read(line):
        return referee.loads(f"game: reef-rescue\nplayers: a, b\n{line}").dumps()

    assert fuzz.is_equivalent_subject("B3: ?", "B4: ?", read)
    assert fuzz.is_equivalent_subject("ocean: {B3: ?, C4: reef}", "ocean: {B4: ?, C4: reef}", read)
    assert not fuzz.is_equivalent_subject("ocean: {B3: ?, C4: reef}", "ocean: {B3: ?, C5: reef}", read)
    assert not fuzz.is_equivalent_subject("B3: reef", "B4: reef", read)
    assert not fuzz.is_equivalent_subject("B3: ?", f"B3 {fuzz.JUNK}: ?", read)
    assert not fuzz.is_equivalent_subject("B3: ?", "B3: ? 2", read)


def test_redundant_word_is_limited_to_its_context():
    assert is_redundant("aquatica", "recruit", WordEdit("tribe", "recruit tribe red thunder", " red thunder"))
    assert not is_redundant("aquatica", "recruit", WordEdit("tribe", "recruit tribe 1", " 1"))
    assert not is_redundant("aquatica", "play", WordEdit("tribe", "play tribe meg", " meg"))


def test_name_that_a_parser_refuses_is_found(monkeypatch):
    monkeypatch.setattr(player_names, "MAX_NAME_LENGTH", 5)
    monkeypatch.setattr(fuzz, "NAMES", ("jean-luc", "o'brien"))
    with pytest.raises(fuzz.Finding, match="Other names are refused"):
        fuzz.check_renaming(referee.loads(REEF), [], Random(0))


@pytest.mark.parametrize(
    ("species", "expected"), [("3 fish, 3 traits", fuzz.KnownTimeout), ("? fish, ?", fuzz.Finding)]
)
def test_timeout_is_known_only_with_many_unnamed_traits(species, expected):
    text = f"game: oceans\nplayers: north, south\nnorth1: {species}\n"
    with pytest.raises(fuzz.Finding) as raised, fuzz.classify_timeout(text), fuzz.doing("listing"):
        raise fuzz.TooSlow
    assert raised.type is expected
