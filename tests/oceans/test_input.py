"""Oceans positions, moves and cards as input: no word is dropped, no `?` is a silent default, and dumps load."""

import json

import pytest

import referee
from referee.games.oceans.reader import KEYS
from referee.games.oceans.state import DEFAULTED_KEYS

HEAD = "game: oceans\nplayers: north, south\nturn: north\n"
TABLE = (
    f"{HEAD}cambrian: yes\nreef: 12\nzones: 20, 25, 25\nscenarios: none\nscore: {{north: 9, south: 4}}\n"
    "species:\n  north:\n    - 3 fish, tentacled, symbiotic left\n    - 2 fish, speed\n  south: 4 fish, no traits\n"
)
LENIENT = {"unclear-input": "ignored"}
SPECIES_KEYS = [f"north1 {detail}" for detail in ("fish", "fed", "evolved", "resting", "overpopulated")]
OTHER_KEYS = ["variant", "north2 symbiotic side", "north score", "north hand", "tusks cost", "tusks defensive"]
MOVES_BY_STEP = {
    "cards": ["evolve north1 tusks; pay reef", "migrate 7 zone1 reef; migrate 7 zone1 reef; forage north1"],
    "feed": ["forage north1; attack north1 south1", "attack north2 south1; age"],
    "age": ["age; draw"],
    "draw": ["take tusks", "draw deep; keep; discard 1 card; draw"],
}


@pytest.mark.parametrize(
    "move",
    [
        *("pay from reef", "overflow from zone1", "forage north1 to reef", "forage north1 fish", "forage north1 hand"),
        *("evolve from north1 speed", "remove speed to north1", "take tusks to pool", "take tusks pool pool"),
        *("migrate 7 from zone1 from reef", "migrate 7 to zone1 to reef", "migrate 3 cards zone1 reef"),
        *("migrate 7 fish fish zone1 reef", "migrate 7 zone1 reef score", "discard 2 fish", "keep 2 fish", "keep 0"),
        *("keep tusks leave", "adjust 2 from north hand to reef", "adjust speed from north score to north1"),
        *("attack to north1 to south1", "age hand", "evolve north1 speed numbered", "evolve new right 1 speed"),
    ],
)
def test_move_with_an_unused_word_is_refused(move):
    with pytest.raises(referee.BadInput, match="does not fit"):
        referee.loads(TABLE).attempts(move)
    assert referee.loads(TABLE, readings=LENIENT).attempts(move)


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("migrate with a card numbered 7 from zone1 to the reef", "migrate 7 zone1 reef"),
        ("migrate 7 fish to reef from zone1", "migrate 7 fish zone1 reef"),
        ("attack south1 with north1", "attack north1 south1"),
        ("north1 forages 2 fish from the reef", "forage north1 reef 2"),
        ("evolve north1 with speed from hand", "evolve north1 speed"),
        ("evolve symbiotic to the left on north1", "evolve north1 symbiotic left"),
        ("pay from score pile into zone2", "pay zone2"),
        ("take tusks from the gene pool into hand", "take tusks"),
        ("remove speed 7 from north2", "remove north2 speed 7"),
        ("adjust 2 to score pile north reef", "adjust 2 from reef to north"),
        ("adjust speed from north's hand to the discard pile", "adjust speed from north to discards"),
    ],
)
def test_move_with_fitting_words_is_parsed(move, expected):
    assert [str(attempt) for attempt in referee.loads(TABLE).attempts(move)] == [expected]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("north3: 2 fish, no traits, speed", "both traits and no traits"),
        ("north2 speed side: left", "does not point"),
        ("hands: {north: speed}\nnorth hand: inking", "repeated"),
        ("cards: {tusks: cost 3}\ntusks cost: 5", "repeated"),
        ("tusks cost: 3\ntusks cost: 5", "repeated"),
        ("cost to pay: 3", "No payment"),
        ("cards: {inking: cost 3}", "only a Deep card has a cost"),
        ("cards: {fertile: defensive}", "only a trait"),
        ("cards: {fertile: cannot be removed}", "only to a trait"),
        ("cards: {tusks: attack 2 for neighbours}", "only shell"),
        ("cards: {tusks: aging x2}", "multiplied"),
        ("cards: {tusks: gains +1 per fish}", "by a count"),
        ("cards: {tusks: gain 1 when the zone empties}", "only a purple"),
        ("cards: {food surge: attack 2}", "acts only"),
        ("cards: {tusks: ignores deep schooling}", "covers both"),
        ("cards: {tusks: they lose 1 before feeding}", "no other species"),
        ("cards: {detritus: players return 2 when a player migrates if the amount > 6}", "no `if`"),
        ("cards: {fertile: gain 1 when the pointed neighbour feeds}", "does not point"),
    ],
)
def test_line_that_would_be_ignored_is_refused(lines, cause):
    with pytest.raises(referee.BadInput, match=cause):
        referee.loads(TABLE + lines)
    assert referee.loads(TABLE + lines, readings=LENIENT).players == ["north", "south"]


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("hands: {north: '2 ?'}", "hands", {"north": "2 cards"}),
        ("tusks cost: 1 to 5\ntusks cost: 3", "cards", {"tusks": "cost 3"}),
        ("step: cards\nnorth2 evolved: yes", "north2 evolved", "yes"),
        ("gene pool: ?\ngene pool: tiny over ?, none", "gene pool", "tiny over ?, none"),
    ],
)
def test_line_is_kept_whole(line, key, expected):
    assert referee.loads(TABLE + line).fields()[key] == expected


def test_zero_traits_break_a_tie():
    text = "game: oceans\nplayers: north, south\nscore: {north: 0, south: 4}\nnorth1: 1 fish, 0 traits\n"
    assert referee.loads(text + "south1: 1 fish, 1 trait").score().winners == ["south"]


@pytest.mark.parametrize("key", [*KEYS.words, *SPECIES_KEYS, *OTHER_KEYS])
def test_unknown_value_is_refused_or_ruled_on_without_a_crash(run, key):
    if key in ("players", "species", "cards", "due"):
        assert run("show - --given", f"{key}: ?", stdin=TABLE).code == 2
        return
    for step, moves in MOVES_BY_STEP.items():
        position = referee.loads(TABLE, given=[f"step: {step}", f"{key}: ?"])
        assert referee.loads(position.dumps()) == position
        assert run("show -", stdin=position.dumps()).code == 0
        assert run("moves -", stdin=position.dumps()).code == 0
        for move in moves:
            ruling = position.check(move)
            assert json.dumps(ruling.to_json())
            assert (f"`{key}` is `?`" in " ".join(ruling.assumed)) == (key in DEFAULTED_KEYS)


@pytest.mark.parametrize(
    ("lines", "move", "legal_answer", "illegal_answer"),
    [
        (["variant: ?"], "draw deep", "variant: full", "variant: reef"),
        (["drew: ?"], "take tusks", "drew: none", "drew: discard"),
        (["cards played: 2", "free trait: ?"], "evolve north2 inking", "free trait: yes", "free trait: no"),
        (["step: feed", "feeder gone: ?"], "forage north2", "feeder gone: no", "feeder gone: yes"),
        (["north2 resting: ?"], "age; adjust 1 from north2 to reef", "north2 resting: yes", "north2 resting: no"),
    ],
)
def test_unknown_value_is_asked_for_where_it_decides(lines, move, legal_answer, illegal_answer):
    (need,) = referee.loads(TABLE, given=lines).check(move).needs
    verdicts = {reply.line: reply.verdict for reply in need.answers}
    assert (verdicts[legal_answer], verdicts[illegal_answer]) == ("legal", "illegal")
    assert referee.loads(TABLE, given=lines, readings=LENIENT).check(move).verdict != "depends"


def test_unknown_last_round_in_a_complete_position_is_no_crash():
    assert referee.loads(HEAD + "complete: yes\nlast round: ?").fields()["last round"] == "?"


def test_unknown_discards_give_an_unknown_deck_at_the_reshuffle():
    position = referee.loads(TABLE + "hands: {north: 4 inking}\ndeck: speed 5\ndiscards: ?").play("draw")
    assert position.fields()["hands"]["north"] == "1 card, inking, inking, inking, inking, speed 5"
    assert "deck" not in position.fields()


LIMIT_CASES = {
    "deck": (["deck: 107 cards"], ""),
    "reef": (["reef: 9999"], "migrate 7 zone1 reef"),
    "range": (["reef: 9990 to 9999"], "migrate 7 zone1 reef"),
    "largest count": (["reef: 999999999"], "migrate 7 zone1 reef"),
    "zone": (["zone2: 9999 or more"], "migrate 7 zone1 zone2"),
    "score pile": (["north score: 9999"], "age"),
    "substitutes": (["last round: yes", "zones: 0, 0, 0", "substitutes: 9999"], "migrate 7 zone3 reef"),
    "gene pool": (["gene pool: 100 cards, 100 cards"], "draw deep; keep"),
    "hand": (["north hand: 100 inking, 100 speed"], "take tusks"),
    "discards": (["deck: none", "discards: 100 inking 5, 100 speed 5", "north hand: speed 7"], "discard speed"),
    "full hand": (["north hand: 500 cards"], "take tusks"),
    "full gene pool": (["gene pool: 499 cards, tusks"], "draw deep; keep"),
    "full discards": (["deck: none", "discards: 500 cards", "north hand: speed 7"], "discard speed; draw"),
    "traits": (["north2: 2 fish, gigantic brain, 19 inking"], "evolve north2 inking"),
    "name with a number": (["cards: {two heads: deep}"], "take two heads; draw"),
    "pending trait": (["north hand: tusks"], "evolve new 2 tusks 3"),
}


@pytest.mark.parametrize("name", LIMIT_CASES)
def test_position_at_a_limit_loads_again(run, name):
    lines, move = LIMIT_CASES[name]
    position = referee.loads(TABLE, given=lines)
    position = position.play(move) if move else position
    for written in (position, position.view(), position.view("north")):
        assert referee.loads(written.dumps()) == written
    shown = run("show - --json", stdin=position.dumps())
    assert shown.code == 0
    assert run("show -", stdin=shown.json["position"]).code == 0


def test_count_over_four_digits_is_kept_exactly():
    position = referee.loads(TABLE, given=["reef: 9999"]).play("migrate 7 zone1 reef")
    assert referee.loads(position.dumps()).fields()["reef"] == "10006"


def test_card_with_the_most_clauses_and_a_cost_line_loads_again():
    clauses = [f"gain 1 when {who} {event}" for who in ("it", "a neighbour", "another species", "any species")
               for event in ("forages", "attacks", "gains", "evolves", "is leeched")]  # fmt: skip
    position = referee.loads(f"{HEAD}cards:\n  tusks: {', '.join(clauses)}\ntusks cost: 3")
    assert referee.loads(position.dumps()) == position


@pytest.mark.parametrize(
    ("species", "move"),
    [("[2 fish, gigantic brain, 99 inking]", "evolve north1 inking"), ("\n    - 1 fish" * 100, "evolve new inking")],
    ids=["traits", "species"],
)
def test_move_beyond_the_limits_of_a_file_is_refused(species, move):
    position = referee.loads(f"{HEAD}hands: {{north: inking}}\nspecies:\n  north: {species}")
    with pytest.raises(referee.BadInput, match="holds up to 100 species"):
        position.check(move)


@pytest.mark.parametrize("scenarios", ["?", "inhospitable environment 2, uber hostile environment"])
def test_terminal_drawing_is_ascii_and_keeps_each_zone_on_one_line(run, scenarios):
    lines = run("show -", stdin=f"{HEAD}zones: 0, 0, 9\nscenarios: {scenarios}").out.splitlines()
    assert all(line.isascii() and len(line) <= 80 for line in lines)
    assert all(line.count("(") == line.count(")") for line in lines)
    assert any("Reef: ?" in line for line in lines)


@pytest.mark.parametrize("name", ["प्रिया", "İpek", "Jean-Luc", "O'Brien", "r2-d"])
def test_player_name_works_in_keys_moves_and_dumps(name):
    text = (
        f"game: oceans\nplayers: {name}, Mary-Ann\nturn: {name}\nstep: feed\ncambrian: yes\nreef: 12\n"
        f"zones: 20, 25, 25\nscenarios: none\n{name} score: 5\n{name}'s hand: tusks 2\nMary-Ann score: 3\n"
        f"species:\n  {name}: 3 fish, tentacled\n  Mary-Ann1: 8 fish, burrower, symbiotic\n"
        f"Mary-Ann2: ? fish\nMary-Ann2 fish: 6\n{name}1 fed: attack\nMary-Ann1 symbiotic side: left\n"
    )
    position = referee.loads(text)
    moves = [
        *(f"attack {name}1 Mary-Ann2", f"Mary-Ann: attack Mary-Ann1 {name}1", "overflow reef", "age"),
        *(f"adjust 1 from {name}'s score pile to Mary-Ann", "draw", "evolve Mary-Ann 2 hydra 1", "pay reef"),
    ]
    for move in moves:
        position = position.play(move)
        assert referee.loads(position.dumps()) == referee.loads(position.record()) == position
    assert position.fields()["species"]["mary-ann"][1] == "5 fish, hydra"
