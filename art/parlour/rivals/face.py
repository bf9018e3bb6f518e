"""The eyes, mouths and whiskers that the rivals share."""

from dataclasses import dataclass

from art.motion import lerp
from art.parlour.paint import WHITE
from art.parlour.rivals.puppet import Mouth, Pose
from art.parlour.skunk import EDGE, PINK
from art.parlour.svg import both_sides, clipped, disc, ellipse, line, oval, path, place, stretch

THROAT = "#5a1c2c"
BLUSH = "#f9b4b0"


@dataclass(frozen=True)
class Eyes:
    apart: float
    iris: str
    lid: str
    brow: str
    """A drawing of the brow on the right of the picture."""
    size: float = 1
    slant: float = 0
    pupil: float = 10.2
    round: bool = False
    lashes: bool = False
    shut: str = EDGE


def _eye(eyes: Eyes, pose: Pose, side: int) -> str:
    lid = pose.lids[side > 0]
    lift = -27 - pose.brows[side > 0] + (5 * min(lid, 0.7) if lid < 2 else 0)
    brow = place(eyes.brow, 1, lift, -pose.scowl * 20)
    if lid > 0.9:
        arc = "M-13 4Q0 -14 13 4" if lid > 1 else "M-13 2Q0 13 13 2"
        flick = "M13 3L18 -1" if eyes.lashes else ""
        return stretch(line(arc + flick, eyes.shut, 4.2) + brow, side)
    ball = oval(0, -2, 17.5 if eyes.round else 14.5, 17.5)
    iris = disc(0, 0, 12.6, eyes.iris) + disc(0, -1.2, eyes.pupil, EDGE)
    iris += disc(-4, -4.6, 4, WHITE) + disc(4.2, 3.8, 1.8, WHITE)
    x, y = pose.gaze[0] * 5 - side * 1.5, pose.gaze[1] * 5 - 1
    inside = path(ball, WHITE) + place(iris, x, y, scale=pose.pupils)
    rim, slope = lerp(-22, 16, lid), -side * pose.scowl * 6
    lash = f"M-20 {rim - slope:.2f}Q0 {rim - 3:.2f} 20 {rim + slope:.2f}"
    inside += path(f"{lash}L20 -32L-20 -32Z", eyes.lid) + line(lash, EDGE, 3.2)
    flicks = line("M12 -12L19 -16M14 -6L21 -8", EDGE, 2.4) if eyes.lashes else ""
    return (
        stretch(flicks, side) + line(ball, EDGE, 3.4) + clipped(ball, inside) + stretch(brow, side)
    )


def pair(eyes: Eyes, pose: Pose, y: float) -> str:
    return "".join(
        place(_eye(eyes, pose, side), side * eyes.apart, y, -side * eyes.slant, eyes.size)
        for side in (-1, 1)
    )


def turned(body: str, pose: Pose, depth: float = 1) -> str:
    """Slides a feature across the head. The nearer it is to us, the further it goes."""
    return place(body, pose.facing * 8 * depth, pose.nod * 5 * depth)


def _open(opening: str, inside: str, lip: float = 7) -> str:
    outline = line(f"M0 0L0 {lip}", EDGE, 2.6) + line(opening, EDGE, 4.4)
    return outline + clipped(opening, path(opening, THROAT) + inside)


def mouth(kind: Mouth, buck: bool = False) -> str:
    """Hangs from the tip of the nose, at the origin."""
    teeth = ""
    if buck:
        teeth = path("M-5.5 8L0 5L5.5 8L5 16Q0 17.5 -5 16Z", WHITE, stroke=EDGE, stroke_width=1.8)
        teeth += line("M0 6L0 16", EDGE, 1.2)
    lips = "M0 0L0 5M-17 4Q-9 15 0 5Q9 15 17 4"
    match kind:
        case "smile":
            return teeth + line(lips, EDGE, 2.6)
        case "beam":
            opening = "M-14 7Q-7 12 0 5Q7 12 14 7C13 29 -13 29 -14 7Z"
            return _open(opening, ellipse(0, 25, 9, 6, PINK.base)) + teeth + line(lips, EDGE, 2.6)
        case "smirk":
            fang = path("M8 10L12 16L15 7Z", WHITE, stroke=EDGE, stroke_width=1.6)
            return fang + line("M0 0L0 10M-14 8Q6 16 23 1M20 -2Q25 -1 26 4", EDGE, 2.6)
        case "flat":
            return line("M0 0L0 6M-17 12Q-8 11 0 6Q8 11 17 12M-5 16Q0 18 5 16", EDGE, 2.6)
        case "hmm":
            return line("M0 0L0 8M-10 12Q0 6 12 9", EDGE, 2.6)
        case "tongue":
            tip = path("M3 11C4 23 18 20 14 7Z", PINK.base, stroke=EDGE, stroke_width=2)
            return tip + line("M0 0L0 10M-13 7Q3 15 17 5", EDGE, 2.6)
        case "grin":
            opening = "M-25 1Q0 13 25 1C20 27 -20 27 -25 1Z"
            gaps = line("M-13 2L-12 24M0 2L0 24M13 2L12 24", EDGE, 1.3)
            return _open(opening, path(opening, WHITE) + gaps)
        case "laugh":
            opening = "M-20 3Q0 11 20 3C18 33 -18 33 -20 3Z"
            tops = path("M-7 3L7 3L6 13L-6 13Z" if buck else "M-20 0L20 0L18 8Q0 14 -18 8Z", WHITE)
            return _open(opening, ellipse(0, 26, 11, 9, PINK.base) + tops)
        case "wail":
            opening = "M-15 21C-16 3 16 3 15 21Q14 24 9 22Q0 19 -9 22Q-14 24 -15 21Z"
            tops = path("M-6 3L6 3L5 13L-5 13Z", WHITE) if buck else ""
            return _open(opening, ellipse(0, 23, 9, 6, PINK.base) + tops)
        case "ooh":
            return _open(oval(0, 14, 4.5, 5.5), disc(0, 20, 4.5, PINK.base))


def cheeks(x: float, y: float) -> str:
    return both_sides(ellipse(x, y, 8.5, 5.5, BLUSH))


def brow(colour: str, width: float = 3.6) -> str:
    return line("M-8 1Q0 -4 8 1", colour, width)
