"""The props that shows scatter by the dozen. Each is drawn round the origin, in a box 100 wide."""

import random
from collections.abc import Callable

from art.parlour.effects import STINK, sparkle, star_outline
from art.parlour.paint import BLUE, CORAL, CREAM, GOLD, MINT, WHITE, Tones, mix, solid
from art.parlour.svg import (
    clipped,
    disc,
    drawn,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    rounded,
)
from art.sheets import Sheet

CHIPS = (GOLD, CORAL, MINT, BLUE)
LILAC = Tones("#ecd2ff", "#c493f0", "#9862cf", "#472470")
CURL = "M-12 7C-2 17 14 10 13 -2C12 -12 -2 -12 -2 -3Q-1 2 4 1"


def _lobe(x: float, y: float, radius: float, tones: Tones) -> str:
    body = disc(x - radius * 0.08, y - radius * 0.16, radius * 0.9, tones.light)
    body += disc(x + radius * 0.02, y - radius * 0.02, radius * 0.86, tones.base)
    return clipped(oval(x, y, radius, radius), disc(x, y, radius, tones.shade) + body)


def puff(variety: int) -> str:
    chance = random.Random(variety + 3)
    count = (7, 8, 6, 9)[variety]
    flat = (0.9, 0.78, 0.95, 0.84)[variety]
    lobes = []
    for index in range(count):
        radius = chance.uniform(17, 22) if index % 2 else chance.uniform(13, 17)
        x, y = polar(46 - radius - chance.uniform(0, 3), 360 * index / count + 31 * variety)
        lobes.append((x, y * flat, radius))
    behind = Tones(STINK.base, mix(STINK.base, STINK.shade, 0.55), "#5c9c3f", STINK.edge)
    # A soft edge lets a crowd of puffs merge into one cloud.
    picture = "".join(disc(x, y, r + 1.1, mix(STINK.edge, STINK.shade, 0.3)) for x, y, r in lobes)
    picture += disc(0, 0, 26, behind.base)
    for x, y, radius in sorted(lobes, key=lambda lobe: -lobe[0] - lobe[1]):
        picture += _lobe(x, y, radius, STINK.towards(behind, min(max((x + y + 24) / 50, 0), 1)))
    heart = [(*polar(12, 95 * index + 50 * variety, (-1, -1)), 16.5 - index) for index in range(4)]
    for colour, dx, dy, size in (
        (STINK.shade, 1, 2, 1),
        (STINK.light, -0.8, -1.2, 0.97),
        (mix(STINK.base, STINK.light, 0.25), 0.4, 0.6, 0.93),
    ):
        picture += "".join(disc(x + dx, y + dy, r * size, colour) for x, y, r in heart)
    picture += place(line(CURL, STINK.shade, 2.6), -1, -1, 85 * variety, 0.9)
    for angle, radius in ((45, 3.2), (57, 1.8), (228, 2.4)):
        x, y = polar(53, angle + 90 * variety)
        picture += disc(x, y, radius + 0.8, STINK.shade) + disc(x, y, radius, STINK.light)
    return picture


def chip_face(tones: Tones) -> str:
    """Of radius 46, with no outline."""
    spot = path(rounded(-8, -48, 16, 15, 2), WHITE)
    face = lit(oval(0, 0, 46, 46), mix(tones.base, tones.light, 0.4), tones.base, tones.shade)
    face += clipped(oval(0, 0, 46, 46), "".join(place(spot, turn=60 * i) for i in range(6)))
    face += "".join(disc(*polar(39, 30 + 60 * i), 2.4, tones.light) for i in range(6))
    face += disc(0.8, 1, 28, tones.light) + disc(-0.6, -0.8, 28, mix(tones.shade, tones.edge, 0.4))
    face += lit(oval(0, 0, 26, 26), WHITE, CREAM.base, CREAM.shade)
    return face + path(star_outline(16), tones.shade, stroke=tones.shade, stroke_width=3)


def chip(variety: int) -> str:
    tones = CHIPS[variety]
    gleam = line("M-41 -15Q-34 -35 -14 -41", WHITE, 2.5, opacity=0.7)
    return disc(0, 0, 48.5, tones.edge) + chip_face(tones) + gleam


def confetti(variety: int) -> str:
    tones = (CORAL, GOLD, MINT, BLUE, CREAM, LILAC)[variety]
    if variety == 2:
        coil = "M-36 30C-4 44 4 4 -12 2C-30 2 -12 -30 8 -8C22 6 44 -6 32 -34"
        return place(line(coil, tones.shade, 17), 2, 3) + line(coil, tones.base, 14)
    shapes = {
        0: "M-44 -18Q-4 -8 36 -32L45 14Q4 38 -38 28Z",
        1: star_outline(47, waist=0.52),
        3: "M-42 34Q-24 -6 4 -42Q20 -4 44 24Q0 22 -42 34Z",
        4: oval(0, 0, 36, 32),
        5: "M-46 8C-26 -46 4 4 26 -38L46 -14C24 42 -6 -10 -26 36Z",
    }
    return solid(shapes[variety], tones, 9, 0)


def spark(variety: int) -> str:
    halo = lit(oval(0, 0, 48, 48), "#ffd98ab0", "#ffbe4d38", "#ffbe4d00", centre=(0.5, 0.5), reach=0.5)
    if variety == 0:
        return halo + sparkle(0, 0, 49, GOLD.light) + sparkle(0, 0, 36) + disc(0, 0, 8, WHITE)
    if variety == 1:
        rim = line(star_outline(38), GOLD.shade, 9)
        return halo + rim + solid(star_outline(40), GOLD, 6, 0) + sparkle(-5, -5, 14)
    cross = place(sparkle(0, 0, 36, GOLD.base), turn=45)
    return halo + cross + sparkle(0, 0, 49) + disc(0, 0, 10, WHITE)


def _varieties(slot: str, width: int, draw: Callable[[int], str], count: int) -> Sheet:
    return drawn(slot, (100, 100), width, lambda i: place(draw(i), 50, 50), frames=count, colours=96)


SHEETS = [
    _varieties("prop_cloud", 300, puff, 4),
    _varieties("prop_chip", 80, chip, 4),
    _varieties("prop_confetti", 36, confetti, 6),
    _varieties("prop_spark", 72, spark, 3),
]
