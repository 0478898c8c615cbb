"""Draws a stage with OpenGL: two lamps, soft shadows and glare. Mesa does it on the CPU, with no screen."""

from typing import NamedTuple

import cv2
import moderngl
import numpy as np
from numpy.random import Generator

from photo.camera import Camera
from photo.paint import noise
from photo.staging import Stage
from referee.vision.photos import Array

_VERTEX = """#version 330
uniform mat4 view;
in vec3 position, normal, colour; in vec2 place, surface;
out vec3 p, n, paint; out vec2 uv, finish;
void main() { p = position; n = normal; paint = colour; uv = place; finish = surface; gl_Position = view * vec4(p, 1); }
"""
_DEPTH_VERTEX = (
    "#version 330\nuniform mat4 view; in vec3 position;void main() { gl_Position = view * vec4(position, 1); }"
)
_FRAGMENT = """#version 330
uniform sampler2D picture, floor_light; uniform sampler2DShadow depths;
uniform mat4 lamp_view; uniform vec3 eye, lamp, second, lamp_colour, second_colour, ambient;
uniform float softness, polish, glare, skyward;
in vec3 p, n, paint; in vec2 uv, finish; out vec4 pixel;
void main() {
    vec3 base = finish.x > 0.5 ? texture(picture, uv).rgb : paint;
    vec3 light = texture(floor_light, p.xy / 24 + 0.5).rgb;
    vec3 N = normalize(n), V = normalize(eye - p), L = normalize(lamp - p);
    vec3 s = (lamp_view * vec4(p + N * (0.03 + softness * 14), 1)).xyz * 0.5 + 0.5;
    vec3 a = vec3(1, 0.4, 0) * softness, b = vec3(-0.4, 1, 0) * softness;
    float lit = 0.25 * light.g
        * (texture(depths, s + a) + texture(depths, s - a) + texture(depths, s + b) + texture(depths, s - b));
    float open = mix(light.r, 1, clamp(p.z * 3, 0, 1));
    vec3 diffuse = ambient * open * (1 - skyward + skyward * N.z) + lamp_colour * lit * max(dot(N, L), 0)
        + second_colour * open * max(dot(N, second), 0);
    float mirror = pow(max(dot(N, normalize(L + V)), 0), polish) * lit * glare * (0.5 + light.b);
    float sheen = 0.02 + 0.25 * pow(1 - abs(dot(N, V)), 3)
        + 0.3 * pow(max(dot(N, normalize(second + V)), 0), 40) * second_colour.g;
    pixel = vec4(sqrt(0.5 * (base * base * diffuse + finish.y * (lamp_colour * mirror + ambient * sheen))), 1);
}
"""


class Lights(NamedTuple):
    lamp: Array
    """Where it hangs."""
    second: Array
    """The direction of a window or another lamp."""
    lamp_colour: Array
    second_colour: Array
    ambient: Array


def lights(chance: Generator) -> Lights:
    def direction(lowest: float) -> Array:
        up, side = np.radians(chance.uniform(lowest, 88)), chance.uniform(0, 2 * np.pi)
        return np.array([np.cos(up) * np.cos(side), np.cos(up) * np.sin(side), np.sin(up)])

    def colour(strength: float) -> Array:
        return np.asarray(np.exp(chance.normal(0.03, 0.14) * np.array([1, 0, -1.3])) * strength)

    lamp, second, ambient = chance.dirichlet((2.5, 1.2, 2)) * 0.9 + (0, 0, 0.09)
    hung = direction(28) * chance.uniform(16, 50)
    return Lights(hung, direction(15), colour(lamp * 1.2), colour(second * 1.3), colour(ambient))


class Rasteriser:
    def __init__(self) -> None:
        self.gl = moderngl.create_context(standalone=True, backend="egl")
        self.gl.gc_mode = "auto"
        self.gl.enable(moderngl.DEPTH_TEST)
        self.shade = self.gl.program(_VERTEX, _FRAGMENT)
        self.measure = self.gl.program(_DEPTH_VERTEX)
        self.depths = self.gl.depth_texture((1024, 1024))
        self.shadows = self.gl.framebuffer(depth_attachment=self.depths)

    def draw(self, stage: Stage, textures: list[Array], camera: Camera, lit: Lights, chance: Generator) -> Array:
        """Light as it reaches the sensor: the square root of half of it, in bytes. `textures` go by their number."""
        corners = np.concatenate(stage.parts)
        lamp_view = _lamp_view(lit.lamp)
        self.shadows.use()
        self.shadows.clear()
        self.measure["view"].write(_columns(lamp_view))
        casters = self.gl.buffer(np.concatenate(stage.parts[:-2])[:, :3].tobytes())
        self.gl.vertex_array(self.measure, [(casters, "3f", "position")]).render()

        # Drawn large and then shrunk, which smooths the edges.
        size = (camera.size[0] * 4 // 3, camera.size[1] * 4 // 3)
        frame = self.gl.simple_framebuffer(size)
        frame.use()
        frame.clear(0.2, 0.2, 0.2)
        self.shade["view"].write(_columns(_view(camera)))
        self.shade["lamp_view"].write(_columns(lamp_view))
        finish = {"softness": chance.uniform(0.0004, 0.0028), "polish": 2 ** chance.uniform(4, 8.5)}
        values = (
            lit._asdict()
            | finish
            | {"eye": camera.eye, "glare": chance.uniform(0.2, 2.2), "skyward": chance.uniform(0.15, 0.55)}
        )
        for name, value in (values | {"picture": 0, "floor_light": 1, "depths": 2}).items():
            self.shade[name].value = np.asarray(value).tolist()
        floor = self.gl.texture((512, 512), 3, _floor_light(stage, chance).tobytes())
        floor.use(1)
        self.depths.use(2)
        # A surface's texture is its first corner's, and tiles' sides share their call with the pieces.
        numbers = corners[::3, 11].repeat(3)
        for number, picture in enumerate([np.zeros((1, 1, 3), np.uint8), *textures]):
            texture = self.gl.texture(picture.shape[1::-1], 3, picture.tobytes())
            texture.use(0)
            if (numbers == number).any():
                layout = (self.gl.buffer(corners[numbers == number].tobytes()), "3f 3f 3f 2f 2f")
                self.gl.vertex_array(
                    self.shade, [(*layout, "position", "normal", "colour", "place", "surface")]
                ).render()
        pixels = np.frombuffer(frame.read(components=4), np.uint8).reshape(size[1], size[0], 4)
        return cv2.cvtColor(cv2.resize(pixels, camera.size, interpolation=cv2.INTER_LINEAR), cv2.COLOR_RGBA2RGB)


def _columns(matrix: Array) -> bytes:
    return matrix.T.astype(np.float32).tobytes()


def _view(camera: Camera) -> Array:
    across, down, depth = camera.matrix
    x, y = ((2 * row + depth) / size - depth for row, size in zip((across, down), camera.size, strict=True))
    return np.array([x, y, depth * 1.02 - (0, 0, 0, 4), depth])


def _lamp_view(lamp: Array) -> Array:
    forward = -lamp / np.linalg.norm(lamp)
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right)
    view = np.eye(4)
    view[:3, :3] = right / 10, np.cross(forward, right) / 10, forward / 60
    return view


def _floor_light(stage: Stage, chance: Generator) -> Array:
    """Seen from above: how open each spot is to the sky, the shadows of people, and the grain that breaks up glare."""
    shape, scale = (512, 512), 512 / 24
    taken = np.zeros(shape, np.uint8)
    for x, y, radius in stage.discs:
        cv2.circle(
            taken,
            (int((x + 12) * scale * 16 - 8), int((y + 12) * scale * 16 - 8)),
            int(radius * scale * 16),
            255,
            -1,
            shift=4,
        )
    sky = 1 - cv2.GaussianBlur(taken, (0, 0), 1.8) / 255 * chance.uniform(0.2, 0.8)
    people = noise(chance, shape, 130, 2) * chance.choice([0.2, 0.5, 2, 8]) + chance.uniform(0.8, 2.5)
    layers = [
        sky,
        np.clip(people, chance.uniform(0, 0.5), 1),
        noise(chance, shape, 2, 2) * chance.uniform(0, 0.15) + 0.5,
    ]
    return np.asarray(np.clip(np.dstack(layers) * 255, 0, 255), np.uint8)
