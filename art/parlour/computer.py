"""The home computer as a puppet. Its origin is on the ground below it; it is 165 tall."""

from dataclasses import dataclass
from typing import Literal

from art.parlour.paint import CORAL, CREAM, MINT, WHITE, Tones, mix, solid, tube
from art.parlour.svg import (
    Point,
    clipped,
    disc,
    ellipse,
    line,
    oval,
    path,
    place,
    rounded,
    stretch,
    xy,
)

BEIGE = Tones("#fff6df", "#e6d6b3", "#c2aa82", "#43321f")
OVERHEATED = Tones("#ffc2a6", "#f5866a", "#cf5648", "#55181a")
CABLE = Tones("#b9c0d4", "#98a0ba", "#747c9a", "#232840")
GLOVE = Tones(WHITE, WHITE, "#d6d8e6", "#232840")

Eyes = Literal["open", "shut", "happy", "screwed"]
Mouth = Literal["smile", "smirk", "ponder", "wobble", "gritted", "howl", "tongue"]


@dataclass(frozen=True)
class Pose:
    eyes: Eyes = "open"
    mouth: Mouth = "smile"
    gaze: Point = (0, 0)
    lids: tuple[float, float] = (0, 0)  # 0 is wide open and 1 is shut.
    scowl: float = 0
    jaw: float = 1  # Scales a howl or a tongue.
    heat: float = 0
    hands: tuple[Point, Point] = ((-80, -36), (80, -36))
    waggle: float = 0
    tilt: float = 0
    bob: float = 0
    kick: float = 0  # Lifts the left foot below 0, and the right above.
    busy: bool = False


def _eye(pose: Pose, side: int, glow: str, glass: str) -> str:
    lid = pose.lids[side > 0]
    slope = -side * pose.scowl * 5
    level = -22 + lid * 15
    brow = line(f"M-9 {level - slope}Q0 {level - 3} 9 {level + slope}", glow, 3.6)
    if pose.eyes == "screwed":
        return stretch(line("M9 -9L-8 0L9 7", glow, 4.6), side)
    if pose.eyes != "open":
        return brow + line(f"M-9 1Q0 {-12 if pose.eyes == 'happy' else 8} 9 1", glow, 4.2)
    x, y = pose.gaze[0] * 4, pose.gaze[1] * 5
    ball = oval(0, 0, 11, 13.5)
    inside = path(ball, glow) + ellipse(x, y, 5.6, 7, glass) + disc(x - 2, y - 3, 2.1, WHITE)
    rim = -15 + lid * 27
    below_lid = f"M-13 {rim - slope}L13 {rim + slope}L13 16L-13 16Z"
    return brow + clipped(below_lid, clipped(ball, inside))


def _mouth(pose: Pose, glow: str, glass: str) -> str:
    strokes = {
        "smile": "M-13 -1Q0 12 13 -1",
        "smirk": "M-13 3Q5 10 18 -3M15 -6L21 -1",
        "ponder": "M-3 5Q5 1 13 2",
        "wobble": "M-15 6Q-10 -1 -5 3Q0 7 5 3Q10 -1 15 6",
    }
    if pose.mouth in strokes:
        return line(strokes[pose.mouth], glow, 4)
    if pose.mouth == "gritted":
        gaps = line("M-24 3L24 3M-12 -6L-12 12M0 -6L0 12M12 -6L12 12", glass, 1.8)
        return path("M-17 -5Q0 -8 17 -5Q26 2 23 11Q0 9 -23 11Q-26 2 -17 -5Z", glow) + gaps
    if pose.mouth == "howl":
        gape = "M-23 13C-25 -18 25 -18 23 13Q0 9 -23 13Z"
        inside = path(gape, "#2a0810") + ellipse(0, 13, 13, 9, CORAL.base)
        inside += path(rounded(-20, -14, 40, 10, 0), glow)
        return stretch(clipped(gape, inside) + line(gape, glow, 3.2), 1, pose.jaw)
    tip = 8 + 22 * pose.jaw
    tongue = f"M-11 2Q0 5 11 2C{xy((16, tip + 6), (-16, tip + 6), (-11, 2))}Z"
    tongue = solid(tongue, CORAL, 3, 1.4, line(f"M0 4L0 {tip * 0.55}", CORAL.shade, 2))
    return place(tongue, turn=pose.waggle * 0.5) + line("M-19 -3Q0 9 19 -3", glow, 4)


def _monitor(pose: Pose, case: Tones) -> str:
    glass = mix("#10343a", "#5c111a", pose.heat)
    glow = mix("#96f5cb", "#ffe9a8", min(pose.heat * 1.6, 1))
    screen = "M-41 -42Q0 -46 41 -42Q51 -41 52 -31Q55 -4 52 23Q51 33 41 34Q0 38 -41 34"
    screen += "Q-51 33 -52 23Q-55 -4 -52 -31Q-51 -41 -41 -42Z"
    picture = path(screen, glass) + path(rounded(-45, -36, 92, 66, 24), mix(glass, glow, 0.07))
    picture += "".join(line(f"M-56 {y}L56 {y}", glass, 1.2) for y in range(-40, 40, 5))
    picture += line("M-46 -22Q-46 -35 -34 -37", mix(glass, WHITE, 0.4), 3)
    face = "".join(place(_eye(pose, side, glow, glass), side * 22, -11) for side in (-1, 1))
    face = place(face + place(_mouth(pose, glow, glass), 0, 16), pose.gaze[0] * 3)

    recess = case._replace(light=case.shade, base=case.shade, shade=case.light)
    controls = disc(48, 47, 2.8, MINT.shade if pose.heat < 0.5 else CREAM.light)
    controls += line("M22 44L22 50M28 44L28 50M34 44L34 50", case.shade, 2.2)
    controls += solid(oval(-46, 47, 3.2, 3.2), case, 1, 1) + solid(
        oval(-35, 47, 3.2, 3.2), case, 1, 1
    )
    top = solid("M-58 -50L-46 -64L46 -64L58 -50Z", case._replace(base=case.shade), 0, 2)
    shell = solid(rounded(-66, -56, 132, 113, 17), case, 4.5, 2.2, controls)
    bezel = solid(rounded(-59, -49, 118, 90, 14), recess, 2.5, 0)
    return top + shell + bezel + line(screen, case.edge, 3) + clipped(screen, picture) + face


def _arm(side: int, pose: Pose) -> str:
    x, y = pose.hands[side > 0]
    elbow = (side * max(abs(x) + 6, 92), (y - 62) / 2 + 8)
    if pose.mouth == "tongue":
        fingers = "M0 0L-6 -15M0 0L3 -17M0 0L11 -13M0 2L-13 -3"
        hand = tube(fingers, GLOVE, 6, 1.6) + disc(0, 0, 9.6, GLOVE.edge) + disc(0, 0, 8, WHITE)
        hand = place(hand + line(fingers, WHITE, 6), turn=pose.waggle + 15)
    else:
        hand = solid(
            oval(0, 0, 10.5, 10), GLOVE, 2.5, 1.7, line("M-9 -3L-3 -2M-9 3L-3 3", GLOVE.edge, 1.3)
        )
        hand += solid(oval(-2, -8, 5, 3.6), GLOVE, 1, 1.4)
    cable = tube(f"M{xy((side * 64, -66 + pose.bob))}Q{xy(elbow, (x, y))}", CABLE, 6, 1.7)
    return cable + place(stretch(hand, side), x, y)


def front(pose: Pose) -> str:
    case = BEIGE.towards(OVERHEATED, pose.heat)
    lower_case = BEIGE.towards(OVERHEATED, pose.heat * 0.45)
    shoe = solid("M16 0C13 -16 50 -19 54 -3Q54 0 50 0Z", CORAL, 3, 1.8)
    feet = place(shoe, 0, 0, -14 * max(pose.kick, 0))
    feet += stretch(place(shoe, 0, 0, 14 * min(pose.kick, 0)), -1)
    drive = line("M8 -24L42 -24", case.edge, 3.6) + path(rounded(20, -28, 10, 8, 2), case.shade)
    drive += disc(50, -24, 2.4, CORAL.base if pose.busy else case.shade)
    drive += "".join(line(f"M{x} -29L{x} -19", lower_case.shade, 2.4) for x in range(-48, -14, 7))
    neck = solid(rounded(-24, -52, 48, 20, 3), case._replace(base=case.shade), 0, 2)
    base = solid(rounded(-60, -37, 120, 27, 7), lower_case, 3.5, 2.2, drive)
    monitor = place(place(_monitor(pose, case), 0, -57), 0, pose.bob - 43, pose.tilt)
    return neck + base + feet + monitor + _arm(-1, pose) + _arm(1, pose)
