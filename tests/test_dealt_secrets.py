"""What the commands, the prompt, the page and the coached game show of particular secrets."""

import re
from pathlib import Path
from random import Random

import pytest

import referee
from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import GAMES, find_game
from referee.teach.coached import Coached
from referee.web import playing

FACE_EVENT = re.compile(r"A[123] shows ")
BACKS = ["shark", "whale", "boat", "whirlpool", "held"]
ATTACK = """\
game: survive
players: red, blue
turn: red
step: creature
rolled: shark
board:
  C4: shark
  C5: blue
  D4: beach, red, blue
hands:
  red: none
  blue: {tile}
log:
  - shark C4 C5
"""
PEEK = """\
game: reef-rescue
players: north, south
turn: north
actions:
  north: peek, fin
  south: beam, dive
gaps: none
log:
  - peek A1 B2 C3
  - put {order}
"""


@pytest.fixture
def dealt_reef(run):
    """A dealt game in which north may beam, and whose first three tiles are no set that can be kept."""
    run("new reef-rescue --seed 4 --out g.yaml")
    assert referee.load("g.yaml").check("beam A1 A2 A3; keep A1 A2 A3").verdict == "illegal"
    return Path("g.yaml")


@pytest.fixture
def dealt_survive(run):
    """A dealt game in which red's explorer worth 6 and blue's worth 1 are safe."""
    text = referee.new("survive", seed=1).dumps()
    waiting = "red worth 1, red worth 1, red worth 1, red worth 2, red worth 2, blue worth 2, blue worth 2"
    lost = f"{waiting}, red worth 3, red worth 3, blue worth 3, blue worth 3"
    text = re.sub(r"to place: .*", f"safe: red worth 6, blue worth 1\nlost: {lost}", text.replace("setup", "tile"))
    Path("g.yaml").write_text(text)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_seeded_game_is_dealt(game):
    assert not referee.new(game).is_dealt()
    positions = list(seeded_game(find_game(game), 2, 1, defaults(game)))
    assert all(referee.loads(position.dumps()).is_dealt() for position in positions[:: len(positions) // 5])


@pytest.mark.parametrize("command", ["show - --as red", "show - --as red --json", "show -"])
def test_view_of_an_attack_is_the_same_for_any_tile_of_the_defender(run, command):
    outputs = [run(command, stdin=ATTACK.format(tile=tile)) for tile in ("repel shark", "dolphin")]
    assert outputs[0] == outputs[1]
    assert "Blue may `repel`" in outputs[0].out or '"step": "defend"' in outputs[0].out


@pytest.mark.parametrize("options", ["", "--json", "--why"])
def test_question_about_a_peeked_tile_is_the_same_for_any_swap(run, options):
    orders = ("C3 A1 B2", "A1 B2 C3", "B2 C3 A1")
    outputs = {run(f"check - beam A1 keep A1 {options}", stdin=PEEK.format(order=order)) for order in orders}
    assert [output.code for output in outputs] == [3]


def test_answer_about_a_peeked_tile_gives_its_verdict_and_survives_a_later_peek():
    text = PEEK.format(order="C3 A1 B2")
    (need,) = referee.loads(text).check("beam A1; keep A1").needs
    assert need.answers[0].line == "A1 after peek 1: little 2"
    for reply in need.answers:
        assert referee.loads(f"{text}{reply.line}\n").check("beam A1; keep A1").verdict == reply.verdict
    later_moves = "beam E1; stop; beam E2; stop; peek A1 A2 A3; put A3 A1 A2"
    position = referee.loads(f"{text}A1 after peek 1: garbage\n").play(later_moves)
    assert position.fields()["ocean"] == referee.loads(position.record()).fields()["ocean"] == {"A3": "garbage"}


def test_line_about_a_peeked_tile_must_fit_its_first_line():
    with pytest.raises(referee.BadInput, match="A1 after peek 1: garbage"):
        referee.loads(PEEK.format(order="C3 A1 B2") + "B2: reef\nA1 after peek 1: garbage\n")


def test_undrawn_move_does_not_show_where_a_peek_put_each_tile(run):
    text = PEEK.format(order="C3 A1 B2").replace("turn: north", "turn: ?").replace("beam, dive", "peek, dive")
    assert run("show - --json", stdin=text).json["undrawn"][-1] == "put A1 B2 C3"


@pytest.mark.parametrize("options", ["", "--json", "--gherkin"])
def test_check_in_a_dealt_game_turns_nothing_up(run, dealt_reef, options):
    result = run(f"check g.yaml beam A1 A2 A3 {options}")
    assert result.code == 0
    assert not FACE_EVENT.search(result.out)
    assert "`reveal` it" not in result.out
    assert "ocean:" not in result.out


def test_reveal_and_play_and_the_api_show_what_a_move_turns_up(run, dealt_reef):
    assert len(FACE_EVENT.findall(run("check g.yaml beam A1 A2 A3 --reveal").out)) == 3
    assert len(FACE_EVENT.findall(str(referee.load("g.yaml").check("beam A1 A2 A3").events))) == 3
    assert len(FACE_EVENT.findall(run("play g.yaml beam A1 A2 A3").out)) == 3


@pytest.mark.parametrize("command", ["check", "play"])
def test_moves_that_are_not_played_turn_nothing_up(run, dealt_reef, command):
    text = dealt_reef.read_text()
    result = run(f"{command} g.yaml beam A1 A2 A3 keep A1 A2 A3")
    assert result.code == 3
    assert "That is hidden from north until the moves before it are played." in result.out
    assert not FACE_EVENT.search(result.out)
    assert dealt_reef.read_text() == text


def test_refused_play_does_not_tell_which_guess_was_right(run):
    positions = seeded_game(find_game("survive"), 2, 1, defaults("survive"))
    position = next(each for each in positions if each.fields()["step"] == "tile")
    Path("g.yaml").write_text(position.dumps())
    sinking = next(move for move in position.moves() if move.verb == "sink")
    assert sum(position.check(f"{sinking}; reveal {back}").verdict == "legal" for back in BACKS) == 1
    for back in BACKS:
        rulings = run("play g.yaml --json", f"{sinking}; reveal {back}; peek G6").json["rulings"]
        assert [ruling["verdict"] for ruling in rulings] == ["legal", "legal", "illegal"]
        assert any("is taken at your word" in text for text in rulings[1]["assumed"])


def test_coached_game_takes_back_only_a_move_that_turned_nothing_up():
    match = Coached(referee.new("reef-rescue", seed=4), [], Random(1))
    match.take("beam A1 A2 A3")
    with pytest.raises(referee.BadInput, match="no move to take back"):
        match.undo()
    match = Coached(start := referee.new("oceans", seed=1), [], Random(1))
    match.take(str(start.moves()[0]))
    match.undo()
    assert match.position == start


def test_prompt_turns_tiles_up_only_when_it_plays_or_is_told_to(run, dealt_reef):
    for line, face_count in [("try {}", 0), ("why {}", 0), ("try {} --reveal", 3), ("{}", 3)]:
        out = run("table g.yaml", stdin=line.format("beam A1 A2 A3") + "\n").out
        assert len(FACE_EVENT.findall(out)) == face_count, line


def test_page_turns_tiles_up_only_when_it_plays(dealt_reef):
    text = dealt_reef.read_text()
    assert playing.load(text)["form"] == []
    assert not FACE_EVENT.search(str(playing.check(text, "beam A1 A2 A3")))
    assert len(FACE_EVENT.findall(str(playing.play(text, "beam A1 A2 A3")["events"]))) == 3


def test_faces_typed_into_a_fragment_are_shown(run):
    text = PEEK.partition("log")[0].replace("peek", "beam") + "A1: little 2\n"
    assert "A1 shows little 2" in run("check - beam A1", stdin=text).out


def test_score_of_a_dealt_game_gives_ranges_until_it_ends(run, dealt_survive):
    def get_ranges(options):
        return [(each["low"], each["high"]) for each in run(f"score g.yaml --json {options}").json["scores"]]

    assert get_ranges("") == get_ranges("--as red") == [(1, 6), (1, 6)]
    assert get_ranges("--reveal") == get_ranges("--given step:over") == [(6, 6), (1, 1)]
    assert "red: 1 to 6" in run("table g.yaml", stdin="score\n").out
    assert "red: 6\n" in run("table g.yaml", stdin="score --reveal\n").out
    assert run("score g.yaml --as red --reveal").code == 2


def test_score_of_a_fragment_counts_the_typed_values(run):
    text = "game: survive\nplayers: red, blue\nturn: red\nsafe: red worth 6, blue worth 1\n"
    assert [each["points"] for each in run("score - --json", stdin=text).json["scores"]] == [6, 1]


def test_score_as_a_player_counts_their_own_pile_alone(run):
    run("new oceans --seed 1 --out g.yaml")
    assert [each["points"] for each in run("score g.yaml --json --as north").json["scores"]] == [4, None]


def test_coached_game_does_not_tell_which_tiles_the_computer_holds():
    def reply_to_foreign_move(tile):
        match = Coached(referee.loads(ATTACK.format(tile=tile).partition("log")[0]), [], Random(1))
        match.take("blue: play dolphin C5 C6")
        return match.last.to_json()

    assert reply_to_foreign_move("dolphin") == reply_to_foreign_move("wind")


def test_view_takes_the_documented_keyword():
    position = referee.loads(ATTACK.format(tile="dolphin"))
    assert position.view(player="blue").fields()["hands"]["blue"] == "dolphin"
    assert position.view(player="red").fields()["hands"]["blue"] == "held"
