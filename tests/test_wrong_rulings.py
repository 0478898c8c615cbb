"""Small positions that were once ruled wrongly, each with the verdict that the rulebook gives for its last move."""

import json
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parent / "inputs" / "wrong-rulings.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_last_move_gets_the_expected_verdict(run, case):
    rulings = run("check - --json", "; ".join(case["moves"]), stdin=case["position"]).json["rulings"]
    assert [ruling["verdict"] for ruling in rulings] == ["legal"] * (len(case["moves"]) - 1) + [case["verdict"]]
