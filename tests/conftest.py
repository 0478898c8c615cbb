import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from referee.cli import collect_seldom
from referee.cli.app import app
from referee.games import GAMES, find_game

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")

collect_seldom()

pytest_plugins = ["pytester"]

# pytester forgets the modules that a test imports, which would leave two copies of a class.
for name in GAMES:
    find_game(name)

DISPUTE = """\
game: survive
players: red, blue
turn: red
board:
  C4: boat(red, blue, blue)
  C5: shark
  D4: beach, red
  D5: forest
"""


def pytest_addoption(parser):
    parser.addoption("--games", type=int, default=6, help="Seeded random games for each game's conformance suite.")


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command in an empty folder and an 80-column terminal. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("REFEREE_TRACEBACK", "1")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def invoke(*arguments, stdin=None, env=None):
        words = arguments[0].split() + [str(argument) for argument in arguments[1:]]
        result = CliRunner().invoke(app, words, input=stdin, env=env, catch_exceptions=False, prog_name="referee")
        return Run(result.exit_code, result.stdout, result.stderr)

    return invoke


@pytest.fixture
def dispute():
    return DISPUTE


@pytest.fixture
def file(tmp_path, dispute):
    path = tmp_path / "f.yaml"
    path.write_text(dispute)
    return path


@pytest.fixture
def photo(tmp_path):
    """The rendered tables that the docs show. It gives Survive's, under the name that they give it."""
    for game in ("aquatica", "oceans", "reef-rescue"):
        shutil.copy(Path(__file__).parent.parent / "docs" / f"{game}.jpg", tmp_path)
    return Path(shutil.copy(Path(__file__).parent.parent / "docs" / "table.jpg", tmp_path / "IMG_2041.jpg"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the progress of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: folder / name)
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder / "referee"
