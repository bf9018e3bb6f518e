"""The props that shows scatter by the dozen. Each is drawn round the origin, in a box 100 wide."""

from collections.abc import Callable

from art.parlour.effects import STINK, Puff, sparkle, star_outline
from art.parlour.paint import BLUE, CORAL, CREAM, GOLD, MINT, WHITE, Tones, mix, solid
from art.parlour.svg import (
    blurred,
    clipped,
    disc,
    drawn,
    faded,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    rounded,
    stretch,
)
from art.sheets import Sheet

CHIPS = (GOLD, CORAL, MINT, BLUE)
LILAC = Tones("#ecd2ff", "#c493f0", "#9862cf", "#472470")
CURL = "M-12 7C-2 17 14 10 13 -2C12 -12 -2 -12 -2 -3Q-1 2 4 1"
# The lobes of each puff, from back to front. The last takes the curl.
PUFFS: tuple[tuple[Puff, ...], ...] = (
    ((-9, -19, 21), (17, -15, 15), (33, 2, 12), (-31, 0, 14), (20, 15, 16), (-22, 17, 13),
     (-2, 20, 17), (-2, 0, 22)),
    ((12, -20, 20), (-14, -16, 14), (31, -2, 14), (-34, 12, 11), (-22, 2, 15), (-12, 21, 15),
     (14, 14, 22)),
    ((-17, -12, 23), (9, -24, 13), (23, -7, 17), (35, 10, 10), (-31, 13, 13), (16, 18, 16),
     (-8, 14, 21)),
    ((0, -25, 17), (-22, -11, 16), (-34, 7, 10), (-18, 18, 17), (7, 25, 13), (31, 13, 13),
     (16, -4, 23)),
)  # fmt: skip


def puff(variety: int) -> str:
    lobes = ((-1, 1, 29), *PUFFS[variety])

    def mass(colour: str, grow: float, shift: float = 0) -> str:
        return "".join(disc(x + shift * 0.5, y + shift, r + grow, colour) for x, y, r in lobes)

    # A hazy rim, where other props have an outline, lets a crowd of puffs merge into one cloud.
    picture = faded(blurred(mass(STINK.base, 0.5), 1.5), 0.7)
    fog = mix(STINK.shade, STINK.base, 0.15)
    picture += mass(fog, 0) + mass(STINK.light, -1.6, -1.4) + mass(STINK.base, -2.6, -0.6)
    for x, y, radius in lobes:
        glow = (f"{STINK.light}b0", f"{STINK.light}58", f"{STINK.light}00")
        picture += lit(oval(x, y, radius - 2, radius - 2), *glow, centre=(0.38, 0.32), reach=0.42)
    for index, (x, y, radius) in enumerate((lobes[1], lobes[-1])):
        curl = stretch(line(CURL, fog, 2.2, opacity=0.85), -1 if (index + variety) % 2 else 1)
        picture += place(curl, x, y, 20 * variety - 30, radius / (26 if index else 40))
    for angle, radius in ((50, 3.4), (62, 1.8), (232, 2.4)):
        picture += disc(*polar(50, angle + 90 * variety), radius, STINK.base, opacity=0.8)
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
    halo = lit(
        oval(0, 0, 48, 48), "#ffd98ab0", "#ffbe4d38", "#ffbe4d00", centre=(0.5, 0.5), reach=0.5
    )
    if variety == 0:
        return halo + sparkle(0, 0, 49, GOLD.light) + sparkle(0, 0, 36) + disc(0, 0, 8, WHITE)
    if variety == 1:
        rim = line(star_outline(38), GOLD.shade, 9)
        return halo + rim + solid(star_outline(40), GOLD, 6, 0) + sparkle(-5, -5, 14)
    cross = place(sparkle(0, 0, 36, GOLD.base), turn=45)
    return halo + cross + sparkle(0, 0, 49) + disc(0, 0, 10, WHITE)


def _varieties(slot: str, width: int, draw: Callable[[int], str], count: int) -> Sheet:
    return drawn(
        slot, (100, 100), width, lambda i: place(draw(i), 50, 50), frames=count, colours=96
    )


SHEETS = [
    _varieties("prop_cloud", 300, puff, 4),
    _varieties("prop_chip", 80, chip, 4),
    _varieties("prop_confetti", 36, confetti, 6),
    _varieties("prop_spark", 72, spark, 3),
]
