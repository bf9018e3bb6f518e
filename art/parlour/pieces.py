"""Beans and stones. Each is drawn around the origin, in a box 100 wide."""

import math
import random

from art.parlour.paint import BLUE, CORAL, CREAM, GOLD, MINT, WHITE, Tones, mix
from art.parlour.svg import (
    Point,
    blurred,
    clipped,
    disc,
    drawn,
    ellipse,
    line,
    lit,
    place,
    polygon,
    xy,
)

BEAN = (
    "M-41 2C-42 -16 -30 -28 -16 -27C-7 -26 -4 -23 2 -23C8 -23 12 -27 20 -26"
    "C34 -25 42 -13 41 1C40 20 22 29 0 29C-22 29 -40 20 -41 2Z"
)
BEANS = (CORAL, GOLD, MINT, BLUE, CREAM)
RIVER_GREYS = ("#d9dde8", "#e6e1d8", "#c9d2e0", "#e2e4ea", "#d5d3dc", "#d2dcdf")
AMBERS = ("#ffb63f", "#f7a632", "#ffc257", "#f9ac45", "#fdb836", "#f39f38")


def contact_shadow(y: float, height: float) -> str:
    return blurred(ellipse(2, y, 40, height, "#04080c", opacity=0.5), 3)


def rounded_body(outline: str, tones: Tones, marks: str = "") -> str:
    body = lit(outline, tones.light, tones.base, tones.shade, mix(tones.shade, tones.edge, 0.5))
    bounce = blurred(ellipse(12, 27, 24, 5, tones.light, opacity=0.45), 3)
    return line(outline, tones.edge, 2.6, opacity=0.75) + clipped(outline, body + marks + bounce)


def bean(variety: int) -> str:
    gloss = line("M-31 -4Q-29 -17 -17 -18", WHITE, 6, opacity=0.9)
    gloss += line("M14 -17Q21 -19 26 -15", WHITE, 3.5, opacity=0.55)
    return contact_shadow(9, 26) + rounded_body(BEAN, BEANS[variety], gloss)


def _worn_outline(chance: random.Random, height: float) -> str:
    phases = [chance.uniform(0, math.tau) for _ in range(2)]
    points = []
    for degrees in range(0, 360, 5):
        angle = math.radians(degrees)
        radius = 1 + 0.04 * math.sin(3 * angle + phases[0]) + 0.03 * math.sin(2 * angle + phases[1])
        points.append((43.5 * radius * math.cos(angle), height * radius * math.sin(angle) - 2))
    return polygon(points)


def stone(variety: int) -> str:
    chance = random.Random(variety + 20)
    grey = RIVER_GREYS[variety]
    tones = Tones(mix(grey, WHITE, 0.8), grey, mix(grey, "#575f86", 0.42), "#2f3554")
    outline = _worn_outline(chance, chance.uniform(33, 37))
    marks = "".join(
        disc(chance.uniform(-40, 40), chance.uniform(-32, 32), size / 9, tones.edge, opacity=0.2)
        for size in range(5, 19)
    )
    if variety % 2:
        vein = line("M-4 -50Q22 0 2 50", WHITE, 3.6) + line("M6 -50Q30 0 12 50", WHITE, 1.3)
        marks += place(blurred(vein, 0.4), turn=variety * 17 - 45)
    marks += blurred(place(ellipse(-8, -22, 14, 6, WHITE), turn=-22), 2.5)
    return contact_shadow(10, 31) + rounded_body(outline, tones, marks)


def _tumbled_gem(corners: list[Point]) -> str:
    """A polygon with its corners worn round."""
    data = ""
    for index, (x, y) in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        entry, leave = ((x + (px - x) * 0.33, y + (py - y) * 0.33) for px, py in (before, after))
        data += f"{'L' if index else 'M'}{xy(entry)}Q{xy((x, y), leave)}"
    return data + "Z"


def amber(variety: int) -> str:
    chance = random.Random(variety + 40)
    base = AMBERS[variety]
    tones = Tones(mix(base, "#fff0b8", 0.6), base, mix(base, "#b8500c", 0.6), "#66300a")
    angles = [
        math.radians(60 * side + variety * 7 - 18 + chance.uniform(-7, 7)) for side in range(6)
    ]
    corners = [(48 * math.cos(angle), 42 * math.sin(angle) - 2) for angle in angles]
    facet = [(x * 0.58 - 3, y * 0.55 - 6) for x, y in corners]
    cuts = "".join(f"M{xy(a)}L{xy(b)}" for a, b in zip(facet, corners, strict=True))
    marks = line(cuts, tones.light, 1.8, opacity=0.55) + lit(_tumbled_gem(facet), tones.light, base)
    marks += line(_tumbled_gem(facet), "#fff0b8", 1.6, opacity=0.7)
    marks += line("M-19 -12Q-15 -20 -6 -21", WHITE, 4.5)
    return contact_shadow(10, 31) + rounded_body(_tumbled_gem(corners), tones, marks)


SHEETS = [
    drawn("bean", (100, 100), 96, lambda i: place(bean(i), 50, 48), frames=5, colours=256),
    drawn("stone", (100, 100), 128, lambda i: place(stone(i), 50, 49), frames=6, colours=96),
    drawn("other_stone", (100, 100), 128, lambda i: place(amber(i), 50, 49), frames=6, colours=96),
]
