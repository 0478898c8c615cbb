"""The `table` prompt, from a pipe."""

import subprocess
import sys
from pathlib import Path

import pytest

import referee
from referee.cli.evening import Evening
from referee.table.keeping import Kept


@pytest.fixture
def table(run):
    return lambda start, *lines: run(f"table {start}", stdin="".join(f"{line}\n" for line in lines))


def test_from_nothing_to_a_ruling_in_five_lines(table, data_folder):
    out = table("", "C4: boat(red, 2 blue)", "C5: shark", "D4: beach, red", "sail C4 C5", "red").out
    assert "Whose turn is it?" in out
    assert "ILLEGAL  red: sail C4 C5\n  Blue has 2 aboard the boat on C4 and red has 1." in out
    (kept,) = (data_folder / "tables").iterdir()
    assert referee.load(kept).fields()["turn"] == "red"
    assert "LEGAL  red: jump C4" in table("--last", "jump C4").out


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (
            ["oceans", "north1: 3 fish; south1: 6 fish, schooling", "north: attack north1 south1"],
            "oceans.trait.schooling",
        ),
        (["game: aquatica", "bottom 1: power 9", "north: play legionnaire conquer bottom 1"], "aquatica.conquer.pay"),
        (["Reef Rescue", "actions: west: beam, fin", "west: beam A1 A2 A3 A4"], "reef-rescue.beam.reveal"),
    ],
)
def test_the_other_games(table, lines, rule):
    out = table("new.yaml", *lines).out
    assert ("ILLEGAL" in out, rule in out) == (True, True)
    assert referee.load("new.yaml").log == []


def test_a_bare_move_is_played_and_try_only_asks(table, file):
    table("f.yaml", "try walk D4 D5", "sail C4 C5", "jump C4", "walk D4 D5; walk D5 D9")
    assert referee.load(file).log == ["jump C4"]


def test_a_question_is_asked_and_its_answer_kept(table):
    out = table("survive/lone-forest", "sink D5", "no", "save copy.yaml").out
    assert "Is any beach left" in out
    assert (referee.load("copy.yaml").log, "other beaches: no" in Path("copy.yaml").read_text()) == (["sink D5"], True)


def test_a_count_that_is_typed_is_never_taken_for_an_answers_number(table):
    table("f.yaml", "oceans", "turn: north; step: feed; scenarios: none, none; north1: 1 fish", "forage north1", "2")
    assert referee.load("f.yaml").fields()["reef"] == "1"


def test_the_users_own_text_is_kept(table, file, dispute):
    typed = "# Friday\r\n" + dispute.replace("C5: shark", "C5: shark  # a big one").replace("\n", "\r\n")
    file.write_bytes(typed.encode())
    table("f.yaml", "C5: whale", "E5: beach", "jump C4")
    assert file.read_bytes().decode() == typed.replace("shark", "whale") + "E5: beach\r\nlog:\r\n  - jump C4\r\n"
    table("f.yaml", "C6: shark")
    assert all(words in file.read_text() for words in ("# Friday", "a big one", "- jump C4"))
    assert referee.load(file).fields()["board"]["C4"] == "boat(2 blue), red swum in"


def test_undo_takes_back_each_change_and_then_the_logs_moves(table, file, dispute):
    table("f.yaml", "jump C4", "C6: whale", "clear C5", "undo", "undo", "undo")
    assert file.read_text() == dispute
    table("f.yaml", "jump C4", "walk D4 D5")
    assert "nothing to undo" in table("f.yaml", "undo", "undo", "undo").out
    assert referee.load(file) == referee.loads(dispute)


def test_bad_input_changes_nothing(table, file, dispute):
    lines = [
        "C4: boat(4 red)",
        "C44: shark",
        "C5: sharc",
        "\x1b[2J",
        "clear Z1",
        "oceans",
        "save f2/x",
        "C6: whale; C7: ???",
    ]
    result = table("f.yaml", *lines, "ask", "moves Z9", "show pink", "photo none.jpg", "why", "try", ":")
    assert (result.code, "\x1b" in result.out, file.read_text()) == (0, False, dispute)


def test_save_replaces_no_file(table, file):
    Path("other.yaml").write_text("mine")
    assert "That file exists" in table("f.yaml", "save other.yaml").out
    assert Path("other.yaml").read_text() == "mine"


def test_the_other_words(table, file):
    out = table(
        "f.yaml", "try sail C4 C5", "why", "ask do sharks eat boats", "score", "moves C4", "quit", "jump C4"
    ).out
    assert all(words in out for words in ("requires survive.boat.sail", "shark.ignores-boats", "SCORE", "1 legal move"))
    assert referee.load(file).log == []


def test_no_secret_is_drawn(table, file, dispute):
    file.write_text(dispute.replace("beach, red", "beach(whirlpool), red worth 6") + "hands:\n  blue: repel shark\n")
    out = table("f.yaml", "show", "C6: whale", "jump C4").out
    assert [word for word in ("whirlpool", "worth", "repel") if word in out] == []


def test_completion_offers_the_legal_moves(file):
    evening = Evening(Kept.open(file))
    assert [*evening.completions("walk")] == ["walk D4 D5"]
    assert [*evening.completions("try J")] == ["try jump C4"]
    assert [*evening.completions("un")] == ["undo"]


def test_from_a_photo(table, photo):
    out = table(photo.name, "q", "red: serpent G6 A1").out
    assert "survive.serpent.range" in out


def prompt(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "referee", "table", *arguments], text=True, bufsize=1, **pipes)


def said(process, line, words):
    process.stdin.write(f"{line}\n")
    assert any(words in out for out in iter(process.stdout.readline, ""))


@pytest.mark.parametrize("answered", [1, 4, 9])
def test_a_kill_loses_nothing_that_was_answered(file, answered):
    places = [f"M{n}" for n in range(1, 8)] + [f"A{n}" for n in range(1, 5)]
    with prompt(file) as process:
        process.stdin.write("".join(f"{place}: boat\n" for place in places))
        assert any(
            f"{places[answered]}: boat" in out and out.startswith(">") for out in iter(process.stdout.readline, "")
        )
        process.kill()
    kept = [place for place in places if place in referee.load(file).fields()["board"]]
    assert (kept == places[: len(kept)], len(kept) >= answered) == (True, True)


def test_what_another_program_wrote_is_taken_in(run, file):
    with prompt(file) as process:
        said(process, "C6: whale\nsave", "It is saved")
        assert run("play f.yaml jump C4").code == 0
        said(process, "walk D4 D5", "LEGAL")
        process.stdin.close()
    assert referee.load(file).log == ["jump C4", "walk D4 D5"]


def test_save_replaces_a_file_only_when_forced(run):
    Path("old.yaml").write_text("mine")
    run("table survive/crowded-boat", stdin="save old.yaml\n")
    assert Path("old.yaml").read_text() == "mine"
    run("table survive/crowded-boat", stdin="save old.yaml --force\n")
    assert "C4" in Path("old.yaml").read_text()


def test_a_photo_at_the_prompt_gives_its_notes_and_says_what_went(run, photo):
    result = run("table oceans", stdin="reef: 10\nphoto oceans.jpg\nq\n")
    assert ("No species of south is in view" in result.out, "`reef` went" in result.out) == (True, True)
