"""A log that is not legal under the file's own readings."""

import pickle

import pytest

import referee
from referee.web import playing

ACTIONS = """\
game: reef-rescue
players: north, south
turn: north
actions:
  north: beam, fin
  south: beam, fin
"""
DIAGONAL_BEAM = ACTIONS + "gaps: none\nlog:\n  - beam A1 B2\n  - stop\n"
"""By default a beam may not lie along a diagonal."""
SPARED_EXPLORER = """\
game: survive
players: red, blue
turn: red
readings: whirlpool=all
board:
  D4: beach
  D5: forest, blue
  D6: forest
  D7: beach
log:
  - sink D4
  - reveal whirlpool
  - roll whale
  - walk D5 D6
"""
UNPLAYABLE_LOG = "log:\n  - walk D4 D5\n  - sail C4 C5  # disputed\n  - sink D4\n"
"""Red does not control the boat on C4 under any reading."""


def join_lines(text):
    return " ".join(text.split())


@pytest.mark.parametrize("command", ["show", "score", "moves", "check", "play"])
def test_commands_name_the_reading_that_the_log_needs(run, file, command):
    file.write_text(DIAGONAL_BEAM)
    move = ["fin", "A1"] if command in ("check", "play") else []
    assert run(f"{command} f.yaml --json", *move).json["replay"]["readings"] == {"beam-line": "any-straight"}
    file.write_text(DIAGONAL_BEAM)
    result = run(f"{command} f.yaml", *move)
    assert result.code == 0
    assert join_lines(result.out).count("The log is replayed under beam-line=any-straight,") == 1


def test_audit_stops_at_the_first_move_that_needs_another_reading(run, file):
    file.write_text(DIAGONAL_BEAM)
    result = run("audit f.yaml --json")
    assert (result.code, result.json["line"], result.json["legal"]) == (1, 9, 0)


def test_legal_log_gets_no_notice(run, file):
    file.write_text(DIAGONAL_BEAM.replace("B2", "A2"))
    assert "replay" not in run("show f.yaml --json").json


def test_one_move_may_need_two_readings():
    text = ACTIONS + "gaps: B2\nreadings: beam-over-gaps=no\nlog:\n  - beam A1 C3\n"
    assert referee.loads(text).log_readings == {"beam-line": "any-straight", "beam-over-gaps": "yes"}


def test_reading_that_changes_only_an_earlier_outcome_is_found():
    """The guide's whirlpool would take the explorer on D5, who walks three moves later."""
    assert referee.loads(SPARED_EXPLORER).log_readings == {"whirlpool": "sea"}


def test_new_move_is_ruled_under_the_files_own_readings(run, file):
    file.write_text(DIAGONAL_BEAM)
    assert run("check f.yaml beam C1 D2").code == 1
    assert run("play f.yaml beam C1 D2").code == 1
    assert run("play f.yaml beam C1 D2 --reading beam-line=any-straight").code == 2
    assert file.read_text() == DIAGONAL_BEAM
    assert "readings" not in referee.load(file).fields()


def test_new_move_is_replayed_as_it_was_played(run, file):
    """The logged moves need the guide's whirlpool to be off, and the new whirlpool must still be the guide's."""
    file.write_text(SPARED_EXPLORER)
    expected = referee.load(file).play("sink D7; reveal whirlpool")
    assert expected.fields()["lost"] == "blue"
    assert run("play f.yaml sink D7 reveal whirlpool").code == 0
    assert file.read_text().endswith("  - current readings\n  - sink D7\n  - reveal whirlpool\n")
    for position in (referee.load(file), referee.loads(expected.record()), pickle.loads(pickle.dumps(expected))):
        assert (position, position.log) == (expected, expected.log)
    assert "current readings" not in expected.log


@pytest.mark.parametrize(
    "lines",
    [
        "gaps: none\nlog: [beam A1 B2]\n",
        "north actions: beam, dive\nA1: little 2\nB1: giant whale\nlog: [dive A1, flip B1, keep A1 B1]\n",
    ],
)
def test_state_that_only_other_readings_allow_is_dumped_with_them(lines):
    position = referee.loads(ACTIONS.replace("  north: beam, fin\n", "  north: beam\n") + lines)
    assert position.log_readings
    for dumped in (position, position.view()):
        assert referee.loads(dumped.dumps()) == dumped


def test_question_after_a_replayed_log_is_answered_by_its_line():
    (need,) = referee.loads(DIAGONAL_BEAM).check("beam C1; keep C1").needs
    for reply in need.answers:
        assert referee.loads(DIAGONAL_BEAM, given=[reply.line]).check("beam C1; keep C1").verdict == reply.verdict


@pytest.mark.parametrize("command", ["show", "score", "moves", "threats", "table"])
def test_log_that_no_reading_allows_opens_before_that_move(run, file, dispute, command):
    file.write_text(dispute + UNPLAYABLE_LOG)
    result = run(f"{command} f.yaml", stdin="")
    assert result.code == 0
    assert "f.yaml, line 11: The logged move `sail C4 C5` is illegal." in join_lines(result.out)
    assert "This is the position before that move, and the rest of the log is kept." in join_lines(result.out)
    assert file.read_text() == dispute + UNPLAYABLE_LOG


def test_position_before_the_illegal_move_has_the_earlier_moves(run, file, dispute):
    file.write_text(dispute + UNPLAYABLE_LOG)
    shown = run("show f.yaml --json").json
    assert (shown["board"]["D5"], shown["replay"]["unplayed"], shown["replay"]["line"]) == ("forest, red", 2, 11)


@pytest.mark.parametrize("command", ["check", "play"])
def test_no_move_is_ruled_on_after_a_log_that_no_reading_allows(run, file, dispute, command):
    file.write_text(dispute + UNPLAYABLE_LOG)
    result = run(f"{command} f.yaml jump C4")
    assert (result.code, result.out) == (2, "")
    assert file.read_text() == dispute + UNPLAYABLE_LOG
    with pytest.raises(referee.BadInput, match="sail C4 C5"):
        referee.load(file)


def test_log_with_an_unreadable_line_opens_before_it(run, file, dispute):
    file.write_text(dispute + UNPLAYABLE_LOG.replace("sail", "sial"))
    result = run("show f.yaml --json")
    assert (result.code, result.json["board"]["D5"], result.json["replay"]["line"]) == (0, "forest, red", 11)
    assert "`sail`" in result.json["replay"]["notices"][0]
    assert [run(command).code for command in ("check f.yaml jump C4", "audit f.yaml")] == [2, 2]
    run("table f.yaml", stdin="jump C4\n")
    assert "#   - sial C4 C5  # disputed\n" in file.read_text()


def test_line_that_only_an_earlier_release_parsed_is_replayed_under_its_reading(run, file):
    file.write_text("game: oceans\nplayers: north, south\nturn: north\nstep: draw\nlog: [discard 2 fish, draw]\n")
    position = referee.load(file)
    assert (len(position.log), position.log_readings) == (2, {"unclear-input": "ignored"})
    assert run("audit f.yaml").code == 2


def test_log_that_depends_opens_before_that_move_and_exits_3(run, file, dispute):
    file.write_text(dispute.replace("beach", "forest") + "log: [sink D5]\n")
    result = run("show f.yaml --json")
    assert (result.code, result.json["board"]["D5"]) == (3, "forest")
    assert "`other beaches: no`" in result.json["replay"]["notices"][0]


@pytest.mark.parametrize(
    ("line", "expected_log"), [("jump C4", ["walk D4 D5", "jump C4"]), ("undo", []), ("A1: boat", [])]
)
def test_change_at_the_prompt_keeps_the_unplayed_moves_as_comments(run, file, dispute, line, expected_log):
    file.write_text(dispute + UNPLAYABLE_LOG)
    assert run("table f.yaml", stdin=f"{line}\n").code == 0
    assert referee.load(file).log == expected_log
    assert "#   - sail C4 C5  # disputed\n#   - sink D4\n" in file.read_text()


def test_prompt_plays_and_undoes_after_a_replayed_log(run, file):
    file.write_text(DIAGONAL_BEAM)
    run("table f.yaml", stdin="fin C1\n")
    assert referee.load(file).log == ["beam A1 B2", "stop", "fin C1"]
    run("table f.yaml", stdin="undo\n")
    assert referee.load(file).log == ["beam A1 B2", "stop"]


def test_page_opens_before_the_illegal_move_and_keeps_the_text(dispute):
    view = playing.load(dispute + UNPLAYABLE_LOG)
    assert (view["text"], view["places"]["D5"]) == (dispute + UNPLAYABLE_LOG, "forest, red")
    assert view["notices"][0].startswith("The logged move `sail C4 C5` is illegal.")
    assert "#   - sink D4\n" in playing.play(view["text"], "jump C4")["text"]


def test_edit_that_makes_a_legal_log_illegal_is_refused(dispute):
    with pytest.raises(referee.BadInput, match="walk D4 D5"):
        playing.tell(dispute + "log: [walk D4 D5]\n", "D4: beach")
    with pytest.raises(referee.BadInput, match="beam A1 B2"):
        playing.tell(DIAGONAL_BEAM + "readings: beam-line=any-straight\n", "readings: beam-line=row")
