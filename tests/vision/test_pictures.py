"""The whole reader, networks and all, on a rendered table."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from pictures import SPOILED, TABLE, confidently_wrong, opened, packed, read, scaled, turned, wrong
from PIL import Image, ImageDraw, ImageOps

import referee
from referee.games.survive.board import HEXES
from referee.vision.survive import grid, lattice, looking


@pytest.fixture(scope="module")
def table():
    return opened(TABLE)


@pytest.fixture(scope="module")
def draft():
    return referee.photo("survive", TABLE)


def middle(draft, place):
    return tuple(draft.outlines[place].mean(0).round().astype(int).tolist())


def marks(draft, places=("B2", "B9", "L2", "L9")):
    return [f"--hex={place}={','.join(map(str, middle(draft, place)))}" for place in places]


def test_from_a_picture_to_a_ruling(run, photo):
    assert run("photo survive IMG_2041.jpg --out game.yaml").code == 0
    # The boat on F9 has one red and two green aboard.
    (ruling,) = run("check game.yaml red: sail F9 E9 --json").json["rulings"]
    assert (ruling["verdict"], [each["rule"] for each in ruling["because"]]) == ("illegal", ["survive.boat.control"])
    assert run("check game.yaml green: sail F9 E9").code == 0


BEHIND = pytest.mark.xfail(reason="under blur, the green explorer behind another on I5 is missed with no doubt")


@pytest.mark.parametrize("how", [pytest.param(how, marks=[BEHIND] * (how == "blurred")) for how in SPOILED])
def test_a_spoiled_picture_reads_the_same_and_keeps_its_names(table, draft, how):
    spoiled = read(SPOILED[how](table))
    assert len(wrong(spoiled)) <= 1
    assert confidently_wrong(spoiled) == set()
    assert len(spoiled.written.readings.items() & draft.written.readings.items()) > 30


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "heif"])
def test_each_format_is_turned_upright_by_its_exif(table, kind):
    small, exif = scaled(table, 0.6), Image.Exif()
    exif[0x0112] = 6  # To be shown a quarter turn clockwise.
    settings = {"enc_params": {"preset": "ultrafast"}} if kind == "heif" else {}
    found = referee.photo("survive", packed(turned(small, 90), kind, exif=exif.tobytes(), **settings))
    assert found.photo.pixels.shape == np.asarray(small).shape
    assert np.abs(found.photo.pixels - np.asarray(small, int)).mean() < 8
    assert confidently_wrong(found) == set()


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "png"), ("CMYK", "jpeg"), ("P", "png")])
def test_other_colour_modes(table, mode, kind):
    small = scaled(table, 0.6)
    found = referee.photo("survive", packed(small.quantize() if mode == "P" else small.convert(mode), kind))
    assert len(wrong(found)) <= 1


def test_what_is_out_of_frame_is_unknown(table, draft):
    left, top = middle(draft, "C3")
    cropped = read(table.crop((left, top, *table.size)))
    assert {"A1", "B1", "C3", "F1"} <= set(cropped.written.unseen)
    assert cropped.position.fields()["board"]["A1"] == "?"
    assert (confidently_wrong(cropped), "G6" in cropped.written.unseen) == (set(), False)


@pytest.mark.parametrize("colour", ["#e0b090", "white", "#202020"])
def test_what_is_under_a_hand_or_a_card_is_unknown(table, draft, colour):
    covered = table.copy()
    ImageDraw.Draw(covered).polygon([middle(draft, place) for place in ("F5", "F8", "J7", "J4")], colour)
    found = read(covered)
    assert {"G5", "G6", "G7", "H6", "H7", "I6"} <= set(found.written.unseen)
    assert confidently_wrong(found) == set()


def test_a_low_angle_is_refused(table):
    with pytest.raises(referee.BadInput, match=r"about 2\d degrees above the table.* 40 degrees or steeper"):
        read(table.resize((table.width, table.height // 2)))


def test_a_board_of_few_pixels_is_refused(table):
    with pytest.raises(referee.BadInput, match="too small to read"):
        read(scaled(table, 0.14))


@pytest.mark.parametrize("light", ["white", "#ffd9a0"])
def test_a_picture_with_no_colour_is_refused(table, light):
    with pytest.raises(referee.BadInput, match="no colour"):
        read(ImageOps.colorize(table.convert("L"), "black", light))


def honeycomb():
    image = Image.new("RGB", (1200, 900), (40, 100, 180))
    for centre in [(column, row) for row in range(20) for column in range(row % 2, 44, 2)] * lattice.STEP:
        ImageDraw.Draw(image).polygon(((centre + lattice.CORNERS) * 60).ravel().tolist(), outline="black", width=1)
    return image


NO_BOARD = {
    "blank": lambda: Image.new("RGB", (800, 600), "white"),
    "black": lambda: Image.new("RGB", (800, 600)),
    "noise": lambda: Image.fromarray(np.random.default_rng(0).integers(0, 256, (600, 800, 3), np.uint8)),
    "tiny": lambda: Image.new("RGB", (32, 32), "blue"),
    "a strip": lambda: Image.new("RGB", (1600, 100), "blue"),
    "endless hexes": honeycomb,
}


@pytest.mark.parametrize("what", NO_BOARD)
def test_a_picture_with_no_board_gets_advice(run, what):
    NO_BOARD[what]().save("p.png")
    result = run("photo survive p.png --out game.yaml")
    assert (result.code, result.out, Path("game.yaml").exists()) == (2, "", False)
    assert result.err.startswith("p.png: ")
    assert "--hex" in result.err


def png_of(width, height):
    """Its header alone, so that opening more would fail."""
    parts = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT", b"IEND"]
    chunks = [struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part)) for part in parts]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (lambda: b"", "not a picture"),
        (lambda: b"game: survive", "not a picture"),
        (lambda: packed(Image.new("RGB", (9, 9)), "gif"), "JPEG, PNG, WebP or HEIC"),
        (lambda: TABLE.read_bytes()[:50_000], "damaged or cut short"),
        (lambda: packed(opened(TABLE).reduce(8), "webp")[:2000], "damaged or cut short"),
        (lambda: packed(opened(TABLE).reduce(8), "heif")[:2000], "damaged or cut short"),
        (lambda: png_of(12_000, 10_000), "damaged or cut short"),
        (lambda: png_of(12_000, 10_001), "over 120 megapixels"),
        (lambda: png_of(60_000, 60_000), "over 120 megapixels"),
    ],
)
def test_a_bad_file_gets_its_cause(run, content, says):
    Path("p.jpg").write_bytes(content())
    result = run("photo survive p.jpg")
    assert (result.code, result.out, says in result.err) == (2, "", True)


def test_a_missing_file_and_a_folder(run):
    assert "No such file" in run("photo survive p.jpg").err
    assert "Is a directory" in run("photo survive .").err


def test_four_hexes_stand_in_for_the_fit(run, photo, draft, monkeypatch):
    monkeypatch.setattr(grid, "find", lambda picture: None)
    failed = run("photo survive IMG_2041.jpg --overlay ruler.png")
    assert (failed.code, "ruler.png shows the pixels" in failed.err, Path("ruler.png").exists()) == (2, True, True)
    rough = {place: tuple(np.add(middle(draft, place), (9, -7))) for place in ("B2", "B9", "L2", "L9")}
    found = referee.photo("survive", TABLE, hexes=rough)
    assert max(np.abs(found.outlines[place] - draft.outlines[place]).max() for place in HEXES) < 6
    assert "F9: sea, boat(red, 2 green)" in run("photo survive IMG_2041.jpg", *marks(draft)).out


def test_four_hexes_choose_which_end_is_row_a(draft):
    opposite = dict(zip(HEXES, HEXES[::-1], strict=True))
    found = referee.photo("survive", TABLE, hexes={opposite[p]: middle(draft, p) for p in ("B2", "B9", "L2", "L9")})
    assert len({opposite[place] for place in found.written.readings} & {*draft.written.readings}) > 35
    assert np.abs(np.subtract(middle(found, "A1"), middle(draft, "M7"))).max() < 10


@pytest.mark.parametrize(
    ("names", "says"),
    [
        ("B2 B9 L2", "Four hexes are needed"),
        ("B2 B9 B5 L9", "no three in a line"),
        ("B9 B2 L9 L2", "No view of the board"),
        ("B2 B9 L9 L2", "No view of the board"),
        ("B3 B10 L3 L10", "does not lie where"),
        ("B3 B9 L2 L9", "does not lie where"),
        ("B2 B9 L2 K9", "does not lie where"),
        ("B2 B9 L2 L11", "no hex `L11`"),
        ("B2 B9 L2 b2", "given twice"),
    ],
)
def test_hexes_that_cannot_be_right_are_refused(run, photo, draft, names, says):
    pixels = [mark.rpartition("=")[2] for mark in marks(draft)]
    result = run(
        "photo survive IMG_2041.jpg", *(f"--hex={n}={at}" for n, at in zip(names.split(), pixels, strict=False))
    )
    assert (result.code, says in result.err) == (2, True), result.err


def test_the_overlay_marks_the_photo_and_drops_its_notes(run, table):
    exif = Image.Exif()
    exif[0x010E] = "our kitchen"
    table.save("p.jpg", exif=exif)
    assert run("photo survive p.jpg --overlay o.jpg").code == 0
    assert b"our kitchen" not in Path("o.jpg").read_bytes()
    changed = cv2.absdiff(np.asarray(opened("o.jpg")), np.asarray(table)).max(2) > 60
    assert 0.005 < changed.mean() < 0.2


@pytest.mark.parametrize(
    "options",
    [
        "--out IMG_2041.jpg --force",
        "--overlay ./IMG_2041.jpg --force",
        "--out f.yaml --overlay o.png",
        "--overlay f.yaml --force",
        "--out o.png --overlay o.png --force",
        "--out nowhere/g.yaml --overlay o.png",
    ],
)
def test_no_file_is_lost_or_half_written(run, photo, file, tmp_path, options):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert run(f"photo survive IMG_2041.jpg {options}").code == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_without_the_extra_it_says_how_to_install_it(photo):
    script = "import sys; sys.modules['cv2'] = sys.modules['numpy'] = None; from referee.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", script, "photo", "survive", photo], capture_output=True, text=True)
    assert (result.returncode, "pip install '.[photo]'" in result.stderr) == (2, True)


def test_the_networks_are_small():
    assert grid.NETWORK.stat().st_size + looking.NETWORK.stat().st_size < 10**7
