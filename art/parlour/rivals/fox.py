"""Russet: sharp at every corner, with a brush that will not keep still."""

from dataclasses import replace

from art.motion import wave
from art.parlour.paint import GOLD, WHITE, Tones, solid
from art.parlour.rivals import face
from art.parlour.rivals.moods import swing
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose, paw
from art.parlour.skunk import EDGE, STRIPE
from art.parlour.svg import (
    both_sides,
    clipped,
    disc,
    ellipse,
    line,
    path,
    place,
    stretch,
    symmetric,
)

FUR = Tones("#ffb068", "#ee7d33", "#c55525", EDGE)
SOCK = Tones("#a87264", "#86524a", "#613837", EDGE)
COAT = Tones("#5cc2c4", "#2f97a3", "#1f6f80", EDGE)
EYES = face.Eyes(25, "#8fc845", FUR.shade, face.brow("#522f30", 4.4), 0.92, slant=9, pupil=8.4)

HEAD = symmetric(
    "M0 -48C26 -48 46 -36 52 -14C56 -4 66 0 78 0C76 7 72 11 66 13C68 16 71 18 75 19"
    "C69 26 60 28 52 28C38 40 22 56 0 56"
)
MASK = symmetric("M0 20C8 20 10 14 18 11C32 18 50 6 62 -2C70 -6 92 -6 92 0C92 40 30 70 0 70")
EAR = "M-21 8C-24 -18 -12 -44 2 -58C16 -42 26 -16 21 8Z"
INNER = "M-11 6C-13 -10 -7 -26 1 -36C9 -25 14 -10 11 6L5 -6L2 2L-4 -9L-5 2Z"
BRUSH = "M-10 6C-24 -16 -22 -46 -6 -66C2 -76 6 -88 4 -102C22 -94 34 -78 35 -60L39 -64"
BRUSH += "C42 -50 40 -40 36 -30L40 -31C36 -12 24 4 10 12Z"
TIP = "M-20 -56L-2 -50L2 -61L13 -48L19 -60L30 -50L46 -66L40 -110L-10 -110Z"
QUIFF = "M-14 -44C-14 -54 -6 -62 8 -64C4 -60 4 -57 5 -54C9 -58 15 -59 20 -57C15 -53 14 -49 14 -44"


def _head(pose: Pose) -> str:
    ears = ""
    for side, droop in zip((-1, 1), pose.ears, strict=True):
        marks = path("M-30 -70L30 -70L30 -26L8 -40L1 -36L-6 -41L-30 -28Z", SOCK.shade)
        ear = solid(EAR, FUR, 4, 2.3, marks + path(INNER, STRIPE.base))
        ears += stretch(place(ear, 31 - side * pose.facing * 2, -33, 17 + droop * 1.5), side)
    mask = face.turned(path(MASK, STRIPE.base), pose)
    mask += clipped(MASK, place(line(HEAD, STRIPE.shade, 8), -1), (pose.facing * 8, pose.nod * 5))
    skull = solid(HEAD, FUR, 7, 2.4, mask)
    quiff = line(QUIFF, EDGE, 4.4) + path(QUIFF + "L0 -38Z", FUR.base)
    nose = solid(
        symmetric("M0 13C5 13 10 14 10 18C10 22 4 26 0 26"), SOCK._replace(base="#32222c"), 2, 1.6
    )
    snout = place(face.mouth(pose.mouth), 0, 25, scale=0.9) + nose + ellipse(-3, 16, 3, 1.4, WHITE)
    eyes = face.turned(face.pair(EYES, pose, -7), pose)
    return ears + skull + quiff + eyes + face.turned(snout, pose, 1.35)


def _outfit() -> str:
    ruff = "M-22 -66L22 -66L20 -38L13 -41L10 -26L5 -30L0 -14L-5 -30L-10 -26L-13 -41L-20 -38Z"
    vest = path("M-24 -60L24 -60L12 20L-12 20Z", "#8c2f4f")
    lapel = solid("M20 -68L42 -66L37 -46L29 -44L33 -37L5 2Q18 -36 20 -68Z", COAT, 2, 1.8)
    pin = disc(27, -52, 3.4, GOLD.base, stroke=EDGE, stroke_width=1.4)
    return vest + solid(ruff, STRIPE, 3, 1.7) + both_sides(lapel) + pin


def _tail(pose: Pose) -> str:
    return place(
        solid(BRUSH, FUR, 7, 2.3, path(TIP, STRIPE.base)), 59, 2, 1 - pose.sway * 3.5, 0.95
    )


def _temper(mood: Mood, frame: int, pose: Pose) -> Pose:
    match mood:
        case Mood.THINKING:
            rub = 3 * wave(frame / 4)
            left, right = (Arm((12, -36 + side * rub), (76, 6), -28) for side in (-1, 1))
            return replace(pose, mouth="smirk", gaze=(1, -0.1), arms=(left, right))
        case Mood.MOVING:
            return replace(pose, mouth="grin", scowl=0.9, brows=(0, 0))
        case Mood.DELIGHTED:
            pump = Arm((78, -78 - 2 * pose.rise), (80, -26), 8)
            arms = (pump, Arm())
            return replace(
                pose, lids=(0.1, 2), brows=(5, -1), scowl=0.3, tilt=6 + 3 * swing(frame), arms=arms
            )
        case Mood.DISMAYED:
            return replace(pose, lids=(0, 0), pupils=0.6, brows=(2, 2), gaze=(0, 0))
        case Mood.DOZING:
            return replace(pose, mouth="smile")
    return pose


FOX = Animal(
    head=_head,
    outfit=_outfit(),
    cloth=COAT,
    sleeve=COAT,
    paw=lambda arm: paw(arm, SOCK),
    temper=_temper,
    rest=Pose(
        mouth="smirk",
        gaze=(0.3, 0.2),
        lids=(0.4, 0.32),
        brows=(-1, 6),
        scowl=0.5,
        facing=-0.3,
        tilt=-4,
    ),
    height=106,
    tail=_tail,
    intent="smirk",
)
