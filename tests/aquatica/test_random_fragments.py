import pytest
from fragments import play_on

CARDS = [
    *("legionnaire", "sea horse", "sealord", "wave-teller", "blue water agent", "meg", "healer", "researcher"),
    *("sneaky eel", "diplomatic crab", "the grabber", "manta's leader", "big bad walrus", "sea diva", "king 2"),
    *("snappy dressers", "crab union", "murena koschei", "anglerfish", "warden", "sower"),
    *("adela", "turtle the treasurer", "shell-armored raiders", "sol", "fancelot", "medusa"),
]
DEPTHS = ["1 power", "2 power", "2 coins", "1 coin", "empty", "raise 2", "score", "copy", "take back", "?"]
DEPTHS += ["tire others", "free recruit", "2 power for shark bay", "coral", "raise fully"]
REEFS = ["reef", "reef(on enter raise fully)", "reef(on exploit 1 more)", "reef(on turn score)", "coral 1"]
REEFS += ["reef(on neighbour seed if cheap)"]
GOALS = ["five-on-board", "two-wild", "three-scored", "four-types", "same-coins", "five-conquerors", "recruit-five"]
EXTRAS = [
    *("modules: none", "modules: reefs", "modules: reefs, tribes", "modules: ?", "step: ?", "turn: ?", "step: after"),
    *("playing: legionnaire", "playing: ?", "location deck: 4", "character deck: 1", "north coral: ?", "turns left: 0"),
    *("north scored: 4, 3", "north scored: 2 cards", "north discards: sea horse, meg", "south hand: matrona, sealord"),
    *("south hand: 3 cards", "south mantas: 1 coin", "tribes: spirit hunters: north", "tribes: red thunder: cost 2"),
    *("characters: meg, ?, healer, meg", "goals: two-wild: south", "top row: ?", "south locations: depths(empty)"),
]


def a_location(chance):
    depths = ", ".join(chance.choices(DEPTHS, k=chance.randint(0, 3)))
    fields = [f"power {chance.randint(2, 6)}", f"coins {chance.randint(1, 4)}", f"points {chance.randint(1, 6)}"]
    fields += [f"depths({depths})", chance.choice(["no manta", "manta(2 power)", "manta"]), "shark bay"]
    return ", ".join(field for field in fields if chance.random() < 0.8) or "?"


def a_file(chance):
    text = "players: north, south\n" + "turn: north\n" * (chance.random() < 0.95)
    text += "cards:\n  warden: defend, scout\n  sower: seed 2, 1 coin, buy\n"
    for row, most in (("top", 2), ("bottom", 6)):
        lines = [a_location(chance) + ", defended by south" * (chance.random() < 0.1) for _ in range(most)]
        text += f"{row} row:\n" + "".join(f"  - {line}\n" for line in lines[: chance.randint(1, most)])
    own = [a_location(chance) + f", {chance.choice(REEFS)}" * (chance.random() < 0.2) for _ in range(5)]
    text += "north locations:\n" + "".join(f"  - {line}\n" for line in own[: chance.randint(1, 5)])
    text += f"north hand: {', '.join(chance.sample(CARDS, 4))}\n" * (chance.random() < 0.7)
    text += f"north mantas: 1 power, 1 coin, {chance.choice(['wild 2 power', 'wild raise 1', '1 wild', 'others'])}\n"
    return text, chance.sample(EXTRAS, 3)


def a_move(chance):
    slot, place = chance.randint(1, 3), f"{chance.choice(['top', 'bottom'])} {chance.randint(1, 2)}"
    moves = [
        *(
            f"play {chance.choice(CARDS)}",
            f"play {chance.choice(CARDS)}",
            "play matrona",
            "flip 1 power",
            "flip 1 coin",
        ),
        *(f"exploit {slot}", f"exploit {slot}", f"conquer {place}", f"buy {place}", f"defend {place}", "recruit meg"),
        *(f"raise {slot} by 1", f"score {slot}", f"seed {slot}", f"reef {slot}", f"copy {slot} depth 1", "recruit 1"),
        *(f"claim {chance.choice(GOALS)}", "scout", "end", "pass", "discard sealord", "take back meg", "discard 1"),
        *("recruit red thunder", "use spirit hunters", "spend coral", "spend scored 1", f"use reef {slot}", "accept"),
        *("tire 1 coin", "salvage 1", "take reef 2", f"reveal {place} coins 2", "flip 2 power", "flip raise 1"),
    ]
    return chance.choice(["", "", "", "", "north: ", "south: "]) + chance.choice(moves)


@pytest.mark.parametrize("seed", range(16))
def test_a_random_fragment(seed):
    play_on("aquatica", a_file, a_move, seed)
