import pytest
from fragments import play_on

from referee.games.oceans.cards import PROMO_NAMES, shipped_names

SURFACE, DEEP, SCENARIOS = shipped_names("surface"), shipped_names("deep"), shipped_names("blue", "purple")
SCENARIOS += PROMO_NAMES
SPECIES = ["north1", "north1", "north2", "east1", "south1", "south2"]
ZONES = ["reef", "zone1", "zone2", "zone3"]
EXTRAS = [
    *("step: cards", "step: feed", "step: feed", "step: feed", "step: age", "step: draw", "step: ?", "turn: ?"),
    *("cambrian: yes", "cambrian: no", "cambrian: this turn", "cards played: 1", "last round: yes"),
    *("reef: 0", "reef: 12", "reef: 2", "reef: 3 or more", "score: north: 2", "score: north: 20"),
    *("zones: 20, 25, 25", "zones: 1, 2, 3", "zones: 0, 2, ?", "zones: 0, 0, 4", "zone1: 1 to 3"),
    *("hands: north: speed 7, tusks, symbiotic", "hands: north: 3 cards", "gene pool: tusks, tiny"),
    *("gene pool: tusks, tiny, hydra", "gene pool: tiny over tusks, ?", "variant: ?", "drew: ?", "north1 fed: forage"),
]


def a_card(chance):
    return chance.choice(chance.choice([SURFACE, SURFACE, DEEP]))


def a_species(chance):
    fish = chance.choice(["7 or more", 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9])
    return ", ".join([f"{fish} fish", *(a_card(chance) for _ in range(chance.randint(0, 3)))])


def a_file(chance):
    rows = {"north": 2, "east": 1, "south": 2}
    text = "players: north, east, south\n" + "turn: north\n" * (chance.random() < 0.95) + "species:\n"
    for player, count in rows.items():
        text += f"  {player}:\n" + "".join(f"    - {a_species(chance)}\n" for _ in range(count))
    text += f"scenarios: {chance.choice(SCENARIOS)}, {chance.choice([*SCENARIOS, '?', '?'])}\n"
    return text, chance.sample(EXTRAS, 5)


def a_move(chance):
    (one, other), (source, sink) = chance.sample(SPECIES, 2), chance.sample(ZONES, 2)
    moves = [
        *(f"attack north1 {other}", f"attack {one} {other}", f"forage {one}", f"forage north2 {source}", "age"),
        *(f"evolve {one} {a_card(chance)}", f"evolve new {a_card(chance)}", f"remove {one} {a_card(chance)}"),
        *(f"migrate 7 {source} {sink}", f"migrate 2 fish {source} {sink}", f"migrate tusks {source} {sink}"),
        *(f"overflow {sink}", f"pay {sink}", f"choose {one}", f"adjust 2 from {source} to {one}"),
        *("pass", "draw", "draw deep", "keep", "take tusks", "discard speed"),
    ]
    return chance.choice(["", "", "", "north: ", "east: "]) + chance.choice(moves)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_fragment(seed):
    play_on("oceans", a_file, a_move, seed)
