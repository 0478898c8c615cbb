"""Positions and logs in the form that release 0.3.0 wrote, and games whose readings change in the middle."""

import pytest

import referee
from referee.core.readings import offered

EARLIER = {reading.name: reading.earlier for reading in offered("oceans").values() if reading.earlier}
TABLE = """\
game: oceans
players: north, south
turn: north
cambrian: yes
reef: 12
scenarios: abundance, fertile
score: {north: 9, south: 4}
species:
  north: 9 fish, tentacled
  south: 4 fish, no traits
"""
STOCKED = TABLE + "zones: 20, 25, 25\n"
DRAWING = STOCKED + "step: draw\ndeep deck: tiny, ambush, grazer, blubber\n"
SOUTHS_TURN = "draw; evolve south1 inking; evolve south1 speed; forage south1; age"


def list_takes(position):
    return {move.card for move in position.moves() if move.verb == "take"}


@pytest.mark.parametrize(
    ("text", "log", "reading"),
    [
        (STOCKED, "migrate 7 zone1 reef 3", "migration"),
        (TABLE + "zones: 0, 0, 3\n", "migrate 7 zone3 reef 7", "migration-shortfall"),
        (STOCKED, "forage north1; overflow reef; forage north1", "feeding-after-overpopulation"),
        (DRAWING + "gene pool: tusks, hydra\n", f"draw deep; keep tiny; {SOUTHS_TURN}; take tusks", "gene-pool"),
        (STOCKED, "evolve north1 tusks 3; adjust tusks from north1 to south1", "deep-payment"),
        (DRAWING + "variant: ?\ndrew: ?\n", "draw deep", "unclear-input"),
    ],
)
def test_log_of_the_earlier_release_is_replayed_under_its_reading(run, text, log, reading):
    text += f"log: {log}\n"
    assert run("show - --json", stdin=text).json["replay"]["readings"] == {reading: EARLIER[reading]}
    assert run("audit -", stdin=text).code in (1, 3)
    assert len(referee.loads(text, readings=EARLIER).log) == log.count(";") + 1


def test_payment_for_a_trait_that_is_already_placed_places_nothing():
    position = referee.loads(STOCKED + "step: cards\ncards played: 1\nnorth2: 0 fish, tusks\ndue:\n  - pay 3")
    fields = position.play("pay reef").fields()
    assert (fields["reef"], fields["species"]["north"]) == ("15", ["9 fish, tentacled", "0 fish, tusks"])


def test_pending_trait_is_placed_after_the_readings_change():
    pending = referee.loads(STOCKED).play("evolve new 1 tusks 3").dumps()
    fields = referee.loads(pending, readings=EARLIER).play("pay reef").fields()
    assert fields["species"]["north"] == ["0 fish, tusks", "9 fish, tentacled"]


def test_overflow_that_was_stored_in_mid_feeding_ends_the_feeding():
    text = STOCKED.replace("9 fish", "10 fish") + "step: feed\nnorth1 fed: forage\ndue:\n  - overflow north1"
    assert referee.loads(text).check("overflow reef; forage north1").verdict == "illegal"


def test_overflow_from_a_scenario_is_not_the_feeders_own_after_a_reload():
    lines = ["zones: 1, 25, 25", "scenario1: contagious proximity", "north1: 6 fish, tentacled, symbiotic left"]
    position = referee.loads(TABLE, given=[*lines, "north2: 0 fish, symbiotic left"]).play("forage north1")
    assert referee.loads(position.dumps()).check("overflow reef; forage north1").verdict == "legal"


def test_hand_of_seven_draws_nothing():
    position = referee.loads(DRAWING + "deck: speed 5\nhands: {north: '5 inking, tusks, hydra'}").play("draw")
    assert position.fields()["deck"] == "speed 5"


@pytest.mark.parametrize(
    ("pool", "tops", "pool_after_keep"),
    [
        ("none", set(), "ambush, grazer"),
        ("tusks", {"tusks"}, "ambush over tusks, grazer"),
        ("tusks, hydra, flight", {"hydra", "flight"}, "ambush over flight over tusks, grazer over hydra"),
    ],
)
def test_gene_pool_list_of_any_length_is_playable_as_piles(pool, tops, pool_after_keep):
    position = referee.loads(f"{DRAWING}gene pool: {pool}")
    assert (list_takes(position), position.fields()["gene pool"]) == (tops, pool)
    assert position.play("draw deep; keep tiny").fields()["gene pool"] == pool_after_keep


def test_open_gene_pool_becomes_piles_with_the_newest_cards_on_top():
    log = f"draw deep; keep tiny; {SOUTHS_TURN}; take tusks; draw"
    log += "; evolve north1 inking; evolve north1 speed; forage north1; age"
    position = referee.loads(f"{DRAWING}gene pool: tusks, hydra\nlog: {log}", given=["north1: 4 fish"])
    assert position.log_readings == {"gene-pool": "open"}
    assert list_takes(position) == {"ambush", "grazer"}
    assert position.check("take hydra").verdict == "illegal"
    assert list_takes(referee.loads(position.dumps())) == {"ambush", "grazer"}
