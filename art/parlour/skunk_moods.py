"""The loops of the skunk that sits at the table."""

from collections.abc import Callable

from art.motion import wave
from art.parlour import skunk
from art.parlour.paint import ground_shadow
from art.parlour.skunk import Pose
from art.parlour.svg import drawn, place
from art.sheets import Sheet

FRAMES = 8


def calm(frame: int) -> Pose:
    cycle = frame / FRAMES
    lid = 1 if frame == 6 else 0.22
    return Pose(
        gaze=(-0.2, 0),
        lids=(lid, lid),
        tilt=-3,
        breath=wave(cycle),
        sway=4 * wave(cycle - 0.15),
    )


def watch(frame: int) -> Pose:
    cycle = frame / FRAMES
    return Pose(
        mouth="ooh",
        gaze=(-1, 0.25 + 0.2 * wave(cycle)),
        lids=(0, 0),
        facing=-1,
        head=(-8 - 2 * wave(cycle), 0),
        tilt=-7,
        ears=-8 + (9 if frame == 5 else 0),
        paws=((-18, -68), (4, -66)),
        tap=(0, 9, 15, 5)[frame % 4],
        spine=skunk.RAISED,
        sway=7 * wave(cycle),
    )


def keen(frame: int) -> Pose:
    rub = wave(frame / 4)
    return Pose(
        mouth="grin",
        gaze=(-0.9, 0.3),
        lids=(0.4, 0.4),
        scowl=1,
        facing=-0.9,
        head=(-9, 3 + 1.5 * wave(frame / FRAMES)),
        tilt=-6 + 1.5 * rub,
        ears=-5,
        paws=((-17 + 3 * rub, -58 - 5 * rub), (-3 - 3 * rub, -58 + 5 * rub)),
        spine=skunk.RAISED,
        sway=3 if frame % 2 else -3,
        fluff=49,
    )


def sulk(frame: int) -> Pose:
    sigh = wave(frame / FRAMES)
    lid = 1 if frame in (5, 6) else 0.46
    return Pose(
        mouth="pout",
        gaze=(-0.8, 0.6),
        lids=(lid, lid),
        scowl=-0.9,
        facing=0.5,
        head=(3, 9),
        tilt=7,
        ears=24 - 4 * sigh,
        paws=((20, -48), (-20, -55)),
        breath=1.2 * sigh,
        spine=skunk.LIMP,
        sway=3 * sigh,
        fluff=31,
    )


def loop(slot: str, pose: Callable[[int], Pose], fps: int) -> Sheet:
    def draw(frame: int) -> str:
        return ground_shadow(142, 281, 98, 9) + place(skunk.front(pose(frame)), 108, 281)

    return drawn(slot, (300, 300), 480, draw, frames=FRAMES, fps=fps, colours=36)


SHEETS = [
    loop("skunk_calm", calm, 4),
    loop("skunk_watch", watch, 8),
    loop("skunk_keen", keen, 12),
    loop("skunk_sulk", sulk, 5),
]
