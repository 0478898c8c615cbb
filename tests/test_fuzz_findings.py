"""What fuzzing the readers found, one kind of fault to a test."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import referee
from referee.core import files
from referee.core.listing import listing

SURVIVE = "game: survive\nplayers: red, blue\nturn: red\n"
OCEANS, AQUATICA, REEF = (
    f"game: {game}\nplayers: north, south\nturn: north\n" for game in ("oceans", "aquatica", "reef-rescue")
)
SPECIES = OCEANS + "species:\n  north: 2 fish, parasitic left\n  south: 3 fish, ?\n"
LANTERN = OCEANS + "cards:\n  lantern: deep, "


def refusal(text):
    with pytest.raises(referee.BadInput) as raised:
        referee.loads(text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SURVIVE + "threatened: zorblax", "`zorblax` is not"),
        (SPECIES + "cost to pay: zorblax", "`zorblax` is not a count"),
        (SPECIES + "due: pay 3, zorblax", "`zorblax` cannot follow"),
        (SPECIES + "due: north1 effect 1 of parasitic, zorblax south1", "`zorblax` is not a part"),
        (SPECIES + "south1 trait 1: speed, inking", "is not one trait"),
        (AQUATICA + "top row:\n  - depths(?, empty)\ntop 1 depth 1: 1 coin, 2 power", "is not one depth"),
        (AQUATICA + "cards:\n  practice: zorblax", "`zorblax` is not"),
        (AQUATICA + "goals:\n  others: north", "stands for those that are not typed"),
        (AQUATICA + "cards:\n  meg: 3 power\nnorth hand: meg(? zorblax)", "is not an effect"),
        (OCEANS + "hands:\n  north: 6", "could be how many cards"),
        (REEF + "game: reef-rescue", "`game` is repeated"),
        (REEF + "A1: face up\nA1: face down", "`A1` is repeated"),
        (LANTERN + "defensive 3", "is not in the card language"),
        (LANTERN + "attack x2 per fish", "both multiplies and counts"),
        (LANTERN + "gain the amount when it attacks", "only after `if`"),
        (REEF + "rescued:\n  south: 0 zorblax", "`zorblax` is not"),
        (AQUATICA + "cards:\n  cai: king 0, once, ?", "No king has the number 0"),
        (AQUATICA + "north hand: none, meg", "`none` cannot be a card's name"),
        (AQUATICA + "north hand: empty, meg", "`empty` cannot be a card's name"),
        (OCEANS + "cards:\n  lantern: blue, discarded if its attack > 2", "never discarded"),
        (REEF + "A1: little -2", "`-2` is not a count"),
        (AQUATICA + "north scored: -7 cards", "-7"),
    ],
)
def test_no_word_of_a_file_is_dropped(text, cause):
    assert cause in refusal(text)


def test_no_to_the_practice_set_is_no():
    assert "practice" not in referee.loads(AQUATICA + "cards:\n  practice: no").dumps()


def test_a_stored_reef_rescue_file_may_have_two_logs():
    text = REEF + "actions:\n  north: beam, fin\nlog: fin A1\nlog: reveal reef"
    assert referee.loads(text).log == ["fin A1", "reveal reef"]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (SURVIVE, "rescue -2 red"),
        (SPECIES, "forage north1 -2"),
        (REEF, "reveal little -3"),
        (AQUATICA, "raise 1 by -2"),
        (AQUATICA, "score 1.5"),
        (AQUATICA, "score 1-3"),
        (AQUATICA, "score 1 0"),
        (AQUATICA, "spend 0 coral"),
        (AQUATICA, "recruit meg 0"),
        (AQUATICA, "reveal top 0 power 3"),
        (AQUATICA, "reveal bottom sunken ships"),
    ],
)
def test_a_number_in_a_move_is_not_taken_for_another(text, move):
    with pytest.raises(referee.BadInput):
        referee.loads(text).attempts(move)


@pytest.mark.parametrize("words", ["\U0001f41f for Zo\xeb", "\\u201c\\e\\u0080"])
def test_any_character_in_a_card_round_trips(words):
    position = referee.loads(OCEANS + f'cards:\n  lantern: "deep, by hand ({words}) after aging"')
    assert referee.loads(position.dumps()) == position


@pytest.mark.parametrize("move", ["reveal meg", "reveal harbour pilot", "reveal character harbour pilot"])
def test_a_character_revealed_with_no_place_reads_back(move):
    position = referee.loads(AQUATICA)
    assert position.attempts(str(position.attempts(move)[0])) == position.attempts(move)


def test_an_answer_that_a_move_rules_out_gives_no_events():
    position = referee.loads(
        OCEANS + "step: cards\nreef: 9\nzones: 9, 9, 9\nscenarios: none\nhands: {north: tiny}\n"
        "species:\n  north: 3 fish, tiny\ncards:\n  tiny: attack 3, forage ?\n"
    )
    assert position.check("migrate 0 reef zone1").to_json()["verdict"] == "legal"
    assert "migrate 0 reef zone1" in [str(each.move) for each in listing(position).moves]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SURVIVE + "title: " + "\ufdfa" * 120_000, "limit of 1 MB"),
        (SURVIVE + "log:\n" + "- a\n" * 50_000, "over 50,000 values"),
        (AQUATICA + "cards:\n  witch: " + "others " * 2000 + "discard 1", "is not an effect"),
        (REEF + "rescued:\n  north: " + "100 whole reef, " * 199, "more than the box holds"),
        (LANTERN + "(" * 200_000, "more than a card can say"),
        (LANTERN + "shell 1, " * 20, "up to 20"),
        (LANTERN + "attack 100", "up to 99"),
        (LANTERN + "cost 3 to 100", "up to 99"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_wild_size_is_refused(text, cause):
    assert cause in refusal(text)


def test_a_long_run_of_hyphens_is_a_space():
    assert str(referee.loads(REEF).attempts("fin " + "-" * 200_000 + "B4")[0]) == "fin B4"


def test_a_table_cannot_fill_an_example_without_bound(run):
    text = f"Feature: x\nScenario Outline: x\nGiven {'<a>' * 10_000}\nExamples:\n|a|\n|{'x' * 10_000}|\n"
    assert "over 50 MB" in run("verify -", stdin=text).err


@pytest.mark.parametrize("crew", ["blue worth 5", "blue value 5", "blue worth5", "blue (value five)"])
@pytest.mark.parametrize("command", ["show - --json", "show -", "check - sail C4 C5", "check - sail C4 C5 --json"])
def test_a_value_beside_an_unknown_stays_secret(run, command, crew):
    shown = run(command, stdin=SURVIVE + f"C4: ship(red, {crew}, ?)")
    assert shown == run(command, stdin=SURVIVE + "C4: boat(red, blue, ?)")


@pytest.mark.parametrize("line", ["C4: boat(red, blue worth 5, ?)", "D4: beach(whale), red, blue worth 5, ?"])
def test_an_answer_keeps_the_secrets_that_it_does_not_show(line):
    text = SURVIVE + line
    place = line[:2]
    answer = referee.loads(text).scene().board[place].question.answers[-1].line
    assert "5" not in answer
    assert "(whale)" not in answer
    for position in (referee.loads(f"{text}\n{answer}"), referee.loads(text, given=[answer])):
        assert line.partition(", ?")[0] in position.dumps()


def test_a_cards_words_stay_text(run):
    words = "[red]x[/no] <b>&{0} \\e[2J"
    text = OCEANS + f'cards:\n  lantern: "deep, by hand ({words}) before aging"\nspecies:\n  north: 2 fish, lantern'
    shown = run("show -", stdin=text).out
    assert "[red]x[/no] <b>&{0}" in shown
    assert "\x1b" not in shown
    run("show - --svg out.svg", stdin=text)
    assert "<b>&{0}" in "".join(ElementTree.parse("out.svg").getroot().itertext())


@pytest.mark.parametrize(
    "command", ["new survive --out f.yaml --force", "show survive/crowded-boat --svg f.yaml --force"]
)
def test_a_full_disk_leaves_the_old_file(run, file, dispute, monkeypatch, command):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert (run(command).code, file.read_text(), list(file.parent.iterdir())) == (2, dispute, [file])


def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file(file, dispute):
    script = (
        f"import os, pathlib, {files.__name__} as files; os.fsync = lambda _: os.kill(os.getpid(), {signal.SIGTERM:d});"
        f"files.write(pathlib.Path({str(file)!r}), 'new', replace=True)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode not in (0, 1)
    assert file.read_text() == dispute


@pytest.mark.skipif(sys.platform == "win32", reason="needs a timer for processor time")
def test_the_fuzzer_runs(tmp_path):
    fuzzer = Path(__file__).parent.parent / "tools" / "fuzz.py"
    run = subprocess.run([sys.executable, fuzzer, "all", "0.005"], capture_output=True, text=True, cwd=tmp_path)
    assert (run.stderr, run.stdout.count(" inputs, ")) == ("", 3)


def test_a_card_known_only_by_its_number_lists_no_other_migration():
    position = referee.loads(
        "game: oceans\nplayers: north, south\nturn: north\nstep: cards\nreef: 9\nzones: 9, 9, 9\nhands: {north: card 7}"
    )
    assert {str(move).split()[1] for move in position.moves() if str(move).startswith("migrate")} == {"7"}


def test_nobody_is_placed_once_the_set_up_is_plainly_over():
    position = referee.loads("game: survive\nplayers: red, blue\nturn: red\nD4: beach\nE4: beach, 3 blue\n")
    assert position.check("place D4").verdict == "illegal"


def test_a_view_leaves_out_what_the_file_says_of_a_card_in_a_hand():
    position = referee.loads(
        "game: oceans\nplayers: north, south\nhands: {north: glow worm}\ncards:\n  glow worm: deep, shell 3\n"
    )
    assert ["glow worm" in position.view(viewer).dumps() for viewer in ("north", "south", None)] == [True, False, False]


def test_zero_count_of_an_unknown_aquatica_card_is_refused():
    with pytest.raises(referee.BadInput, match="`0 zorblax`"):
        referee.loads("game: aquatica\nplayers: north, south\ncharacter deck: 0 zorblax\n")


def test_overfull_oceans_species_is_drawn_while_a_payment_is_due(run):
    text = "game: oceans\nplayers: north, south\nturn: north\nstep: cards\ncambrian: yes\nnorth1: 9999 fish\n"
    result = run("show -", stdin=f"{text}cards played: 1\ndue:\n  - pay 1, for advanced eyes on north1\n")
    assert "9999 fish [of 10]" in result.out


def test_card_discarded_onto_a_partly_known_oceans_pile_round_trips():
    text = "game: oceans\nplayers: north, south\nturn: north\nstep: draw\ndeck: 9 cards\ndiscards: speed 5, ?\n"
    position = referee.loads(f"{text}north hand: inking 7\n").play("discard inking 7")
    assert position.fields()["discards"] == "speed 5, inking 7, ?"
    assert referee.loads(position.dumps()) == position


def test_adjustment_cannot_take_the_population_that_a_deep_cost_needs():
    text = "game: oceans\nplayers: north, south\nturn: north\nstep: cards\ncambrian: yes\nnorth1: 4 fish\n"
    position = referee.loads(f"{text}north score: 5\n", readings="deep-payment=after").play("evolve north1 tusks 3")
    assert [position.check(f"adjust {count} from north to reef").verdict for count in (2, 3)] == ["legal", "illegal"]
