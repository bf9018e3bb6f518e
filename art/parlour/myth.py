"""The secret show, in which the skunk is a unicorn."""

from art.motion import ease_out, lerp, overshoot, progress, wave
from art.parlour import skunk
from art.parlour.effects import cloud, scatter, sparkle, spotlight
from art.parlour.paint import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO_FELT,
    MINT,
    Tones,
    solid,
)
from art.parlour.skunk import Pose
from art.parlour.svg import both_sides, drawn, line, place, polar, xy

NIGHT = Tones("#3d3c8c", "#2b2a6b", INDIGO_FELT.shade, INDIGO_FELT.edge)


def _wing(flap: float) -> str:
    feathers = (
        "M0 0C10 -50 60 -84 116 -84C120 -68 110 -56 96 -52C108 -42 98 -26 80 -24"
        "C88 -12 74 2 56 -2C56 14 20 20 0 0Z"
    )
    quills = line("M96 -52Q70 -48 50 -36M80 -24Q60 -24 44 -18M56 -2Q44 -4 34 -6", CREAM.shade, 3)
    return place(solid(feathers, CREAM._replace(edge=skunk.EDGE), 6, 2.4, quills), 32, -72, flap)


def show_myth(frame: int) -> str:
    scene = spotlight(frame, NIGHT)
    for index, tones in enumerate((CORAL, GOLD, MINT, BLUE)):
        sweep = round(200 * ease_out(progress(frame, 3, 10)))
        points = [polar(108 - 9 * index, angle - 100, (150, 150)) for angle in range(0, sweep, 2)]
        if points:
            arc = "M" + "L".join(xy(point) for point in points)
            scene += line(arc, tones.base, 9.5)
    for x, y, chance in scatter(8, 12, 112, 134):
        size = (6 + 6 * chance) * overshoot(progress(frame, 4 + 6 * chance, 9 + 6 * chance))
        scene += sparkle(150 + x, 150 + y, size, GOLD.light)
    serene = 1 if frame < 9 else 0.05
    pose = Pose(
        mouth="smile" if frame < 9 else "laugh",
        lids=(serene, 1 if frame >= 13 else serene),
        facing=0,
        spine=skunk.LIMP,
        fluff=32,
    )
    twists = line("M-12 -14L12 -22M-12 -30L12 -38M-12 -46L12 -54", GOLD.shade, 3)
    horn = solid("M-11 0L0 -72L11 0Q0 7 -11 0Z", GOLD, 3, 2.2, twists)
    horn += sparkle(0, -72, 22 * overshoot(progress(frame, 9, 13)))
    flap = 24 * wave(frame / 6) * (1 - progress(frame, 9, 15))
    unicorn = both_sides(_wing(flap)) + skunk.front(pose, MINT) + place(horn, 0, -176)
    rise = overshoot(progress(frame, 0, 7))
    scene += place(unicorn, 150, lerp(262, 244, rise) + flap * 0.2, scale=0.74 * rise)
    perch = [
        (150.0 + x, 258.0 + y, r * rise)
        for x, y, r in ((-58, 2, 15), (58, 2, 15), (-32, 4, 21), (32, 4, 21), (0, 8, 22))
    ]
    return scene + cloud(perch, CREAM)


SHEETS = [
    drawn("show_myth", (300, 300), 400, show_myth, frames=16, fps=12, colours=48),
]
