"""Other people's photos of a real board. They are not in the project, and these tests skip without them."""

from pathlib import Path

import pytest
from pictures import SPOILED, confidently_wrong, opened, packed, read, wrong

import referee
from referee.games.survive.board import ISLAND

PHOTOS = Path(__file__).parents[3] / "shared" / "photos"

pytestmark = pytest.mark.skipif(not PHOTOS.is_dir(), reason="the real photos are not here")


@pytest.fixture(scope="module")
def cut_off():
    """The hexes that the frame cuts. A turned copy has a blank border where they would be."""
    unseen = set(read(opened(PHOTOS / "survive-setup.jpg")).written.unseen)
    assert len(unseen) < 60
    assert unseen.isdisjoint(ISLAND)
    return unseen


@pytest.mark.parametrize("how", SPOILED)
def test_a_real_set_up(how, cut_off):
    draft = read(SPOILED[how](opened(PHOTOS / "survive-setup.jpg")))
    assert len(set(wrong(draft, PHOTOS / "survive-setup.yaml")) - cut_off) <= 2
    assert confidently_wrong(draft, PHOTOS / "survive-setup.yaml") == set()
    assert draft.written.readings["C11"] == "serpent"
    assert {"A1", "K1", "L10", "M7"} <= set(draft.written.unseen)


@pytest.mark.parametrize("how", ["as it is", "a quarter turn", "warm", "large"])
def test_no_piece_is_written_on_a_real_empty_board(how):
    draft = read(SPOILED[how](opened(PHOTOS / "survive-empty-board.jpg")))
    assert (draft.written.readings, draft.written.unseen) == ({}, [])
    assert len(draft.doubts) <= 3


def test_another_games_board_is_refused(run):
    result = run("photo survive", PHOTOS / "aquatica-main-board.jpg")
    assert (result.code, result.out) == (2, "")


@pytest.mark.parametrize("how", ["as it is", "a quarter turn", "turned 220 degrees, on white", "warm", "cold"])
def test_a_real_aquatica_board(how):
    draft = referee.photo("aquatica", packed(SPOILED[how](opened(PHOTOS / "aquatica-main-board.jpg"))))
    read = draft.written.readings
    row = ["meg", "diplomatic crab", "sneaky eel", "healer", "researcher"]
    assert [read.get(f"character {number}") for number in range(1, 7)] == [None, *row]  # The frame cuts the first.
    filled = [place for place, reading in read.items() if place[0] in "tb" and reading != "empty"]
    assert filled == ["top 2", "top 3", "bottom 1", "bottom 2", "bottom 3", "bottom 4"]
