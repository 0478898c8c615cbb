"""Files with a byte-order mark, and output to streams that cannot encode every character."""

import io
import os
import subprocess
import sys

import pytest
from rich.text import Text

import referee
from referee.cli.output import Page

ENCODINGS = ["utf-16-le", "utf-16-be", "utf-8"]
FEATURE = """\
Feature: Forum
  Example: A ruling with a drawing
    Given a game of oceans between anna and bob
    And the step is feed
    And anna1 has 2 fish, apex predator
    And bob1 has 5 fish, schooling
    When anna tries "attack anna1 bob1"
    Then it is legal
"""


def encode_with_bom(text, encoding):
    return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_position_loads_from_file_and_standard_input(run, file, dispute, encoding):
    expected = run("show f.yaml --json").json
    file.write_bytes(encode_with_bom(dispute, encoding))
    assert run("show f.yaml --json").json == expected
    assert run("show - --json", stdin=file.read_bytes()).json == expected


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(("command", "stdin"), [("play f.yaml walk D4 D5", None), ("table f.yaml", "walk D4 D5\n")])
def test_appending_a_move_keeps_the_text(run, file, dispute, encoding, command, stdin):
    text = f"# Zoë 𠮷田\n{dispute}"
    file.write_bytes(encode_with_bom(text, encoding))
    assert run(command, stdin=stdin).code == 0
    assert file.read_bytes() == encode_with_bom(f"{text}log:\n  - walk D4 D5\n", "utf-8")
    assert referee.load(file).log == ["walk D4 D5"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_card_file_loads(tmp_path, encoding):
    (tmp_path / "cards.yaml").write_bytes(encode_with_bom("lantern: deep, cost 3, attack 2\n", encoding))
    (tmp_path / "f.yaml").write_text("game: oceans\nplayers: anna, bob\ncards: cards.yaml\n")
    assert "lantern" in referee.load(tmp_path / "f.yaml").fields()["cards"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_feature_file_loads(run, tmp_path, encoding):
    (tmp_path / "a.feature").write_bytes(encode_with_bom(FEATURE.replace("is legal", "is illegal"), encoding))
    assert run("verify a.feature --json").json["passed"] == 1


def test_truncated_utf16_is_bad_input(run, file, dispute):
    file.write_bytes(encode_with_bom(dispute, "utf-16-le")[:-1])
    result = run("show f.yaml")
    assert result.code == 2
    assert "not UTF-16-LE" in result.err


def test_page_writes_no_break_space_as_space():
    with Page(into=(buffer := io.StringIO())) as page:
        page.line("Reef:\xa0?")
        page.draw(Text("Zone\xa01"))
    assert buffer.getvalue() == "Reef: ?\nZone 1\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.parametrize("command", ["verify a.feature", "show oceans.yaml", "check --help"])
def test_output_has_no_escape_in_a_legacy_encoding(tmp_path, encoding, command):
    (tmp_path / "a.feature").write_text(FEATURE)
    (tmp_path / "oceans.yaml").write_text(referee.new("oceans").dumps())
    # At this width rich truncates the help's columns with an ellipsis.
    environment = os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": "30" if "help" in command else "80"}
    arguments = [sys.executable, "-m", "referee", *command.split()]
    result = subprocess.run(arguments, cwd=tmp_path, env=environment, capture_output=True, check=False)
    output = result.stdout.decode(encoding)
    assert (result.stderr, bool(output)) == (b"", True)
    assert [escape for escape in ("\\x", "\\u", "\xa0") if escape in output] == []
