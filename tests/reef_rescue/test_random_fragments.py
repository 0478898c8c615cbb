import pytest
from fragments import play_on

PLACES = ["D6", "D7", "D8", "E5", "E6", "E7", "E8", "C8"]
FACES = ["little 2", "little 4", "giant whale", "giant whale", "giant ray", "reef", "garbage", "?"]
EXTRAS = [
    *("actions: north: beam, fin", "actions: north: peek, dive", "actions: south: beam, dive", "turn: ?"),
    *("mix: practice", "rescued: north: little 2, ?", "rescued: south: 3 reef", "seen: north: E7, E8"),
]


def a_file(chance):
    gaps = chance.choice(["A1 to C7", "A1 to C8, D1 to D5", "A1 to C8, D1 to D5, E1 to E4"])
    lines = [f"{place}: {chance.choice(FACES)}" for place in chance.sample(PLACES, 5)]
    text = f"players: north, south\ngaps: {gaps}\n" + "turn: north\n" * (chance.random() < 0.9)
    return text, lines + chance.sample(EXTRAS, 2)


def a_move(chance):
    places = chance.sample(PLACES, 3)
    some = " ".join(places[: chance.randint(1, 3)])
    moves = [
        *("beam E6 E7 E8", f"beam {some}", f"peek {' '.join(places)}", f"put {' '.join(places)}", f"keep {some}"),
        *(f"fin {places[0]}", f"dive {places[0]}", f"flip {places[0]}", f"reveal {chance.choice(FACES)}", "stop"),
    ]
    return chance.choice(["", "", "", "north: ", "south: "]) + chance.choice(moves)


@pytest.mark.parametrize("seed", [*range(8), 105])
def test_a_random_fragment(seed):
    play_on("reef-rescue", a_file, a_move, seed)
