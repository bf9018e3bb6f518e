"""Dicegame's table: a felt tray in a stitched leather rail, with a cup and chips to hand."""

from functools import partial

import numpy as np
from PIL import Image

from art.parlour.dice import ramp
from art.parlour.paint import BLUE, CREAM, GOLD, MINT, RED_FELT, Tones, ground_shadow, solid
from art.parlour.particles import chip_face
from art.parlour.svg import (
    both_sides,
    clipped,
    disc,
    line,
    lit,
    oval,
    path,
    place,
    rasterise,
    rounded,
    stretch,
)
from art.parlour.tables import DENSITY, Slab, cut, felt, step, underside, walnut
from art.sheets import Sheet

LEATHER = Tones("#a8663a", "#6d371d", "#452010", "#1f0d07")
LEATHER_SHADES = {0.0: LEATHER.edge, 0.3: LEATHER.shade, 0.6: LEATHER.base, 1.0: LEATHER.light}
THREAD = "#e8c48c"
GILT = "#d99a55"


def _padded(slab: Slab, rim: float) -> Image.Image:
    _, y = slab.grid()
    depth = slab.depth()
    slope = np.clip(1 - 2 * depth / rim, -1, 1)
    facing = slope * slab.lamp_side()
    light = 0.66 - 0.12 * y / slab.height + 0.24 * facing - 0.3 * slope**4
    light += 0.22 * np.exp(-(((facing - 0.42) / 0.2) ** 2)) * step(abs(slab.lamp_side()), 0.2, 0.9)
    image = underside(slab)
    image.alpha_composite(cut(ramp(np.round(light * 18) / 18, LEATHER_SHADES), depth))
    image.alpha_composite(cut(walnut(np.full_like(y, 0.04)), depth - rim + 1))
    image.alpha_composite(cut(felt(slab, rim, RED_FELT), depth - rim))
    return image


def _contour(slab: Slab, depth: float) -> str:
    x, y = slab.width / 2 - slab.inset - depth, slab.height / 2 - slab.inset - depth
    return rounded(-x, -y, 2 * x, 2 * y - slab.thickness, slab.radius - depth)


def _trim(slab: Slab, rim: float) -> str:
    """The stitches, the brass bead round the felt and a brass cap on each corner."""
    size = rim / 20
    picture = ""
    for depth in (0.24, 0.72) if size >= 1 else (0.45,):
        seam = _contour(slab, rim * depth)
        picture += line(seam, LEATHER.shade, 1.8)
        picture += line(seam, THREAD, 1, stroke_dasharray="4 4" if size >= 1 else "3 3")
    picture += line(_contour(slab, rim - 1), GOLD.edge, 3 * size)
    picture += line(_contour(slab, rim - 1.2), "#e0a64e", 1.4 * size)
    radius, inner = slab.radius + 0.5, slab.radius - rim
    middle = (radius + inner) / 2
    k, tab = 0.552, 9 * size
    cap = f"M{-tab} {-radius}L0 {-radius}C{radius * k} {-radius} {radius} {-radius * k} {radius} 0"
    cap += f"L{radius} {tab}Q{middle} {tab * 0.8} {middle} {tab * 2}"
    cap += f"Q{middle} {tab * 0.8} {inner} {tab}L{inner} 0"
    cap += f"C{inner} {-inner * k} {inner * k} {-inner} 0 {-inner}L{-tab} {-inner}"
    cap += f"Q{-tab * 0.8} {-middle} {-tab * 2} {-middle}Q{-tab * 0.8} {-middle} {-tab} {-radius}Z"
    brass = line(cap, "#3a1c08", 2) + lit(cap, "#f7d98c", "#d9a04a", "#9c6222", centre=(0.5, 0.2))
    groove = f"M7 {-middle + 0.5}C{middle * 0.6} {-middle * 0.92} {middle * 0.92} {-middle * 0.6}"
    brass += line(f"{groove} {middle - 0.5} -7", GOLD.edge, size, opacity=0.6)
    for x, y in ((-2, -middle), (middle, 2)):
        brass += disc(x, y, 3 * size, GOLD.edge) + disc(x - 0.3, y - 0.4, 2 * size, GOLD.light)
    x, y = (side / 2 - slab.inset - slab.radius for side in (slab.width, slab.height))
    return picture + both_sides(
        place(brass, x, -y) + place(stretch(brass, 1, -1), x, y - slab.thickness)
    )


def _crest() -> str:
    """Gilt scrollwork printed on the felt, either side of a die."""
    scroll = "M20 0C36 -14 52 -8 64 0C78 9 96 8 98 -1C99 -9 87 -10 87 -3M20 0C34 12 50 12 52 5"
    flourish = line(scroll + "M106 0L168 0", GILT, 1.3) + disc(175, 0, 2, GILT)
    for x, y, turn in ((44, -7, -28), (64, 0, -30), (70, 4, 48)):
        flourish += place(path("M0 0Q7 -5 15 0Q7 5 0 0Z", GILT), x, y, turn)
    die = line(rounded(-10, -10, 20, 20, 4), GILT, 1.5)
    die += "".join(disc(x, y, 1.8, GILT) for x, y in ((-5, -5), (5, -5), (0, 0), (-5, 5), (5, 5)))
    return both_sides(flourish) + place(die, turn=45)


def _cup() -> str:
    body = "M-31 -62L-25 0C-22 15 22 15 25 0L31 -62Z"
    marks = line("M-19 -50L-16 4", LEATHER.light, 5, opacity=0.6)
    for y in (-47, -5):
        band = f"M-33 {y - 3}C-24 {y + 14} 24 {y + 14} 33 {y - 3}"
        marks += line(band, LEATHER.edge, 7) + line(band, THREAD, 1, stroke_dasharray="2.5 3")
    marks += solid("M0 -29L8 -18L0 -7L-8 -18Z", GOLD, 2, 0.8)
    hide = Tones("#d08c52", "#9c5a2e", "#6d371d", LEATHER.edge)
    mouth = oval(0, -62, 26.5, 12)
    lining = path(mouth, RED_FELT.base) + path(oval(-7, -57, 27, 14), RED_FELT.edge)
    lip = solid(oval(0, -62, 32, 16), hide._replace(base=hide.light, light=THREAD), 2, 1.2)
    cup = solid(body, hide, 8, 1.2, marks) + lip + line(mouth, LEATHER.edge, 1.6)
    return ground_shadow(10, 5, 36, 14, 0.6) + cup + clipped(mouth, lining)


def _stack(tones: Tones, count: int) -> str:
    picture = ground_shadow(5, 5, 21, 11, 0.55)
    side = "M-18 0L-18 4.5C-17 19 17 19 18 4.5L18 0Z"
    for index in range(count):
        spots = "".join(
            f"M{x + index * 5 % 12} 0L{x + index * 5 % 12} 20" for x in range(-24, 24, 12)
        )
        marks = line(spots, CREAM.base, 4) + line("M17 0L17 20", tones.edge, 12, opacity=0.35)
        edge = line(side, tones.edge, 1.4) + path(side, tones.shade) + clipped(side, marks)
        top = path(oval(0, 0, 18.6, 11.6), tones.edge) + stretch(chip_face(tones), 0.39, 0.24)
        picture += place(edge + top, (0, 1, -0.5, 0.5)[index % 4], -4.5 * index)
    return picture


def tray(width: int, height: int, _frame: int) -> Image.Image:
    tall = width < 400
    slab = Slab(width, height, 8, 34, 6) if tall else Slab(width, height, 16, 56, 10)
    rim = 12 if tall else 22
    picture = _trim(slab, rim)
    if tall:
        picture += place(_crest(), -30, -65, scale=0.36) + place(_cup(), -113, 64, scale=0.34)
        stacks = [(GOLD, 3, 111, -63), (BLUE, 2, 114, -52)]
    else:
        picture += place(_crest(), 0, -139) + place(_cup(), -256, 137, scale=0.8)
        stacks = [(MINT, 6, 263, 84), (GOLD, 3, 259, 110), (BLUE, 1, 259, 136)]
    for tones, count, x, y in stacks:
        picture += place(_stack(tones, count), x, y, scale=0.42 if tall else 1)
    image = _padded(slab, rim)
    image.alpha_composite(
        rasterise(place(picture, width / 2, height / 2), (width, height), image.size)
    )
    return image


SHEETS = [
    Sheet(slot, (width * DENSITY, height * DENSITY), partial(tray, width, height), colours=128)
    for slot, width, height in (
        ("dicegame_table_wide", 640, 410),
        ("dicegame_table_tall", 290, 194),
    )
]
