"""Files that version 0.3.0 wrote still open. `expected.json` holds what that version gave for each."""

import json
import shutil
from pathlib import Path

import pytest

import referee
from referee.web import playing

STORED_DIRECTORY = Path(__file__).parent / "stored_files" / "0.3.0"
EXPECTED = json.loads((STORED_DIRECTORY / "expected.json").read_text())


@pytest.fixture(autouse=True)
def copy_stored_files(tmp_path):
    shutil.copytree(STORED_DIRECTORY, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED)
def test_stored_file_opens_with_its_whole_log_and_score(tmp_path, name):
    position = referee.load(tmp_path / name)
    score = position.score()
    scores = {tally.player: str(tally.total) for tally in score.tallies}
    assert {"moves": len(position.log), "scores": scores, "final": score.final} == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_stored_file_opens_in_a_command_and_on_the_page(run, name):
    result = run("show --json", name)
    assert result.code == 0
    assert not result.json.get("replay", {}).get("unplayed")
    if "card-file" not in name:
        assert playing.load(Path(name).read_text())["text"] == Path(name).read_text()


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith("-position.yaml")])
def test_stored_dealt_position_can_be_played_on(run, name):
    position = referee.load(name)
    assert position.is_dealt()
    assert run("play", name, move := position.moves()[0]).code == 0
    assert referee.load(name) == position.play(move)


@pytest.mark.parametrize(
    ("name", "reading", "line"),
    [
        ("oceans-short-migration.yaml", "migration=up-to", 16),
        ("oceans-feeding-after-overpopulation.yaml", "feeding-after-overpopulation=yes", 18),
        ("oceans-covered-card.yaml", "gene-pool=open", 24),
        ("survive-last-mountain.yaml", "last-mountain=any", 9),
    ],
)
def test_log_of_an_earlier_default_names_that_reading_and_fails_the_audit(run, name, reading, line):
    for command in ("show", "score", "moves", "table"):
        result = run(command, name, stdin="")
        assert result.code == 0
        assert f"The log is replayed under {reading}, " in " ".join(result.out.split())
    audit = run("audit --json", name)
    assert (audit.code, audit.json["line"]) == (1, line)


@pytest.mark.parametrize("name", ["survive-game.yaml", "reef-rescue-game.yaml"])
def test_log_of_a_game_with_unchanged_rules_audits_clean(run, name):
    assert run("audit", name).code == 0


def test_house_rule_that_the_file_states_is_not_replaced_by_an_earlier_default(run):
    replay = run("show survive-last-mountain.yaml --json --given", "readings: last-mountain=volcano").json["replay"]
    assert (replay["readings"], replay["unplayed"]) == ({}, 1)


def test_stored_coached_oceans_game_resumes(run, data_folder):
    data_folder.mkdir(parents=True)
    path = Path(shutil.copy("progress.json", data_folder))
    stored_games = json.loads(path.read_text())["games"]
    stored_log = referee.loads(stored_games["oceans"]["game"]).log
    assert len(stored_log) > 50

    result = run("learn oceans --play", stdin="1\n1\n1\nquit\n")
    assert result.code == 0
    assert "migration=up-to" in result.out
    games = json.loads(path.read_text())["games"]
    log = referee.loads(games["oceans"]["game"]).log
    assert len(log) >= len(stored_log) + 3
    assert log[: len(stored_log)] == stored_log
    assert games["survive"] == stored_games["survive"]
