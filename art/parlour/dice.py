"""An ivory die, ray-marched so that it shows its real faces at any angle."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art.parlour.paint import channels
from art.parlour.svg import embedded, place
from art.sheets import Sheet

Array = NDArray[np.float64]

# Lengths are in sides of the die. In view space x is right, y is down and z is towards the eye.
FRAME = 1 / 0.6
CORNER = 0.16
PIP_SPACING = 0.225
CAMERA_TILT = 15
LAMP = np.array([-0.38, -0.56, 0.74])
GLINT = np.array([-0.40, -0.56, 0.725])

# Each face's axis and side; opposite faces sum to 7.
FACES = {1: (2, 1), 6: (2, -1), 2: (1, 1), 5: (1, -1), 3: (0, 1), 4: (0, -1)}
CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = {
    1: [(0, 0)],
    2: CORNERS[:2],
    3: [*CORNERS[:2], (0, 0)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: [*CORNERS, (-1, 0), (1, 0)],
}
# The turn about x, then y, that brings each face to the top.
FACE_UP = {1: (0, 0), 6: (180, 0), 2: (90, 0), 5: (-90, 0), 3: (0, -90), 4: (0, 90)}

IVORY = {-0.5: "#97805c", 0.1: "#c4ab80", 0.5: "#e4d3ae", 0.85: "#fbf3df", 1.0: "#fffef9"}
BLACK_PIP = {0.0: "#080d14", 0.75: "#16222e", 1.0: "#40566b"}
RED_PIP = {0.0: "#8f1c1e", 0.7: "#dc3a34", 1.0: "#ff7462"}


def rotation(axis: tuple[float, float, float], degrees: float) -> Array:
    cross = np.cross(np.eye(3), np.array(axis) / math.hypot(*axis))
    angle = math.radians(degrees)
    matrix: Array = np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    return matrix


def pose(face: int, unrest: float = 0) -> Array:
    """The die's orientation with `unrest`, from 1 down to 0, of its throw still to go."""
    about_x, about_y = FACE_UP[face]
    face_up = rotation((0, 1, 0), about_y) @ rotation((1, 0, 0), about_x)
    if face == 5:
        # A red pip on the front side would read as a skunk.
        face_up = rotation((0, 0, 1), 90) @ face_up
    # Tips a little past the face and rocks back on the last frames.
    to_go = 1.16 * unrest**1.7 - 0.16 * unrest**0.8
    roll = rotation((1, 0.55 if face % 2 else -0.55, 0), (440 + 12 * face) * to_go)
    spin = rotation((0, 0, 1), (110 if face % 3 else -110) * unrest**2)
    return rotation((1, 0, 0), CAMERA_TILT) @ spin @ roll @ face_up


def ramp(light: Array, stops: dict[float, str]) -> Array:
    colours = np.array([channels(colour) for colour in stops.values()])
    return np.stack([np.interp(light, list(stops), column) for column in colours.T], axis=-1)


def from_core(points: Array) -> Array:
    """The die is every point within CORNER of a smaller, sharp cube."""
    return points - np.clip(points, CORNER - 0.5, 0.5 - CORNER)


def march(orientation: Array, pixels: int) -> tuple[NDArray[np.intp], Array]:
    """The pixels whose rays hit the die, and where they hit in the die's own space."""
    across = ((np.arange(pixels) + 0.5) / pixels - 0.5) * FRAME
    x, y = np.meshgrid(across, across)
    points = np.stack([x.ravel(), y.ravel(), np.full(x.size, 0.8)], axis=-1) @ orientation
    hit = np.zeros(x.size, dtype=bool)
    flying = np.arange(x.size)
    for _ in range(80):
        gap = np.linalg.norm(from_core(points[flying]), axis=-1) - CORNER
        points[flying] -= gap[:, None] * orientation[2]
        hit[flying[gap < 5e-4]] = True
        flying = flying[(gap >= 5e-4) & (gap < 0.9)]
    return np.flatnonzero(hit), points[hit]


def shade(points: Array, orientation: Array) -> Array:
    normals = from_core(points)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    lamp = LAMP @ orientation
    colours = ramp(normals @ lamp - 0.06 + 0.17 * points @ lamp, IVORY)
    colours[normals @ (GLINT @ orientation) > 0.975] = 255
    for face, (axis, side) in FACES.items():
        on_face = np.flatnonzero(points[:, axis] * side > 0.49)
        radius = 0.135 if face == 1 else 0.088
        for u, v in PIPS[face]:
            centre = np.insert(np.array([u, v]) * PIP_SPACING, axis, side * 0.5)
            offsets = (points[on_face] - centre) / radius
            distance = np.linalg.norm(offsets, axis=-1)
            hollow = normals[on_face] - offsets * 0.8
            light = hollow @ lamp / np.linalg.norm(hollow, axis=-1)
            lip, pip = distance < 1.14, distance < 1
            colours[on_face[lip]] = ramp(light[lip] + 0.1, IVORY)
            colours[on_face[pip]] = ramp(light[pip], RED_PIP if face == 1 else BLACK_PIP)
    return colours


@cache
def render(face: int, size: int, unrest: float = 0) -> Image.Image:
    pixels = size * 3
    orientation = pose(face, unrest)
    hits, points = march(orientation, pixels)
    canvas = np.zeros((pixels * pixels, 4), dtype=np.uint8)
    canvas[hits, :3] = shade(points, orientation)
    canvas[hits, 3] = 255
    return Image.fromarray(canvas.reshape(pixels, pixels, 4)).reduce(3)


def die(face: int, x: float, y: float, side: float, turn: float, unrest: float = 0) -> str:
    """A die as part of a drawing."""
    return place(embedded(render(face, 400, unrest), side * FRAME), x, y, turn)


def shadow(_frame: int) -> Image.Image:
    x, y = np.meshgrid(np.linspace(-1, 1, 256), np.linspace(-1, 1, 128))
    opacity = 0.6 * np.exp(-((np.hypot(x, y * 1.25) / 0.74) ** 6))
    image = Image.new("RGBA", (256, 128))
    image.putalpha(Image.fromarray((255 * opacity).astype(np.uint8)))
    return image


SHEETS = [
    Sheet("die", (400, 400), lambda frame: render(frame + 1, 400), frames=6, colours=128),
    Sheet("shadow", (256, 128), shadow, colours=None),
]
