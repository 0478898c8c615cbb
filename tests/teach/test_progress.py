import json
import signal
import subprocess
import sys

import pytest

from referee.teach.lessons import course

FIRST, SECOND = course("survive")[:2]


def typed(*tasks):
    return "".join(f"{answer}\n" for task in tasks for answer in task.solution or [task.answer])


def done(run):
    return [lesson["id"] for lesson in run("learn survive --json").json["lessons"] if lesson["done"]]


def test_the_course_goes_on_from_the_task_that_was_left(run):
    assert run("learn survive", stdin=typed(FIRST.tasks[0])).code == 0
    out = run("learn survive", stdin=typed(*FIRST.tasks[1:])).out
    assert f"{FIRST.title} (1 of" not in out
    assert f"{SECOND.title} (1 of" in out
    assert done(run) == [FIRST.id]


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"\xff\xfe\x00", b"[]", b'{"format": 1, "games": {"survive": {"done": 3}}}', b"[" * 100_000]
)
def test_a_damaged_file_is_kept_aside_and_reported(run, data_folder, damage):
    data_folder.mkdir()
    for number in (1, 2):
        (data_folder / "progress.json").write_bytes(damage)
        result = run("learn survive", stdin=typed(*FIRST.tasks))
        assert (result.code, "damaged" in result.err, done(run)) == (0, True, [FIRST.id])
        assert (data_folder / f"progress.damaged-{number}.json").read_bytes() == damage


def test_a_newer_file_is_left_alone(run, data_folder):
    data_folder.mkdir()
    (data_folder / "progress.json").write_text(newer := '{"format": 2}')
    result = run("learn survive", stdin=typed(*FIRST.tasks))
    assert ("not being saved" in result.err, SECOND.title in result.out) == (True, True)
    assert (data_folder / "progress.json").read_text() == newer


def test_a_file_of_format_one_opens_whole(run, data_folder):
    data_folder.mkdir()
    stored = {
        "done": [FIRST.id, "gone"],
        "tasks": {SECOND.id: 1},
        "wrong": {"survive.sink.order": 1},
        "met": [],
        "game": "",
    }
    (data_folder / "progress.json").write_text(json.dumps({"format": 1, "games": {"survive": stored}}))
    assert f"{SECOND.title} (2 of" in run("learn survive", stdin="").out
    assert json.loads((data_folder / "progress.json").read_text())["games"]["survive"] == stored


@pytest.mark.skipif(sys.platform != "linux", reason="It sets the data folder by XDG_DATA_HOME.")
def test_ctrl_c_leaves_cleanly(run):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-u", "-m", "referee", "learn", "survive"], text=True, **pipes) as process:
        process.stdin.write(typed(*FIRST.tasks))
        process.stdin.flush()
        assert any(SECOND.title in line for line in iter(process.stdout.readline, ""))
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")
    assert done(run) == [FIRST.id]


def test_what_is_typed_stays_text_and_costs_nothing(run):
    result = run("learn survive", stdin="[red]\x1b[2J\n0\n99\n²\nblue: walk\n" + typed(*FIRST.tasks))
    assert (result.code, "\x1b" in result.out, done(run)) == (0, False, [FIRST.id])
