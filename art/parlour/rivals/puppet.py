"""A rival as a puppet. Its origin is on the table's rim, under the middle of its chest."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal

from art.parlour.paint import Tones, solid, tube
from art.parlour.skunk import PINK
from art.parlour.svg import (
    Point,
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

Mouth = Literal["smile", "beam", "smirk", "flat", "hmm", "tongue", "grin", "laugh", "wail", "ooh"]


class Mood(Enum):
    IDLE = 0
    THINKING = 1
    MOVING = 2
    DELIGHTED = 3
    DISMAYED = 4
    DOZING = 5


@dataclass(frozen=True)
class Arm:
    """Measured as the arm on the right of the picture; the other is its mirror image."""

    paw: Point = (33, -12)
    elbow: Point = (72, -8)
    turn: float = 195  # 0 points the toes up.
    shape: Literal["shut", "spread", "palm"] = "shut"
    size: float = 1
    over_face: bool = False  # The elbow is on the table, and the forearm hides the cheek.


@dataclass(frozen=True)
class Pose:
    mouth: Mouth = "smile"
    gaze: Point = (0, 0)
    lids: tuple[float, float] = (0, 0)  # 0 is wide open, 1 is shut, and 2 is shut with joy.
    brows: tuple[float, float] = (0, 0)  # How far each is raised.
    scowl: float = 0  # Below 0 the eyes and brows slope sadly.
    pupils: float = 1
    facing: float = 0
    nod: float = 0  # 1 looks down at the table.
    head: Point = (0, 0)
    tilt: float = 0
    ears: tuple[float, float] = (0, 0)  # Degrees of droop.
    rise: float = 0
    arms: tuple[Arm, Arm] = (Arm(), Arm())
    sway: float = 0
    askew: float = 0  # How far a hat or spectacles have jumped or slipped.


@dataclass(frozen=True)
class Animal:
    head: Callable[[Pose], str]
    outfit: str
    """Drawn on the chest."""
    cloth: Tones
    sleeve: Tones
    paw: Callable[[Arm], str]
    temper: Callable[[Mood, int, Pose], Pose]
    """Makes the common acting this animal's own."""
    rest: Pose
    height: float
    """From the rim to the centre of the head."""
    girth: float = 1
    tail: Callable[[Pose], str] = lambda _: ""
    cape: str = ""
    """Drawn over the shoulders."""
    intent: Mouth = "hmm"
    """The mouth while it reaches over the table."""


TORSO = symmetric("M0 -76C18 -76 34 -70 42 -58C52 -42 54 -14 54 20C30 20 10 20 0 20")
SHUT = symmetric("M0 -12C9 -12 15 -7 15 1C15 9 8 12 0 12")
SPREAD = symmetric("M0 -19C4 -19 6 -16 6 -12C10 -18 19 -15 17 -7C17 -4 15 -2 15 1C15 9 8 13 0 13")


def paw(arm: Arm, fur: Tones, pad: str = PINK.base) -> str:
    """Turned already, and shaded as if it were not, so that the lamp stays where it is."""
    outline = SHUT if arm.shape == "shut" else SPREAD
    marks = line("M-5.5 -13L-4.5 -5M5.5 -13L4.5 -5", fur.edge, 1.7)
    if arm.shape == "palm":
        marks = ellipse(0, 3, 7, 5.6, pad) + ellipse(0, -11.5, 3, 3.8, pad)
        marks += ellipse(-10.5, -7.5, 3, 3.6, pad) + ellipse(10.5, -7.5, 3, 3.6, pad)
    shade = place(path(oval(-2, -4, 16, 14), fur.base), turn=-arm.turn)
    if arm.shape != "shut":
        shade += path(oval(0, -9, 16, 9), fur.base)
    body = line(outline, fur.edge, 4) + clipped(outline, path(outline, fur.shade) + shade + marks)
    return place(body, turn=arm.turn)


def frond(length: float, bend: Callable[[float], float], width: Callable[[float], float]) -> str:
    """An outline that grows up from the origin; `bend` gives its heading along the way."""
    steps = 28
    centre = 0j
    sides: tuple[list[Point], list[Point]] = ([], [])
    for step in range(steps + 1):
        along = (1 - math.cos(math.pi * step / steps)) / 2
        ahead = (1 - math.cos(math.pi * (step + 1) / steps)) / 2
        heading = cmath.rect(1, math.radians(bend(along) - 90))
        for side, points in zip((1j, -1j), sides, strict=True):
            point = centre + heading * side * width(along)
            points.append((point.real, point.imag))
        centre += heading * length * (ahead - along)
    return polygon(sides[0] + sides[1][::-1])


def _sleeve(animal: Animal, arm: Arm, rise: float) -> tuple[str, str]:
    """What lies behind the chest, and what before it: no outline crosses the shoulder."""
    x, y = 35 * animal.girth, -52 - rise
    elbow = (arm.elbow[0] * animal.girth, arm.elbow[1])
    curve = f"M{xy((x, y))}Q{xy(elbow, arm.paw)}"
    width, tones = 21 * animal.girth, animal.sleeve
    seam = line(curve, tones.edge, width + 4.4, stroke_linecap="butt")
    cloth = line(curve, tones.shade, width, stroke_linecap="butt")
    cloth += place(line(curve, tones.base, width - 5), 0, -2)
    shoulder = disc(x, y, width / 2 + 2.2, tones.edge) + disc(x, y, width / 2, tones.base)
    return shoulder, seam + cloth


def figure(animal: Animal, pose: Pose) -> str:
    x, y = pose.head[0], pose.head[1] - animal.height - pose.rise
    torso = stretch(solid(TORSO, animal.cloth, 7, 2.3), animal.girth) + animal.outfit
    shoulders = sleeves = paws = ""
    for side, arm in zip((-1, 1), pose.arms, strict=True):
        upper = replace(arm, paw=arm.elbow)
        shoulder, sleeve = _sleeve(animal, upper if arm.over_face else arm, pose.rise)
        shoulders += stretch(shoulder, side)
        sleeves += stretch(sleeve, side)
        if arm.over_face:
            forearm = tube(f"M{xy(arm.elbow)}L{xy(arm.paw)}", animal.sleeve, 22 * animal.girth, 2.2)
            paws += stretch(forearm, side)
        size = arm.size * math.sqrt(animal.girth)
        paws += stretch(place(animal.paw(arm), *arm.paw, scale=size), side)
    body = shoulders + place(torso, 0, -pose.rise) + sleeves + place(animal.cape, 0, -pose.rise)
    return animal.tail(pose) + body + place(animal.head(pose), x, y, pose.tilt) + paws
