"""Photos of Aquatica, Oceans and Reef Rescue: the docs' rendered tables, and plain cards drawn here."""

from pathlib import Path

import numpy as np
import pytest
from pictures import SPOILED, TABLE, opened, packed, turned
from PIL import Image, ImageDraw, ImageFont

import referee


def docs(game):
    return TABLE.with_name(f"{game}.jpg")


def laid_out(columns, step=350, degrees=0):
    """Plain cards in columns, with the name at the top. Lines after the first are small print."""
    image = Image.new("RGB", (420 * len(columns) + 200, step * max(map(len, columns)) + 450), (120, 85, 55))
    pen, chance = ImageDraw.Draw(image), np.random.default_rng(0)
    for column, cards in enumerate(columns):
        for row, text in enumerate(cards):
            x, y = 160 + column * 420, 120 + row * step
            name, *small = text.split("\n")
            pen.rounded_rectangle((x, y, x + 240, y + 336), 12, (235, 235, 225), "black", 2)
            pen.rectangle((x + 14, y + 62, x + 226, y + 235), tuple(chance.integers(30, 180, 3)))
            pen.text((x + 120, y + 32), name, "black", ImageFont.load_default(28), "mm")
            for number, line in enumerate(small):
                pen.text((x + 120, y + 262 + number * 22), line, "black", ImageFont.load_default(18), "mm")
    return packed(turned(image, degrees, (120, 85, 55)))


def doubts(draft):
    return {doubt.place: [each.reading for each in doubt.alternatives] for doubt in draft.doubts}


def traits(draft):
    return {place: name for place, name in draft.written.readings.items() if "trait" in place}


def test_aquaticas_board_goes_to_a_ruling():
    draft = referee.photo("aquatica", docs("aquatica"), given=["turn: north", "north hand: legionnaire"])
    read = draft.written.readings
    names = ["crab union", "murena koschei", "snappy dressers", "turtle the treasurer", "adela the liberator"]
    assert [read[f"character {n}"] for n in range(1, 6)] == names
    assert read.get("character 6", "diplomatic crab") == "diplomatic crab"  # Glare hides half of that name.
    assert [read.get(f"top {n}") or doubts(draft)[f"top {n}"][0] for n in range(1, 5)] == ["empty"] * 4
    printed = {1: (6, 8, 3), 4: (6, 7, 3), 5: (1, 4, 4), 6: (7, 2, 3)}
    assert [n for n in range(1, 7) if read[f"bottom {n}"] != "empty"] == [*printed]
    for n, (power, coins, points) in printed.items():
        assert {*read[f"bottom {n}"].split(", ")} <= {"power ?", f"power {power}", f"coins {coins}", f"points {points}"}
    draft = draft.confirm("north mantas: 1 power")
    assert draft.position.check("play legionnaire; conquer bottom 1").verdict == "illegal"


def test_a_name_that_is_near_a_known_one_is_a_doubt():
    draft = referee.photo("aquatica", laid_out([["Matrona"], ["Dealer"], ["Sneaky Seal"], ["Meg"]]))
    assert draft.position.fields()["boards"]["north"]["hand"] == "matrona, 2 cards, meg"
    assert {place: offered[0] for place, offered in doubts(draft).items()} == {
        "north hand 2": "healer",
        "north hand 3": "sneaky eel",
    }


def test_a_card_file_adds_its_names_and_the_turn_picks_the_hand(run):
    Path("mine.yaml").write_text("harbour pilot: character, 2 coins, buy\n")
    Path("p.jpg").write_bytes(laid_out([["Harbour Pilot"], ["Sealord"]]))
    lines = ["cards: mine.yaml", "players: ann, bo", "turn: bo"]
    found = run("photo aquatica p.jpg --json", *(word for line in lines for word in ("--given", line))).json
    assert referee.loads(found["position"]).fields()["boards"]["bo"]["hand"] == "harbour pilot, sealord"


def test_six_characters_with_no_starting_one_are_the_row():
    names = ["Meg", "Healer", "Researcher", "Sea Diva", "Anglerfish", "Healer"]
    fields = referee.photo("aquatica", laid_out([[name] for name in names])).position.fields()
    assert (fields["characters"], fields["bottom row"]) == (", ".join(names).lower(), "?")


def test_fanned_traits_and_their_boards():
    draft = referee.photo("oceans", docs("oceans"))
    assert [*traits(draft).values()] == ["schooling", "speed", "parasitic", "draconic"]
    assert [*traits(draft)][2:] == ["north1 trait 3", "north2 trait 1"]
    assert {draft.written.readings.get(f"north{n} fish", "5") for n in (1, 2)} == {"5"}


@pytest.mark.parametrize(("degrees", "step"), [(0, 350), (180, 70), (60, 70)])
def test_species_keep_their_owners_order_and_small_print_is_no_trait(degrees, step):
    columns = [
        ["Speed", "Apex Predator\nIt may not attack one with\nSchooling"],
        ["Inking"],
        ["Tentacled", "Symbiotic"],
    ]
    draft = referee.photo("oceans", laid_out(columns, step, degrees))
    assert traits(draft) == {
        "north1 trait 1": "speed",
        "north1 trait 2": "apex predator",
        "north2 trait 1": "inking",
        "north3 trait 1": "tentacled",
        "north3 trait 2": "symbiotic",
    }
    assert [*doubts(draft)] == ["north1 fish", "north2 fish", "north3 fish"]


def test_oceans_doubts_are_settled_at_the_prompt(run):
    Path("p.jpg").write_bytes(laid_out([["Apex Predator", "Spooling"], ["Inking", "Lantern Jaw"]]))
    result = run("photo oceans p.jpg --ask --out o.yaml", stdin="3\n\n2\nnone\n")
    species = referee.load("o.yaml").fields()["species"]
    assert species == {"north": ["3 fish, apex predator, schooling", "2 fish, inking"]}, result.err


@pytest.mark.parametrize("how", ["as it is", "turned 25 degrees", "warm", "small"])
def test_reef_rescues_gaps_and_face_up_tiles(how):
    draft = referee.photo("reef-rescue", packed(SPOILED[how](opened(docs("reef-rescue")))))
    fields = draft.position.fields()
    assert (fields["gaps"], fields["tiles"], fields["step"]) == ("A4, A5, B3, C5, C8, E2, E7", "B2, C1, E5", "?")
    assert [*doubts(draft)] == ["B2", "C1", "E5"]
    told = draft.confirm("B2: little 2", "C1: little 3", "E5: giant whale", "step: dive")
    assert (told.doubts, told.position.check("keep B2 C1").verdict) == ([], "legal")


def test_an_earlier_position_or_a_mark_says_which_end_is_row_a():
    upside_down = packed(SPOILED["a half turn"](opened(docs("reef-rescue"))))
    earlier = referee.loads("game: reef-rescue\nplayers: ann, bo, cy\ngaps: A4, A5, C5\n")
    followed = referee.photo("reef-rescue", upside_down, after=earlier)
    assert followed.position.players == ["ann", "bo", "cy"]
    assert [c.place for c in followed.written.changes if c.now == "gap"] == ["B3", "C8", "E2", "E7"]
    marked = referee.photo("reef-rescue", upside_down, hexes={"A1": tuple(followed.outlines["A1"].mean(0))})
    assert marked.position.fields()["gaps"] == followed.position.fields()["gaps"]


def test_places_that_the_frame_cuts_off_are_unseen():
    image = opened(docs("reef-rescue"))
    draft = referee.photo("reef-rescue", packed(image.crop((0, 0, 1500, image.height))))
    assert {"A8", "C8", "E8"} <= {*draft.written.unseen}
    assert "A4, A5, B3, C5" in draft.position.fields()["gaps"]


@pytest.mark.parametrize("game", ["aquatica", "oceans", "reef-rescue"])
@pytest.mark.parametrize("picture", ["checked cloth", "another game"])
def test_a_picture_with_no_cards_gets_advice(run, photo, game, picture):
    if picture == "checked cloth":
        lines = (np.indices((700, 900)) % 70 < 8).any(0)[..., None]
        Image.fromarray(np.where(lines, (235, 225, 210), (150, 40, 40)).astype(np.uint8)).save(photo)
    result = run("photo", game, photo)
    assert (result.code, result.out, "was found" in result.err, "from above" in result.err) == (2, "", True, True)
