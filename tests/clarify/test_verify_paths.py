"""`verify` with special characters in paths, and with hidden files in a directory."""

import pytest

FEATURE = """\
Feature: Cards
  Example: A card file beside the feature is found
    Given a game of oceans between anna and bob
    And the position says "cards: cards.yaml"
    And anna1 has 2 fish, lantern
    Then anna1 now has lantern
"""


def create_feature_directory(directory):
    directory.mkdir()
    (directory / "a[1].feature").write_text(FEATURE)
    (directory / "cards.yaml").write_text("lantern: deep, cost 3, attack 2\n")


@pytest.mark.parametrize("name", ["a[1]", "[", "a::b", "*?", "$HOME %s", "@a b", ".hidden", "Zoë"])
def test_special_characters_in_paths_are_literal(run, tmp_path, monkeypatch, name):
    create_feature_directory(tmp_path / name)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / name))
    for path in (name, f"{name}/a[1].feature"):
        assert run("verify --json", path).json["passed"] == 1


@pytest.mark.parametrize("name", ["._a.feature", ".#a.feature", "__MACOSX/a.feature", ".git/a.feature"])
def test_hidden_file_in_directory_is_skipped(run, tmp_path, name):
    create_feature_directory(tmp_path / "claims")
    (path := tmp_path / "claims" / name).parent.mkdir(exist_ok=True)
    path.write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    assert run("verify claims --json").json["passed"] == 1
    assert run("verify", path).code == 2
