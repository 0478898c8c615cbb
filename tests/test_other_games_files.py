"""Oceans and Reef Rescue files as people type and save them. test_position_files.py has what all games share."""

import pytest

import referee

OCEANS = """\
game: oceans
players: north, south
turn: north
step: feed
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: abundance, fertile
score:
  north: 5
  south: 4
hands:
  north: inking 7, speed 9
species:
  north:
    - 3 fish, apex predator, speed
    - 0 fish, bottom feeder right
  south:
    - 6 fish, schooling
"""
REEF = """\
game: reef-rescue
players: north, south
turn: north
actions:
  north: beam, fin
  south: peek, dive
gaps: A1, A2, C5, E8
ocean:
  B2: garbage
  B3: little 2
  B4: giant whale
rescued:
  north: little 2, little 4, giant turtle, giant turtle
"""
SAVED = [("\n", "\r\n"), ("  ", "\t"), (": ", ":"), (", ", ","), ("\n", "  # why?\n\n"), ("north", "NORTH")]
SAME = [
    *((text, old, new) for text in (OCEANS, REEF) for old, new in SAVED),
    (OCEANS, "game", "\ufeffgame"),
    (OCEANS, "apex predator", "Apex-Predator"),
    (OCEANS, "3 fish, apex predator, speed", "[apex_predators, speed, three population]"),
    (OCEANS, "20, 25, 25", "[020, 25, 25]"),
    (OCEANS, "20, 25, 25", "20/25/25"),
    (OCEANS, "cambrian: no", "Cambrian Explosion: false"),
    (OCEANS, "\n  north: 5\n  south: 4", " north 5, south 4"),
    (OCEANS, "south:\n    - 6 fish", "south: 6 fish"),
    (OCEANS, "  south:\n    - 6 fish", "south1: 6 fish"),
    (OCEANS, "feeder right", "feeder (right)"),
    (OCEANS, "speed 9\n", "speed 9\n  south: ?\n"),
    (REEF, "reef-rescue", "Reef Rescue"),
    (REEF, "beam, fin", "[Bright Beam, Fast Fin]"),
    (REEF, "A1, A2", "a1 to a2"),
    (REEF, "B3: little 2", "b3: 2 little creatures"),
    (REEF, "garbage", "Garbage Patch"),
    (REEF, "giant turtle, giant turtle", "giant turtle x2"),
    (REEF, "giant turtle, giant turtle", "whole giant turtle"),
]
BAD = [
    (OCEANS, "reef: 12", "reef: 12\nreef: 9", 7, "repeated"),
    (OCEANS, "reef: 12", "reff: 12", 6, "`reef`"),
    (OCEANS, "reef: 12", "reef: -1", 6, "whole number"),
    (OCEANS, "20, 25, 25", "20, 25", 7, "3 values"),
    (OCEANS, "fertile", "fertil", 8, "`fertile`"),
    (OCEANS, "apex predator", "apex", 16, "`apex predator`"),
    (OCEANS, "3 fish, apex", "2 apex", 16, "`2 fish, apex predator`"),
    (OCEANS, "6 fish", "11 fish", 19, "oceans.species.capacity"),
    (OCEANS, "schooling", "schooling, 3 inking", 19, "oceans.evolve.trait-limit"),
    (OCEANS, "schooling", "tusks", 19, "oceans.deep.after-cambrian"),
    (OCEANS, "  south:\n", "  suoth:\n", 18, "`south`"),
    (OCEANS, "reef: 12", "cards:\n  tusks: shell 1, shell 2", 7, "Keep one"),
    (OCEANS, "reef: 12", "cards:\n  tusks: attack +2", 7, "whole number"),
    (OCEANS, "reef: 12", "cards:\n  tusks: gain 2 when it is atacked", 7, "nearest"),
    (OCEANS, "reef: 12", "cards:\n  lantern: attack 2", 7, "`deep`"),
    (REEF, "B3", "B9", 10, "`B8`"),
    (REEF, "B3", "B2", 10, "repeated"),
    (REEF, "B3", "C5", 10, "gaps"),
    (REEF, "little 2\n", "little 5\n", 10, "2, 3 or 4"),
    (REEF, "garbage", "garbge", 9, "`garbage`"),
    (REEF, "garbage", "giant garbage patch", 9, "one tile"),
    (REEF, "giant whale", "giant turtel", 11, "`giant turtle`"),
    (REEF, "giant turtle, giant turtle", "giant turtle", 13, "`2 giant turtle`"),
    (REEF, "beam, fin", "beam, peek", 5, "card-pairs"),
]


def last(value):
    return value[-24:] if isinstance(value, str) else None


@pytest.mark.parametrize(("text", "old", "new"), SAME, ids=last)
def test_the_same_position_typed_another_way(text, old, new):
    assert old in text
    assert referee.loads(text.replace(old, new)) == referee.loads(text)


@pytest.mark.parametrize(("text", "old", "new", "line", "advice"), BAD, ids=last)
def test_bad_input_names_its_line_and_a_way_out(run, text, old, new, line, advice):
    assert old in text
    code, out, err = run("moves -", stdin=text.replace(old, new))
    assert (code, out) == (2, "")
    assert f"line {line}" in err
    assert advice in " ".join(err.split())


@pytest.mark.parametrize("command", ["show -", "show - --json", "show - --as south", "check - evolve north1 tusks"])
def test_a_screen_hides_a_hand_and_a_pile(run, command):
    out = run(command, stdin=OCEANS.replace("north: 5", "north: 47")).out.lower()
    assert "north1" in out or "apex" in out
    assert "inking" not in out
    assert "47" not in out


@pytest.mark.parametrize("command", ["show -", "show - --json", "show - --as north", "moves -", "check - fin C5"])
def test_a_face_down_tile_is_shown_to_nobody_who_has_not_seen_it(run, command):
    out = run(command, stdin=REEF + "seen:\n  south: B2, B4\n").out
    assert "C5" in out or "fin B2" in out
    assert "whale" not in out
    assert "garbage" not in out


def test_a_player_sees_their_own_secrets(run):
    assert "inking 7" in run("show - --as north", stdin=OCEANS).out
    assert "whale" in run("show - --as south", stdin=REEF + "seen:\n  south: B4\n").out
