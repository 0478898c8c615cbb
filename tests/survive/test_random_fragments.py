import pytest
from fragments import play_on

from referee.games.survive.board import NEIGHBOURS

SEAS = ["B1", "B2", "C2", "C3", "C4", "C5", "D3"]
SLOTS = ["D4", "D5", "E4", "E5", "F6"]
AFLOAT = [
    *("boat", "boat(red)", "boat(red, blue)", "boat(2 blue, green)", "boat(red swum)", "boat, whale", "boat, red"),
    *("red", "blue, green", "red swum", "red worth 6, red", "shark", "whale", "serpent", "boat(blue), shark"),
    *("?", "boat(?)", "boat(red, ?)", "? blue"),
]
ASHORE = [
    "beach",
    "beach, red",
    "forest, red, blue",
    "mountain",
    "beach(boat), 2 red, 2 blue",
    "tile, red",
    "red",
    "sea",
    "?",
    "?, red",
]
EXTRAS = [
    *(
        "step: move",
        "step: tile",
        "step: sink",
        "step: roll",
        "step: creature",
        "step: setup",
        "step: ?",
        "rolled: shark",
    ),
    *("moves left: 1", "moves left: ?", "turn: ?", "turn: blue", "complete: yes", "other beaches: no", "safe: red, ?"),
    *("hands: red: dolphin, wind, move shark", "hands: blue: repel shark", "hands: blue: none", "lost: 9 red"),
]
PATH_VERBS = ["walk", "board", "swim", "sail", "move", "shark", "whale", "play dolphin", "play wind", "play shark"]
HEX_VERBS = ["sink", "jump", "board", "land", "place", "place boat", "peek"]
BARE = [
    "pass",
    "repel",
    "roll shark",
    "roll whale",
    "reveal shark",
    "reveal whirlpool",
    "reveal boat",
    "reveal held",
    "reveal volcano",
    "rescue red red blue",
]


def a_file(chance):
    lines = [f"{place}: {chance.choice(AFLOAT)}" for place in chance.sample(SEAS, 4)]
    lines += [f"{place}: {chance.choice(ASHORE)}" for place in chance.sample(SLOTS, 2)]
    return "players: red, blue, green\n" + "turn: red\n" * (chance.random() < 0.9), lines + chance.sample(EXTRAS, 2)


def a_move(chance):
    path = [chance.choice(SEAS + SLOTS)]
    for _ in range(chance.choice([1, 1, 2, 3])):
        path.append(chance.choice(NEIGHBOURS[path[-1]]))
    hexes = " ".join(chance.choice([path, [path[0], path[-1]]]))
    move = chance.choice(
        [f"{chance.choice(PATH_VERBS)} {hexes}"] * 2 + [f"{chance.choice(HEX_VERBS)} {path[0]}", chance.choice(BARE)]
    )
    return chance.choice(["", "", "red: ", "blue: "]) + move


@pytest.mark.parametrize("seed", range(16))
def test_a_random_fragment(seed):
    play_on("survive", a_file, a_move, seed)
