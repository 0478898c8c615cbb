"""What an Oceans view hides, and that `redeal` resamples all of it into a position that can exist."""

from random import Random

import pytest

import referee
from referee.core.readings import defaults
from referee.core.simulate import seeded_game
from referee.games import find_game

GAME = find_game("oceans")


@pytest.fixture(scope="module")
def drawing_state():
    """Return a late state of a dealt game in which the player on turn looks at three Deep cards."""
    states = [position.scene() for position in seeded_game(GAME, 3, 1, defaults("oceans"))]
    return [state for state in states if state.looking][-1]


def list_changed_parts(state, viewer):
    changed = set()
    for seed in range(5):
        resampled = GAME.redeal(state, viewer, Random(seed))
        before, after = GAME.write(state), GAME.write(resampled)
        assert list(GAME.defects(resampled)) == []
        assert {**GAME.census(resampled), "population": 0} == {**GAME.census(state), "population": 0}
        assert GAME.write(GAME.view(resampled, viewer)) == GAME.write(GAME.view(state, viewer))
        for key in (key for key in before if before[key] != after[key]):
            owners = before[key] if isinstance(before[key], dict) else []
            changed |= {f"{key} {owner}" for owner in owners if before[key][owner] != after[key][owner]} or {key}
    return changed


@pytest.mark.parametrize("viewer", [None, "north", "east", "south"])
def test_redeal_resamples_exactly_the_hidden_parts(drawing_state, viewer):
    others = [player for player in drawing_state.players if player != viewer]
    expected = {"deck", "deep deck", *(f"{key} {player}" for key in ("hands", "score") for player in others)}
    expected |= {"looking at"} if viewer != drawing_state.turn else set()
    assert list_changed_parts(drawing_state, viewer) == expected


def test_redeal_of_a_fragment_draws_from_the_box():
    state = referee.loads("game: oceans\nplayers: north, south\nhands: {north: 'inking 7, ?', south: tusks}").scene()
    hands = [GAME.write(GAME.redeal(state, "south", Random(seed)))["hands"] for seed in range(20)]
    assert len({hand["north"] for hand in hands}) > 10
    assert all(hand["north"].endswith(", ?") and "tusks" not in hand["north"] for hand in hands)
    assert {hand["south"] for hand in hands} == {"tusks"}


def test_view_does_not_show_what_a_move_turns_up(run):
    text = referee.loads(referee.new("oceans", seed=1).dumps(), given=["step: draw"]).dumps()
    fields = referee.loads(text).fields()
    move, next_card = f"take {fields['gene pool'].split(', ')[0]}", fields["deep deck"].split(", ")[0]
    assert next_card not in run(f"check - {move} --why", stdin=text).out.lower()
    assert next_card in run(f"check - {move} --reveal", stdin=text).out.lower()


def test_view_does_not_show_the_order_after_a_reshuffle():
    lines = ["step: draw", "north hand: 5 inking 5", "deck: none", "discards: speed 5, tentacled 6"]
    position = referee.loads(referee.new("oceans", seed=1, readings={"variant": "reef"}).dumps(), given=lines)
    fields = position.view("north").play("draw").fields()
    assert position.is_dealt()
    assert (fields["hands"]["north"].split(", ")[0], fields["deck"]) == ("1 card", "1 card")
