"""The loops of Euclid's computer, from calm to tantrum."""

from collections.abc import Callable

from art.motion import lerp, wave
from art.parlour.computer import Pose, front
from art.parlour.effects import SMOKE, cloud, sparkle
from art.parlour.paint import BLUE, CORAL, CREAM, GOLD, ground_shadow, solid
from art.parlour.svg import both_sides, drawn, line, oval, place
from art.sheets import Sheet

DROP = "M0 -9C3 -4 6 0 6 3C6 10 -6 10 -6 3C-6 0 -3 -4 0 -9Z"


def steam(cycle: float) -> str:
    ages = [(cycle + offset) % 1 for offset in (0, 1 / 3, 2 / 3)]
    puffs = [(lerp(50, 86, age), lerp(-156, -186, age), 13 * wave(age / 2) ** 0.7) for age in ages]
    return both_sides(cloud(puffs, SMOKE, 1.5))


def vein(size: float) -> str:
    arcs = "M-9 -3Q-3 -3 -3 -9M3 -9Q3 -3 9 -3M9 3Q3 3 3 9M-3 9Q-3 3 -9 3"
    return place(line(arcs, CORAL.edge, 6.5) + line(arcs, CORAL.base, 3.6), 58, -152, 15, size)


def calm(frame: int) -> str:
    bob = (0, 1, 2, 1)[frame % 4]
    hands = ((-82, -34 + bob), (82, -34 + bob))
    gaze = (-0.8, 0.4) if frame in (3, 4, 5) else (0, 0)
    return front(Pose(eyes="shut" if frame == 6 else "open", gaze=gaze, bob=bob, hands=hands))


def thinking(frame: int) -> str:
    pose = Pose(
        mouth="ponder",
        gaze=(0.9 if frame < 5 else -0.6, -0.9),
        lids=(0.3, 0),
        tilt=-4,
        hands=((-18, -52), (74, -124 - 6 * (frame % 2))),
        busy=frame % 4 < 2,
    )
    dots = "".join(
        place(solid(oval(0, 0, 6, 6), CREAM, 1.5, 1.5), 22 * dot - 26, -184 - 7 * lift)
        for dot in range(3)
        for lift in [max(wave((frame - dot * 1.5) / 8), 0)]
    )
    return front(pose) + dots


def smug(frame: int) -> str:
    chuckle = -2 * (frame % 2) if frame > 2 else 0
    pose = Pose(
        eyes="happy" if frame in (4, 5, 6) else "open",
        mouth="smirk",
        gaze=(-0.6, 0.5),
        lids=(0.5, 0.42),
        scowl=0.15,
        tilt=5,
        bob=chuckle,
        hands=((-62, -28), (62, -28)),
    )
    return front(pose) + sparkle(80, -164, 10 + 5 * wave(frame / 8), GOLD.light)


def annoyed(frame: int) -> str:
    pose = Pose(
        mouth="wobble",
        gaze=(-0.9, 0.2),
        lids=(0.42, 0.55 if frame in (3, 5) else 0.42),
        scowl=0.6,
        heat=0.18,
        hands=((-62, -28), (84, -62 + 5 * (frame % 2))),
        kick=frame % 2,
    )
    drop = place(solid(DROP, BLUE, 2, 1.4), -60, -140 + 3 * frame)
    return front(pose) + drop + vein(0.9 + 0.12 * wave(frame / 3))


def furious(frame: int) -> str:
    shake = 1 if frame % 2 else -1
    pose = Pose(
        mouth="gritted",
        lids=(0.3, 0.3),
        scowl=1.4,
        heat=0.8,
        tilt=1.4 * shake,
        hands=((-88, -82 + 3 * shake), (88, -82 - 3 * shake)),
        busy=True,
    )
    return steam(frame / 6) + front(pose) + vein(1.25 + 0.15 * wave(frame / 3))


def tantrum(frame: int) -> str:
    swing = wave((frame + 0.5) / 6)
    pose = Pose(
        eyes="screwed",
        mouth="howl",
        jaw=1 + 0.15 * swing,
        heat=1,
        tilt=7 * swing,
        hands=((-88, -84 - 48 * swing), (88, -84 + 48 * swing)),
        kick=-1.3 * swing,
        busy=True,
    )
    tears = ""
    for age in ((frame / 6 + offset) % 1 for offset in (0, 0.5)):
        tear = solid(DROP, BLUE, 2, 1.4)
        tears += place(tear, lerp(48, 98, age), -118 - 60 * age + 100 * age**2, -110 + 90 * age)
    hop, squash = ((0, 1.06), (11, 0.97), (7, 1))[frame % 3]
    return steam(frame / 6) + place(front(pose) + both_sides(tears), 0, -hop, 0, 0.95, squash)


def loop(slot: str, mood: Callable[[int], str], frames: int, fps: int) -> Sheet:
    def draw(frame: int) -> str:
        return ground_shadow(114, 207, 70, 6) + place(mood(frame), 110, 207)

    return drawn(slot, (220, 220), 384, draw, frames=frames, fps=fps, colours=64)


SHEETS = [
    loop("face_calm", calm, 8, 4),
    loop("face_thinking", thinking, 8, 8),
    loop("face_smug", smug, 8, 6),
    loop("face_annoyed", annoyed, 6, 6),
    loop("face_furious", furious, 6, 6),
    loop("face_tantrum", tantrum, 6, 8),
]
