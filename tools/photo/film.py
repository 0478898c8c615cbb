"""What happens between the table and the file: hands in the way, the lens, the sensor and the phone's processing."""

import cv2
import numpy as np
from numpy.random import Generator

from photo.camera import Camera
from photo.paint import near, noise
from referee.vision.photos import Array
from referee.vision.planes import SQUARE, project, turned

_SKINS = [(0.9, 0.7, 0.6), (0.78, 0.56, 0.42), (0.5, 0.33, 0.24), (0.95, 0.78, 0.7)]


def obstruct(picture: Array, camera: Camera, chance: Generator, hand: bool = False) -> Array:
    """Paints a hand, a card or a mug over the picture, and gives its mask."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    at = chance.uniform(-5, 5, 2)
    spin = turned(chance.uniform(0, 7))

    def pixels(points: Array) -> Array:
        return np.asarray(project(camera.homography, at + points @ spin), np.int32)

    width = float(np.linalg.norm(np.diff(pixels(np.array([(0, 0), (0.7, 0.7)])), axis=0)))
    colour = chance.random(3) if chance.random() < 0.6 else np.full(3, chance.random())
    if (draw := chance.random()) < 0.45 or hand:
        colour = near(chance, _SKINS[chance.integers(len(_SKINS))])
        cv2.polylines(mask, [pixels(np.array([(0, 0.6), (0, 3.5)]))], False, 255, int(width * 2) + 1)
        for finger in np.linspace(-0.8, 0.8, 5):
            tip = (finger * chance.uniform(1, 2.2), -chance.uniform(0.8, 2.4))
            cv2.polylines(mask, [pixels(np.array([(finger, 0), tip]))], False, 255, int(width * 0.5) + 1)
    elif draw < 0.8:
        cv2.fillPoly(mask, [pixels(SQUARE * chance.uniform(1.1, 4, 2))], 255)
    else:
        cv2.circle(mask, pixels(np.zeros((1, 2)))[0].tolist(), int(width * chance.uniform(0.7, 1.6)), 255, -1)
    x, y, w, h = cv2.boundingRect(mask)
    if w:
        part = mask[y : y + h, x : x + w]
        edge = np.minimum(cv2.distanceTransform(part, cv2.DIST_L2, 3) / (width * 0.25 + 1), 1)
        grain = noise(chance, (h, w), chance.uniform(4, 60)) * chance.choice([0, 0.03, 0.06, 0.2])
        shade = (1 - (1 - edge) * chance.uniform(0, 0.4) + grain) * chance.uniform(130, 190)
        picture[y : y + h, x : x + w][part > 0] = np.clip(shade[..., None] * colour, 0, 255)[part > 0]
    return mask


def develop(light: Array, chance: Generator) -> Array:
    """From the rasteriser's bytes to a phone's picture."""
    small = (light[::8, ::8].astype(np.float32) / 255) ** 2
    exposure = chance.uniform(0.45, 1.8) / np.quantile(small.max(2), 0.95)
    warmth = chance.normal(0, 0.1) + chance.choice([0, 0, 0, 0.45]) * chance.random()
    gains = np.exp(warmth * np.array([0.8, 0, -1.4]) + chance.normal(0, 0.04, 3)) * exposure
    linear = (np.arange(256)[:, None] / 255) ** 2 * gains
    shoulder = chance.uniform(0, 0.7)
    tones = np.clip(linear * (1 + shoulder * 0.8) / (1 + shoulder * linear), 0, 1) ** chance.uniform(0.42, 0.56)
    tones += chance.uniform(-0.1, 0.5) * (tones * tones * (3 - 2 * tones) - tones)
    picture = cv2.LUT(light, np.asarray(tones * 255, np.uint8)[:, None])
    colourful = chance.uniform(0.8, 1.25)
    picture = cv2.transform(picture, np.eye(3) * colourful + (1 - colourful) * np.array([[0.3, 0.59, 0.11]]))
    picture = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.3, 0.8 if chance.random() < 0.8 else 1.5))
    speckle = chance.standard_normal((256, 256, 3), np.float32) * chance.uniform(0.5, 5)
    grain = np.tile(speckle.astype(np.int8), (picture.shape[0] // 256 + 1, picture.shape[1] // 256 + 1, 1))
    picture = cv2.add(picture, grain[: picture.shape[0], : picture.shape[1]], dtype=cv2.CV_8U)
    if chance.random() < 0.5:
        sharpen = chance.uniform(0.2, 1)
        picture = cv2.addWeighted(picture, 1 + sharpen, cv2.GaussianBlur(picture, (0, 0), 1.3), -sharpen, 0)
    return picture


def compressed(picture: Array, quality: int) -> Array:
    packed = cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB))
