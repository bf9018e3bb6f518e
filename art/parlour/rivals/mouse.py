"""Pip: all ears, with a bow tie that is never straight."""

from dataclasses import replace

from art.motion import wave
from art.parlour.paint import CORAL, CREAM, GOLD, WHITE, Tones, solid, tube
from art.parlour.rivals import face
from art.parlour.rivals.moods import swing
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose, paw
from art.parlour.skunk import EDGE, PINK
from art.parlour.svg import both_sides, disc, ellipse, line, oval, path, place, symmetric

FUR = Tones("#dcc3b0", "#b99a88", "#94756c", EDGE)
SKIN = Tones("#ffdfd8", "#f9b4b0", "#f58c9b", EDGE)
JUMPER = GOLD._replace(edge=EDGE)
BOW = CORAL._replace(edge=EDGE)
EYES = face.Eyes(21, "#a8622a", FUR.shade, face.brow("#5e4446"), size=0.98)

HEAD = symmetric(
    "M0 -47C26 -47 43 -30 46 -8C48 2 53 7 59 9C58 13 56 15 53 17C55 20 56 22 59 24"
    "C55 28 51 29 47 29C38 43 20 48 0 48"
)
MUZZLE = symmetric("M0 2C10 2 14 12 26 13C40 14 50 18 48 32C42 52 20 56 0 56")
TUFT = "M-13 -43C-18 -49 -22 -52 -27 -53C-20 -58 -12 -56 -8 -53C-10 -60 -8 -67 -2 -71"
TUFT += "C-2 -64 2 -58 6 -55C9 -60 15 -62 21 -60C15 -57 14 -51 13 -43"


def _head(pose: Pose) -> str:
    ears = ""
    for side, droop in zip((-1, 1), pose.ears, strict=True):
        inner = solid(oval(-side * 2, 3, 23, 24), SKIN, -5, 0)
        ear = solid(oval(0, 0, 32, 33), FUR, 4, 2.3, inner)
        ear = place(ear, 0, -66 + max(droop, 0) * 0.2, -side * 44)
        ears += place(ear, -pose.facing * 3, -2, side * (43 + droop))
    markings = path(MUZZLE, CREAM.base) + face.cheeks(35, 21)
    skull = solid(HEAD, FUR, 6, 2.3, face.turned(markings, pose))
    tuft = line(TUFT, EDGE, 4.4) + path(TUFT + "L0 -38Z", FUR.base)
    whiskers = both_sides(line("M43 19Q57 13 71 14M43 25Q57 24 69 30", CREAM.base, 1.7))
    nose = solid(oval(0, 13, 8, 6.5), PINK, 2.5, 1.6) + ellipse(-2.5, 10.8, 2.8, 1.6, WHITE)
    snout = place(face.mouth(pose.mouth, buck=True), 0, 19, scale=0.92) + nose
    eyes = face.turned(face.pair(EYES, pose, -7) + whiskers, pose)
    return ears + skull + tuft + eyes + face.turned(snout, pose, 1.3)


def _outfit() -> str:
    stripes = line("M-34 -24Q0 -16 34 -24M-38 -8Q0 0 38 -8", CREAM.base, 6)
    dots = disc(12, -3, 2, WHITE) + disc(19, 4, 2, WHITE) + disc(20, -7, 2, WHITE)
    wing = solid("M0 0C8 -10 18 -15 23 -12C27 -5 27 5 23 12C18 15 8 10 0 0Z", BOW, 3, 2, dots)
    return stripes + place(both_sides(wing) + solid(oval(0, 0, 6, 7), BOW, 2, 2), 0, -41, -11)


def _tail(pose: Pose) -> str:
    curl = "M0 0C28 4 44 -10 40 -28C37 -42 20 -42 20 -32C20 -24 34 -24 44 -44"
    return place(tube(curl, SKIN, 5), 50, -8, -pose.sway * 7)


def _temper(mood: Mood, frame: int, pose: Pose) -> Pose:
    match mood:
        case Mood.IDLE if frame in (2, 3):
            return replace(pose, ears=(pose.ears[0], (9, 4)[frame - 2]))
        case Mood.THINKING:
            scratch = Arm((55, -118 + 4 * wave(frame / 4)), (104, -70), -50, "spread")
            return replace(pose, arms=(scratch, pose.arms[1]), scowl=-0.4)
        case Mood.MOVING:
            return replace(pose, mouth="tongue", scowl=0.4)
        case Mood.DISMAYED:
            return replace(pose, lids=(0, 0), pupils=0.62, gaze=(0.5 * swing(frame), -0.2))
    return pose


MOUSE = Animal(
    head=_head,
    outfit=_outfit(),
    cloth=JUMPER,
    sleeve=JUMPER,
    paw=lambda arm: paw(arm, SKIN, PINK.shade),
    temper=_temper,
    rest=Pose(mouth="beam", brows=(3, 3), scowl=-0.15, tilt=4),
    height=98,
    girth=0.9,
    tail=_tail,
    intent="tongue",
)
