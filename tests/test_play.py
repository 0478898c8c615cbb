"""`play` adds to the log, and changes nothing else."""

import os
import subprocess
import sys

import pytest

import referee

BOARD = "game: survive  # ours\nplayers: red, blue\nturn: red\nboard:\n  A1: boat\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (BOARD, BOARD + "log:\n  - sail A1 A2\n"),
        (BOARD.rstrip(), BOARD + "log:\n  - sail A1 A2\n"),
        (BOARD + "# the end\n", BOARD + "# the end\nlog:\n  - sail A1 A2\n"),
        (BOARD + "...\n", BOARD + "log:\n  - sail A1 A2\n...\n"),
        ("Log:  # so far\n" + BOARD, "Log:  # so far\n  - sail A1 A2\n" + BOARD),
        ("log: []  # [x]\n" + BOARD, 'log: ["sail A1 A2"]  # [x]\n' + BOARD),
        ("log:[a1-b3, b3-a1]\n" + BOARD, 'log:[a1-b3, b3-a1, "sail A1 A2"]\n' + BOARD),
        ("log:\n- a1-b3 # out\n- b3-a1\n\n" + BOARD, "log:\n- a1-b3 # out\n- b3-a1\n- sail A1 A2\n\n" + BOARD),
        (BOARD + "log:\n\t- red: a1-b3; b3-a1", BOARD + "log:\n\t- red: a1-b3; b3-a1\n\t- sail A1 A2\n"),
        (BOARD + "log: a1-b3; b3-a1 # back\n", BOARD + "log:\n  - a1-b3; b3-a1 # back\n  - sail A1 A2\n"),
        (BOARD + "log: |\n  a1-b3\n  b3-a1\n", BOARD + "log: |\n  a1-b3\n  b3-a1\n  sail A1 A2\n"),
        ("log:\n  a1-b3\n  b3-a1\n# x\n" + BOARD, "log:\n  a1-b3\n  b3-a1\n  sail A1 A2\n# x\n" + BOARD),
        ("log: >\n" + BOARD, "log:\n  - sail A1 A2\n" + BOARD),
        ("log: ~ # none yet\n" + BOARD, "log:\n# none yet\n  - sail A1 A2\n" + BOARD),
        (f"```\n{BOARD}```\n", f"```\n{BOARD}log:\n  - sail A1 A2\n```\n"),
        (BOARD + "log: none\n", BOARD + "log:\n  - sail A1 A2\n"),
        (
            "\ufeff" + BOARD.replace("\n", "\r\n"),
            "\ufeff" + (BOARD + "log:\n  - sail A1 A2\n").replace("\n", "\r\n"),
        ),
        (
            '{"game": "survive", "players": "red, blue", "turn": "red", "A1": "boat"}',
            '{"game": "survive", "players": "red, blue", "turn": "red", "A1": "boat", "log": ["sail A1 A2"]}',
        ),
    ],
)
def test_the_rest_of_the_text_is_kept(run, file, before, after):
    file.write_bytes(before.encode())
    assert run("play f.yaml boat a1-a2").code == 0
    assert file.read_bytes().decode() == after


def test_later_commands_act_on_the_position_after_the_log(run, file):
    assert run("play f.yaml walk D4 D5 sink D4 reveal held roll shark").code == 0
    assert run("play f.yaml blue: jump C4").code == 0
    assert referee.load(file).log[-2:] == ["roll shark", "blue: jump C4"]
    assert referee.load(file).fields()["turn"] == "blue"


@pytest.mark.parametrize(("moves", "code"), [("walk D4 D5 sail C4 C5", 1), ("walk D4 D5 sial", 2), ("sink E5", 3)])
def test_nothing_is_written_unless_all_are_legal(run, file, dispute, moves, code):
    assert run(f"play f.yaml {moves}").code == code
    assert file.read_text() == dispute


def test_a_move_that_only_a_given_line_allows_is_not_logged(run, file, dispute):
    result = run("play f.yaml sail A1 A2 --given", "A1: boat")
    assert (result.code, file.read_text()) == (2, dispute)
    assert "into the file itself" in result.err


def test_a_shipped_scenario_is_played_into_a_copy(run, file, dispute):
    assert "--out" in run("play survive/crowded-boat jump C4").err
    assert "--force" in run("play survive/crowded-boat jump C4 --out f.yaml").err
    assert file.read_text() == dispute
    assert run("play survive/crowded-boat jump C4 --out f.yaml --force").code == 0
    assert referee.load(file).log == ["jump C4"]


def test_a_failed_write_loses_nothing(run, file, dispute, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = run("play f.yaml jump C4")
    assert (result.code, file.read_text(), list(file.parent.iterdir())) == (2, dispute, [file])
    assert "No space" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_and_a_mode_are_kept(run, file):
    file.chmod(0o600)
    (link := file.with_name("link.yaml")).symlink_to(file)
    assert run("play link.yaml jump C4").code == 0
    assert (link.is_symlink(), file.stat().st_mode & 0o777, referee.load(file).log) == (True, 0o600, ["jump C4"])


def test_two_plays_at_once_never_lose_a_move_that_was_reported(file):
    command = [sys.executable, "-m", "referee", "play", file]
    moves = ["jump C4", "walk D4 D5"]
    plays = [subprocess.Popen([*command, move], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for move in moves]
    reported = {move for move, play in zip(moves, plays, strict=True) if play.wait() == 0}
    assert reported
    assert set(referee.load(file).log) == reported
