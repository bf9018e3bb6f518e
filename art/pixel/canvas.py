"""A grid of palette indices, and hard-edged shapes to fill on it."""

import math
from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from textwrap import dedent
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Mask = NDArray[np.bool_]
Point = tuple[float, float]

CLEAR = 0

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def rows_of(art: str) -> list[str]:
    return dedent(art).strip("\n").splitlines()


def shifted(mask: Mask, right: int, down: int) -> Mask:
    reach = max(abs(right), abs(down))
    height, width = mask.shape
    top, left = reach - down, reach - right
    return np.pad(mask, reach)[top : top + height, left : left + width]


def grown(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
        mask = mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def polar(centre: Point, radius: float, turns: float) -> Point:
    """Clockwise from straight up."""
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def scatter(index: int) -> Point:
    """The `index`th of an even but unpatterned spread over the unit square."""
    return (index * 0.7548777 + 0.5) % 1, (index * 0.5698403 + 0.5) % 1


class Canvas:
    PALETTE: ClassVar[Sequence[str]]
    """Colours 1 and up, as hex. Colour 0 is `CLEAR`."""

    def __init__(self, width: int, height: int, colour: int = CLEAR) -> None:
        self.pixels: NDArray[np.uint8] = np.full((height, width), colour, np.uint8)
        self.y, self.x = np.indices((height, width))

    def image(self) -> Image.Image:
        opaque = [[*bytes.fromhex(colour), 255] for colour in self.PALETTE]
        return Image.fromarray(np.array([[0, 0, 0, 0], *opaque], np.uint8)[self.pixels])

    def drawn(self) -> Mask:
        return np.asarray(self.pixels != CLEAR)

    def fill(self, mask: Mask, colour: int) -> None:
        self.pixels[mask] = colour

    def paste(self, other: "Canvas", left: float, top: float) -> None:
        y, x = np.nonzero(other.pixels)
        to_x, to_y = x + round(left), y + round(top)
        height, width = self.pixels.shape
        inside = (to_x >= 0) & (to_x < width) & (to_y >= 0) & (to_y < height)
        self.pixels[to_y[inside], to_x[inside]] = other.pixels[y[inside], x[inside]]

    def mirrored(self) -> Self:
        twin = copy(self)
        twin.pixels = self.pixels[:, ::-1].copy()
        return twin

    def ellipse(self, centre: Point, across: float, down: float, turns: float = 0) -> Mask:
        x, y = self.x - centre[0], self.y - centre[1]
        cos, sin = math.cos(turns * math.tau), math.sin(turns * math.tau)
        along, athwart = x * cos + y * sin, y * cos - x * sin
        return np.asarray((along / across) ** 2 + (athwart / down) ** 2 <= 1)

    def disc(self, centre: Point, radius: float) -> Mask:
        return np.asarray(np.hypot(self.x - centre[0], self.y - centre[1]) <= radius)

    def box(
        self, left: float, top: float, right: float, bottom: float, rounding: float = 0
    ) -> Mask:
        """All four edges are inside the box."""
        x = self.x - np.clip(self.x, left + rounding, right - rounding)
        y = self.y - np.clip(self.y, top + rounding, bottom - rounding)
        return np.asarray(np.hypot(x, y) <= rounding + 0.4)

    def inset(self, margin: float, rounding: float = 0) -> Mask:
        height, width = self.pixels.shape
        return self.box(margin, margin, width - 1 - margin, height - 1 - margin, rounding)

    def polygon(self, *corners: Point) -> Mask:
        inside = np.zeros(self.pixels.shape, np.bool_)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((self.y < y0) != (self.y < y1)) & (self.x < crossing)
        return inside

    def star(
        self, centre: Point, outer: float, inner: float, points: int, turns: float = 0
    ) -> Mask:
        radii = [outer, inner] * points
        return self.polygon(
            *(polar(centre, r, turns + n / len(radii)) for n, r in enumerate(radii))
        )

    def line(self, *points: Point, radius: float = 0) -> Mask:
        mask = np.zeros(self.pixels.shape, np.bool_)
        for start, end in pairwise(np.round(points)):
            steps = int(np.max(np.abs(end - start))) + 1
            for x, y in np.floor(np.linspace(start, end, steps) + 0.5):
                mask |= self.disc((x, y), radius)
        return mask
