"""Files as people type and save them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import referee

HEAD = "game: survive\nplayers: red, blue\nturn: red\n"


def swap(old, new):
    def change(text):
        assert old in text
        return text.replace(old, new)

    return change


SAME = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": swap("\n", "\r\n"),
    "old Mac line ends": swap("\n", "\r"),
    "no last line end": str.rstrip,
    "capitals": str.upper,
    "small letters": str.lower,
    "tabs": swap("  ", "\t"),
    "no-break spaces": swap(" ", "\xa0"),
    "spaces at line ends": swap("\n", "  \n"),
    "blank lines and comments": swap("\n", "  # why?\n\n"),
    "no space after colons": swap(": ", ":"),
    "a space before colons": swap(":", " :"),
    "no space after commas": swap(", ", ","),
    "all indented": lambda text: "".join(f"    {line}" for line in text.splitlines(keepends=True)),
    "document markers": lambda text: f"---\n{text}...\n",
    "a Markdown fence": lambda text: f"```yaml\n{text}```\n",
    "full stops": lambda text: text.replace("\n", ".\n").replace(":.", ":"),
    "the game's whole name": swap("survive", "Survive: Escape from Atlantis!"),
    "a title with a colon": lambda text: text + 'title: Who: me?\nabout: "Big" fight\n',
    "a hand on one line": lambda text: text + "hands: red: ?\n",
    "a line that fills in a gap": lambda text: text.replace("blue, blue", "?, blue") + "  C4: boat(red, 2 blue)\n",
    "a line that gives a terrain": lambda text: text.replace("beach, red", "tile, red") + "D4: beach\n",
    "hexes outside board": lambda text: text.replace("board:\n", "").replace("  ", ""),
    "hexes as a list": swap("\n  ", "\n  - "),
    "a count": swap("blue, blue", "2 blue"),
    "a count in words, and a plural": swap("blue, blue", "two blues"),
    "a count after": swap("blue, blue", "blue x2"),
    "a count with a leading zero": swap("blue, blue", "02 blue explorers"),
    "a synonym": swap("boat", "Ship "),
    "square brackets": swap("boat(red, blue, blue)", "boat[red, blue, blue]"),
    "a flow list": swap("boat(red, blue, blue)", "[boat(red, blue, blue)]"),
    "a block list": swap(" beach, red", "\n    - beach\n    - red"),
    "players as a list": swap("red, blue\n", "[red, blue]\n"),
    "and": swap("red, blue\n", "red and blue\n"),
    "another order": swap("beach, red", "red, beach"),
    "curly quotes": swap("beach, red", "\u201cbeach, red\u201d"),
    "a singular key": swap("players", "player"),
    "an unknown back": swap("forest", "forest(?)"),
    "an unknown value": swap("beach, red", "beach, red worth ?"),
    "an unknown hand": lambda text: text + "hands:\n  red: ?\n",
    "empty sections": lambda text: text + "hands:\nlog:\nreadings:\nsafe:\nlost: none\n",
    "defaults spelled out": lambda text: text + "format: 1\ncomplete: no\nreadings:\n  Swim and Board: no\n",
    "a flow mapping": lambda _: HEAD + "board: {C4: boat(red, blue, blue), C5:shark, D4: beach, red, D5: forest}",
    "JSON": lambda _: json.dumps(
        {"game": "survive", "players": ["red", "blue"], "turn": "red", "complete": False, "log": None}
        | {"board": {"C4": "boat(red, 2 blue)", "C5": "shark", "D4": ["beach", "red"], "D5": "forest"}}
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_position_typed_another_way(run, dispute, name):
    arguments = "check - sail C4 C5 --json"
    assert run(arguments, stdin=SAME[name](dispute).encode()) == run(arguments, stdin=dispute)
    assert referee.loads(SAME[name](dispute)) == referee.loads(dispute)


def test_ten_with_a_leading_zero_is_ten():
    assert referee.loads(HEAD + "lost: 010 red\n").fields()["lost"] == "10 red"


@pytest.mark.parametrize(
    "log",
    [
        "log:\n  - shark C4 C5\n  - blue: repel\n",
        "log:\n- shark C4 C5\n-blue:repel\n",
        "log: [shark C4 C5, blue: repel]\n",
        "log: shark C4 C5; blue: repel\n",
        "log: |\n  shark C4 C5\n  blue: repel\n",
        "log:\n  1. shark C4 C5\n  2. blue: repel\n",
        "log:\n  * shark C4 C5\n  * blue:\n    - repel\n",
        'log: "shark C4 C5; blue: repel"\n',
        "log:\n  red: shark C4 C5\n  blue: repel\n",
    ],
)
def test_a_log_typed_another_way(log):
    assert referee.loads(f"{HEAD}board:\n  C4: shark\n  C5: blue\n{log}").fields()["board"] == {"C5": "blue"}


BAD = {
    "a repeated key": (HEAD + "Turn: blue\n", 4, "repeated"),
    "a repeated key under another spelling": (HEAD + "moves left: 1\nmoves_left: 2\n", 5, "line 4"),
    "a repeated hex": (HEAD + "board:\n  C4: boat\n  c4: shark\n", 6, "repeated"),
    "a hex repeated outside board": (HEAD + "board:\n  C4: boat\nC4: shark\n", 6, "repeated"),
    "a repeated hex that drops a piece": (HEAD + "board:\n  C4: boat(red, ?), shark\nC4: boat(2 red)\n", 6, "repeated"),
    "a repeated slot": (HEAD + "board:\n  D4: red\n  D4: beach\n", 6, "repeated"),
    "a typo in a list": (HEAD + "board:\n  C4:\n    - whale\n    - shrak\n", 7, "`shark`"),
    "a typo in a log with no dashes": (HEAD + "log:\n  C4 to C5\n\n  sial C5 C6\n", 7, "`sail`"),
    "a typo in an uneven log": (HEAD + "log:\n  - C4 to C5\n   - sial C5 C6\n", 6, "`sail`"),
    "a colon after a verb": (HEAD + "log:\n  - roll: shark\n", 5, "player's name"),
    "an open quote": (HEAD + 'title: "Big\nstep: move\nabout: "x"\n', 4, "Close"),
    "a hex under the title": (HEAD + "title:\n  C4: shark\n", 4, "indentation"),
    "a key under board": (HEAD + "board:\n  C4: shark\n  step: move\n", 6, "not indented"),
    "a reading outside readings": (HEAD + "whirlpool: all\n", 4, "`readings:`"),
    "a hand outside hands": (HEAD + "red: dolphin\n", 4, "`hands:`"),
    "explorers in a tile's brackets": (HEAD + "D4: beach(red, blue)\n", 4, "`beach, red, blue`"),
    "a piece that is not there": (HEAD + "C4: no shark\n", 4, "Leave it out"),
    "a count below zero": (HEAD + "C4: -1 red\n", 4, "minus"),
    "a blank count": (HEAD + "moves left:\n", 4, "left blank"),
    "the 2024 game": ("game: Survive The Island\n", 1, "other rules"),
    "a repeated hand": (HEAD + "hands:\n  red: wind\n  red: none\n", 6, "repeated"),
    "a repeated reading": (HEAD + "readings:\n  tie: shared\n  tie: most-saved\n", 6, "repeated"),
    "an unknown key": (HEAD + "borad:\n  C4: boat\n", 4, "`board`"),
    "a misspelt game key": ("players: red, blue\ngmae: survive\n", 2, "`game`"),
    "an unknown word": (HEAD + "board:\n  C4: boat\n  C5: shrak\n", 6, "`shark`"),
    "an unknown passenger": (HEAD + "board:\n  C4: boat(red, bleu)\n", 5, "`blue`"),
    "an unknown back": (HEAD + "board:\n  D4: forest(whirpool)\n", 5, "`whirlpool`"),
    "an unknown step": (HEAD + "step: mvoe\n", 4, "`move`"),
    "an unknown game": ("game: survivor\n", 1, "`survive`"),
    "an unknown reading": (HEAD + "readings:\n  tie: shared\n  whirpool: all\n", 6, "`whirlpool`"),
    "an unknown value of a reading": (HEAD + "readings:\n  whirlpool: al\n", 5, "`all`"),
    "a hex off the board": (HEAD + "board:\n  A8: shark\n", 5, "`A7`"),
    "a count or a value": (HEAD + "board:\n  D4: beach, blue 2\n", 5, "`2 blue` or `blue worth 2`"),
    "aboard or beside": (HEAD + "board:\n  C4: boat red\n", 5, "`boat(red, blue)` for those aboard"),
    "an open bracket": (HEAD + "board:\n  C4: boat(red, blue\n", 5, "Close"),
    "an open list": (HEAD + "board:\n  C4: [boat, red\n  C5: shark\n", 5, "Close"),
    "a missing colon": (HEAD + "board:\n  C4: boat\n  C5 shark\n  C6: red\n", 6, "colon"),
    "uneven indents": (HEAD + "board:\n  C4: boat\n   C5: shark\n", 6, "indented"),
    "a blank hex": (HEAD + "board:\n  C4:\n", 5, "`sea`"),
    "two terrains": (HEAD + "board:\n  D4: beach, forest\n", 5, "Keep one"),
    "a wild count": (HEAD + "board:\n  C4: 999999999999 red\n", 5, "whole number"),
    "a green back in hand": (HEAD + "hands:\n  red: shark\n", 5, "`move shark` or `repel shark`"),
    "a player who is not playing": ("game: survive\nplayers: red, blue\nturn: green\n", 3, "red, blue"),
    "no players": ("game: survive\n", 1, "players: red, blue"),
    "no game": ("players: red, blue\n", 1, "game: survive"),
    "an empty file": ("", 1, "game: survive"),
    "a later format": (HEAD + "format: 2\n", 4, "newer"),
    "an unreadable logged move": (HEAD + "log:\n  - sail C4 C5\n  - sial C5 C6\n", 6, "`sail`"),
    "an illegal logged move": (HEAD + "log:\n  - sail C4 C5\n", 5, "referee audit"),
    "an alias": (HEAD + "board:\n  C4: &a shark\n  C5: *a\n", 5, "in full"),
    "deep nesting": (HEAD + "board: " + "[" * 100_000, 4, "three levels"),
    "too many values": (HEAD + "safe: [" + "a," * 60_000 + "]", 4, "50,000"),
    "too long a list": (HEAD + "C4: " + "?, " * 100_000, 4, "200 items"),
    "two documents": (HEAD + "---\n" + HEAD, 5, "one position"),
    "a control character": (HEAD + "title: \x00\n", 4, "UTF-8"),
    "another encoding": (HEAD.encode() + b"title: caf\xe9\n", 4, "UTF-8"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_names_its_line_and_a_way_out(run, file, name):
    text, line, hint = BAD[name]
    file.write_bytes(data := text if isinstance(text, bytes) else text.encode())
    result = run("play f.yaml sink D4")
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith(f"f.yaml, line {line}: ")
    assert hint in result.err
    assert file.read_bytes() == data


def test_an_impossible_position_reports_every_defect_with_its_rule(run):
    result = run("show -", stdin=HEAD + "board:\n  C4: boat(4 red)\n  D4: beach, boat\n  A1: 7 sharks\n")
    assert result.code == 2
    found = {(line.split(":")[0], line.split("[")[1].split("]")[0]) for line in result.err.splitlines()}
    assert found == {
        ("standard input, line 5", "survive.board.capacity"),
        ("standard input, line 6", "survive.move.sea-only"),
        ("standard input, line 7", "survive.setup.supply"),
    }


def test_the_limit_on_size(run, dispute):
    padded = dispute + "#" * (1_000_000 - len(dispute))
    assert run("moves -", stdin=padded).code == 0
    assert "1 MB" in run("moves -", stdin=padded + "#").err
    with pytest.raises(referee.BadInput, match="1 MB"):
        referee.loads(padded + "#")


@pytest.mark.parametrize(
    ("name", "hint"),
    [("absent.yaml", "no such file"), (".", "directory"), ("survive/crowded-baot", "`survive/crowded-boat`")],
)
def test_a_file_that_cannot_be_read(run, name, hint):
    result = run("show", name)
    assert result.code == 2
    assert hint in result.err


def test_users_text_stays_text(run, dispute):
    title = 'title: "[bold]x[/nope] \\e[2J :smile:"\n'
    assert "[bold]x[/nope] \\x1b[2J :smile:" in run("show -", stdin=dispute + title).out
    assert "\x1b" not in run("show -", stdin=dispute + 'safe: "\\e]0;x\\a"\n').err


PIECES = [
    "red",
    "2 blue",
    "boat",
    "boat(",
    ")",
    "shark",
    "beach",
    "forest(",
    "?",
    "worth",
    "swum",
    "7",
    ",",
    "[",
    "]",
    ":",
    "-",
    "\n",
    "\n  ",
    "C4",
    "D4",
    "none",
]
KEYS = [
    "board:\n  C4",
    "board:\n  D4",
    "hands:\n  red",
    "step",
    "safe",
    "log",
    "readings",
    "sunk",
    "attack",
    "to place",
]


@given(st.lists(st.tuples(st.sampled_from(KEYS), st.lists(st.sampled_from(PIECES), max_size=5)), max_size=3))
def test_any_text_gives_a_position_that_round_trips_or_a_message(lines):
    try:
        position = referee.loads(HEAD + "".join(f"{key}: {' '.join(words)}\n" for key, words in lines))
    except referee.BadInput as error:
        assert all(problem.where and problem.cause and problem.suggestion for problem in error.problems)
    else:
        assert referee.loads(position.dumps()) == position
