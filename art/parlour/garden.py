"""Skunk's flowerpot, and the plant that grows with the points in it."""

from art.motion import ease_out, lerp, overshoot, progress, smooth, wave
from art.parlour.effects import sparkle
from art.parlour.paint import CLAY, CORAL, CREAM, GOLD, Tones, ground_shadow, solid, tube
from art.parlour.svg import (
    Point,
    disc,
    drawn,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    rounded,
    stretch,
    symmetric,
    xy,
)

GROWTH_FRAMES = 16
WILT_FRAMES = 12
ROOT = (88.0, 222.0)

LEAF = Tones("#c4f5a6", "#7fd881", "#4bb068", "#123f2c")
DRY = Tones("#d9c583", "#ad9852", "#85703a", "#382c14")
FADED = Tones("#cfae8c", "#a87c62", "#835846", "#3f2620")
SOIL = Tones("#7a5236", "#573722", "#3f2616", "#24130a")

BLADE = "M0 0C-17 -12 -19 -38 0 -60C17 -40 18 -14 0 0Z"
VEINS = "M0 -3Q-2 -26 0 -48M-1 -15L-8 -24M-1 -22L7 -31M-1 -30L-6 -37"
PETAL = symmetric("M0 -49C8 -46 13 -38 12 -29C11 -18 5 -8 0 0")
# Each leaf's distance up the stem, side and full size.
LEAVES = ((24, -1, 1.12), (32, 1, 1.16), (66, -1, 0.92), (82, 1, 0.9))


def flowerpot(_frame: int) -> str:
    soil = solid("M22 16C30 6 44 7 52 5C62 0 88 0 98 5C108 6 122 7 128 16Z", SOIL, 4, 1.5)
    soil += "".join(disc(x, y, 1.5, SOIL.light) for x, y in ((48, 9), (68, 6), (90, 8), (108, 10)))
    body = "M19 32L131 32L120 102Q118 111 108 112Q75 115 42 112Q32 111 30 102Z"
    lip = rounded(9, 12, 132, 25, 8)
    # Dark enough to carry the cream number at 4.5:1.
    marks = lit(body, "#b4522f", "#a04629", "#74301c", centre=(0.25, 0.35), reach=0.9)
    marks += path("M10 30L140 30L140 46Q75 44 10 41Z", CLAY.edge, opacity=0.35)
    marks += line("M29 50L34 84M35.5 92L36 95", CLAY.light, 3.2, opacity=0.8)
    marks += line("M26 102Q75 108 124 102", CLAY.edge, 1.2, opacity=0.35)
    trim = lit(lip, "#f09a68", "#d9764a", "#b15230", centre=(0.2, 0.3), reach=1)
    trim += "".join(disc(x, 26, 2.1, CREAM.base, opacity=0.85) for x in range(21, 131, 12))
    trim += line("M18 16.5L84 16.5", "#ffc9a0", 2.2)
    shadow = ground_shadow(81, 111, 58, 5.5, 0.6)
    return shadow + soil + solid(body, CLAY, 0, 1.8, marks) + solid(lip, CLAY, 0, 1.8, trim)


def stem(length: float, droop: float) -> list[tuple[Point, float]]:
    """The position and heading at each unit of length."""
    joints = [(ROOT, 0.0)]
    for distance in range(round(length)):
        along = distance / 160
        slump = -17 + 185 * smooth(progress(along, 0.5, 1))
        heading = lerp(-11 * wave(along + 0.1), slump, droop)
        joints.append((polar(1, heading, joints[-1][0]), heading))
    return joints


def greenery(joints: list[tuple[Point, float]], droop: float) -> str:
    tones = LEAF.towards(DRY, droop)
    leaves = ""
    for distance, side, size in LEAVES:
        if distance > len(joints) + 8:
            continue
        grown = ease_out(progress(len(joints), distance - 20, distance + 110))
        position, heading = joints[min(distance, len(joints) - 1)]
        leaf = solid(BLADE, tones, 4, 1.7, line(VEINS, tones.shade, 1.8))
        angle = heading + side * (lerp(25, 64, grown) + droop * (14 + distance * 0.85))
        leaf = stretch(leaf, 1 - 0.35 * droop, 1 - 0.3 * droop)
        leaves += place(leaf, *position, angle, size * grown)
    stalk = "M" + "L".join(xy(position) for position, _ in joints)
    width = lerp(4.5, 7, progress(len(joints), 20, 130))
    return leaves + tube(stalk, tones, width, 1.7) + place(line(stalk, tones.light, 1.5), -1.3)


def bud(opening: float) -> str:
    drop = symmetric("M0 -31C8 -26 15 -16 14 -7C13 2 6 5 0 5")
    petals = "".join(
        place(solid(drop, CORAL, 3, 1.6), turn=side * 24 * opening) for side in (0, -1, 1)
    )
    sepal = solid("M0 6C-14 6 -18 -8 -13 -21C-6 -16 2 -8 0 6Z", LEAF, 3, 1.5)
    sepal = place(sepal, turn=-45 * opening)
    return petals + sepal + stretch(sepal, -1)


def bloom(opening: float, withering: float = 0) -> str:
    flower = ""
    for tones, size, offset in ((CORAL, 1, 0), (CREAM, 0.72 * opening, 15)):
        tones = tones.towards(FADED, withering * 0.85)
        petal = solid(PETAL, tones, 3, 1.5, line("M0 -16L0 -35", tones.shade, 1.5))
        petal = stretch(petal, 1 - 0.3 * withering)
        for index in range(12):
            if (index * 0.382 + offset * 0.02) % 1 >= withering * 0.35:
                angle = (index * 30 + offset + 180) % 360 - 180
                flower += place(petal, turn=angle * lerp(0.35, 1, opening), scale=size)
    heart = GOLD.towards(DRY, withering)
    seeds = "".join(disc(*polar(2.5 * n**0.5, n * 137.5), 1.1, heart.shade) for n in range(1, 22))
    return flower + place(solid(oval(0, 0, 14, 14), heart, 3, 1.6, seeds), scale=opening**0.5)


def plant(frame: int) -> str:
    joints = stem(lerp(28, 162, progress(frame, 0, 13) ** 0.95), 0)
    position, heading = joints[-1]
    if frame < 10:
        top = place(bud(progress(frame, 6, 9)), scale=progress(frame, 1, 10) ** 0.8)
    else:
        opening = progress(frame, 9, 12)
        top = place(bloom(opening), scale=lerp(0.68, 1.08, progress(frame, 10, 15)))
    glints = "".join(
        sparkle(x, y, size * overshoot(progress(frame, start, 15)), GOLD.light)
        for x, y, size, start in ((20, 24, 11, 12), (156, 34, 9, 13), (16, 92, 7, 14))
    )
    return greenery(joints, 0) + place(top, *position, heading) + glints


def plant_wilt(frame: int) -> str:
    droop = smooth(progress(frame, 0, 9)) + {9: 0.04, 10: 0.02}.get(frame, 0)
    joints = stem(162, droop)
    position, heading = joints[-1]
    withering = min(droop, 1)
    head = stretch(bloom(1 - 0.9 * withering, withering), 1, 1 - 0.1 * droop)
    falling = ""
    for start, x in ((1, 50), (3, 132), (4, 108)):
        fall = progress(frame, start, start + 7)
        if 0 < fall < 1:
            petal = solid(PETAL, CORAL.towards(FADED, fall), 3, 2)
            drift = x + 9 * wave(fall)
            falling += place(petal, drift, lerp(80, 208, fall), 70 * wave(fall), 0.6 - 0.3 * fall)
    size = lerp(1.08, 0.84, ease_out(withering))
    return greenery(joints, withering) + place(head, *position, heading, size) + falling


SHEETS = [
    drawn("flowerpot", (150, 120), 300, flowerpot, colours=256),
    drawn("plant", (176, 220), 352, plant, frames=GROWTH_FRAMES),
    drawn("plant_wilt", (176, 220), 352, plant_wilt, frames=WILT_FRAMES, fps=12, colours=48),
]
