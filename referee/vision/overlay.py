"""Draws on a copy of the photo. The copy has none of the original's notes, such as where it was taken."""

from functools import cache
from io import BytesIO
from textwrap import wrap

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from referee.vision.draft import Draft
from referee.vision.photos import Array, Photo

_LONGEST = 2000
_SURE, _DOUBTFUL, _UNSEEN = "white", "#ff9500", "#b0b0b0"

_font = cache(ImageFont.load_default)


def _enlarged(photo: Photo) -> tuple[Image.Image, float]:
    """Small photos grow, to make room for the words."""
    picture = Image.fromarray(photo.pixels)
    zoom = max(_LONGEST / max(picture.size), 1)
    return picture.resize((round(picture.width * zoom), round(picture.height * zoom))), zoom


def _say(pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, size: int, colour: str, anchor: str) -> None:
    font = _font(size)
    left, top, right, bottom = pen.textbbox(at, text, font, anchor, spacing=1, align="center")
    pen.rounded_rectangle((left - 3, top - 3, right + 3, bottom + 3), 4, (0, 0, 0, 165))
    pen.text(at, text, colour, font, anchor, spacing=1, align="center")


def labelled(draft: Draft) -> Image.Image:
    picture, zoom = _enlarged(draft.photo)
    pen, written = ImageDraw.Draw(picture, "RGBA"), draft.written
    labels = {place: (written.readings.get(place, ""), _SURE) for place in draft.outlines}
    labels |= dict.fromkeys(written.unseen, ("?", _UNSEEN))
    labels |= {d.place: (f"{d.alternatives[0].reading if d.alternatives else ''}?", _DOUBTFUL) for d in draft.doubts}
    outlines = {place: (corners + 0.5) * zoom for place, corners in draft.outlines.items()}
    for place in sorted(outlines, key=lambda place: labels[place][1] == _DOUBTFUL):
        colour = labels[place][1]
        pen.polygon(outlines[place].ravel().tolist(), outline=colour, width=6 if colour == _DOUBTFUL else 1)
    taken: list[Array] = []
    for place, corners in outlines.items():
        reading, colour = labels[place]
        if " " in place:
            taken.append(_label_card(pen, corners, "\n".join([place, *wrap(reading, 12)]), colour, taken))
        else:
            _label_hex(pen, corners, "\n".join(wrap(f"{place} {reading}", 15)), colour)
    return picture


def _label_hex(pen: ImageDraw.ImageDraw, corners: Array, text: str, colour: str) -> None:
    """Low in it, since a standing piece covers its upper part."""
    (x, y), (width, height) = corners.mean(0), np.ptp(corners, axis=0)
    _say(pen, (x, y + height * 0.33), text, int(np.clip(width / 8, 11, 34)), colour, "md")


def _label_card(pen: ImageDraw.ImageDraw, corners: Array, text: str, colour: str, taken: list[Array]) -> Array:
    """Below any label in the way. Gives the box that it takes."""
    (x, y), (width, height) = corners.mean(0), np.ptp(corners, axis=0)
    size = int(np.clip(max(width, height) / 8, 20, 34))
    box = np.array(pen.textbbox((0, 0), text, _font(size), "md", spacing=1))
    if min(width, height) >= 4 * size:
        y += height * 0.33
    elif width > height:  # This and the next are a printed name, which must stay in view.
        x, y = x + width / 2 + box[2] + 8, y - box[1] / 2
    else:
        y += height / 2 - box[1] + 8
    for left, top, right, bottom in sorted(taken, key=lambda other: other[1]):
        if x + box[0] < right and left < x + box[2] and y + box[1] < bottom and top < y + box[3]:
            y = bottom + 8 - box[1]
    _say(pen, (x, y), text, size, colour, "md")
    return np.asarray(box + np.array([x, y, x, y]))


def ruled(photo: Photo) -> Image.Image:
    """With lines at round numbers of the file's own pixels, to mark places by."""
    picture, zoom = _enlarged(photo)
    pen, scale = ImageDraw.Draw(picture, "RGBA"), zoom * photo.scale
    step = next(round(unit * 10**power) for power in range(9) for unit in (1, 2, 5) if unit * 10**power * scale > 70)
    for x in range(step, int(picture.width / scale), step):
        pen.line((x * scale, 0, x * scale, picture.height), (255, 255, 255, 150))
        _say(pen, (x * scale, 4), str(x), 20, _SURE, "ma")
    for y in range(step, int(picture.height / scale), step):
        pen.line((0, y * scale, picture.width, y * scale), (255, 255, 255, 150))
        _say(pen, (6, y * scale), str(y), 20, _SURE, "lm")
    return picture


def encoded(picture: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    # Each format takes the settings that it knows. These are the quick ones.
    picture.save(file, kind, quality=88, compress_level=1, method=0)
    return file.getvalue()
