"""The skunk as a puppet. Its origin is on the ground between its feet; it is 270 tall."""

import math
from dataclasses import dataclass
from typing import Literal

from art.motion import lerp
from art.parlour.paint import WHITE, Tones, solid, tube
from art.parlour.svg import (
    Point,
    both_sides,
    clipped,
    disc,
    ellipse,
    line,
    oval,
    path,
    place,
    polygon,
    stretch,
    symmetric,
    xy,
)

EDGE = "#12111f"
FUR = Tones("#5d5f8c", "#383856", "#282740", EDGE)
PAW = Tones("#72749f", "#4a4b70", "#383856", EDGE)
STRIPE = Tones(WHITE, "#fbf1dc", "#ddcdbd", EDGE)
PINK = Tones("#ffc9cb", "#f58c9b", "#d9627c", EDGE)

# A tail's spine is two cubics, from the root to the tip.
Spine = tuple[Point, ...]
CURLED: Spine = ((15, -36), (85, -24), (134, -70), (128, -138), (122, -206), (78, -240), (30, -222))
RAISED: Spine = (
    (15, -36),
    (85, -30),
    (116, -80),
    (108, -138),
    (100, -196),
    (104, -238),
    (150, -254),
)
LIMP: Spine = ((15, -30), (50, -62), (88, -104), (118, -80), (142, -60), (134, -20), (172, -8))

Mouth = Literal["smile", "smirk", "grin", "laugh", "ooh", "pout"]

HEAD = symmetric(
    "M0 -56C32 -56 55 -40 60 -10C62 -1 68 5 77 8C74 13 70 15 66 16C68 20 71 23 75 25"
    "C70 30 63 31 57 30C46 46 24 52 0 52"
)
BLAZE = symmetric("M0 -62C10 -62 17 -60 19 -56C17 -36 5 -24 5 6C4 8 2 8 0 8")
MUZZLE = symmetric("M0 2C10 2 14 12 28 14C42 16 54 14 52 30C48 52 20 60 0 60")
FORELOCK = (
    "M-17 -47C-24 -54 -30 -60 -31 -70C-25 -66 -20 -65 -15 -65C-19 -72 -19 -80 -14 -87"
    "C-10 -78 -2 -76 5 -72C5 -76 7 -79 11 -81C12 -72 24 -64 17 -47"
)
BODY = symmetric("M0 -112C14 -112 26 -110 32 -100C46 -78 58 -48 50 -24C44 -6 22 -6 0 -6")
BELLY = symmetric("M0 -100C10 -100 18 -96 21 -86C28 -68 35 -48 30 -30C26 -16 12 -14 0 -14")
FOOT = "M10 -4C7 -16 18 -23 32 -22C48 -21 59 -11 56 -3C53 3 14 3 10 -4Z"


@dataclass(frozen=True)
class Pose:
    mouth: Mouth = "smile"
    gaze: Point = (0, 0)
    lids: tuple[float, float] = (0.12, 0.12)  # 0 is wide open and 1 is shut.
    scowl: float = 0  # Below 0 the eyes and brows slope sadly.
    facing: float = -0.4  # -1 is towards the dice.
    head: Point = (0, 0)
    tilt: float = 0
    ears: float = 0  # Degrees of droop.
    paws: tuple[Point, Point] = ((-19, -54), (17, -54))
    breath: float = 0
    tap: float = 0
    spine: Spine = CURLED
    sway: float = 0
    fluff: float = 43


def blend(start: Spine, end: Spine, amount: float) -> Spine:
    return tuple(
        (lerp(a[0], b[0], amount), lerp(a[1], b[1], amount))
        for a, b in zip(start, end, strict=True)
    )


def _on_spine(spine: Spine, along: float, sway: float) -> complex:
    points, t = (spine[:4], along * 2) if along < 0.5 else (spine[3:], along * 2 - 1)
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    centre = sum((complex(*p) * w for p, w in zip(points, weights, strict=True)), 0j)
    return centre + sway * along**2


def _plume(spine: Spine, sway: float, fluff: float, tufts: tuple[set[int], set[int]]) -> str:
    """An outline around the spine. `tufts` are the steps, on each side, where fur sticks out."""
    steps = 60
    sides: list[list[Point]] = []
    for side, tips in zip((1, -1), tufts, strict=True):
        points = []
        for step in range(steps + 1):
            along = step / steps
            centre = _on_spine(spine, along, sway)
            heading = _on_spine(spine, along + 0.01, sway) - centre
            heading /= abs(heading)
            width = fluff * (0.3 * (1 - along) + 0.9 * abs(math.sin(math.pi * along**1.3)) ** 0.8)
            flick = sum((1 - (tip - step) / 6) ** 2 for tip in tips if 0 <= tip - step < 6)
            point = centre + heading * (side * 1j * (width + 6 * flick) + 9 * flick)
            points.append((point.real, point.imag))
        sides.append(points)
    return polygon(sides[0] + sides[1][::-1])


def tail(pose: Pose, stripe: Tones = STRIPE) -> str:
    outline = _plume(pose.spine, pose.sway, pose.fluff, ({19, 25, 38, 44}, {31}))
    band = _plume(pose.spine, pose.sway, pose.fluff * 0.46, ({24, 33, 43}, {28, 38}))
    return solid(outline, FUR, 9, 2.4, solid(band, stripe, 5, 0))


def _eye(pose: Pose, side: int) -> str:
    lid = pose.lids[side > 0]
    slope = -side * pose.scowl * 6
    lift = -32 + 6 * min(lid, 0.6)
    brow = line(f"M-8 {lift - slope}Q0 {lift - 5} 8 {lift + slope}", "#a3a5cf", 3.6)
    if lid > 0.9:
        bend = 9 if pose.mouth in ("smile", "pout") else -11
        return brow + line(f"M-12 2Q0 {2 + bend} 12 2", STRIPE.base, 3.8)
    ball = oval(0, -2, 14.5, 17.5)
    iris = disc(0, 0, 12.6, "#a8622a") + disc(0, -1.2, 10.4, EDGE)
    iris += disc(-4, -4.6, 4, WHITE) + disc(4.2, 3.8, 1.8, WHITE)
    rim = lerp(-22, 16, lid)
    lash = f"M-18 {rim - slope}Q0 {rim - 3} 18 {rim + slope}"
    eyelid = path(f"{lash}L18 -30L-18 -30Z", PAW.base) + line(lash, EDGE, 2.8)
    inside = (
        path(ball, WHITE)
        + place(iris, pose.gaze[0] * 5 - side * 1.5, pose.gaze[1] * 5 - 1)
        + eyelid
    )
    return brow + line(ball, EDGE, 3) + clipped(ball, inside)


def _mouth(kind: Mouth) -> str:
    if kind == "smile":
        return line("M0 20L0 26M-17 26Q-9 37 0 26Q9 37 17 26", EDGE, 2.6)
    if kind == "smirk":
        return line("M0 20L0 30M-13 30Q6 37 20 24M17 21Q22 22 23 27", EDGE, 2.6)
    if kind == "pout":
        return line("M0 20L0 29M-12 37Q0 23 12 37", EDGE, 2.6) + line("M-4 39L4 39", PINK.base, 3)
    if kind == "ooh":
        opening = oval(0, 35, 5.5, 6.5)
        inside = path(opening, "#5a1c2c") + disc(0, 42, 5, PINK.base)
        return line("M0 20L0 28" + opening, EDGE, 2.6) + clipped(opening, inside)
    if kind == "grin":
        opening = "M-25 22Q0 33 25 22C20 48 -20 48 -25 22Z"
        inside = path(opening, "#ffffff") + line("M-13 22L-12 44M0 22L0 44M13 22L12 44", EDGE, 1.3)
    else:
        opening = "M-19 24Q0 31 19 24C17 52 -17 52 -19 24Z"
        inside = path(opening, "#5a1c2c") + ellipse(0, 46, 11, 9, PINK.base)
        inside += path("M-7 24L7 24L6 32L-6 32Z", "#ffffff")
    return line("M0 20L0 27", EDGE, 2.6) + line(opening, EDGE, 4.4) + clipped(opening, inside)


def head(pose: Pose) -> str:
    """Centred on the origin."""
    shift = pose.facing * 10
    ears = ""
    for side in (-1, 1):
        ear = solid(oval(0, -63, 18, 20), FUR, 4, 2.4, solid(oval(0, -63, 10, 12), PINK, -3, 0))
        ears += place(ear, -shift * 0.3, 0, side * (43 + pose.ears))
    markings = path(BLAZE + MUZZLE, STRIPE.base)
    markings += clipped(MUZZLE, place(line(HEAD, STRIPE.shade, 9), -shift - 1))
    markings += both_sides(ellipse(38, 24, 8.5, 5.5, "#f9b4b0"))
    forelock = line(FORELOCK, EDGE, 4.4) + path(FORELOCK + "L0 -30Z", STRIPE.base)
    forelock += line("M-7 -66Q-2 -60 -3 -52M7 -62Q9 -57 7 -52", STRIPE.shade, 2)
    eyes = "".join(place(_eye(pose, side), side * 26, -6) for side in (-1, 1))
    nose = solid(symmetric("M0 7C6 7 11 8 11 12C11 16 4 21 0 21"), PINK, 2.5, 1.5)
    snout = _mouth(pose.mouth) + nose + ellipse(-3.5, 10.5, 3.2, 1.6, WHITE)
    skull = solid(HEAD, FUR, 7, 2.4, place(markings, shift))
    return ears + skull + place(forelock + eyes, shift) + place(snout, shift * 1.35)


def _arm(side: int, paw: Point) -> str:
    shoulder = (side * 33, -82)
    elbow = (side * 40 + paw[0] * 0.3, (paw[1] - 82) / 2 + 12)
    fingers = line("M-9 -2L-4 -1M-8 4L-3 4", EDGE, 1.5)
    hand = solid(oval(0, 0, 10.5, 10), PAW, 3, 2, stretch(fingers, side))
    return tube(f"M{xy(shoulder)}Q{xy(elbow, paw)}", FUR, 17, 2.1) + place(hand, *paw)


def _feet(tap: float) -> str:
    foot = solid(FOOT, PAW, 4, 2.2, line("M37 2Q39 -4 36 -8M47 1Q49 -4 45 -9", EDGE, 1.7))
    return foot + place(stretch(place(foot, -12), -1), -12, 0, tap)


def _head_on_body(pose: Pose) -> str:
    return place(head(pose), pose.head[0], pose.head[1] - 138 - pose.breath * 3, pose.tilt)


def front(pose: Pose, stripe: Tones = STRIPE) -> str:
    belly = solid(BELLY, STRIPE, 5, 0, line("M-9 -72L-4 -65L0 -71L4 -65L9 -72", STRIPE.shade, 2))
    chin_shadow = ellipse(pose.head[0] + 3, pose.head[1] - 96, 42, 17, EDGE, opacity=0.22)
    body = solid(BODY, FUR, 8, 2.4, place(belly, pose.facing * 6) + chin_shadow)
    body = stretch(body, 1 + pose.breath * 0.03, 1 + pose.breath * 0.02)
    arms = place(_arm(1, pose.paws[1]) + _arm(-1, pose.paws[0]), 0, -pose.breath * 2)
    return tail(pose, stripe) + body + _feet(pose.tap) + arms + _head_on_body(pose)
