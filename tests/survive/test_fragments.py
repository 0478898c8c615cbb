"""Rulings on fragments must be true of every table that the fragment could have come from."""

from random import Random

import pytest

import referee
from referee.core.position import spell
from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game
from referee.games.survive.board import ISLAND
from referee.games.survive.pieces import TERRAINS

GAME = find_game("survive")
HEAD = "game: survive\nplayers: red, blue\nturn: red\n"


def some_positions(seed, count, steps):
    positions = [p for p in seeded_game(GAME, 2 + seed % 3, seed, defaults("survive")) if p.fields()["step"] in steps]
    return Random(seed).sample(positions, count)


@pytest.mark.parametrize("seed", range(6))
def test_hiding_slots_never_changes_a_verdict_on_sinking(seed):
    chance = Random(seed)
    for whole in some_positions(seed, 3, ("move", "sink")):
        fields = whole.fields()
        del fields["complete"]
        board = dict.fromkeys(ISLAND, "sea") | fields["board"]
        fields["board"] = {place: line for place, line in board.items() if chance.random() < 0.6}
        fragment = referee.loads(spell(fields))
        for place, line in fields["board"].items():
            if line.startswith(TERRAINS):
                assert fragment.check(f"sink {place}").verdict in ("depends", whole.check(f"sink {place}").verdict)


@pytest.mark.parametrize("seed", range(6))
def test_hiding_a_hex_never_changes_a_verdict(seed):
    chance = Random(seed)
    for whole in some_positions(seed, 2, ("tile", "move", "creature")):
        moves = [move for move in GAME.candidates(whole.scene(), chance) if move.path] + whole.moves()
        for move in chance.sample([move for move in moves if move.path], 25):
            hidden = referee.loads(whole.dumps(), given=[f"{chance.choice(move.path)}: ?"])
            assert hidden.check(move).verdict in ("depends", whole.check(move).verdict), move


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("board:\n  D5: forest", "sink D5"),
        ("board:\n  E5: mountain", "sink E5"),
        ("board:\n  E5: beach, red", "sink E5"),
        ("board:\n  D4: tile, red", "sink D4"),
        ("board:\n  D5: forest", "sink D4"),
        ("board:\n  C4: boat(red)\n  C5: ?", "sail C4 C5"),
        ("board:\n  C4: boat(?)\n  D4: beach, red", "board D4 C4"),
        ("board:\n  C4: boat(red, ?, ?)", "sail C4 C5"),
        ("board:\n  C2: shark\n  C3: ? blue", "shark C2 C4"),
        ("board:\n  D4: ?, red\n  D5: beach", "walk D4 D5"),
        ("moves left: ?\nboard:\n  C4: boat", "sail C4 C5 C6"),
        ("step: ?\nboard:\n  C4: boat", "sail C4 C5"),
        ("step: creature\nboard:\n  C4: shark", "shark C4 C5"),
    ],
)
def test_each_offered_line_gives_its_verdict(lines, move):
    text = f"{HEAD}{lines}\n"
    ruling = referee.loads(text).check(move)
    assert ruling.verdict == "depends"
    assert ruling.because
    (need,) = ruling.needs
    assert len({reply.verdict for reply in need.answers}) > 1
    for reply in need.answers:
        assert referee.loads(text, given=[reply.line]).check(move).verdict == reply.verdict
        assert referee.loads(f"{text}{reply.line}\n").check(move).verdict == reply.verdict


def test_an_outcome_that_is_unknown_is_carried_to_later_moves():
    after = referee.loads(f"{HEAD}board:\n  B1: ?\n  B2: red\n  A1: boat\n", readings="swim-and-land=yes").play(
        "swim B2 B1"
    )
    assert after.check("sail A1 A2").verdict == "legal"
    replies = {reply.line: reply.verdict for reply in after.check("land B1 from water").needs[0].answers}
    assert (replies["B1: sea"], replies["B1: shark"]) == ("legal", "illegal")
    assert referee.loads(after.dumps()) == after
    assert after.unsettled_moves() == ["swim B2 B1"]


def test_an_old_answer_about_the_coast_is_not_trusted_after_a_tile_sinks():
    text = f"{HEAD}board:\n  E5: beach\n  H8: beach\nE5 coastal: no\nH8 coastal: no\nother coastal beaches: no\n"
    later = referee.loads(text).play("sink E5, reveal held, roll shark")
    (need,) = later.check("sink H8").needs
    assert [(reply.line, reply.verdict) for reply in need.answers] == [
        ("other coastal beaches after E5: yes", "illegal"),
        ("other coastal beaches after E5: no", "legal"),
    ]
    assert referee.loads(later.dumps()).check("sink H8").verdict == "depends"


def test_moves_lists_what_is_certain_and_names_the_slots_that_could_add_more(run, file):
    listing = run("moves --json", file).json
    swims = {f"swim D4 {place}" for place in ("C4", "C5", "D3")}
    assert {move["move"] for move in listing["moves"]} == {"jump C4", "walk D4 D5", "sink D4"} | swims
    assert [move["move"] for move in listing["moves"] if move["loses"]] == ["swim D4 C5"]
    assert "E4 and E5" in listing["notes"][0]


def test_a_move_that_is_legal_under_every_answer_is_listed():
    moves = referee.loads(f"{HEAD}board:\n  A1: boat(red, red, ?)\n  A2: ?\n").moves()
    assert sorted(map(str, moves)) == ["jump A1", "sail A1 B2", "sail A1 B3"]


def test_a_defence_against_a_new_shark_round_trips():
    text = "game: survive\nplayers: red, blue\nturn: red\nD4: beach, blue\n"
    position = referee.loads(text, readings="repel-new-shark=yes").play("sink D4 reveal shark")
    assert position.fields()["step"] == "defend"
    assert referee.loads(position.dumps()).check("repel").verdict == "legal"
