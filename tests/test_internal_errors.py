"""A defect in the referee is reported in one line, is never taken for a verdict, and ends no prompt."""

import subprocess
import sys

import pytest

from referee.games import find_game

WITHOUT_TRACEBACK = {"REFEREE_TRACEBACK": ""}


@pytest.fixture
def plant_defect(monkeypatch):
    def plant(error):
        def raise_error(*arguments):
            raise error

        monkeypatch.setattr(type(find_game("survive")), "judge", raise_error)

    return plant


@pytest.mark.parametrize(
    "error",
    [KeyError("x"), RecursionError(), EOFError(), ValueError("two\nlines\x1b[2J"), OSError(2, "gone", "a.yaml")],
)
def test_command_exits_70_with_one_line(run, file, plant_defect, error):
    plant_defect(error)
    result = run("check f.yaml sail C4 C5", env=WITHOUT_TRACEBACK)
    assert (result.code, result.out) == (70, "")
    (line,) = result.err.splitlines()
    assert line.startswith(f"Internal error: {type(error).__name__} in test_internal_errors.py, line ")
    assert line.isprintable()


def test_environment_variable_gives_the_traceback(run, file, plant_defect):
    plant_defect(KeyError("x"))
    with pytest.raises(KeyError):
        run("check f.yaml sail C4 C5")


def test_defect_at_start_up_exits_70():
    script = "import sys; sys.modules['referee.cli.app'] = None; from referee.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (70, 1)


def test_table_prompt_goes_on_and_keeps_its_file(run, file, dispute, plant_defect):
    plant_defect(KeyError("x"))
    result = run("table f.yaml", stdin="sail C4 C5\nscore\n", env=WITHOUT_TRACEBACK)
    assert (result.code, result.err.count("Internal error")) == (0, 1)
    assert "SCORE SO FAR" in result.out
    assert file.read_text() == dispute


def test_lesson_prompt_goes_on(run, monkeypatch):
    def raise_error(*arguments):
        raise KeyError("x")

    monkeypatch.setattr("referee.teach.exercise.Exercise.answer", raise_error)
    result = run("learn survive", stdin="1\nhint\nquit\n", env=WITHOUT_TRACEBACK)
    assert (result.code, result.err.count("Internal error")) == (0, 1)
    assert "Hint: " in result.out


def test_verify_does_not_report_a_defect_as_a_failed_claim(run, plant_defect):
    plant_defect(KeyError("x"))
    result = run("verify survive/landing", env=WITHOUT_TRACEBACK)
    assert (result.code, len(result.err.splitlines())) == (70, 1)
