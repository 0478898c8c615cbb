"""Player names in any script, in every place where a name is typed."""

import unicodedata

import pytest

import referee
from referee.clarify import claims
from referee.clarify.phrases import replay
from referee.clarify.trial import Trial
from referee.core.errors import BadInput, printable
from referee.core.player_names import split_player, split_player_key
from referee.core.tokens import Tokens
from referee.core.words import Vocabulary

# The declared spelling, and another spelling of the same name.
SPELLINGS = [
    ("प्रिया", "प्रिया"),
    ("น้ำฝน", "น้ำฝน"),
    ("İpek", "ipek"),
    ("İpek", "İPEK"),
    ("I\u015f\u0131k", "IŞIK"),
    ("Weiß", "WEISS"),
    ("Νίκος", "ΝΊΚΟΣ"),
    ("Zoë", unicodedata.normalize("NFD", "Zoë")),
    (unicodedata.normalize("NFD", "Nguyễn"), "Nguyễn"),
    ("𠮷田", "𠮷田"),
    ("ジョン・スミス", "ジョン・スミス"),
    ("שָׂרָה", "\u2067שָׂרָה\u2069"),
    ("\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\u0639\u0644\u06cc\u0631\u0636\u0627"),
    ("ශ්\u200dරී", "ශ්\u200dරී"),
    ("Jean-Luc", "jean\u2011luc"),
    ("Jean-Luc", "Jean_Luc"),
    ("O'Brien", "O\u2019Brien"),
    ("O\u2019Brien", "o'brien"),
    ("D'Arcy-Lee", "D\u02bcArcy-Lee"),
]


def load_position(players, lines=""):
    return referee.loads(f"game: reef-rescue\nplayers: {players}\n{lines}")


@pytest.mark.parametrize(("declared", "typed"), SPELLINGS)
def test_name_is_accepted_in_keys_values_and_move_prefix(declared, typed):
    lines = f"turn:{typed}\n{typed} actions: beam, fin\nrescued: {typed} little 2, Bob little 3\n"
    position = load_position(f"{declared}, Bob", f"{lines}seen:\n  {typed}:A1\ngaps: E7, E8\n")
    name = position.players[0]
    assert position.fields()["actions"] == {name: "beam, fin"}
    assert position.fields()["rescued"] == {name: "little 2", "bob": "little 3"}
    assert position.fields()["seen"] == {name: "A1"}
    assert position.check(f"{typed}: peek A1 A2 A3").verdict == "illegal"
    after = position.play(f"{typed}: beam A1 A2 A3")
    assert referee.loads(after.dumps()) == after
    assert referee.loads(after.record()) == after
    assert printable(name) == name


@pytest.mark.parametrize(("declared", "typed"), SPELLINGS)
def test_name_is_accepted_in_gherkin_steps(declared, typed):
    (claim,) = claims.read(
        f"""Feature: Names
        Example: A name
          Given a game of reef-rescue between Bob and {declared}
          And it is {typed}'s turn
          And the position says "{typed} actions: beam, fin"
          When {typed} tries "beam A1 A2 A3"
          Then it is legal
          And {typed} scores 0
        """,
        "names.feature",
    )
    assert replay(claim.steps, Trial()).ruling.player == load_position(f"{declared}, Bob").players[0]


def test_prefix_selects_longest_name():
    position = load_position("Luc, Jean-Luc, Jean")
    attempts = position.attempts("Jean-Luc: fin A1 Luc: stop; Jean Luc : stop\nJean: stop")
    assert [attempt.player for attempt in attempts] == ["jean-luc", "luc", "jean-luc", "jean"]


@pytest.mark.parametrize("move", ["Jean-Luc: fin A1", "Mary Luc: fin A1", ": fin A1", "Luc:: fin A1"])
def test_prefix_that_only_ends_in_a_name_is_refused(move):
    with pytest.raises(BadInput):
        load_position("Luc, Bob").attempts(move)


def test_names_that_fold_alike_need_their_exact_spelling():
    position = load_position("Il\u0131k, İlik")
    assert position.attempts("İlik: stop")[0].player == position.players[1]
    with pytest.raises(BadInput, match="not a player"):
        position.attempts("ILIK: stop")


def test_name_with_space_is_refused_with_a_spelling_that_works():
    with pytest.raises(BadInput, match=r"`Mary Ann` contains a space.*`Mary-Ann`"):
        load_position("Mary Ann, Bob")


@pytest.mark.parametrize("name", ["2b", "Jean-", "Jean--Luc", "a" * 21, "a" + "\u0301" * 80, "a<b", "\u0301a", "a😀"])
def test_invalid_name_is_refused(name):
    with pytest.raises(BadInput, match="is not a player's name"):
        load_position(f"{name}, Bob")


def test_ideographic_and_arabic_commas_separate_players():
    assert load_position("太郎、花子").players == ["太郎", "花子"]
    assert load_position("علي، مريم").players == ["علي", "مريم"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jean-Luc2 fish", ("jean-luc", "2 fish")),
        ("Jean 2", ("jean", "2")),
        ("O'Brien's hand", ("o'brien", "hand")),
        ("p12", ("p1", "2")),
        ("Jeanne 2", None),
    ],
)
def test_split_player_returns_player_and_remainder(text, expected):
    assert split_player(("jean", "jean-luc", "o'brien", "p1"), text) == expected


def test_split_player_key_selects_longest_key():
    keys = Vocabulary("key", ["pile", "score pile"])
    assert split_player_key("Jean-Luc score pile", keys) == ("jean luc", "score pile")


def test_tokens_keep_a_name_that_contains_a_filler():
    tokens = Tokens("attack An-Li1 an AN LI 2", {"an"}, ("an-li",))
    assert [tokens.take() for _ in range(5)] == ["attack", "an-li1", "an-li", "2", ""]
