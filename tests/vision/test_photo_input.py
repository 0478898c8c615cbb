"""Malformed metadata, degenerate shapes, and the side effects of reading a photo."""

import os
import struct
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pictures import packed
from PIL import Image

import referee
from referee.vision import READERS
from referee.vision.cards import ocr
from referee.vision.photos import MAX_ASPECT_RATIO, MIN_SIDE, open_photo

DOCS = Path(__file__).parent.parent.parent / "docs"
ORIENTATION_6 = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
MALFORMED_TAGS = {
    "XResolution as text": struct.pack("<HHI4s", 0x011A, 2, 3, b"72"),
    "Software as a number": struct.pack("<HHII", 0x0131, 4, 1, 7),
    "Exif directory as text": struct.pack("<HHI4s", 0x8769, 2, 3, b"ab"),
    "GPS directory past the end": struct.pack("<HHII", 0x8825, 4, 1, 10**9),
    "value past the end": struct.pack("<HHII", 0x013B, 2, 500, 10**9),
}
READ_PHOTO = """\
import os
import sys

def refuse_network(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime" and os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
        sys.exit("onnxruntime is imported with telemetry on")
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        sys.exit(event)

sys.addaudithook(refuse_network)
import referee
print(referee.photo(sys.argv[1], sys.argv[2]).position.game.name)
"""


def create_exif(*tags):
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + b"".join(tags) + bytes(4)


def create_marked_image():
    """Return a 96 by 64 image whose top left quarter is white."""
    image = Image.new("RGB", (96, 64))
    image.paste("white", (0, 0, 48, 32))
    return image


@pytest.mark.parametrize("image_format", ["jpeg", "png", "webp"])
@pytest.mark.parametrize("tag", MALFORMED_TAGS)
def test_orientation_applies_despite_a_malformed_tag(image_format, tag):
    exif = create_exif(ORIENTATION_6, MALFORMED_TAGS[tag])
    pixels = open_photo(packed(create_marked_image(), image_format, exif=exif)).pixels
    assert pixels.shape == (96, 64, 3)
    assert pixels[10, 54].min() > 200 > pixels[10, 10].max()


@pytest.mark.parametrize("image_format", ["jpeg", "png", "webp"])
def test_corrupt_exif_does_not_prevent_reading(image_format):
    rng = Random(0)
    for _ in range(300):
        exif = bytearray(create_exif(ORIENTATION_6, *MALFORMED_TAGS.values()))
        for _ in range(rng.randint(1, 6)):
            exif[rng.randrange(6, len(exif))] = rng.choice([0, 1, 2, 5, 11, 255, rng.randrange(256)])
        data = packed(create_marked_image(), image_format, exif=bytes(exif[: rng.choice([9, 20, 200, 200])]))
        assert sorted(open_photo(data).pixels.shape) == [3, 64, 96]


@pytest.mark.parametrize("game", READERS)
@pytest.mark.parametrize("size", [(60_000, 100), (100, 60_000), (1, 1), (1, 500), (3000, 2)])
def test_degenerate_shape_exits_2(run, tmp_path, game, size):
    Image.new("RGB", size, "teal").save(tmp_path / "a.png")
    result = run(f"photo {game} a.png --overlay b.png")
    assert result.code == 2
    assert f"{size[0]} by {size[1]} pixels" in result.err


@pytest.mark.parametrize("game", READERS)
@pytest.mark.parametrize(
    "size",
    [(MIN_SIDE, MIN_SIDE), (MIN_SIDE, MIN_SIDE * MAX_ASPECT_RATIO), (400 * MAX_ASPECT_RATIO, 400)],
)
def test_extreme_accepted_shape_without_a_table_is_bad_input(game, size):
    with pytest.raises(referee.BadInput, match="found"):
        referee.photo(game, packed(Image.new("RGB", size, "teal")))


def test_ocr_accepts_a_very_thin_region():
    image = np.zeros((40, 9000, 3), np.uint8)
    corners = np.array([(0, 0), (8999, 0), (8999, 4), (0, 4)], float)
    assert ocr.lines(image, within=corners) == []
    assert ocr.read(image, corners)[0].strip() == ""


@pytest.mark.parametrize(("game", "name"), [("survive", "table.jpg"), ("oceans", "oceans.jpg")])
def test_reading_a_photo_writes_no_file_and_opens_no_connection(tmp_path, game, name):
    variables = ["HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
    # onnxruntime turns its telemetry off where it finds a variable such as CI, so none is inherited.
    environment = dict.fromkeys(variables, str(tmp_path)) | {
        key: os.environ[key] for key in ("PATH", "SYSTEMROOT") if key in os.environ
    }
    arguments = [sys.executable, "-c", READ_PHOTO, game, DOCS / name]
    result = subprocess.run(arguments, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert (result.stdout, result.stderr) == (f"{game}\n", "")
    assert list(tmp_path.rglob("*")) == []


def test_missing_ocr_model_is_reported_and_not_downloaded(tmp_path, monkeypatch):
    monkeypatch.setattr(ocr.rapidocr, "__file__", str(tmp_path / "__init__.py"))
    with pytest.raises(referee.BadInput, match="model is missing"):
        ocr._engine.__wrapped__()
