import pytest

SECRETS = """\
game: survive
players: red, blue
turn: red
board:
  C4: boat(red worth 6, blue worth 5, ?)
  C5: red worth 4, red worth 5
  D4: beach(wind), red worth 3
  D5: forest(whirlpool), ?
hands:
  red: dolphin
  blue: repel whale
safe: blue worth 4
"""


@pytest.mark.parametrize(
    "command",
    [
        "show -",
        "show - --json",
        "check - sail C4 C3 C2 C1 B1",
        "check - swim C5 C6 sink D4 reveal held",
        "check - play wind C4 C3 --json",
    ],
)
def test_an_onlooker_sees_no_secret(run, command):
    out = run(command, stdin=SECRETS).out.replace("`worth`", "").replace("play wind", "")
    assert "C4" in out or "D4" in out
    for secret in ("worth", "(wind)", "whirlpool", "repel whale", "play dolphin", "holds dolphin"):
        assert secret not in out


def test_a_player_sees_their_hand_and_no_value(run):
    out = run("show - --as red", stdin=SECRETS).out
    assert "dolphin" in out
    assert "worth" not in out
    assert "repel whale" not in out


def test_the_list_of_moves_shows_no_value(run):
    out = run("moves -", stdin=SECRETS).out
    assert "swim C5 C6" in out
    assert "worth" not in out


def test_saved_values_are_shown_once_the_game_is_over(run):
    assert "blue worth 4" in run("show - --given", "step: over", stdin=SECRETS).out
