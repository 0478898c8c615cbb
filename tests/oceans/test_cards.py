"""The shipped cards as a whole. What each one does is in features/oceans."""

import re
from collections import Counter
from pathlib import Path

import pytest

import referee
from referee.core.examples import examples
from referee.games.oceans import language
from referee.games.oceans.cards import PROMO_NAMES, card_texts

CARDS = list(card_texts())
HEAD = "game: oceans\nplayers: north, south\nturn: north\n"
MANUAL = (Path(__file__).parents[2] / "docs" / "oceans-cards.md").read_text()


def test_the_box_is_whole_and_most_of_it_works_by_itself():
    base_cards = [card for card in CARDS if card.name not in PROMO_NAMES]
    kinds = Counter("scenario" if card.kind in ("blue", "purple") else card.kind for card in base_cards)
    assert kinds == {"surface": 12, "scenario": 25, "deep": 89}
    assert Counter(card.kind for card in base_cards if card.by_hand) == {"blue": 1, "deep": 7}
    assert {card.source for card in CARDS} == {"community"}


@pytest.mark.parametrize("card", [card for card in CARDS if not card.by_hand], ids=lambda card: card.name)
def test_a_card_has_an_example_under_its_rule(card):
    rule = {"surface": f"trait.{card.name.replace(' ', '-')}", "deep": "deep.effect"}.get(card.kind, "scenario.effect")
    found = examples("oceans")[f"oceans.{rule}"]
    played = re.compile(rf'(?:, |: |\d ){re.escape(card.name)}(?:[,;"]|$| left| right| \d)')
    assert any(played.search(step) for example in found for step in example.steps)


@pytest.mark.parametrize("card", [card for card in CARDS if card.by_hand], ids=lambda card: card.name)
def test_a_card_that_is_left_to_the_table_is_never_ignored(card):
    line = f"zones: 0, 9, 9\nscenarios: {card.name}, none" if card.kind != "deep" else f"north2: 2 fish, {card.name}"
    ruling = referee.loads(f"{HEAD}reef: 9\nnorth1: 2 fish\n{line}").check("forage north1")
    assert any(card.name in text.lower() and "`adjust`" in text for text in ruling.assumed)


def list_dealt_scenarios(**options):
    positions = (referee.new("oceans", seed=seed, **options) for seed in range(150))
    return {name for position in positions for name in position.fields()["scenarios"].split(", ")}


def test_promo_scenarios_are_dealt_only_with_the_module():
    automatic_promos = {card.name for card in CARDS if card.name in PROMO_NAMES and not card.by_hand}
    assert (len(PROMO_NAMES), len(automatic_promos)) == (15, 10)
    assert list_dealt_scenarios().isdisjoint(PROMO_NAMES)
    assert list_dealt_scenarios(modules="promos") & set(PROMO_NAMES) == automatic_promos


def test_promo_module_is_refused_in_the_reef_variant():
    with pytest.raises(referee.BadInput, match="fixed Scenarios"):
        referee.new("oceans", modules="promos", readings={"variant": "reef"})


def test_the_manual_has_every_fixed_phrase_of_the_language():
    phrases = (*language.FLAGS, *language.GUARDS, *language.MOMENTS, *(f"ignores {way}" for way in language.BYPASSES))
    assert [phrase for phrase in phrases if f"`{phrase}" not in MANUAL] == []


def test_every_clause_in_the_manual_can_be_typed():
    table = MANUAL.partition("| Kind | Clauses |")[2].partition("\n\n")[0]
    clauses = re.findall(r"`([^`]+)`", table)
    assert len(clauses) > 40
    for clause in clauses:
        position = referee.loads(f"{HEAD}cards:\n  lantern: deep, {clause}\nnorth1: 2 fish, lantern")
        assert position.fields()["cards"] == {"lantern": f"deep, {clause}"}
