"""The shows that star the skunk."""

from dataclasses import replace

from art.parlour import skunk
from art.parlour.effects import STINK, Puff, cloud, flat_shadow, scatter, sparkle, spotlight
from art.parlour.motion import ease_out, keyed, lerp, overshoot, progress, wave
from art.parlour.paint import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO_FELT,
    MINT,
    OCHRE_FELT,
    RED_FELT,
    WHITE,
    Tones,
    solid,
)
from art.parlour.skunk import Pose
from art.parlour.svg import Point, both_sides, disc, drawn, line, place, polar, rounded, stretch, xy

TURN = 6
SPRAY = 11
LOWERED: skunk.Spine = (
    (5, -30),
    (36, -40),
    (60, -62),
    (86, -62),
    (112, -62),
    (128, -44),
    (132, -8),
)
HOISTED: skunk.Spine = (
    (5, -30),
    (36, -52),
    (48, -92),
    (40, -130),
    (32, -170),
    (34, -208),
    (78, -222),
)
# Close to the back, so that two skunks fit side by side.
TUCKED: skunk.Spine = (
    (15, -36),
    (66, -30),
    (92, -78),
    (90, -136),
    (88, -196),
    (78, -240),
    (36, -258),
)
NIGHT = Tones("#3d3c8c", "#2b2a6b", INDIGO_FELT.shade, INDIGO_FELT.edge)


def performer(frame: int, tail: skunk.Spine = skunk.CURLED) -> str:
    """Winks, hops round, crouches, then lifts its tail and recoils."""
    if frame < TURN:
        winking = frame in (3, 4)
        pose = Pose(
            mouth="grin" if frame >= 3 else "smirk",
            lids=(0.2, 1 if winking else 0.2),
            scowl=0.5,
            facing=0,
            spine=tail,
            tilt=-7 if winking else 0,
            sway=keyed(frame, {0: -14, 2: 6, 4: 0}),
        )
        glint = sparkle(66, -176, {3: 16, 4: 24, 5: 10}.get(frame, 0))
        return place(skunk.front(pose), squash=1.1 if frame == 5 else 1) + glint
    if frame == TURN:
        spinning = skunk.front(Pose(mouth="grin", lids=(1, 1), facing=-1, spine=tail))
        whirl = line("M-70 -70Q0 -40 80 -76M-64 -130Q0 -104 74 -138", WHITE, 5)
        return place(stretch(spinning, 0.5, 1.03), 0, -14) + whirl
    lift = keyed(frame, {7: 0.4, 9: 0, SPRAY: 1.06, 13: 1})
    pose = Pose(mouth="grin", gaze=(1, 0.3), lids=(0.38, 0.38), scowl=1, facing=0.6, tilt=-8)
    pose = replace(pose, spine=skunk.blend(LOWERED, HOISTED, lift), fluff=38)
    if frame >= 14:
        pose = replace(pose, mouth="laugh", lids=(0.1, 1), gaze=(0.2, 0), scowl=0.3, facing=0.2)
    elif frame >= SPRAY:
        pose = replace(pose, lids=(1, 1), fluff=44, sway=5 if frame % 2 else -5)
    body = skunk.crouching(pose, keyed(frame, {7: 0, 9: -5, SPRAY: 9, 14: 4}))
    if frame == TURN + 1:
        return place(stretch(body, 0.75, 1.03), 0, -10)
    return place(body, squash={8: 1.06, 9: 1.08, SPRAY: 0.97}.get(frame, 1))


def billow(frame: int, source: Point, puffs: list[Puff]) -> list[Puff]:
    """Sends puffs from the source to their places, the first ones first."""
    flying = []
    for index, (x, y, radius) in enumerate(puffs):
        start = SPRAY - 1 + 2 * index / len(puffs)
        age = progress(frame, start, start + 5)
        travel = ease_out(age)
        size = radius * overshoot(age)
        flying.append((lerp(source[0], x, travel), lerp(source[1], y, travel), size))
    return flying


def fumes(frame: int, spots: list[Point]) -> str:
    wisp = "M0 0Q-8 -7 0 -14Q8 -21 0 -28"
    wisp = line(wisp, STINK.edge, 7.5) + line(wisp, STINK.light, 4)
    age = progress(frame, 13, 17)
    return "".join(place(wisp, x, y - 10 * age, 0, overshoot(age)) for x, y in spots)


def show_skunk(frame: int) -> str:
    entrance = overshoot(progress(frame, -1, 3))
    x = keyed(frame, {5: 122, 7: 134, SPRAY: 134, 13: 122})
    scene = spotlight(frame, OCHRE_FELT) + flat_shadow(x, 247, 62 * entrance)
    puffs: list[Puff] = [
        (208, 100, 20), (264, 106, 23), (236, 88, 27),
        (196, 150, 26), (260, 160, 29), (224, 136, 41),
        (192, 204, 24), (256, 216, 30), (226, 192, 33),
        (176, 254, 16), (226, 254, 21), (200, 244, 20),
        (274, 68, 7), (262, 264, 8), (146, 270, 7),
    ]  # fmt: skip
    scene += cloud(billow(frame, (180, 196), puffs), STINK)
    scene += place(performer(frame), x, 246, scale=0.76 * entrance)
    return scene + fumes(frame, [(200, 70), (226, 54)])


def show_double_skunk(frame: int) -> str:
    entrance = overshoot(progress(frame, -1, 3))
    fog: list[Puff] = [
        (*polar(radius, side * angle, (150, 148)), size)
        for angle, radius, size in (
            (128, 104, 32), (100, 104, 36), (72, 104, 31), (45, 102, 36), (16, 102, 33),
        )
        for side in (-1, 1)
    ]  # fmt: skip
    fog += [(96, 180, 52), (204, 180, 52), (150, 206, 44), (92, 118, 38), (208, 118, 38)]
    fog.append((150, 104, 62))
    bank: list[Puff] = [
        (94, 266, 14), (206, 266, 14), (120, 258, 22), (180, 258, 22), (150, 250, 28),
    ]  # fmt: skip
    apart = keyed(frame, {5: 76, 7: 66, SPRAY: 66, 13: 72})
    one = flat_shadow(-apart, 251, 44 * entrance)
    one += place(performer(frame, TUCKED), -apart, 250, scale=0.54 * entrance)
    scene = spotlight(frame, RED_FELT) + _two_ones(frame)
    scene += cloud(billow(frame, (150, 200), fog), STINK)
    scene += place(_queasy_face(), 150, 80, scale=overshoot(progress(frame, 13, 17)))
    scene += place(both_sides(one), 150)
    return scene + cloud(billow(frame, (150, 236), bank), STINK)


def _two_ones(frame: int) -> str:
    face = solid(rounded(-22, -22, 44, 44, 9), skunk.STRIPE, 4, 2, disc(-1, -1, 7, RED_FELT.light))
    size = overshoot(progress(frame, 0, 4)) * (1 - progress(frame, SPRAY + 1, SPRAY + 3))
    return place(face, 120, 78, -12, size) + place(face, 180, 78, 10, size)


def _queasy_face() -> str:
    """Even the cloud feels ill."""
    crosses = both_sides(line("M15 -10L31 6M31 -10L15 6", STINK.edge, 5))
    return crosses + line("M-20 24Q-13 15 -7 22Q0 29 7 22Q13 15 20 24", STINK.edge, 4.5)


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
    drawn("show_skunk", (300, 300), 512, show_skunk, frames=18, fps=12),
    drawn("show_double_skunk", (300, 300), 512, show_double_skunk, frames=18, fps=12),
    drawn("show_myth", (300, 300), 400, show_myth, frames=16, fps=12, colours=48),
]
