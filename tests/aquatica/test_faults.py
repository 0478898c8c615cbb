"""Regression tests for leaks, misreads and misleading rulings. The inputs are in `files/`."""

import re
from pathlib import Path

import pytest

import referee

FILES = Path(__file__).parent / "files"
HEAD = "game: aquatica\nplayers: north, south\nturn: north\n"
SOLO = "game: aquatica\nplayers: north\nmodules: cold waters, tribes\n"
PARTLY_KNOWN_CARDS = [
    *("anglerfish", "big bad walrus", "sea diva", "crab union", "murena koschei", "snappy dressers", "medusa arcadio"),
    *("turtle the treasurer", "seductive tritons", "adela the liberator", "shell-armored raiders", "sol the great"),
]
OPEN_TABLE = """\
modules: cold waters, reefs
characters: meg, healer, researcher, sneaky eel, diplomatic crab, meg
top row: power 7, coins 7
location discards: points 3
north discards: sealord
north mantas: 1 power tired, 1 coin
north locations: depths(empty, empty); risen; depths(2 power, empty)
south hand: legionnaire, matrona
south discards: sealord
south mantas: 1 coin
south locations: depths(empty); risen
"""
POSSIBLE_MOVES = [
    *("conquer top 1", "buy top 1", "recruit diplomatic crab", "raise 1 by 2", "score 2", "seed 1", "scout"),
    *("defend top 1", "take back sealord", "play sealord", "salvage 1", "take reef 1", "discard top 1"),
    *("flip 1 coin", "flip 1 power", "exploit 3"),
    *("south: raise 1 by 1", "south: score 2", "south: seed 1", "south: discard legionnaire", "south: tire 1 coin"),
    "south: take back sealord",
]


def get_cited_rules(ruling):
    return {reason.rule.removeprefix("aquatica.") for reason in ruling.because}


@pytest.mark.parametrize("option", ["", "--as north", "--as south"])
def test_show_counts_the_unpicked_king(run, option):
    (unpicked_king,) = referee.load(FILES / "draft.yaml").scene().gone
    result = run(f"show --json {option}", str(FILES / "draft.yaml"))
    assert result.json["out of the game"] == "1 card"
    assert unpicked_king not in result.out


def test_view_hides_the_number_of_a_drafted_king():
    boards = referee.load(FILES / "draft.yaml").view("north").fields()["boards"]
    assert (boards["north"]["king"], "king" in boards["south"]) == ("8", False)


def test_view_hides_goals_that_an_opponents_scoring_pile_completes():
    position = referee.loads(HEAD + "modules: reefs\nwaiting goals: south four-alike")
    assert "waiting goals" in position.view("south").fields()
    assert "waiting goals" not in position.view("north").fields()


def test_recruit_tribe_by_number_is_ruled_on_the_tribes_cost():
    ruling = referee.load(FILES / "tribe.yaml").check("play diplomatic crab; recruit tribe 1")
    assert (ruling.verdict, ruling.move) == ("illegal", "recruit spirit hunters")
    assert get_cited_rules(ruling) == {"tribe.cost"}


def test_shortfall_names_the_raise_that_wins_a_manta():
    position = referee.load(FILES / "raise-first.yaml")
    (reason,) = position.check("conquer bottom 1").because
    (way,) = re.findall(r"`(.+?)`", reason.here)
    assert way.startswith("flip raise 1; raise 1 by 1")
    assert "no way" not in reason.here
    assert position.check(f"{way}; conquer bottom 1").verdict == "legal"


@pytest.mark.parametrize("card", ["seductive tritons", "turtle the treasurer", "adela the liberator", "meg"])
@pytest.mark.parametrize("hand", ["?", "sealord, matrona"])
def test_opponents_pass_is_refused_as_compulsory(card, hand):
    ruling = referee.loads(HEAD + f"south hand: {hand}").check(f"play {card}; south: pass")
    assert (ruling.verdict, get_cited_rules(ruling)) == ("illegal", {"card.effect-order"})
    assert "binds" in ruling.because[0].says


@pytest.mark.parametrize("card", PARTLY_KNOWN_CARDS)
def test_partly_known_card_refuses_no_move_that_it_might_allow(card):
    played = referee.loads(HEAD + OPEN_TABLE + f"north hand: {card}, matrona").play(f"play {card}")
    for position in (played, referee.loads(played.dumps())):
        verdicts = {move: position.check(move).verdict for move in POSSIBLE_MOVES}
        assert [move for move, verdict in verdicts.items() if verdict == "illegal"] == []
        assert "do?" in position.check("conquer top 1").needs[0].question


def test_solo_score_with_an_unrecruited_tribe_is_a_loss(run):
    text = SOLO + "step: over\ntribes:\n  spirit hunters: north\n  red thunder: none\nnorth scored: 9, 9\n"
    score = run("score - --json", stdin=text).json
    assert (score["final"], score["winners"], score["contenders"]) == (True, [], [])
    assert "loses" in run("score -", stdin=text).out


def test_solo_score_with_tribes_left_out_has_no_winner_yet(run):
    score = run("score - --json", stdin=SOLO + "step: over\ntribes:\n  spirit hunters: north\n").json
    assert (score["winners"], score["contenders"]) == ([], ["north"])


@pytest.mark.parametrize("level", range(1, 7))
@pytest.mark.parametrize("seed", range(4))
def test_solo_tribes_deal_follows_its_level(level, seed):
    state = referee.new("aquatica", 1, seed, readings={"level": str(level)}, modules="tribes").scene()
    locations = [*state.rows["bottom"], *state.location_deck.cards]
    kinds = [location.kind for location in locations]
    assert [kinds.count(kind) for kind in set(kinds)] == [4] * 5
    assert level < 3 or sum(location.manta.verb != "nothing" for location in locations) >= 6
    timings = [state.library[name].timing for name in state.tribes]
    assert (len(timings), timings.count("ongoing")) == (8, {2: 6, 6: 2}.get(level, 4))


@pytest.mark.parametrize(("modules", "count"), [("goal tokens", 10), ("goal tokens, cold waters", 14)])
def test_goal_tokens_come_from_the_boxes_in_play(modules, count):
    goals = {goal for seed in range(60) for goal in referee.new("aquatica", 2, seed, modules=modules).scene().goals}
    assert (len(goals), "five-depths" in goals) == (count, "cold waters" in modules)


@pytest.mark.parametrize(("power", "verdict"), [(3, "legal"), (4, "illegal")])
def test_top_row_conquest_with_reefs_cites_the_discount(power, verdict):
    ruling = referee.loads(HEAD + f"modules: reefs\ntop row: power {power}").check("play legionnaire; conquer top 1")
    assert ruling.verdict == verdict
    assert "conquer.discount" in get_cited_rules(ruling)


def test_last_turns_with_turn_order_mantas_cite_the_finished_round():
    position = referee.loads(HEAD + "modules: turn order mantas\nturns left: 3")
    for player, verdict in zip(["north", "south"] * 3, [*["legal"] * 4, "illegal"], strict=False):
        ruling = position.check(f"{player}: play matrona")
        assert (ruling.verdict, "end.finish-round" in get_cited_rules(ruling)) == (verdict, True)
        position = ruling.after if verdict == "legal" else position


@pytest.mark.parametrize(
    ("moves", "place"),
    [
        ("play sea horse; scout; conquer top 1", "top 1"),
        ("play sea horse; scout; conquer bottom 2", "bottom 2"),
        ("play sealord; buy top 1; exploit 1", "north slot 1"),
    ],
)
def test_question_names_a_moved_card_by_its_new_place(moves, place):
    text = HEAD + "top row: power 9, coins 1\nbottom row: empty; points 2\n"
    (need,) = referee.loads(text).check(moves).needs
    assert place in need.question
    assert "before" not in need.question
    assert {"legal", "illegal"} <= {reply.verdict for reply in need.answers}
    for reply in need.answers:
        assert reply.line.startswith(place)
        answered = referee.loads(f"{text}{reply.line}\n")
        assert answered.check(moves).verdict == reply.verdict
        assert referee.loads(answered.dumps()).check(moves).verdict == reply.verdict


def test_line_for_a_second_arrival_is_renumbered_in_a_dump():
    position = referee.loads(HEAD + "bottom 1 (new 2) coins: 2\n").play("play sea horse; scout")
    assert position.fields()["bottom 1 (new) coins"] == "2"


def test_two_kings_and_two_matronas_are_impossible(run):
    result = run("check", str(FILES / "two-kings.yaml"), "play matrona")
    assert result.code == 2
    assert "aquatica.setup.kings" in result.err
    assert "aquatica.setup.player" in result.err


@pytest.mark.parametrize(
    ("points", "title"), [(30, "Blobfish"), (31, "Sea Serpent"), (60, "Sea Serpent"), (90, "Leviathan"), (91, "Kraken")]
)
def test_solo_score_against_the_rival_names_its_rank(points, title):
    text = f"game: aquatica\nplayers: north\nstep: over\nnorth hand: matrona\nnorth scored: {points - 1}\n"
    assert title in referee.loads(text).score().remarks[-1].text
