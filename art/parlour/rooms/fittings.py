"""What the rooms are furnished with. A thing that stands has its foot at the given point."""

import random

from art.parlour.paint import GOLD, WALNUT, Tones, mix, solid
from art.parlour.svg import (
    both_sides,
    clipped,
    disc,
    ellipse,
    line,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
    symmetric,
)

FLOOR = 730
BRASS = Tones("#f0cd80", "#c99a48", "#8a6228", "#3d2810")
TERRACOTTA = Tones("#d98a5c", "#b3623c", "#7d3f26", "#3d1c10")
LEAVES = ("#2f7d4c", "#48a060", "#1f5c3c", "#6bb56c")
BINDINGS = ("#a8453a", "#3f7068", "#c2924a", "#4a5c96", "#7c4a68", "#cdb48a", "#6d4226")
FLAME = "#ffb347"


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return path(rounded(x, y, width, height, radius), fill)


def moulding(y: float, height: float, tones: Tones = WALNUT) -> str:
    shadow = path(rounded(0, y, 1600, height + 9, 0), "#000000", opacity=0.35)
    return shadow + box(0, y, 1600, height, tones.base) + box(0, y, 1600, 4, tones.light)


def wallpaper(colour: str, pattern: str, pitch: int = 80) -> str:
    stripes = "".join(box(x + pitch / 4, 0, pitch / 2, 900, pattern) for x in range(0, 1600, pitch))
    return box(0, 0, 1600, 900, colour) + stripes


def panel(x: float, y: float, width: float, height: float, tones: Tones) -> str:
    sunk = tones._replace(light=tones.edge, base=tones.shade, shade=tones.light)
    raised = solid(rounded(x + 18, y + 18, width - 36, height - 36, 2), tones, 3, 0)
    return solid(rounded(x, y, width, height, 2), sunk, 4, 0) + raised


def wainscot(top: float, tones: Tones = WALNUT) -> str:
    height = FLOOR - top - 76
    panels = "".join(panel(x + 14, top + 36, 132, height, tones) for x in range(0, 1600, 160))
    return box(0, top, 1600, FLOOR - top, tones.base) + panels + moulding(top, 16, tones)


def _on_floor(across: float, y: float) -> tuple[float, float]:
    return 800 + across * (1 + (y - FLOOR) / 330), y


def floor(colour: str, other: str, *, tiled: bool = False) -> str:
    chance = random.Random(2)
    rows = ((FLOOR, 756), (756, 792), (792, 840), (840, 904)) if tiled else ((FLOOR, 904),)
    pitch = 100 if tiled else 64
    body = ""
    for row, (top, bottom) in enumerate(rows):
        for index, left in enumerate(range(-800, 800, pitch)):
            corners = ((left, top), (left + pitch, top), (left + pitch, bottom), (left, bottom))
            fill = mix(colour, other, (index + row) % 2 if tiled else chance.random())
            outline = polygon(_on_floor(*corner) for corner in corners)
            body += path(outline, fill, stroke=mix(colour, "#000000", 0.45), stroke_width=2.5)
    return body + moulding(FLOOR - 24, 26, WALNUT._replace(base=WALNUT.shade, light=WALNUT.base))


def rug(field: str, border: str, figure: str, reach: int = 500) -> str:
    def band(inset: float) -> str:
        half, top = reach - inset, 764 + inset * 0.45
        corners = ((-half, top), (half, top), (half, 920), (-half, 920))
        return polygon(_on_floor(*corner) for corner in corners)

    body = path(band(0), border) + path(band(44), field)
    body += line(band(22), figure, 6, stroke_dasharray="6 20") + line(band(54), figure, 3)
    for across in range(-360, 361, 120):
        for size, colour in ((1, border), (0.55, figure), (0.25, field)):
            steps = ((-50, 0), (0, -32), (50, 0), (0, 40))
            diamond = (_on_floor(across + x * size, 846 + y * size) for x, y in steps)
            body += path(polygon(diamond), colour)
    return body


def shelf(x: float, y: float, width: float) -> str:
    bracket = path("M-7 0L7 0L7 20Q7 38 -7 40Z", WALNUT.shade)
    brackets = place(bracket, x + 36, y) + place(bracket, x + width - 36, y)
    return brackets + solid(rounded(x, y, width, 15, 3), WALNUT, 3, 0)


def books(x: float, y: float, width: float, seed: int) -> str:
    chance, body, end = random.Random(seed), "", x + width
    while x < end - 16:
        thick, tall = min(chance.uniform(15, 29), end - x), chance.uniform(58, 88)
        colour = chance.choice(BINDINGS)
        body += box(x, y - tall, thick - 2, tall, colour, 3)
        gilt = mix(colour, GOLD.light, 0.45)
        body += box(x, y - tall + 10, thick - 2, 4, gilt) + box(x, y - 16, thick - 2, 3, gilt)
        x += thick
    return body


def framed(x: float, y: float, width: float, height: float, ground: str, subject: str) -> str:
    """`subject` is drawn about the picture's centre."""
    canvas = rounded(-width / 2, -height / 2, width, height, 2)
    frame = solid(rounded(-width / 2 - 15, -height / 2 - 15, width + 30, height + 30, 4), BRASS, 5)
    picture = clipped(canvas, path(canvas, ground) + subject) + line(canvas, BRASS.edge, 4)
    return place(frame + picture, x, y)


def landscape(x: float, y: float, width: float, height: float) -> str:
    hills = path("M-150 30Q-60 -30 10 20Q80 -10 150 20L150 99L-150 99Z", "#5f7a52")
    hills += path("M-150 60Q0 10 150 56L150 99L-150 99Z", "#34503c")
    return framed(x, y, width, height, "#b58a5c", disc(30, -16, 15, "#f7dfa0") + hills)


def leaf(x: float, y: float, turn: float, scale: float, colour: str) -> str:
    blade = path(symmetric("M0 0C16 -8 15 -26 0 -40"), colour)
    return place(blade + line("M0 -2L0 -30", mix(colour, "#000000", 0.3), 1.4), x, y, turn, scale)


def vine(x: float, y: float, length: int, seed: int) -> str:
    chance, body = random.Random(seed), ""
    for step in range(length // 15):
        x += chance.uniform(-5, 5)
        turn = 180 + (-1) ** step * chance.uniform(30, 75)
        body += leaf(x, y + step * 15, turn, 0.9 - step * 6 / length, chance.choice(LEAVES))
    return body


def pot(x: float, y: float, scale: float = 1, tones: Tones = TERRACOTTA) -> str:
    body = solid("M-34 -58L34 -58L25 0L-25 0Z", tones, 8, 0)
    return place(body + solid(rounded(-40, -68, 80, 16, 4), tones, 4, 0), x, y, scale=scale)


def palm(x: float, y: float, scale: float = 1) -> str:
    fronds = ""
    for index, turn in enumerate((-52, 50, -30, 28, -10, 9)):
        tall, colour = 210 - abs(turn) * 1.5, LEAVES[(index + 2) % 4]
        stalk = line(f"M0 0L0 {-tall}", colour, 4) + leaf(0, -tall + 20, 0, 2.5, colour)
        fronds += place(stalk + leaf(0, -tall * 0.45, turn * 0.7, 1.7, colour), 0, -60, turn * 0.7)
    return place(fronds + pot(0, 0, 1.1), x, y, scale=scale)


def jar(x: float, y: float, scale: float = 1, tones: Tones = TERRACOTTA) -> str:
    outline = symmetric("M0 -92C8 -92 18 -92 24 -92C8 -72 46 -70 46 -40C46 -14 28 0 0 0")
    zigzag = "M-48 -44" + "".join(f"L{-40 + 8 * n} {-54 + n % 2 * 10}" for n in range(12))
    return place(solid(outline, tones, 10, 0, line(zigzag, tones.edge, 2.5)), x, y, scale=scale)


def lantern(x: float, y: float) -> tuple[str, str]:
    """Its ironwork, and its light."""
    iron = line(f"M0 {-y}L0 -50", "#201812", 4)
    iron += path("M0 -62L36 -32L26 42L0 52L-26 42L-36 -32Z", "#201812")
    panes = both_sides(path("M14 -27L28 -27L21 35L12 35Z", FLAME))
    return place(iron, x, y), place(panes + path("M-9 -27L9 -27L7 35L-7 35Z", FLAME), x, y)


def lampshade(x: float, y: float, scale: float = 1) -> str:
    shade = path("M-22 -28L22 -28L40 24Q0 32 -40 24Z", FLAME)
    pleats = line("M-11 -28L-20 27M0 -28L0 28M11 -28L20 27", "#4a2808", 2)
    return place(shade + pleats, x, y, scale=scale)


def sconce(x: float, y: float) -> tuple[str, str]:
    """Its brasswork, and its light."""
    arms = both_sides(line("M0 62C20 92 46 74 44 20", BRASS.base, 6))
    brass = arms + solid(oval(0, 62, 13, 32), BRASS, 4, 1)
    return place(brass, x, y), lampshade(x - 44, y, 0.75) + lampshade(x + 44, y, 0.75)


def stars(x: float, y: float, width: float, height: float, count: int) -> str:
    chance = random.Random(count)
    return "".join(
        disc(x + chance.random() * width, y + chance.random() * height, size, "#f0f0ff")
        for size in (chance.uniform(1.4, 3.4) for _ in range(count))
    )


def moon(x: float, y: float, scale: float = 1) -> str:
    return place(
        path("M8 -34C-44 -34 -44 36 4 34Q22 32 32 16C0 24 -16 -12 8 -34Z", "#f4f0dc"),
        x,
        y,
        0,
        scale,
    )


def arch(x: float, top: float, half: float, bottom: float) -> str:
    curve = (polar(half, angle, (x, top + half)) for angle in range(-90, 91, 5))
    return polygon([(x - half, bottom), *curve, (x + half, bottom)])


def window(x: float, top: float, half: float, bottom: float, view: str, tones: Tones) -> str:
    """`view` is drawn in the room's own units."""
    opening, spring = arch(x, top, half, bottom), top + half
    bars = f"M{x - half} {spring}L{x + half} {spring}"
    bars += "".join(
        f"M{x + side * half / 3} {top}L{x + side * half / 3} {bottom}" for side in (-1, 1)
    )
    bars += "".join(
        f"M{x - half} {y}L{x + half} {y}" for y in range(round(spring), round(bottom), 120)
    )
    sill = solid(rounded(x - half - 28, bottom, 2 * half + 56, 20, 4), tones, 4, 0)
    frame = line(opening, tones.edge, 38) + line(opening, tones.base, 28)
    return frame + clipped(opening, view + line(bars, tones.shade, 7)) + sill


def globe(x: float, y: float, scale: float = 1) -> str:
    land = path(
        "M-26 -96Q-6 -108 2 -88Q-12 -80 -4 -62Q-16 -50 -20 -72Z"
        "M12 -84Q34 -92 32 -62Q14 -58 12 -84Z",
        "#cdb48a",
    )
    sphere = solid(
        oval(0, -76, 38, 38), Tones("#8fc0c8", "#4f8898", "#2f5668", "#16303c"), 8, 0, land
    )
    stand = line("M20 -118C66 -92 50 -20 -18 -33M0 -30L0 -4", BRASS.base, 6)
    return place(sphere + stand + ellipse(0, -4, 26, 6, BRASS.base), x, y, scale=scale)


def cup(x: float, y: float, scale: float = 1, tones: Tones = BRASS) -> str:
    handles = both_sides(line("M28 -92C60 -98 54 -56 18 -52", tones.shade, 6))
    bowl = symmetric(
        "M0 -102C12 -102 24 -102 35 -102C35 -62 22 -48 6 -42C4 -26 8 -20 22 -16C14 -16 8 -16 0 -16"
    )
    base = box(-27, -17, 54, 17, WALNUT.base, 3)
    return place(handles + solid(bowl, tones, 8, 0) + base, x, y, scale=scale)
