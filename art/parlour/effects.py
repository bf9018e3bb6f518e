"""Clouds, stars, coins and other things that fly about."""

import random

from art.motion import overshoot, progress
from art.parlour.paint import GOLD, WHITE, Tones, mix, solid
from art.parlour.svg import clipped, disc, ellipse, line, oval, path, place, polar, polygon

STINK = Tones("#e2f78f", "#aadb55", "#72b043", "#2f6428")
SMOKE = Tones(WHITE, "#dfe0ea", "#aaaec6", "#565b7c")

Puff = tuple[float, float, float]


def star_outline(radius: float, points: int = 5, waist: float = 0.5) -> str:
    return polygon(
        polar(radius * (waist if corner % 2 else 1), corner * 180 / points)
        for corner in range(2 * points)
    )


def star(radius: float, tones: Tones = GOLD) -> str:
    return solid(star_outline(radius), tones, radius * 0.16, radius * 0.09)


def sparkle(x: float, y: float, radius: float, colour: str = WHITE) -> str:
    shape = path("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", colour)
    return place(shape, x, y, scale=radius / 10)


def _billow(puffs: list[Puff], tones: Tones) -> str:
    """Shades a few puffs as one shape, with a curl in the last if it is large."""
    layers = ((tones.shade, 0, 1), (tones.light, -0.1, 0.85), (tones.base, -0.03, 0.83))
    body = "".join(
        disc(x + shift * radius * 0.7, y + shift * radius * 1.3, radius * size, colour)
        for colour, shift, size in layers
        for x, y, radius in puffs
    )
    x, y, radius = puffs[-1]
    curl = line("M-12 7C-2 17 14 10 13 -2C12 -12 -2 -12 -2 -3Q-1 2 4 1", tones.shade, 2.8)
    return body + (place(curl, x, y, scale=radius / 32) if 21 < radius < 40 else "")


def cloud(puffs: list[Puff], tones: Tones, edge: float = 2) -> str:
    """Billows of three puffs each, from back to front, inside one outline."""
    outline = "".join(disc(x, y, radius + edge, tones.edge) for x, y, radius in puffs if radius > 1)
    return outline + "".join(_billow(puffs[i : i + 3], tones) for i in range(0, len(puffs), 3))


def spotlight(frame: int, tones: Tones, radius: float = 128) -> str:
    """The sunburst that opens behind a show and lifts it off the dark veil."""
    rays = "".join(
        path(polygon([(0, 0), polar(200, angle), polar(200, angle + 15)]), tones.light)
        for angle in range(8, 368, 30)
    )
    face = oval(0, 0, radius - 5, radius - 5)
    burst = disc(0, 0, radius, mix(tones.light, WHITE, 0.45))
    burst += clipped(face, path(face, mix(tones.base, tones.light, 0.4)) + rays)
    return place(burst, 150, 150, scale=overshoot(progress(frame, -1, 4)))


def scatter(seed: int, count: int, near: float, far: float) -> list[tuple[float, float, float]]:
    """Points spread evenly around the origin, each with a random number from 0 to 1."""
    chance = random.Random(seed)
    return [
        (
            *polar(near + (far - near) * (index * 0.618 % 1), 360 * (index + 0.4) / count),
            chance.random(),
        )
        for index in range(count)
    ]


def flat_shadow(x: float, y: float, rx: float) -> str:
    return ellipse(x, y, rx, rx * 0.13 + 1, "#04080c", opacity=0.35)
