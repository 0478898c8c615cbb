"""What every game's seeds, features and scenarios must hold."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from pytest_bdd.feature import get_feature

import referee
from referee.core import shipped
from referee.core.catalogue import catalogue
from referee.core.examples import examples
from referee.core.readings import offered
from referee.core.rulegraph import linked_by, rule_graph
from referee.games import GAMES, find_game

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_every_rule_has_an_example(game):
    assert {rule for rule, found in examples(game).items() if found} == set(catalogue(game).rules)


def test_the_examples_shown_are_those_that_run(game):
    """pytest-bdd drops an example whose name repeats in a file."""
    run = Counter()
    for path in shipped.features(game):
        for scenario in get_feature(str(path.parent), path.name).scenarios.values():
            (tag,) = scenario.rule.tags
            run[tag, scenario.name, len(scenario.steps)] += 1
    shown = ((rule, example) for rule, found in examples(game).items() for example in found)
    keywords = ("Given ", "When ", "Then ", "And ", "But ")
    assert run == Counter((rule, e.name, sum(line.startswith(keywords) for line in e.steps)) for rule, e in shown)


def test_every_example_asserts_something(game):
    for found in examples(game).values():
        for example in found:
            assert any(step.startswith("Then ") for step in example.steps), example.name


def test_every_clause_has_a_source_and_the_guide_a_section(game):
    for rule in catalogue(game):
        for clause in rule.clauses.values():
            assert clause.source in catalogue(game).sources
            assert clause.says.endswith(".")
            assert bool(clause.section) == (clause.source == "guide"), rule.id


def test_no_link_dangles(game):
    assert set(rule_graph(game)) == set(catalogue(game).rules)


@pytest.mark.parametrize("link", ["requires", "overrides"])
def test_no_cycle(game, link):
    assert linked_by(game, link).number_of_edges()
    assert nx.is_directed_acyclic_graph(linked_by(game, link))


def test_readings_govern_real_clauses(game):
    for reading in offered(game).values():
        assert reading.guide in (None, *reading.values)
        for cites in reading.governs:
            rule, _, clause = cites.partition("/")
            assert clause in catalogue(game).rules[f"{game}.{rule}"].clauses


def test_the_code_cites_only_clauses_that_exist(game):
    book = catalogue(game)
    known = {f"{rule.id.partition('.')[2]}/{name}".rstrip("/") for rule in book for name in rule.clauses}
    folder = Path(referee.__file__).parent / "games" / game.replace("-", "_")
    cited = {c for path in folder.glob("*.py") for c in re.findall(r'"([a-z]+\.[a-z/-]+)"', path.read_text())}
    assert cited
    assert cited <= known


def test_every_scenario_loads_and_round_trips(game):
    names = [name for name in shipped.scenarios() if name.startswith(f"{game}/")]
    assert len(names) > 15
    for name in names:
        position = referee.load(name)
        assert referee.loads(position.dumps()) == position


def test_a_redeal_changes_the_secrets(game):
    """Otherwise the test of the views could not fail."""
    state, rules = referee.new(game, seed=1).scene(), find_game(game)
    assert rules.write(rules.redeal(state, None, Random(1))) != rules.write(state)


def test_a_seed_gives_one_set_up(game):
    assert referee.new(game, seed=1) == referee.new(game, seed=1) != referee.new(game, seed=2)
