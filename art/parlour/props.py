"""The cut-outs that take the middle of a show."""

import math

import numpy as np
from PIL import Image

from art.motion import lerp, wave
from art.parlour.effects import sparkle, star, star_outline
from art.parlour.paint import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INK,
    MINT,
    WALNUT,
    WHITE,
    Tones,
    channels,
    solid,
    tube,
)
from art.parlour.svg import (
    Point,
    both_sides,
    clipped,
    disc,
    drawn,
    ellipse,
    faded,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
    symmetric,
    xy,
)
from art.parlour.tables import layer, step
from art.sheets import Sheet

BALL_SIDE = 128
BALL_FRAMES = 20
IVORY = Tones(WHITE, "#fff6dc", GOLD.light, GOLD.shade)
STORM = Tones("#f1f4ff", "#c3cce8", "#929fca", "#39426f")
RED_INK = Tones("#ff8f7c", "#f2483c", "#c22b2e", CORAL.edge)
CLOUD = (
    "M-58 32C-92 34 -96 -12 -66 -17C-72 -46 -42 -60 -25 -46C-14 -78 38 -76 43 -38"
    "C62 -46 78 -30 72 -13C98 -4 90 34 60 32C50 44 30 44 21 37C10 46 -12 46 -22 37"
    "C-32 44 -50 43 -58 32Z"
)
DROP = symmetric("M0 -10C2 -5 6 -1 6 3C6 7 3 9 0 9")


def ball(frame: int) -> Image.Image:
    """A beach ball that rolls to the right under a lamp that stays where it is."""
    x, y = np.meshgrid(*[np.linspace(-1.05, 1.05, 4 * BALL_SIDE)] * 2)
    radius = np.hypot(x, y)
    z = np.sqrt(np.maximum(1 - radius**2, 0))
    # It turns about the line of sight, and its pole leans away from that, so the cap goes round.
    rolled = (x + 1j * y) * np.exp(-1j * math.tau * frame / BALL_FRAMES)
    leaning = (rolled.imag + 1j * z) * np.exp(-0.62j)
    bearing, height = np.arctan2(leaning.real, rolled.real), leaning.imag
    gores = np.array([channels(tones.base) for tones in (CORAL, CREAM, BLUE, GOLD, CREAM, MINT)])
    colours = gores[np.floor(bearing / math.tau * 6).astype(int) % 6].astype(float)
    colours[height > 0.94] = channels(WHITE)
    point = abs(bearing / math.tau * 5 % 1 - 0.5) * math.tau / 5
    in_star = np.hypot(leaning.real, rolled.real) * np.cos(point - 1.2) < 0.105
    colours[in_star & (height > 0.94)] = channels(CORAL.shade)
    shadow = np.round(6 * (1 - step(-0.42 * x - 0.52 * y + 0.74 * z, -0.2, 0.8))) / 6
    colours *= 1 - shadow[..., None] * (0.34, 0.44, 0.34)
    shine = 1 - step(np.hypot((x + y + 0.92) / 0.2, (x - y - 0.1) / 0.34), 0.7, 1.1)
    colours += (255 - colours) * 0.9 * shine[..., None]
    colours[radius > 1] = channels("#3a2036")
    return layer(colours, (radius < 1.045).astype(float)).reduce(4)


def _laurel() -> str:
    leaf = path("M0 0Q-5 -6 0 -13Q5 -6 0 0Z", GOLD.shade)
    sprigs = "".join(
        place(leaf, *polar(30, angle), angle - 90 + splay, 0.9)
        for angle in range(84, 180, 20)
        for splay in (-22, 36)
    )
    return both_sides(sprigs)


def cup(gleam: float = 0) -> str:
    """Stands on the origin, 205 high. A band of light crosses it as `gleam` goes from 0 to 1."""
    bowl = symmetric("M0 -190C20 -190 42 -190 62 -190C64 -132 48 -96 0 -90")
    stem = symmetric("M0 -92C6 -92 10 -92 13 -90C5 -68 10 -54 32 -48C38 -41 10 -41 0 -41")
    scroll = "M56 -166C70 -192 106 -182 100 -152C96 -128 66 -124 46 -112C42 -102 56 -98 59 -106"
    handle = tube(scroll, GOLD._replace(base=GOLD.shade), 10, 2)
    handle += place(line(scroll, GOLD.base, 6), 0, -1.4)
    handle += line("M69 -177Q84 -184 94 -172", GOLD.light, 2.8)
    sheen = lit(bowl, GOLD.light, GOLD.base, "#f5a636", GOLD.shade, centre=(0.3, 0.25))
    sheen += path("M44 -190Q46 -122 4 -90L30 -90Q58 -130 55 -190Z", "#b9661a", opacity=0.45)
    sheen += line("M59 -176Q56 -126 30 -102", GOLD.light, 2.5, opacity=0.8)
    sheen += path("M-70 -190L70 -190L70 -181Q0 -167 -70 -181Z", "#b9661a", opacity=0.45)
    sheen += line("M-50 -168Q-49 -146 -43 -132M-39 -123L-37 -120", WHITE, 5)
    sheen += place(_laurel() + star(20, IVORY), 0, -142)
    if 0 < gleam < 1:
        bands = line("M24 -200L-24 -80", WHITE, 20) + line("M46 -200L-2 -80", WHITE, 6)
        sheen += place(faded(bands, 0.75), lerp(-100, 70, gleam))
    gold = solid(stem, GOLD, 5, 2, line("M-5 -76Q-6 -58 -20 -50", WHITE, 2.5))
    gold += solid(oval(0, -87, 19, 7), GOLD, 3, 2) + solid(bowl, GOLD, 0, 2, sheen)
    gold += solid(oval(0, -191, 68, 12), GOLD, 3, 2)
    gold += lit(oval(0, -192, 59, 7), GOLD.edge, "#b9661a", GOLD.base, centre=(0.25, 0.5))
    plinth = solid(rounded(-44, -42, 88, 34, 4), WALNUT, 4, 2)
    plinth += solid(rounded(-56, -12, 112, 12, 4), WALNUT, 3, 2)
    plate = both_sides(disc(21, -26, 1.4, GOLD.edge))
    plate += "".join(place(path(star_outline(4.6), GOLD.shade), x, -26) for x in (-11, 0, 11))
    plinth += solid(rounded(-26, -34, 52, 16, 3), GOLD, 2, 1.1, plate)
    return both_sides(handle) + plinth + gold


def trophy(_frame: int) -> str:
    return place(cup() + sparkle(-54, -196, 17), 120, 226)


def _brush(start: Point, end: Point, bow: float, done: float) -> str:
    """A stroke that lands heavily and lifts off in separate bristles."""
    origin, run = complex(*start), complex(*end) - complex(*start)
    bristles = ((-1, 0.03, 0.88), (-0.5, 0, 0.97), (0, 0, 1), (0.5, 0.01, 0.92), (1, 0.04, 0.96))
    shapes = ""
    for offset, first, last in bristles:
        sides: tuple[list[Point], list[Point]] = ([], [])
        stop = min(last, done * lerp(last, 1, 0.5) / 0.94)
        for index in range(41):
            t = lerp(first, stop, index / 40)
            tip = min(1, (stop - t) / 0.16) ** 0.7 * min(1, (t - first) / 0.03) ** 0.5
            spread = offset * lerp(15, 9, t) + bow * math.sin(math.pi * t)
            for points, side in zip(sides, (-1, 1), strict=True):
                point = origin + run * t + 1j * run / abs(run) * (spread + side * 6 * tip)
                points.append((point.real, point.imag))
        shapes += polygon(sides[0] + sides[1][::-1])
    return shapes


def cross(frame: int) -> str:
    first = (0.3, 0.68, 1, 1, 1, 1, 1, 1)[frame]
    second = (0, 0, 0, 0, 0.26, 0.75, 1, 1)[frame]
    shapes = _brush((38, 34), (210, 208), -9, first)
    if second:
        shapes += _brush((202, 30), (32, 210), 10, second)
    # The cream rim keeps it clear of the red felt.
    rim = place(line(shapes, "#1c060c", 9, opacity=0.45), 2, 4) + line(shapes, CREAM.base, 9)
    ink = line(shapes, RED_INK.shade, 2.5) + solid(shapes, RED_INK, 5, 0)
    return place(place(rim + ink, -120, -120), 120, 120, scale=1.05 if frame == 6 else 1)


def pencil(_frame: int) -> str:
    """Drawn upright from its tip, then laid along the diagonal."""
    whole = "M0 0L-9 -26L-9 -116Q-9 -124 0 -124Q9 -124 9 -116L9 -26Z"
    parts = path(whole, "#f3d5a4") + path("M0 0L3 -28L10 -28Z", "#d6a970")
    parts += path("M0 2L-5 -9Q0 -11 5 -9Z", "#2b2c3f")
    for x, colour in ((-9, GOLD.light), (-3, GOLD.base), (3, GOLD.shade)):
        parts += path(f"M{x} -100L{x} -28Q{x + 3} -22 {x + 6} -28L{x + 6} -100Z", colour)
    parts += solid(rounded(-9, -124, 18, 24, 6), CORAL, 3, 0)
    parts += solid(rounded(-10, -110, 20, 14, 0.5), STORM, 4, 0)
    parts += line("M-9 -106L9 -106M-9 -100L9 -100", STORM.edge, 0.9)
    return place(line(whole, WALNUT.edge, 3) + clipped(whole, parts), 2.5, 97.5, 45, 1.03)


def _pan(load: Tones) -> str:
    chains = "M0 0L-30 74M0 0L30 74"
    links = line(chains, GOLD.edge, 4.2) + line(chains, GOLD.light, 2.2, stroke_dasharray="2.5 3.6")
    beads = "".join(
        solid(oval(x, y, 10, 9), load, 3, 1.5) + ellipse(x - 3, y - 4, 2.6, 1.6, WHITE)
        for x, y in ((0, 56), (-10, 69), (10, 69))
    )
    dish = solid(symmetric("M0 76C10 76 20 76 32 76C28 92 14 96 0 96"), GOLD, 5, 1.8)
    rim = solid(rounded(-35, 73, 70, 6, 3), GOLD, 1.5, 1.6)
    return links + beads + dish + rim + solid(oval(0, 0, 6, 6), GOLD, 2, 1.6)


def scales(frame: int) -> str:
    tilt = 8 * wave(frame / 8)
    column = symmetric(
        "M0 -160C2 -160 4 -160 5 -160C5 -120 5 -90 10 -66C14 -52 6 -48 7 -42"
        "C10 -30 24 -28 32 -22C20 -20 10 -20 0 -20"
    )
    stand = solid(column, GOLD, 4, 1.8) + solid(oval(0, -45, 12, 4), GOLD, 2, 1.6)
    stand += solid(rounded(-40, -23, 80, 14, 5), WALNUT, 3, 1.8)
    stand += solid(rounded(-52, -11, 104, 11, 4), WALNUT, 3, 1.8)
    ticks = "".join(f"M{xy(polar(33, angle), polar(39, angle))}" for angle in range(-24, 25, 12))
    dial = solid("M0 0L-24 -36Q0 -52 24 -36Z", CREAM, 3, 1.8, line(ticks, CREAM.edge, 1.4))
    arms = symmetric("M0 -8C26 -16 50 4 80 -4C84 -2 84 2 80 3C50 12 28 -2 0 8")
    beam = path("M-3.5 0L0 -39L3.5 0Z", CORAL.shade) + solid(arms, GOLD, 3, 1.8)
    beam += solid(oval(0, 0, 11, 11), GOLD, 3, 1.8) + solid(oval(0, 0, 5, 5), CORAL, 1.5, 1)
    pivot = (0, -158)
    pans = "".join(
        place(_pan(load), *polar(78, side * 90 + tilt, pivot), 2.5 * wave(frame / 8 - 0.2))
        for side, load in ((-1, MINT), (1, CORAL))
    )
    return place(stand + place(dial + place(beam, turn=tilt), *pivot) + pans, 120, 222)


def _sad_face() -> str:
    eye = ellipse(22, 0, 7.5, 9.5, INK) + line("M14 -19Q22 -13 32 -13", STORM.edge, 2.8)
    eye += ellipse(38, 14, 9, 5.5, "#f5aebc") + line("M16 10Q22 13 28 10", BLUE.base, 2.6)
    glints = "".join(
        disc(x - 2.4, -3.6, 3, WHITE) + disc(x + 2.6, 3.6, 1.4, WHITE) for x in (-22, 22)
    )
    return both_sides(eye) + glints + line("M-8 20Q0 12 8 20", STORM.edge, 3)


def rain(frame: int) -> str:
    phase = frame / 8
    drops = ""
    for x, lag in ((-56, 0.1), (-34, 0.6), (-11, 0.3), (12, 0.85), (34, 0.45), (56, 0.7)):
        fall = (phase + lag) % 1
        drop = solid(DROP, BLUE._replace(base="#8fc4f7"), 2, 1.3) + disc(-2, 2, 1.4, WHITE)
        drops += place(drop, 100 + x, lerp(104, 194, fall), scale=min(1.1, (1 - fall) * 5))
    folds = line(
        "M-66 -17Q-58 -18 -52 -14M-25 -46Q-21 -42 -20 -37M43 -38Q43 -33 40 -28", STORM.shade, 2.4
    )
    cloud = solid(CLOUD, STORM, 8, 2.2, folds) + place(_sad_face(), 0, 1 + wave(phase - 0.15))
    return drops + place(cloud, 100, 76 + 2 * wave(phase), squash=1 + 0.015 * wave(phase))


SHEETS = [
    Sheet("prop_ball", (BALL_SIDE, BALL_SIDE), ball, BALL_FRAMES, fps=30, colours=64),
    drawn("prop_trophy", (240, 240), 480, trophy, colours=128),
    drawn("prop_cross", (240, 240), 480, cross, frames=8, fps=20, colours=24),
    drawn("prop_pencil", (100, 100), 180, pencil, colours=64),
    drawn("prop_scales", (240, 240), 480, scales, frames=8, fps=10, colours=32),
    drawn("prop_rain", (200, 200), 400, rain, frames=8, fps=10, colours=32),
]
