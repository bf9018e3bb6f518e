"""A one-bit display: each pixel is ink or ground, and tone is dither."""

import math

import numpy as np

from ..canvas import Canvas, Mask, Point, grown, rows_of, shifted

INK, GROUND = 1, 2
LOGICAL_PIXELS = 4
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16

TWINKLES = (
    "#",
    """
    .#.
    ###
    .#.
    """,
    """
    ...#...
    ...#...
    ..###..
    ###.###
    ..###..
    ...#...
    ...#...
    """,
)


def swing(frame: float, frames: int) -> float:
    """From 0 to 1 to -1 and back, once in a loop of `frames`."""
    return round(math.sin(frame / frames * math.tau), 6)


class Lcd(Canvas):
    PALETTE = ("1b2618", "b9c6a0")

    def ink(self, mask: Mask) -> None:
        self.fill(mask, INK)

    def blank(self, mask: Mask) -> None:
        self.fill(mask, GROUND)

    def shade(self, mask: Mask, darkness: float) -> None:
        self.ink(mask & (BAYER[self.y % 4, self.x % 4] < darkness))

    def solid(self, mask: Mask) -> None:
        """A dark shape, parted from whatever is behind it by a light edge."""
        self.blank(grown(mask))
        self.ink(mask)

    def hollow(self, mask: Mask, relief: int = 0) -> None:
        """A light shape in an outline, shaded `relief` deep away from the light."""
        self.ink(grown(mask))
        self.blank(mask)
        self.shade(mask & ~shifted(mask, -relief, -relief), 0.5)

    def halo(self, pixels: int = 1) -> None:
        self.blank(grown(self.drawn(), pixels) & ~self.drawn())

    def stamp(self, art: str, left: float, top: float) -> None:
        self.paste(sprite(art), left, top)

    def twinkle(self, centre: Point, age: int) -> None:
        art = TWINKLES[(0, 1, 2, 1)[age % 4]]
        reach = len(rows_of(art.rstrip())) // 2
        self.stamp(art, round(centre[0]) - reach, round(centre[1]) - reach)


def sprite(art: str) -> Lcd:
    """In `art`, `#` is ink, `o` is ground, and anything else is clear."""
    rows = rows_of(art)
    lcd = Lcd(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        lcd.pixels[y, : len(row)] = [{"#": INK, "o": GROUND}.get(dot, 0) for dot in row]
    return lcd
