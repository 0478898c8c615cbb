import re
import shlex
from xml.etree import ElementTree

import pytest

import referee
from referee.cli.app import COMMANDS
from referee.games.survive.board import HEXES


def test_a_refusal_has_the_rule_its_source_the_facts_and_a_way_out(run, file):
    result = run("check f.yaml sail C4 C5 --json")
    (ruling,) = result.json["rulings"]
    (because,) = ruling["because"]
    assert (result.code, result.json["verdict"], ruling["move"], ruling["player"]) == (
        1,
        "illegal",
        "sail C4 C5",
        "red",
    )
    assert (because["rule"], because["source"]) == ("survive.boat.control", "guide")
    assert because["here"] == "Blue has 2 aboard the boat on C4 and red has 1."
    assert (ruling["events"], ruling["needs"], ruling["otherwise"], ruling["instead"]) == ([], [], [], ["jump C4"])
    assert any("move step" in text for text in ruling["assumed"])


def test_a_ruling_draws_the_pieces_with_their_neighbours(run, file):
    out = run("check f.yaml sail C4 C5").out
    assert all(f"|{place}" in out for place in ("B3", "B4", "C3", "C4", "C5", "C6", "D3", "D4", "D5"))
    assert "|(RBB)|shark|" in out


def test_the_headline_says_when_an_assumed_rule_decides(run, file):
    assert "assumed" in run("check f.yaml land B1 --given", "B1: red swum").out.splitlines()[0]
    assert "assumed" not in run("check f.yaml sail C4 C5").out.splitlines()[0]


@pytest.mark.parametrize(
    "moves",
    [
        ["walk", "D4", "D5", "sail", "C4", "C5", "jump", "C4"],
        ["D4 to D5", "C4 to C5", "jump C4"],
        ["red:", "walk D4 D5", "red: sail C4 C5"],
    ],
)
def test_check_stops_at_the_first_move_that_is_not_legal(run, file, dispute, moves):
    rulings = run("check f.yaml --json", *moves).json["rulings"]
    assert [(r["move"], r["verdict"]) for r in rulings] == [("walk D4 D5", "legal"), ("sail C4 C5", "illegal")]
    assert file.read_text() == dispute


def test_why_gives_the_chain_of_rules(run, file):
    why = run("check f.yaml sail C4 C5 --why --json").json["rulings"][0]["why"]
    links = [(link["rule"], link["link"], link["other"]) for link in why]
    assert ("survive.boat.control", "requires", "survive.boat.sail") in links
    assert ("survive.boat.sail", "requires", "survive.turn.three-moves") in links


def test_a_reading_on_the_command_line_wins_over_the_file(run, file, dispute):
    file.write_text(dispute + "readings: guide\n")
    assert run("check f.yaml swim D4 D3").code == 1
    assert run("check f.yaml swim D4 D3 --reading swim-from-land=yes").code == 0
    assert "--reading: `swim`" in run("check f.yaml swim D4 D3 --reading swim=yes").err


def test_moves_from_one_place(run, file):
    assert [move["move"] for move in run("moves f.yaml --from c4 --json").json["moves"]] == ["jump C4"]
    assert run("moves f.yaml --from C44").code == 2


def test_audit_names_the_first_wrong_move_and_its_line(run, file, dispute):
    file.write_text(dispute + "log:\n  - walk D4 D5\n  # then\n  - sail C4 C5\n  - sail C5 C6\n")
    result, audit = run("audit f.yaml"), run("audit f.yaml --json").json
    assert result.code == 1
    assert result.out.startswith("f.yaml, line 12: move 2 of 3")
    assert (audit["verdict"], audit["line"], audit["legal"], len(audit["rulings"])) == ("illegal", 12, 1, 2)


def test_a_logged_move_that_depends_asks_its_question(run, file, dispute):
    file.write_text(dispute.replace("beach", "forest") + "log: [sink D5]\n")
    assert run("audit f.yaml").code == 3
    result = run("moves f.yaml")
    assert result.code == 3
    assert "`other beaches: no`" in result.err


def test_score_is_itemised_with_ranges(run, file):
    score = run("score f.yaml --json --given", "safe: red worth 3, red, blue worth 2").json
    red, blue = score["scores"]
    assert [(item["low"], item["high"]) for item in red["items"]] == [(3, 3), (1, 6)]
    assert (red["points"], red["low"], red["high"], blue["points"], score["winners"]) == (None, 4, 9, 2, ["red"])


def test_a_tie_says_that_it_is_assumed_and_names_the_other_reading(run, file):
    out = run("score f.yaml --given", "safe: red worth 2, 2 blue worth 1").out
    assert "assumed" in out.splitlines()[0]
    assert "--reading tie=most-saved" in out


def test_the_map_names_every_hex_within_80_columns_and_without_colour(run):
    out = run("show survive/recorded-game").out
    assert set(re.findall(r"\|([A-M][0-9]+)", out)) == set(HEXES)
    assert max(map(len, out.splitlines())) <= 80
    assert "\x1b" not in out
    assert "\x1b[" in run("show survive/recorded-game", env={"FORCE_COLOR": "1", "TERM": "xterm-256color"}).out


def test_a_crowded_hex_is_spelled_out(run, file):
    assert "A1: boat(3 red), 4 blue" in run("show f.yaml --given", "A1: boat(3 red), 4 blue").out


def test_the_picture_is_an_svg_with_every_hex_and_overwrites_nothing(run, file, dispute):
    assert run("show f.yaml --svg b.svg").code == 0
    root = ElementTree.parse("b.svg").getroot()
    assert set(HEXES) <= {text.text for text in root.findall(".//{*}text")}
    assert "C4: boat(red, 2 blue)" in {title.text for title in root.findall(".//{*}title")}
    assert run("show f.yaml --svg b.svg").code == 2
    assert (run("show f.yaml --svg f.yaml --force").code, file.read_text()) == (2, dispute)
    assert run("show f.yaml --svg b.svg --force").code == 0


def test_new_deals_the_hidden_parts_only_with_a_seed(run):
    dealt, plain = run("new survive --players 3 --seed 5").out, run("new survive --players 3").out
    assert referee.loads(dealt) == referee.new("survive", players=3, seed=5)
    assert ("mountain(volcano)" in dealt, "worth" in dealt) == (True, True)
    assert ("volcano" in plain, "worth" in plain) == (False, False)
    assert "# 2. Put a serpent on each of B1, C11, G6, K1 and L10." in plain
    assert len(referee.loads(plain).moves()) == 40


@pytest.mark.parametrize(
    "command",
    [
        "new survive --players 5",
        "new chess",
        "simulate survive --games 0",
        "rule boat.controll",
        "show survive/two-boats --as green",
        "graph survive --format png",
    ],
)
def test_a_bad_option_exits_2(run, command):
    result = run(command)
    assert (result.code, result.out) == (2, "")
    assert result.err


def test_simulate_repeats_itself_and_keeps_games_that_audit_clean(run, tmp_path):
    summary = run("simulate survive --games 2 --seed 8 --players 3 --out games --json").json
    assert summary == run("simulate survive --games 2 --seed 8 --players 3 --json").json
    audits = [run("audit --json", path).json for path in sorted((tmp_path / "games").iterdir())]
    assert [audit["verdict"] for audit in audits] == ["legal", "legal"]
    assert (sum(audit["legal"] for audit in audits), summary["finished"]) == (summary["plies"], 2)
    assert run("simulate survive --games 2 --seed 7 --out games").code == 2
    assert not (tmp_path / "games" / "survive-7.yaml").exists()


def test_a_rule_credits_each_clause_to_its_own_source(run):
    rules = {rule["id"]: rule for rule in run("rules survive --json").json["rules"]}
    assert rules["survive.tile.dolphin"]["source"] == "guide"
    assert "(publisher: A dolphin goes one to three sea hexes.)" in rules["survive.tile.dolphin"]["says"]
    page = run("rule tile.dolphin").out
    assert all(part in page for part in ("Stronghold Games", "Terrain Tile", "dolphin-wind-range", "Example:"))


def test_the_graphs(run):
    assert "survive_boat_empty ==>|overrides| survive_boat_control" in run("graph survive").out
    assert '"survive.boat.control" -> "survive.boat.sail" [label="requires"' in run("graph survive --format dot").out
    assert (
        run("graph survive --board").out.count(" --- ")
        == run("graph survive --board --format dot").out.count(" -- ")
        == 356
    )


@pytest.mark.parametrize(("command", "example"), COMMANDS, ids=lambda value: getattr(value, "__name__", ""))
def test_help_shows_an_example_that_runs_and_takes_json(run, photo, command, example):
    assert f"referee {example}" in " ".join(
        re.sub(r"\x1b\[[0-9;]*m", "", run(f"{command.__name__} --help").out).split()
    )
    if command.__name__ in ("serve", "table"):  # They hold a dialogue, and have tests of their own.
        return
    result = run("", *shlex.split(example))
    assert (result.code, result.err) == (1 if command.__name__ == "check" else 0, "")
    assert result.out
    force = ["--force"] * ("--out" in example or "--svg" in example)
    assert run("", *shlex.split(example), "--json", *force).json


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("referee sim", ["simulate"]),
        ("referee rules s", ["survive"]),
        ("referee check survive/cro", ["survive/crowded-boat"]),
        ("referee check f", ["f.yaml"]),
        ("referee check f.yaml swim D4 C", ["C4", "C5"]),
        ("referee rule survive.boat.c", ["survive.boat.control"]),
        ("referee moves f.yaml --reading whirlpool", ["whirlpool=sea", "whirlpool=all"]),
    ],
)
def test_shell_completion(run, file, words, offered):
    env = {"_REFEREE_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(len(words.split()) - 1)}
    assert run("", env=env).out.split() == offered
