"""`verify` runs all that is written, and nothing else."""

import re
from pathlib import Path

import pytest

from referee.clarify import claims
from referee.clarify.phrases import phrases
from referee.core import shipped
from referee.core.examples import examples
from referee.games import GAMES

SAILING = """\
  Example: Sailing
    Given a game of survive between red and blue
    And C4 has boat(red, 2 blue)
    When red tries "sail C4 C5"
    Then it is {}
"""
TRUE, FALSE = SAILING.format("illegal"), SAILING.format("legal")
DIVING = """\
  Example: Diving
    Given a game of survive between red and blue
    And D4 has beach, red
    When red tries "swim D4 D3"
    Then it is {}
"""


@pytest.fixture
def verify(run):
    def invoke(body, *options, head="Feature: Claims\n"):
        Path("f.feature").write_bytes((head + body).encode())
        return run("verify f.feature", *options)

    return invoke


def tally(result):
    return result.code, result.json["passed"], result.json["failed"]


def test_a_true_claim_holds_on_its_weakest_source(verify):
    result = verify(TRUE, "--json")
    assert tally(result) == (0, 1, 0)
    assert (result.json["claims"][0]["status"], result.json["claims"][0]["weakest_source"]) == ("holds", "guide")


@pytest.mark.parametrize("body", [TRUE + FALSE, FALSE + TRUE])
def test_a_false_claim_fails_under_a_repeated_name(verify, body):
    assert tally(verify(body, "--json")) == (1, 1, 1)


def test_a_false_claim_comes_with_the_ruling_that_contradicts_it(verify):
    out = verify(FALSE).out
    assert "## FAILS: Sailing" in out
    assert "ILLEGAL  red: sail C4 C5\n  Blue has 2 aboard the boat on C4 and red has 1." in out


def test_a_claim_that_holds_only_under_a_reading_names_it(verify):
    (claim,) = verify(DIVING.format("illegal"), "--json").json["claims"]
    assert (claim["status"], claim["holds_under"]) == ("other readings", ["swim-from-land=no"])
    (claim,) = verify(DIVING.format("legal"), "--json").json["claims"]
    assert (claim["status"], claim["fails_under"]) == ("holds", ["swim-from-land=no"])


def test_a_claim_that_an_unknown_decides_does_not_pass(verify):
    result = verify(TRUE.replace("2 blue", "blue, ?"), "--json")
    assert (*tally(result), result.json["claims"][0]["status"]) == (1, 0, 1, "depends")


def test_a_step_that_reads_an_unknown_is_not_settled(verify):
    steps = 'Given a game of oceans between ann and bo\nThen the set-up says "ann" under oceans.setup.players'
    assert verify(f"Example: No Scenario is typed\n{steps}", "--json").json["claims"][0]["status"] == "depends"


def test_each_row_of_an_outline_runs(verify):
    outline = SAILING.format("<verdict>").replace("Example:", "Scenario Outline:").replace("2 blue", "<crew>")
    rows = "    Examples:\n| crew | verdict |\n| blue | legal |\n| 2 blue | illegal |\n| 2 blue | legal |\n"
    assert tally(verify(outline + rows, "--json")) == (1, 2, 1)


@pytest.mark.parametrize("tag", ["@skip", "@xfail", "@wip"])
def test_no_tag_excuses_a_false_claim(verify, tag):
    assert tally(verify(f"  {tag}\n{FALSE}", "--json")) == (1, 0, 1)


def test_a_rule_tag_must_be_cited(verify):
    assert verify(f"  @survive.boat.control\n{TRUE}").code == 0
    assert verify(f"  @survive.whale.attack\n{TRUE}").code == 1


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: re.sub(r'"(.*)"', "\u201c\\1\u201d", text),
        lambda text: text.replace("Given", "given").replace("Example", "scenario"),
        lambda text: f"```gherkin\n{text}```\n",
    ],
)
def test_a_file_as_people_save_it(verify, saved):
    assert tally(verify(saved(f"Feature: Claims\n{TRUE}{FALSE}"), "--json", head="")) == (1, 1, 1)


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("it is illegal", "it is ilegal", 6, "it is illegal"),
        ("    When", "    Wen", 5, "When"),
        ("    Given", "    Givn", 3, "Given"),
        ("Example:", "Exampel:", 2, "Example:"),
        ("Example: Sailing", "Example Sailing", 3, "Example:"),
        ("boat(red", "boot(red", 4, "boat"),
        ("sail C4 C5", "sail C4 Z9", 5, "rows are A to M"),
        ("it is illegal", "it is illegal under survive.boat.contrl", 6, "survive.boat.control"),
        ("    Then it is illegal\n", "", 2, "claims nothing"),
        ("    When", "    And c4 has shark\n    When", 5, "in one step"),
        ("    Given", "    Given trace\n    Given", 3, "not a step"),
    ],
)
def test_a_malformed_file_is_refused_with_its_line(verify, old, new, line, advice):
    result = verify(TRUE.replace(old, new))
    assert (result.code, result.out) == (2, "")
    assert f"f.feature, line {line}:" in result.err
    assert advice in result.err


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("A1 now has nothing", "holds"),
        ("A1 now has reef", "fails"),
        ("A2 now has nothing", "fails"),
        ("A3 now has nothing", "depends"),
    ],
)
def test_a_face_down_tile_is_not_nothing(verify, claim, status):
    body = 'Example: E\nGiven a game of reef-rescue between a and b\nAnd the position says "gaps: A1"\n'
    assert verify(f"{body}And A2 has reef\nThen {claim}\n", "--json").json["claims"][0]["status"] == status


def test_a_file_with_no_example_is_refused(verify):
    assert verify("").code == verify("", head="").code == 2


def test_nothing_in_the_users_folder_or_environment_is_run(verify, monkeypatch):
    for name in ("conftest.py", "plugin.py", "test_other.py"):
        Path(name).write_text("open('ran', 'w')\n")
    Path("pytest.ini").write_text("[pytest]\naddopts = -p plugin\npythonpath = .\n")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k nothing")
    monkeypatch.setenv("PYTEST_PLUGINS", "plugin")
    assert tally(verify(FALSE, "--json")) == (1, 0, 1)
    assert not Path("ran").exists()


def test_a_changed_file_is_read_anew(verify):
    assert [verify(body).code for body in (TRUE, FALSE, TRUE)] == [0, 1, 0]


def test_a_name_stays_text_in_the_report(verify):
    out = verify(TRUE.replace("Sailing", "<b>[x](y) *z* \x1b[31m")).out
    assert r"\<b\>\[x\](y) \*z\*" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_examples_that_run_are_those_written(game):
    written = sum(len(re.findall(r"^ *Example:", path.read_text(), re.MULTILINE)) for path in shipped.features(game))
    assert len(claims.gather([game])) == written == sum(map(len, examples(game).values()))


def test_the_steps_are_listed(run):
    assert [each["step"] for each in run("verify --steps --json").json["steps"]] == [each.shown for each in phrases()]


@pytest.mark.parametrize(
    "name", [name for name, path in shipped.scenarios().items() if "\ndispute:" in path.read_text()]
)
def test_a_ruling_written_as_gherkin_holds(run, name):
    written = run(f"check {name} --gherkin")
    assert written.code == run(f"check {name}").code
    assert tally(run("verify - --json", stdin=written.out)) == (0, 1, 0)


def test_gherkin_keeps_a_secret_that_the_ruling_does_not_need(run, file, dispute):
    file.write_text(dispute.replace("beach, red", "beach(whirlpool), red worth 6") + "hands:\n  blue: repel shark\n")
    assert not re.search("whirlpool|worth|repel", run("check f.yaml sail C4 C5 --gherkin").out)
