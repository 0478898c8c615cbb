"""Aquatica's files and moves as people type them. tests/test_position_files.py has what all games share."""

from pathlib import Path

import pytest

import referee

TABLE = """\
game: aquatica
players: north, south
turn: north
modules: none
characters: researcher, meg, diplomatic crab, sneaky eel, healer, researcher
top row:
  - shark bay, power 7, coins 3, points 7, depths(1 power, empty, 1 power), manta(2 power)
bottom row:
  - sunken ships, power 3, coins 2, points 3, depths(1 coin, take back)
goals:
  five-on-board: south
boards:
  north:
    hand: legionnaire, sealord, matrona
    discards: sea horse
    mantas: 1 power, 1 coin, wild 2 power tired
    locations:
      - ocean volcanoes, points 4, depths(2 power, raise 1)
    scored: 4, 7, 3
"""
OWN = "ocean volcanoes, points 4, depths(2 power, raise 1)"
SAME = [
    *(("\n", "\r\n"), ("  ", "\t"), (": ", ":"), (", ", ","), ("\n", "  # why?\n\n"), ("north", "NORTH")),
    ("game", "\ufeffgame"),
    ("modules: none", "Modules: base game"),
    ("top row", "Top_Row"),
    ("bottom row", "middle row"),
    ("five-on-board: south", "5 on board: [South]"),
    ("legionnaire, sealord, matrona", "[Legionnaire, Sea Lord, Matrona]"),
    ("sea horse", "Seahorse"),
    ("1 power, 1 coin, wild 2 power tired", "[+1 power, one gold, tired wild (2 tridents)]"),
    ("4, 7, 3", "[4, 7, 03]"),
    ("4, 7, 3", "4 7 3"),
    ("4, 7, 3", "\n      - points 4\n      - 7\n      - 3 points"),
    ("power 7, coins 3, points 7", "7 power / 3 coins, 7 VP"),
    ("power 7, coins 3, points 7", "power 7 coins 3 points 7"),
    ("manta(2 power)", "manta +2 power"),
    ("take back)", "take back 1)"),
    (OWN, "Ocean Volcano, Points 4, Depths (+2 Power, Raise 1)"),
    (OWN, f"[{OWN}]"),
    (OWN, "{type: ocean volcanoes, points: 4, depths: [2 power, raise 1]}"),
    (OWN, "type: ocean volcanoes\n        points: 4\n        depths: 2 power, raise 1"),
    (f"\n      - {OWN}", f" {OWN}"),
    (f"\n      - {OWN}", f" [{OWN}]"),
    (f"- {OWN}", f"1: {OWN}"),
    ("    scored: 4, 7, 3", "north scored: 4, 7, 3"),
]
BAD = [
    ("turn: north", "turn: north\nturn: south", 4, "repeated"),
    ("top row", "top rwo", 6, "`top row`"),
    ("modules: none", "modules: tribs", 4, "`tribes`"),
    ("modules: none", "hand: meg", 4, "`north hand: meg`"),
    ("modules: none", "top 1 power: 5", 4, "repeated"),
    ("modules: none", "top 3 power: 5", 4, "nor something that the position leaves unknown"),
    ("modules: none", "cards: ours.yaml", 4, "no card file"),
    ("modules: none", "cards:\n  legionaire: 1 power, conquer", 5, "`legionnaire`"),
    ("modules: none", "cards:\n  witch: 2 powr, conquer", 5, "`N power`"),
    ("modules: none", "cards:\n  witch: conquer\n  witch: buy", 6, "repeated"),
    ("modules: none", "tribes:\n  spirit hunters: 3 coins", 5, "`cost 3`"),
    ("modules: none", "tribes:\n  meg: cost 3", 5, "no tribe"),
    ("modules: none", "cards:\n  witch: tribe, king 2, conquer", 5, "two kinds"),
    ("modules: none", "cards:\n  witch: character, cost 3", 5, "two kinds"),
    ("modules: none", "cards:\n  witch: tribe, once, instant, raise 1", 5, "`once` or `delayed`"),
    ("modules: none", "cards:\n  witch: never played, conquer", 5, "only of a king"),
    ("modules: none", "cards:\n  witch: points 2 per character with luck", 5, "effect that a tribe counts"),
    ("modules: none", "top 5 (new) power: 5", 4, "not a place"),
    ("modules: none", "top 1 (new) power: lots", 4, "not a count"),
    ("modules: none", "modules: reefs\ncoral supply: 31", 5, "aquatica.setup.coral"),
    ("power 7", "power -7", 7, "not part of a location"),
    ("power 7", "powr 7", 7, "`power`"),
    ("power 7", "power 7, power 6", 7, "twice"),
    ("shark bay", "shark bey", 7, "`shark bay`"),
    ("1 power, empty, 1 power", "1 power, , 1 power", 7, "`empty`"),
    ("1 power, empty, 1 power", "1 power and 1 coin", 7, "one icon for each depth"),
    ("depths(1 coin, take back)", "depths 1 coin, 2 coins", 9, "depths("),
    ("take back)", "take back", 9, "brackets"),
    ("five-on-board: south", "five-on-bord: south", 11, "`five-on-board`"),
    ("five-on-board: south", "five-on-board: suoth", 11, "`south`"),
    ("five-on-board: south", "five-on-board: south, south", 10, "aquatica.goal.once"),
    ("hand:", "hnad:", 14, "`hand`"),
    ("legionnaire, sealord", "legionaire, sealord", 14, "`legionnaire`"),
    ("legionnaire, sealord, matrona", "legionnaire sealord matrona", 14, "comma"),
    ("legionnaire, sealord, matrona", "all", 14, "`6 cards`"),
    ("legionnaire, sealord", "witch(conquer), witch(buy)", 14, "described twice"),
    ("discards: sea horse", "discards:", 15, "blank"),
    ("wild 2 power tired", "wild 2 power, tired", 16, "comma"),
    ("wild 2 power tired", "wild 2 power tierd", 16, "`tired`"),
    ("4, 7, 3", "; ".join("1" * 121), 19, "over 120 cards"),
    (OWN, "6 cards", 17, "aquatica.location.slot"),
]
MOVES = [
    ("Play Wave-Teller", "play wave teller"),
    ("play The Grabber", "play the grabber"),
    ("play manta's leader", "play mantas leader"),
    ("flip +1 Power", "flip 1 power"),
    ("flip the wild 2 power manta", "flip wild 2 power"),
    ("exploit slot 1", "exploit 1"),
    ("conquer top row 1", "conquer top 1"),
    ("buy bottom1", "buy bottom 1"),
    ("raise location 1 by two", "raise 1 by 2"),
    ("claim five on board", "claim five-on-board"),
    ("claim two wild mantas", "claim two-wild"),
    ("hire spirit hunters", "recruit spirit hunters"),
    ("end turn", "end"),
    ("raise my location in slot 1 by 1", "raise 1 by 1"),
    ("conquer top 1 into slot 2", "conquer top 1 into 2"),
    ("discard location top 1", "discard top 1"),
    ("discard top 1 2", "discard top 1; discard top 2"),
    ("claim the goal two-wild", "claim two-wild"),
    ("recruit character 2", "recruit 2"),
    ("recruit red thunder face down", "recruit red thunder flipped"),
    ("look at south's scoring pile", "peek south scored"),
    ("peek discards", "peek location discards"),
    ("peek my discards", "peek own discards"),
    ("count the character deck", "peek character deck count"),
    ("flip score score 1", "flip score 1; score 1"),
    ("scout discard 1 2", "scout; discard bottom 1; discard bottom 2"),
]
BAD_MOVES = [
    ("conqer top 1", "`conquer`"),
    ("conquer 1", "`top` or `bottom`"),
    ("conquer top 1 with 1 power", "`flip`"),
    ("play legionaire", "`legionnaire`"),
    ("play octopus", "Put it in the file"),
    ("flip power", "`flip 1 power`"),
    ("exploit 0", "start at 1"),
    ("reveal bottom 1", "Quote it whole"),
    ("recruit tribe 1", "lists 0"),
    ("recruit tribe meg", "not a tribe"),
    ("recruit character red thunder", "is a tribe"),
    ("recruit location 1", "cannot be a card's name"),
    ("score row 1", "`row` is not"),
    ("exploit goal 1", "`goal` is not"),
    ("discard slot 2", "cannot be a card's name"),
    ("play card", "does not name the card"),
    ("peek suoth", "`south`"),
]


def last(value):
    return value[-24:] if isinstance(value, str) else None


@pytest.mark.parametrize(("old", "new"), SAME, ids=last)
def test_the_same_position_typed_another_way(old, new):
    assert old in TABLE
    assert referee.loads(TABLE.replace(old, new)) == referee.loads(TABLE)


@pytest.mark.parametrize(("old", "new", "line", "advice"), BAD, ids=last)
def test_bad_input_names_its_line_and_a_way_out(run, old, new, line, advice):
    assert old in TABLE
    code, out, err = run("moves -", stdin=TABLE.replace(old, new))
    assert (code, out) == (2, "")
    assert f"line {line}" in err
    assert advice in " ".join(err.split())


@pytest.mark.parametrize(("typed", "meant"), MOVES)
def test_a_move_typed_another_way(typed, meant):
    assert "; ".join(map(str, referee.loads(TABLE).attempts(typed))) == meant


@pytest.mark.parametrize(("move", "advice"), BAD_MOVES)
def test_a_move_that_cannot_be_read(run, move, advice):
    code, out, err = run("check -", move, stdin=TABLE)
    assert (code, out) == (2, "")
    assert advice in err


def test_a_raise_that_could_be_of_two_sizes_is_ambiguous():
    with pytest.raises(referee.BadInput, match="by how many"):
        referee.loads(TABLE, given=["north hand: wave-teller"]).check("play wave-teller; raise 1")


@pytest.mark.parametrize("command", ["show -", "show - --json", "show - --as south", "check - south: end"])
def test_no_hand_pile_or_buried_discard_is_shown_to_another(run, command):
    secrets = TABLE.replace("sealord", "sea witch(9 coins, buy)").replace("sea horse", "anglerfish, sea horse")
    out = run(command, stdin=secrets.replace("4, 7, 3", "47")).out.lower()
    assert "1 power" in out or "turn" in out
    assert not [word for word in ("legionnaire", "witch", "anglerfish", "47") if word in out]


def test_a_player_sees_their_own_cards(run):
    assert "legionnaire" in run("show - --as north", stdin=TABLE).out


@pytest.fixture
def with_cards(tmp_path):
    folder = tmp_path / "box"
    folder.mkdir()
    (folder / "ours.yaml").write_text("\ufeffsea witch: 2 power, conquer\r\nold wreck: power 2, points 3\r\n")
    (folder / "p.yaml").write_text("game: aquatica\nplayers: a, b\nturn: a\ncards: ours.yaml\nbottom row: old wreck\n")
    return folder


def test_a_card_file_is_found_beside_the_position(run, with_cards):
    assert run("check box/p.yaml play sea witch conquer bottom 1").code == 0
    assert (
        run("check box/p.yaml play sea witch conquer bottom 1 --given", "cards: sea witch: 1 power, conquer").code == 1
    )


def test_a_dump_needs_no_card_file(with_cards):
    text = referee.load(with_cards / "p.yaml").dumps()
    assert referee.loads(text).check("play sea witch; conquer bottom 1").verdict == "legal"


def test_a_fault_in_a_card_file_names_that_file(run, with_cards):
    (with_cards / "ours.yaml").write_text("cards:\n  old wreck: power 2\n  sea witch: conqer\n")
    assert "ours.yaml, line 3" in run("show box/p.yaml").err


def test_no_copy_is_written_where_it_would_lose_its_card_file(run, with_cards):
    assert run("play box/p.yaml play sea witch --out copy.yaml").code == 2
    assert not Path("copy.yaml").exists()
    assert run("play box/p.yaml play sea witch --out box/copy.yaml").code == 0


def test_oceans_reads_a_card_file_too(run):
    Path("deep.yaml").write_text("tusks: cost 4\n")
    assert run("check oceans/deep-cost --given", f"cards: {Path('deep.yaml').resolve()}").code == 1
