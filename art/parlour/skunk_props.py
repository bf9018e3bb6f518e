"""The skunk on all fours, as cut-outs that walk onto the table."""

import math
from dataclasses import dataclass, replace

from art.motion import lerp, smooth, wave
from art.parlour import skunk
from art.parlour.effects import sparkle
from art.parlour.paint import WHITE, Tones, mix, solid
from art.parlour.skunk import EDGE, FUR, PAW, STRIPE, Pose, Spine
from art.parlour.svg import (
    Point,
    clipped,
    drawn,
    ellipse,
    line,
    path,
    place,
    polar,
    polygon,
    rounded,
    stretch,
    xy,
)

SIDE = 330
STRIDE = 8

TRUNK = (
    "M-66 -86C-52 -114 -16 -102 18 -112C60 -122 86 -92 78 -62"
    "C72 -36 40 -30 0 -31C-46 -30 -78 -52 -66 -86Z"
)
SADDLE = "M-40 -98C-10 -96 26 -122 70 -102L76 -84Q62 -94 48 -93L53 -86Q36 -92 20 -88L25 -82"
SADDLE += "Q-4 -82 -40 -76Z"
PAD = "M10 -4C12 -14 4 -19 -5 -17C-16 -16 -22 -9 -20 -3C-18 2 8 2 10 -4Z"
FAR_FUR = Tones(FUR.base, FUR.shade, mix(FUR.shade, EDGE, 0.4), EDGE)
FAR_PAW = Tones(PAW.base, PAW.shade, FUR.shade, EDGE)

JAUNTY: Spine = ((0, 0), (38, -6), (58, -42), (54, -84), (50, -126), (26, -166), (-24, -166))
FLUNG: Spine = ((0, 0), (30, -14), (44, -50), (34, -90), (24, -130), (-6, -162), (-48, -158))
COILED: Spine = ((0, 0), (28, -2), (50, -24), (54, -56), (58, -88), (52, -124), (22, -146))
ALOFT: Spine = ((0, 0), (24, -18), (28, -52), (22, -88), (16, -124), (16, -152), (40, -184))

# Where a paw is, and how far it has rolled onto its toes.
Paw = tuple[float, float, float]
# Far fore, far hind, near fore, near hind.
Paws = tuple[Paw, ...]
PLANTED: Paws = ((-62, 0, 0), (28, 0, 0), (-34, 0, 0), (60, 0, 0))
BRACED: Paws = ((-100, -3, 32), (-2, -2, 22), (-74, -2, 32), (24, -1, 22))
TUCKED: Paws = ((-48, -22, -30), (30, -20, -35), (-26, -16, -30), (56, -14, -35))
TIPTOE: Paws = ((-66, 0, 0), (34, -10, -35), (-38, 0, 0), (68, -10, -35))


@dataclass(frozen=True)
class Stance:
    """Facing left, with the origin on the ground under the belly."""

    pose: Pose
    paws: Paws
    rise: float = 0
    pitch: float = 0  # Degrees by which the nose is up and the rump down.
    width: float = 1  # Narrows the body in a turn; below 0 it faces right.

    def carried(self, x: float, y: float) -> Point:
        """Where a point of the trunk has got to."""
        angle = math.radians(self.pitch)
        point = complex(x, y + 70) * complex(math.cos(angle), math.sin(angle))
        return point.real, point.imag - 70 - self.rise


def _limb(top: Point, paw: Paw, girth: float, bend: float) -> str:
    start, end = complex(*top), complex(paw[0], paw[1] - 11)
    knee = (start + end) / 2 + bend * (1 + max(0, 56 - abs(end - start)) / 18)
    left, right = [], []
    for index in range(13):
        t = index / 12
        centre = start * (1 - t) ** 2 + knee * 2 * t * (1 - t) + end * t * t
        heading = (knee - start) * (1 - t) + (end - knee) * t
        across = 1j * heading / abs(heading) * lerp(girth, 9, smooth(t))
        left.append(centre + across)
        right.append(centre - across)
    cap = [start + (left[0] - start) * 1j ** (-index / 6) for index in range(-11, 0)]
    return polygon((p.real, p.imag) for p in [*left, *right[::-1], *cap])


def _leg(stance: Stance, index: int) -> str:
    near, hind = divmod(index, 2)
    paw = stance.paws[index]
    top = stance.carried((-50, 34, -34, 49)[index], -62)
    shape = _limb(top, paw, 25 if hind else 15, -4 if hind else 3)
    # The outline stops short of the top, so that the leg grows out of the trunk.
    outline = clipped(rounded(-150, top[1] + 2, 300, 150, 1), line(shape, EDGE, 4.6))
    fur = FUR._replace(light=mix(FUR.base, FUR.light, 0.55)) if near else FAR_FUR
    toes = line("M-13 1Q-15 -4 -12 -8M-6 1Q-8 -4 -5 -8", EDGE, 1.6)
    foot = solid(PAD, PAW if near else FAR_PAW, 3, 2.2, toes)
    return outline + solid(shape, fur, 5, 0) + place(foot, paw[0], paw[1] - 2, paw[2], 1 + hind / 8)


def on_all_fours(stance: Stance) -> str:
    pose = stance.pose
    marks = path(SADDLE, STRIPE.base) + ellipse(-16, -27, 52, 15, STRIPE.shade)
    trunk = place(
        place(solid(TRUNK, FUR, 8, 2.4, marks), 0, 70), 0, -70 - stance.rise, stance.pitch
    )
    tail = place(skunk.tail(pose), *stance.carried(56, -90))
    legs = [_leg(stance, index) for index in range(4)]
    body = stretch(legs[0] + legs[1] + tail + trunk + legs[2] + legs[3], stance.width)
    x, y = stance.carried(-66, -122)
    # The head is never mirrored, so the lamp stays on the same side of the face.
    head = place(
        skunk.head(pose), x * stance.width + pose.head[0], y + pose.head[1], pose.tilt, 0.94
    )
    return body + head


def _step(home: float, phase: float) -> Paw:
    phase %= 1
    if phase <= 0.5:
        return home + lerp(-25, 25, phase * 2), 0, 0
    swing = phase * 2 - 1
    arc = math.sin(math.pi * swing)
    return home + lerp(30, -36, smooth(swing)), -20 * arc, lerp(-75, 40, swing) * arc


def trotting(frame: int) -> Stance:
    phase = frame / STRIDE
    pose = Pose(
        mouth="smirk",
        gaze=(-1, 0),
        lids=(0.3, 0.3),
        scowl=0.4,
        facing=-1.2,
        head=(0, 2.5 * wave(2 * phase)),
        tilt=3 + 3 * wave(phase),
        ears=7 * wave(2 * phase + 0.4),
        spine=JAUNTY,
        sway=8 * wave(phase - 0.2),
        fluff=41,
    )
    # Diagonal pairs move together.
    paws = tuple(_step(x, phase + lag) for x, lag in ((-54, 0.5), (36, 0), (-38, 0), (52, 0.5)))
    return Stance(pose, paws, 5 + 5 * wave(2 * phase + 0.25), 2 * wave(2 * phase))


def _spraying() -> list[Stance]:
    skid = Pose("ooh", (-1, 0.3), (0, 0), facing=-1, tilt=6, ears=-12, spine=FLUNG, fluff=41)
    spin = Pose("grin", lids=(1, 1), ears=16, spine=ALOFT, fluff=41)
    sly = Pose("grin", (-1, 0.2), (0.36, 0.36), 1, facing=-0.8, tilt=7, spine=COILED, fluff=36)
    aloft = replace(sly, spine=ALOFT, fluff=40, head=(2, -8))
    squeeze = replace(aloft, lids=(1, 1), ears=24, fluff=49, tilt=12)
    wink = replace(aloft, lids=(0.2, 1), scowl=0.6, facing=-0.6, fluff=43)
    return [
        trotting(0),
        Stance(replace(skid, spine=skunk.blend(JAUNTY, FLUNG, 0.5)), BRACED, -4, 9),
        Stance(replace(skid, mouth="grin", scowl=0.6, lids=(0.2, 0.2)), BRACED, -12, 14),
        Stance(replace(spin, facing=-0.2, tilt=-6), TUCKED, 16, 0, 0.62),
        Stance(replace(spin, facing=0.9, tilt=6), TUCKED, 18, -4, -0.62),
        Stance(replace(sly, facing=0.2, head=(0, 6)), PLANTED, -10, 3, -1),
        Stance(replace(sly, spine=skunk.blend(COILED, ALOFT, 0.5)), PLANTED, -4, -3, -1),
        Stance(replace(aloft, sway=-18), TIPTOE, 5, -13, -0.97),
        Stance(squeeze, TIPTOE, -3, -16, -1.04),
        Stance(wink, TIPTOE, 1, -12, -1),
    ]


def _flourish(frame: int) -> str:
    if frame in (1, 2):
        scuffs = "".join(
            "M" + "L".join(xy(polar(reach + 8 * frame, angle, (-112, -4))) for reach in (8, 22))
            for angle in (-88, -62, -36)
        )
        return line(scuffs + "M52 -3L100 -3M112 -3L124 -3M88 -16L128 -16", STRIPE.base, 3.5)
    if frame in (3, 4):
        swish = line("M-104 -70Q-112 -44 -62 -34M-92 -34Q-84 -18 -50 -14", WHITE, 4)
        return stretch(swish, 1 if frame == 4 else -1)
    if frame == 8:
        return line("M-100 -96L-120 -102M-102 -78L-126 -76M-98 -60L-116 -48", STRIPE.base, 4)
    return sparkle(8, -178, 17) if frame == 9 else ""


def _framed(figure: str) -> str:
    shadow = ellipse(2, 0, 92, 10, "#04080c", opacity=0.3)
    return place(shadow + figure, SIDE / 2, SIDE * 0.92)


def trot(frame: int) -> str:
    return _framed(on_all_fours(trotting(frame)))


def spray(frame: int) -> str:
    return _framed(on_all_fours(_spraying()[frame]) + _flourish(frame))


SHEETS = [
    drawn("prop_skunk_trot", (SIDE, SIDE), 520, trot, frames=STRIDE, fps=14),
    drawn("prop_skunk_spray", (SIDE, SIDE), 520, spray, frames=10, fps=14),
]
