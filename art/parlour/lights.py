"""The pool of light and the sunburst behind a show."""

import numpy as np
from PIL import Image

from art.parlour.dice import Array
from art.parlour.paint import channels
from art.parlour.tables import layer, step
from art.sheets import Sheet

RAYS = 12


def _polar_grid(side: int) -> tuple[Array, Array]:
    x, y = np.meshgrid(np.linspace(-1, 1, side), np.linspace(-1, 1, side))
    return np.hypot(x, y), np.arctan2(y, x)


def _light(colour: str, alpha: Array) -> Image.Image:
    # One colour throughout, even where clear, so that filtering adds no dark fringe.
    return layer(np.full((*alpha.shape, 3), channels(colour), dtype=float), alpha)


def glow(_frame: int) -> Image.Image:
    radius, _ = _polar_grid(256)
    return _light("#ffd48c", 0.85 * (1 - step(radius, 0, 1)) ** 1.5)


def rays(_frame: int) -> Image.Image:
    radius, angle = _polar_grid(512)
    pitch = 2 * np.pi / RAYS
    off_axis = abs(angle % pitch - pitch / 2)
    soft = 0.004 + 0.012 * radius
    broad = step((pitch * 0.2 - off_axis) * radius / soft, -1, 1) * (1 - step(radius, 0.1, 0.99))
    fine = step((off_axis - pitch * 0.44) * radius / soft, -1, 1) * (1 - step(radius, 0.1, 0.8))
    hub = 1 - step(radius, 0.02, 0.4)
    alpha = 0.8 * (1 - (1 - broad) * (1 - 0.7 * fine) * (1 - hub))
    return _light("#ffe2a0", np.round(alpha * 85) / 85)


SHEETS = [
    Sheet("prop_glow", (256, 256), glow, colours=None),
    Sheet("prop_rays", (512, 512), rays, colours=None),
]
