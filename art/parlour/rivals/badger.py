"""Bramble: broad and low, under a flat cap."""

from dataclasses import replace

from art.motion import wave
from art.parlour.paint import GOLD, WHITE, Tones, solid
from art.parlour.rivals import face
from art.parlour.rivals.moods import swing
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose, paw
from art.parlour.skunk import EDGE, STRIPE
from art.parlour.svg import both_sides, disc, ellipse, line, oval, path, place, symmetric

DARK = Tones("#6c6a7c", "#454356", "#32303f", EDGE)
GREY = Tones("#b9b9c6", "#8f8fa1", "#6c6a7c", EDGE)
TWEED = Tones("#d6a468", "#b07c45", "#875a30", EDGE)
JACKET = Tones("#94ad66", "#6d8a48", "#4e6838", EDGE)
SCARF = Tones("#f08a72", "#d3463f", "#a02f33", EDGE)

BROW = "M-15 4C-15 -5 -4 -7 4 -6L13 -10L12 -5L21 -5L16 0L21 4C10 5 -4 8 -15 4Z"
EYES = face.Eyes(
    29, "#c98a36", DARK.light, place(solid(BROW, STRIPE, 2, 1.8), 0, 5), 0.82, shut=STRIPE.base
)

HEAD = symmetric(
    "M0 -52C30 -52 52 -40 60 -16C63 -6 68 0 75 4C73 8 71 10 68 11C71 15 73 19 77 22"
    "C73 26 69 27 65 27C66 31 66 34 68 37C62 39 56 39 51 38C40 51 20 57 0 57"
)
BAND = "M17 -60C15 -30 9 -6 8 18C18 24 34 18 44 6C54 -8 60 -30 62 -60Z"
CROWN = "M-52 2C-62 -14 -40 -32 -2 -33C38 -34 64 -16 53 2C30 -6 -30 -6 -52 2Z"
PEAK = "M-50 1C-30 -13 30 -13 51 1C48 9 30 6 0 6C-30 6 -46 9 -50 1Z"


def _cap() -> str:
    checks = "".join(f"M{x * 0.7} -36Q{x} -20 {x} 2" for x in range(-45, 46, 18))
    checks += "M-60 -8Q0 -24 60 -8M-60 -18Q0 -35 60 -18"
    crown = solid(CROWN, TWEED, 5, 2.3, line(checks, TWEED.shade, 1.6))
    return solid(oval(0, -34, 6, 3.5), TWEED, 1, 1.8) + crown + solid(PEAK, TWEED, 3, 2.1)


def _head(pose: Pose) -> str:
    ears = ""
    for side, droop in zip((-1, 1), pose.ears, strict=True):
        ear = solid(oval(0, -68, 14, 15), STRIPE, 3, 2.3, ellipse(0, -65, 9, 11, DARK.base))
        ears += place(ear, -pose.facing * 2, 0, side * (57 + droop * 0.4))
    bands = both_sides(path(BAND, DARK.base))
    skull = solid(HEAD, STRIPE, 7, 2.4, face.turned(bands, pose))
    nose = solid(symmetric("M0 10C8 10 15 11 15 17C15 23 6 28 0 28"), DARK, 3, 1.8)
    snout = place(face.mouth(pose.mouth), 0, 27, scale=0.92) + nose
    snout += ellipse(-5, 14.5, 4.5, 1.9, WHITE)
    cap = place(_cap(), pose.facing * 4, -43 - pose.askew, -5 + pose.askew * 0.5)
    eyes = face.turned(face.pair(EYES, pose, -3), pose)
    # A cap that has slipped hides the brows; otherwise they bristle over its peak.
    top = eyes + cap if pose.askew < 0 else cap + eyes
    return ears + skull + top + face.turned(snout, pose, 1.25)


def _paw(arm: Arm) -> str:
    claw = path("M-2.6 0Q-2 -5 0 -7Q2 -5 2.6 0Z", STRIPE.base, stroke=EDGE, stroke_width=1.3)
    reach, apart = (-7, 9) if arm.shape == "shut" else (-12, 11)
    claws = "".join(
        place(claw, toe * apart, reach + 2 * abs(toe) - 1, toe * 22) for toe in (-1, 0, 1)
    )
    return paw(arm, GREY) + place(claws, turn=arm.turn)


def _outfit() -> str:
    vest = path("M-24 -60L24 -60L20 20L-20 20Z", TWEED.base, stroke=EDGE, stroke_width=2)
    vest += disc(0, -12, 3.2, GOLD.base, stroke=EDGE, stroke_width=1.5)
    lapels = both_sides(solid("M20 -62L42 -58L38 -40L32 -37L35 -30L17 -4Z", JACKET, 2, 1.7))
    spots = disc(-8, -40, 1.8, WHITE) + disc(7, -38, 1.8, WHITE) + disc(0, -30, 1.8, WHITE)
    return (
        vest + lapels + solid("M-30 -58L30 -58Q20 -36 0 -22Q-20 -36 -30 -58Z", SCARF, 3, 2, spots)
    )


def _temper(mood: Mood, frame: int, pose: Pose) -> Pose:
    match mood:
        case Mood.THINKING:
            return replace(pose, brows=(-3, 7), lids=(0.45, 0.15))
        case Mood.DELIGHTED:
            doff = Arm((60, -142 - pose.rise - 2 * swing(frame)), (84, -70), -55)
            arms = (Arm(), doff)
            return replace(pose, arms=arms, askew=12 + 2 * swing(frame), tilt=-3 + swing(frame))
        case Mood.DISMAYED:
            palm = Arm((35, -88), (62, -15), -22, "spread", 1.15, over_face=True)
            drum = Arm((38, -14 - max(0, 5 * wave(frame / 4))))
            return replace(pose, mouth="flat", lids=(1, 0.4), gaze=(0, 0.6), arms=(palm, drum))
        case Mood.DOZING:
            return replace(pose, askew=-13, tilt=pose.tilt + 4)
    return pose


BADGER = Animal(
    head=_head,
    outfit=_outfit(),
    cloth=JACKET,
    sleeve=JACKET,
    paw=_paw,
    temper=_temper,
    rest=Pose(mouth="flat", lids=(0.3, 0.3), scowl=0.55, arms=(Arm((40, -15)), Arm((40, -15)))),
    height=104,
    girth=1.2,
)
