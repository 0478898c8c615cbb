"""General claims, and the shrinking of what refutes them."""

import pytest

import referee
from referee.core.shrink import Case, shrink
from referee.core.simulate import seeded_game
from referee.games import GAMES, find_game


@pytest.fixture
def claim(run):
    def invoke(game, words, *options):
        text = f"Feature: F\nExample: E\nGiven any game of {game}\nThen in any position, {words}\n"
        return run("verify - --json --games 2", *options, stdin=text)

    return invoke


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("survive", "a whale never removes a swimmer"),
        ("survive", "a shark never removes a boat"),
        ("survive", "landing always saves an explorer"),
        ("survive", "walking never removes a swimmer"),
        ("oceans", "a gain always takes from the Ocean"),
        ("oceans", "leeching never starts the Cambrian Explosion"),
        ("oceans", "overpopulation always takes from a species"),
        ("aquatica", "scouting always refills a row"),
        ("aquatica", "flipping a manta always tires a manta"),
        ("reef-rescue", "a Garbage Patch never rescues a tile"),
    ],
)
def test_a_true_claim_is_tried_and_not_proved(claim, game, words):
    result = claim(game, words)
    (found,) = result.json["claims"]
    assert (result.code, found["status"]) == (0, "unrefuted")
    assert " positions, from 2 seeded games" in found["text"]
    assert "no proof" in found["text"]


@pytest.mark.parametrize(
    ("game", "words", "rule"),
    [
        ("survive", "a serpent never removes a boat", "survive.serpent.attack"),
        ("survive", "sailing never removes a boat", "survive.boat.into-danger"),
        ("oceans", "foraging never overpopulates a species", "oceans.overpopulation.drop"),
        ("oceans", "a gain never overpopulates a species", "oceans.overpopulation.drop"),
        ("oceans", "a gain never starts the Cambrian Explosion", "oceans.cambrian.trigger"),
        ("oceans", "evolving never takes from a score pile", None),
        ("aquatica", "conquering never gives a location", "aquatica.location.slot"),
        ("reef-rescue", "a peek always starts the last round", None),
    ],
)
def test_a_false_claim_gets_a_counterexample_that_loads(claim, game, words, rule):
    result = claim(game, words)
    (found,) = result.json["claims"]
    assert (result.code, found["status"]) == (1, "fails")
    ruling = referee.loads(found["counterexample"]).check(found["ruling"]["move"])
    assert ruling.verdict == "legal"
    assert not rule or rule in [event.rule for event in ruling.events]


def test_a_word_outside_the_vocabulary_is_bad_input(claim):
    result = claim("survive", "a whale never removes a swimer twice")
    assert (result.code, "removes a swimmer" in result.err) == (2, True)


def test_a_whole_table_shrinks_to_the_pieces_that_matter():
    def eats(case):
        return any(e.rule == "survive.shark.attack" for e in referee.loads(case.text).check(case.moves[0]).events)

    game = find_game("survive")
    positions = (each for seed in range(9) for each in seeded_game(game, 4, seed, referee.new("survive").readings))
    cases = (Case.of(each, [move]) for each in positions for move in each.moves() if move.verb == "shark")
    board = shrink(next(filter(eats, cases)), eats, referee.loads).fields["board"]
    pieces = [piece for line in board.values() for piece in line.split(", ") if piece != "sea"]
    assert (len(pieces), "shark" in pieces) == (2, True)


def test_an_attack_on_a_colour_that_is_not_playing_is_bad_input():
    text = "game: survive\nplayers: red, blue\nturn: red\nstep: defend\nattack: shark on C5\nC5: shark, green\n"
    with pytest.raises(referee.BadInput, match="not playing"):
        referee.loads(text)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_of_the_vocabulary_matches_something_in_the_examples(game):
    from referee.clarify import general

    rulings = [ruling for ruling, _ in general._example_rulings(referee.new(game).readings)]
    told = [general._signature(event) for ruling in rulings for event in ruling.effects]
    verbs = {ruling.attempt.move.verb for ruling in rulings}
    words = general.words(game)
    for name, entry in (words["who"] | words["does"]).items():
        assert set(entry.get("moves", ())) <= verbs, name
        assert "events" not in entry or any(map(general._pattern(entry["events"]).match, told)), name
