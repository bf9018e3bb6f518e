"""Minerva: round and unruffled, in spectacles and a shawl."""

from dataclasses import replace

from art.motion import wave
from art.parlour.effects import sparkle
from art.parlour.paint import CREAM, GOLD, Tones, solid, tube
from art.parlour.rivals import face
from art.parlour.rivals.moods import swing
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose
from art.parlour.skunk import EDGE, PINK
from art.parlour.svg import both_sides, disc, ellipse, line, oval, path, place, stretch, symmetric

PLUMAGE = Tones("#c99a72", "#a06f4e", "#7a4f3b", EDGE)
SHAWL = Tones("#8f9cf0", "#6470cf", "#474fa3", EDGE)
HORN = GOLD._replace(edge=EDGE)
LID = "#d3ae8a"
EYES = face.Eyes(27, GOLD.base, LID, "", 1.02, pupil=8.6, round=True)
FOLDED = Arm((38, -13), (70, -14), 258)

HEAD = symmetric("M0 -50C36 -50 66 -38 68 -2C70 32 42 50 0 50")
DISC = symmetric("M0 -20C8 -32 20 -37 33 -35C54 -31 62 -12 59 6C55 30 28 42 0 43")
TUFT = "M-18 10C-14 -8 0 -20 16 -34C17 -27 16 -22 14 -18L23 -21"
TUFT += "C22 -13 19 -8 15 -5L22 -5C18 6 10 14 0 18Z"
BROW = "M-20 3C-12 -9 10 -10 24 3C10 -2 -6 -3 -20 3Z"
FEATHER = symmetric("M0 -25C5 -22 7 -12 6 0C5 6 3 8 0 8")


def _wing_tip(arm: Arm) -> str:
    fan = 15 if arm.shape == "shut" else 27
    tip = path("M-9 -30L9 -30L9 -15Q0 -20 -9 -15Z", LID)
    feathers = "".join(
        place(solid(FEATHER, PLUMAGE, 2, 1.7, tip), step * 4, 6, step * fan, size)
        for step, size in ((1.5, 0.8), (-1.5, 0.8), (0.5, 1), (-0.5, 1))
    )
    # A wing raised to the face needs a wrist that passes over the shawl.
    wrist = (
        tube("M0 6L0 22", PLUMAGE, 18, 2) + disc(0, 28, 10, PLUMAGE.base) if arm.turn < 0 else ""
    )
    return place(wrist + feathers + ellipse(0, 8, 9, 8, PLUMAGE.base), turn=arm.turn)


def _beak(pose: Pose) -> str:
    gape = {"laugh": 13, "wail": 9, "ooh": 4}.get(pose.mouth, 0)
    jaw = ""
    if gape:
        opening = symmetric(f"M0 12C6 12 12 12 12 15C11 {22 + gape} 5 {25 + gape} 0 {25 + gape}")
        jaw = line(opening, EDGE, 7) + path(opening, face.THROAT, stroke=GOLD.shade, stroke_width=3)
        jaw += ellipse(0, 20 + gape, 4.5, 3.4, PINK.base)
    elif pose.mouth == "smile":
        jaw = both_sides(line("M6 22Q13 26 18 21", EDGE, 2.2))
    return jaw + solid(symmetric("M0 5C6 5 10 9 10 14C9 20 3 25 0 29"), HORN, 3, 1.7)


def _head(pose: Pose) -> str:
    tufts = brows = ""
    for side, droop, lift in zip((-1, 1), pose.ears, pose.brows, strict=True):
        tufts += stretch(place(solid(TUFT, PLUMAGE, 3, 2.3), 43, -42, droop * 1.5 - 4), side)
        brow = place(
            solid(BROW, CREAM._replace(edge=EDGE), 2, 1.5), 30, -33 - lift, -pose.scowl * 17
        )
        brows += stretch(brow, side)
    flecks = line("M-4 -42L0 -38L4 -42M-3 -34L0 -31L3 -34", LID, 2.2)
    mask = line(DISC, PLUMAGE.shade, 5) + solid(DISC, CREAM, 4, 0) + face.cheeks(41, 25)
    skull = solid(HEAD, PLUMAGE, 7, 2.4, face.turned(flecks + mask, pose, 0.8))
    frame = oval(-27, 0, 23, 23) + oval(27, 0, 23, 23) + "M-4 -3Q0 -7 4 -3"
    spectacles = line(frame, GOLD.edge, 5.2) + line(frame, GOLD.base, 2.4)
    spectacles = place(spectacles, 0, -3 + abs(pose.askew) * 0.6, pose.askew)
    features = face.pair(EYES, pose, -2) + spectacles + brows
    return tufts + skull + face.turned(features, pose) + face.turned(_beak(pose), pose, 1.2)


def _outfit() -> str:
    scallops = "".join(
        f"M{x - 5} {y}Q{x} {y + 8} {x + 5} {y}"
        for y, xs in ((-28, (-16, 0, 16)), (-17, (-24, -8, 8, 24)), (-6, (-16, 0, 16)))
        for x in xs
    )
    return solid(oval(0, -14, 36, 48), CREAM, 4, 0, line(scallops, PLUMAGE.light, 2.4))


def _shawl() -> str:
    hem = line("M0 -44Q30 -28 62 -46", GOLD.base, 2) + sparkle(36, -48, 5, GOLD.light)
    drape = solid("M0 -70L38 -74Q56 -66 62 -41Q30 -21 0 -39Z", SHAWL, 3, 2, hem)
    brooch = solid(oval(0, -42, 8, 8), HORN, 2, 1.8) + disc(0, -42, 4, "#6fdcb0")
    return both_sides(drape) + brooch


def _temper(mood: Mood, frame: int, pose: Pose) -> Pose:
    match mood:
        case Mood.THINKING:
            return replace(pose, tilt=-17 + 3 * swing(frame), lids=(0.3, 0.1), head=(-6, 0))
        case Mood.DELIGHTED:
            left, right = (replace(arm, paw=(78, arm.paw[1] + 6), size=1.1) for arm in pose.arms)
            return replace(pose, arms=(left, right), rise=pose.rise / 2)
        case Mood.DISMAYED:
            gasp = Arm((28, -50 + wave(frame / 4)), (72, 6), -35, "spread")
            return replace(pose, lids=(0, 0), pupils=0.6, askew=11, arms=(gasp, FOLDED))
        case Mood.DOZING:
            return replace(pose, askew=-5, tilt=pose.tilt + 5)
    return pose


OWL = Animal(
    head=_head,
    outfit=_outfit(),
    cloth=PLUMAGE,
    sleeve=PLUMAGE,
    paw=_wing_tip,
    temper=_temper,
    rest=Pose(lids=(0.27, 0.27), gaze=(0, 0.1), scowl=-0.25, tilt=3, arms=(FOLDED, FOLDED)),
    height=106,
    girth=1.12,
    cape=_shawl(),
)
