"""Clover: one ear up and one ear folded, with a lucky leaf tucked between them."""

import math
from dataclasses import replace

from art.motion import progress, smooth, wave
from art.parlour.paint import MINT, WHITE, Tones, solid
from art.parlour.rivals import face
from art.parlour.rivals.moods import swing
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose, frond, paw
from art.parlour.skunk import EDGE, PINK
from art.parlour.svg import both_sides, disc, ellipse, line, path, place, stretch, symmetric

FUR = Tones(WHITE, "#fbf1dc", "#ddc8b8", EDGE)
CARDIGAN = Tones("#d3bdf5", "#a98bdc", "#8065b8", EDGE)
LEAF = MINT._replace(base="#57c785", edge=EDGE)
PATCH = "#e3b98c"
EYES = face.Eyes(22, "#5b8fd6", FUR.shade, face.brow("#8f6a58", 3.2), size=0.92, lashes=True)

HEAD = symmetric(
    "M0 -45C24 -45 40 -31 43 -9C45 -1 51 3 56 6C56 8 55 10 54 11C56 14 57 17 57 20"
    "C56 21 55 22 53 22C49 39 24 45 0 45"
)
HEART = symmetric("M0 -11C3 -17 10 -15 9 -9C8 -5 3 -3 0 0")


def _ear(droop: float, fold: float, fur: Tones) -> str:
    """`fold` bends the top half over; an ear that droops far enough hangs like a lop's."""
    limp = smooth(progress(droop, 6, 30))

    def bend(along: float) -> float:
        hang = limp * (42 + 98 * smooth(progress(along, 0.05, 0.75)))
        return 9 + droop * 0.5 + hang + fold * (1 - limp) * smooth(progress(along, 0.25, 0.9))

    def width(along: float) -> float:
        return 8 * (1 - along) + 13 * math.pow(abs(math.sin(math.pi * along**1.25)), 0.55)

    inner = frond(76, lambda along: bend(along * 76 / 86), lambda along: width(along) * 0.5)
    return solid(frond(86, bend, width), fur, 4, 2.3, path(inner, face.BLUSH))


def _head(pose: Pose) -> str:
    left = stretch(place(_ear(pose.ears[0], 0, FUR), 19, -32), -1)
    tan = Tones("#f4d8b4", PATCH, "#c4966c", EDGE)
    right = place(_ear(pose.ears[1], 112 + pose.ears[1] * 3, tan), 19, -32)
    markings = ellipse(29, -19, 25, 32, PATCH) + face.cheeks(36, 19)
    skull = solid(HEAD, FUR, 6, 2.3, face.turned(markings, pose))
    leaves = "".join(place(solid(HEART, LEAF, 2, 1.5), turn=turn) for turn in range(20, 380, 90))
    nose = solid(symmetric("M0 8C4 8 7.5 8 7.5 11C7.5 14 3 17 0 17"), PINK, 2, 1.5)
    snout = place(face.mouth(pose.mouth, buck=True), 0, 17, scale=0.82) + nose
    eyes = face.turned(face.pair(EYES, pose, -5), pose)
    clover = place(leaves + disc(0, 0, 2, LEAF.light), -21, -49, scale=0.9)
    return left + right + skull + eyes + clover + face.turned(snout, pose, 1.3)


def _outfit() -> str:
    collar = solid("M0 -50C0 -30 28 -26 33 -50C20 -58 8 -58 0 -50Z", FUR, 3, 1.8)
    buttons = "".join(disc(0, y, 3.4, WHITE, stroke=EDGE, stroke_width=1.5) for y in (-27, -13))
    return line("M-6 -44L-6 12M6 -44L6 12", CARDIGAN.shade, 2) + buttons + both_sides(collar)


def _temper(mood: Mood, frame: int, pose: Pose) -> Pose:
    match mood:
        case Mood.THINKING:
            fret = 2 * wave(frame / 4)
            left, right = (Arm((12, -36 + side * fret), (74, 4), -35) for side in (-1, 1))
            return replace(pose, arms=(left, right), scowl=-0.9, brows=(1, 3), ears=(-2, -2))
        case Mood.MOVING:
            return replace(pose, mouth="hmm", scowl=-0.8, ears=(pose.ears[0] - 4, pose.ears[1]))
        case Mood.DELIGHTED:
            clap = Arm((17 + 5 * wave(frame / 4 + 0.25), -30 - pose.rise), (76, 2), -12, "spread")
            return replace(pose, arms=(clap, clap), rise=pose.rise * 0.5, tilt=6 * swing(frame))
        case Mood.DISMAYED:
            return replace(pose, pupils=1.12, lids=(0.16, 0.16))
        case Mood.DOZING:
            return replace(pose, mouth="smile", ears=(pose.ears[0] + 14, pose.ears[1] + 3))
    return pose


RABBIT = Animal(
    head=_head,
    outfit=_outfit(),
    cloth=CARDIGAN,
    sleeve=CARDIGAN,
    paw=lambda arm: paw(arm, FUR),
    temper=_temper,
    rest=Pose(scowl=-0.6, tilt=-3, arms=(Arm((22, -11)), Arm((22, -11)))),
    height=89,
    girth=0.9,
)
