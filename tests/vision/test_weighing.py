"""What the rules, an earlier position and the players make of what is seen. The network's odds are given here."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import referee
from referee.games.survive.board import HEXES, ISLAND, LANDINGS
from referee.games.survive.hexline import Contents
from referee.games.survive.pieces import COLOURS, CREATURES
from referee.vision import planes
from referee.vision.survive import canvas, placing

OPPOSITE = dict(zip(HEXES, HEXES[::-1], strict=True))
EARLIER = """\
game: survive
players: blue, red
turn: red
complete: yes
board:
  C4: boat(red worth 3, blue worth 5)
  D4: beach(shark), red worth 6
  D5: forest(whirlpool), blue worth 1
  D6: mountain(volcano)
  E4: beach(dolphin), red worth 2
hands:
  red: wind
  blue: none
safe: red worth 4
"""
BOARD = {"C4": "boat(red, blue)", "D4": "beach, red", "D5": "forest, blue", "D6": "mountain", "E4": "beach, red"}


def features(place, line):
    if line == "hidden":
        return {"hidden": 1}
    here = Contents(line)
    crew = [str(member) for boat in here.boats for member in boat]
    pieces = [*map(str, here.explorers), *crew, *here.creatures]
    terrain = here.terrain or "sea"
    ground = canvas.GROUNDS.index("landing" if place in LANDINGS and terrain == "sea" else terrain)
    counts = {piece: pieces.count(piece) for piece in (*COLOURS, *CREATURES)}
    return (
        counts
        | {f"{colour} aboard": crew.count(colour) for colour in COLOURS}
        | {"ground": ground, "boat": len(here.boats)}
    )


@pytest.fixture
def sees(monkeypatch, tmp_path):
    """Have the network see these hexes, each a line or the chances of several, in `p.png`."""
    Image.new("RGB", (600, 600)).save(tmp_path / "p.png")

    def arrange(board, after=None, **options):
        odds = {name: np.full((len(HEXES), size), 1e-5) for name, size in canvas.FEATURES.items()}
        for rows in odds.values():
            rows[:, 0] = 1e-4
        for index, place in enumerate(HEXES):
            seen = board.get(place, "sea")
            for line, chance in ({seen: 1} if isinstance(seen, str) else seen).items():
                for name, rows in odds.items():
                    rows[index, features(place, line).get(name, 0)] += chance
        odds = {name: rows / rows.sum(1, keepdims=True) for name, rows in odds.items()}
        found = planes.scaled(45, 45, (300, 300)), SimpleNamespace(study=lambda homography: odds)
        monkeypatch.setattr(placing, "place", lambda photo, marks: found)
        return referee.photo("survive", tmp_path / "p.png", after=after and referee.loads(after), **options)

    return arrange


def lines(draft):
    return referee.loads(draft.dumps()).fields().get("board", {})


def offered(draft):
    return {doubt.place: [each.reading for each in doubt.alternatives] for doubt in draft.doubts}


def test_a_clear_photo_is_a_whole_position_with_nothing_invented(sees):
    fields = sees(BOARD).position.fields()
    assert fields == {
        "game": "survive",
        "players": "red, blue",
        "complete": "yes",
        "board": BOARD,
        "safe": "?",
        "lost": "?",
    }


def test_a_doubt_is_unknown_but_for_its_terrain_and_a_ruling_asks(sees):
    draft = sees(BOARD | {"D5": {"forest, green": 0.3, "forest": 0.7}, "C4": {"boat(red)": 0.6, "boat, red": 0.4}})
    assert offered(draft) == {"C4": ["boat(red)", "boat, red"], "D5": ["forest", "forest, green"]}
    assert (lines(draft)["C4"], lines(draft)["D5"]) == ("?", "forest, ?")
    assert draft.position.check("red: sail C4 C5").verdict == "depends"
    assert draft.confirm("C4: boat(red)").position.check("red: sail C4 C5").verdict == "legal"


def test_a_confirmed_colour_joins_the_players(sees):
    draft = sees(BOARD | {"D5": {"forest, green": 0.3, "forest": 0.7}}).confirm("D5: forest, green")
    assert (draft.position.players, draft.doubts) == (["red", "blue", "green"], [])


@pytest.mark.parametrize(
    ("place", "seen", "reading"),
    [
        ("D7", {"beach, boat": 0.55, "beach": 0.45}, "beach"),
        ("B5", {"beach": 0.55, "sea": 0.45}, "sea"),
        ("B1", {"beach, yellow": 0.55, "yellow": 0.45}, "yellow"),
        ("C5", {"shark, blue": 0.55, "shark": 0.45}, "shark"),
        ("C5", {"boat(2 red, 2 blue)": 0.55, "boat(2 red, blue), blue": 0.45}, "boat(2 red, blue), blue"),
    ],
)
def test_the_rules_pick_the_lawful_reading_of_a_close_call(sees, place, seen, reading):
    draft = sees(BOARD | {place: seen})
    assert (offered(draft)[place][0] if draft.doubts else lines(draft).get(place, "sea")) == reading


@pytest.mark.parametrize("seen", ["shark, blue", "boat(2 red, 2 blue)", "boat(red), whale", "forest, red"])
def test_a_table_that_plainly_breaks_the_rules_is_a_doubt_and_is_not_tidied(sees, seen):
    (doubt,) = (draft := sees(BOARD | {"C5": seen})).doubts
    assert (doubt.place, lines(draft)["C5"], "cannot be" in doubt.why) == ("C5", "?", True)


def test_a_house_rule_and_the_players_count(sees):
    assert lines(sees({"C5": "boat(2 red, 2 blue)"}, readings=["boat-capacity=4"]))["C5"] == "boat(2 red, 2 blue)"
    (doubt,) = sees(BOARD | {"C5": "green"}, given=["players: blue, red"]).doubts
    assert "Green has an explorer, and is not playing" in doubt.why


@pytest.mark.parametrize(("piece", "limit"), [("shark", 6), ("serpent", 5), ("boat", 12), ("red", 10), ("mountain", 8)])
def test_the_box_has_only_so_many(sees, piece, limit):
    full, extra = dict.fromkeys(ISLAND[:limit], piece), ISLAND[limit]
    draft = sees(full | {extra: {piece: 0.7, "sea": 0.3}})
    assert offered(draft).get(extra, ["sea"])[0] == "sea"
    assert set(lines(draft)) - {*offered(draft)} == set(full)
    assert offered(sees({extra: {piece: 0.7, "sea": 0.3}}))[extra][0].endswith(piece)
    too_many = sees(full | {extra: piece})
    assert "more of a piece than the game has" in too_many.doubts[0].why
    assert sum(readings[0].endswith(piece) for readings in offered(too_many).values()) == limit


def test_a_full_count_casts_no_doubt_on_its_pieces(sees):
    ten = {place: {"red": 0.985, "sea": 0.015} for place in ISLAND[:10]}
    assert sees(ten | {place: {"red": 0.02, "sea": 0.98} for place in ISLAND[10:]}).doubts == []


def test_the_fifth_serpent_is_expected_only_where_it_cannot_be_out_of_view(sees):
    board = dict.fromkeys(("B1", "C11", "K1", "L10"), "serpent") | {"G6": {"serpent": 0.4, "sea": 0.6}}
    assert offered(sees(board))["G6"] == ["serpent", "sea"]
    assert offered(sees(board | {"A1": "hidden"}))["G6"] == ["sea", "serpent"]


def test_secrets_stay_with_their_pieces_and_changes_are_listed(sees):
    now = {"C5": "boat(red, blue)", "D5": "forest, red, blue", "D6": "mountain", "E4": "beach, red", "D4": "shark"}
    draft = sees(now, EARLIER)
    assert lines(draft) == {
        "C5": "boat(red worth 3, blue worth 5)",
        "D4": "sea, shark",
        "D5": "forest(whirlpool), red worth 6, blue worth 1",
        "D6": "mountain(volcano)",
        "E4": "beach(dolphin), red worth 2",
    }
    fields = draft.position.fields()
    assert (fields["players"], fields["hands"]) == ("blue, red", {"blue": "none", "red": "wind"})
    assert (fields["safe"], "turn" in fields) == ("red worth 4, ?", False)
    assert draft.written.changes == [
        ("C4", "boat(red, blue)", "sea"),
        ("C5", "sea", "boat(red, blue)"),
        ("D4", "beach, red", "sea, shark"),
        ("D5", "forest, blue", "forest, red, blue"),
    ]


def test_a_photo_from_across_the_table_keeps_the_names(sees):
    draft = sees({OPPOSITE[place]: line for place, line in BOARD.items()}, EARLIER)
    assert (lines(draft), draft.written.changes) == (referee.loads(EARLIER).fields()["board"], [])
    assert draft.outlines["A1"].mean(0)[1] > draft.outlines["M1"].mean(0)[1]


def test_values_that_could_have_changed_places_are_left_out(sees):
    # Either E4's explorer walked on and D4's took its place, or D4's walked past.
    draft = sees(BOARD | {"D4": "beach", "F4": "red"}, EARLIER)
    assert (lines(draft)["E4"], lines(draft)["F4"]) == ("beach(dolphin), red", "sea, red")
    assert "values of 2 red could not be followed" in draft.written.notes[1]


@pytest.mark.parametrize("unknown", ["complete: yes\nH4: beach, ?", ""])
def test_a_value_is_not_given_to_one_who_may_have_been_there_all_along(sees, unknown):
    earlier = f"game: survive\nplayers: red, blue\nH5: beach, red worth 6\nH6: forest\n{unknown}"
    draft = sees({"H4": "beach, red", "H5": "beach", "H6": {"forest, red": 0.5, "forest, 2 red": 0.5}}, earlier)
    assert lines(draft)["H4"] == "beach, red"


def test_what_was_there_before_makes_a_doubt_of_a_near_certain_change(sees):
    now = BOARD | {"D4": {"beach": 0.985, "beach, red": 0.015}}
    assert (list(offered(sees(now))), list(offered(sees(now, EARLIER)))) == ([], ["D4"])


def test_a_colour_that_the_players_leave_out_is_named_once(sees):
    with pytest.raises(referee.BadInput, match=r"shows green explorers.*players: blue, red, green"):
        sees(BOARD | {"B3": "green", "B4": "green"}, EARLIER)


def test_a_red_back_that_has_gone_may_be_in_any_hand(sees):
    assert sees(BOARD | {"E4": "red"}, EARLIER).position.fields()["hands"] == {"red": "wind, ?"}


def test_a_doubtful_or_hidden_hex_keeps_what_it_can(sees):
    draft = sees(BOARD | {"D5": {"forest, blue": 0.6, "forest": 0.4}, "D6": "hidden", "D7": "hidden"}, EARLIER)
    assert [lines(draft)[place] for place in ("D5", "D6", "D7")] == ["forest(whirlpool), ?", "?", "sea, ?"]
    assert "The back is left out for D6" in " ".join(draft.written.notes)
    assert lines(draft.confirm("D5: forest, blue"))["D5"] == "forest(whirlpool), blue worth 1"


def test_no_secret_goes_to_a_hex_that_may_be_the_wrong_one(sees):
    draft = sees({"D5": "forest", "J6": "forest"}, "game: survive\nplayers: red, blue\nD5: forest(whirlpool)")
    assert ("whirlpool" in draft.dumps(), "which way round" in draft.written.notes[0]) == (False, True)


def test_a_tile_that_comes_back_is_a_doubt_and_another_game_is_refused(sees):
    (doubt,) = sees(BOARD | {"D7": "forest"}, EARLIER).doubts
    assert "was sea in the earlier position" in doubt.why
    with pytest.raises(referee.BadInput, match="same island"):
        sees(dict.fromkeys(ISLAND[10:20], "forest"), EARLIER)


DOUBTFUL = BOARD | {place: {"red": 0.6, "2 red": 0.4} for place in ("B3", "B4", "B5")}


@pytest.mark.parametrize(
    ("typed", "settled"),
    [
        ("\n2\nshark\n", ["red", "2 red", "shark"]),
        ("?\n1\nq\n", ["?", "red", "?"]),
        ("2\n", ["2 red", "?", "?"]),
        ("7\nshrak\nbeach\n2 blue\n", ["2 blue", "?", "?"]),
        ("", ["?", "?", "?"]),
    ],
)
def test_doubts_are_settled_in_a_few_keys(sees, run, typed, settled):
    sees(DOUBTFUL)
    result = run("photo survive p.png --ask", stdin=typed)
    board = referee.loads(result.out).fields()["board"]
    assert (result.code, [board[place] for place in ("B3", "B4", "B5")]) == (0, settled)


def test_enter_does_not_take_away_a_piece_that_is_plainly_there(sees, run):
    sees(BOARD | {"C5": "shark, blue"})
    assert referee.loads(run("photo survive p.png --ask", stdin="\n").out).fields()["board"]["C5"] == "?"


def test_an_interrupt_writes_nothing(sees, run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("game.yaml").write_text(EARLIER)
    sees(DOUBTFUL)
    monkeypatch.setattr("referee.cli.confirming._settled", interrupt)
    assert run("photo survive p.png --after game.yaml --out game.yaml --force --ask", stdin="1\n").code == 130
    assert Path("game.yaml").read_text() == EARLIER


def test_initials_seat_the_players(sees, run):
    sees(BOARD | {"B3": "green"})
    fields = referee.loads(run("photo survive p.png --ask", stdin="gb\ngg\ngybr\n").out).fields()
    assert (fields["players"], fields["turn"]) == ("green, yellow, blue, red", "green")


def test_with_no_terminal_nothing_is_asked(sees, run):
    sees(DOUBTFUL | {"A1": "hidden"})
    found = run("photo survive p.png --json --given B3:blue", stdin="1\n1\n").json
    assert ([doubt["place"] for doubt in found["doubts"]], found["unseen"]) == (["B4", "B5"], ["A1"])
    assert found["doubts"][0]["alternatives"][0]["reading"] == "red"
    assert referee.loads(found["position"]).fields()["board"]["B4"] == "?"


def test_secrets_go_to_the_file_and_not_to_the_report(sees, run):
    Path("game.yaml").write_text(EARLIER)
    now = BOARD | {"D4": "beach", "D5": "forest, red, blue", "B3": {"red": 0.5, "sea": 0.5}}
    draft = sees(now, EARLIER)
    result = run("photo survive p.png --after game.yaml --out game.yaml --force --ask", stdin="sea\n")
    assert "D5: forest(whirlpool), red worth 6" in Path("game.yaml").read_text()
    assert "`beach, red` is now `beach`" in result.out
    for text in (result.out, result.err, draft.dumps(secrets=False), str(draft.written.readings)):
        assert [secret for secret in ("worth", "whirlpool", "volcano", "wind") if secret in text] == []
