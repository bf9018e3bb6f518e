"""What moves where in the show sheets, for every pack to draw in its own way.

Places are in points from the middle of a square stage, with y down. They leave room for the
props and the words that scenes/shows puts round them. `age` runs from 0 on a sheet's first frame
to 1 on its last.
"""

import math
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from art.motion import ease_out, lerp, overshoot, progress, smooth, wave

STAGE = 720
# The `frame` keys in scenes/shows play these at about twenty a second.
FRAMES = {
    "show_skunk": 30,
    "show_double_skunk": 35,
    "show_win": 28,
    "show_computer_win": 24,
    "show_bust": 20,
    "show_burst": 18,
}
FPS = 20

Drawing = TypeVar("Drawing")
Point = tuple[float, float]
Disc = tuple[float, float, float]


def played(slot: str, draw: Callable[[float], Drawing]) -> Callable[[int], Drawing]:
    """Turns a drawing of an age into a drawing of one of the slot's frames."""
    return lambda frame: draw(frame / (FRAMES[slot] - 1))


def around(centre: Point, radius: float, turns: float, flatten: float = 1) -> Point:
    """Clockwise from straight up."""
    return centre[0] + radius * wave(turns), centre[1] - radius * wave(turns + 0.25) * flatten


class Billow(NamedTuple):
    """A ball of smoke, whose lobes roll round it and part as it is spent."""

    x: float
    y: float
    radius: float
    turns: float
    spent: float
    murky: bool = False
    """Words are read against it."""
    curled: bool = False

    def lobes(self) -> list[Disc]:
        lobes = [(self.x, self.y, self.radius * 0.78 * (1 - self.spent**1.6))]
        for index, size in enumerate((0.56, 0.36, 0.48, 0.32, 0.44)):
            reach = self.radius * (1 - size - 0.12 * self.spent)
            left = 1 - progress(self.spent, 0, 1.75 * size) ** 1.6
            centre = around((self.x, self.y), reach, self.turns + index / 5)
            lobes.append((*centre, self.radius * size * left))
        return [lobe for lobe in lobes if lobe[2] > 4]


class Stroke(NamedTuple):
    """A line from its tail to its head. A pack has five bright colours for `hue` to pick from."""

    points: list[Point]
    width: float
    hue: int = 0


class Speck(NamedTuple):
    """Something small that flies or twinkles."""

    x: float
    y: float
    radius: float
    turns: float = 0
    hue: int = 0


def _along(course: tuple[Disc, ...], share: float) -> Disc:
    """A place and a radius on a smooth curve that `course` steers."""
    padded = (course[0], *course, course[-1])
    place = min(share, 0.9999) * len(course)
    index, t = int(place), place % 1
    weights = ((1 - t) ** 2 / 2, 0.5 + t * (1 - t), t * t / 2)
    x, y, radius = (
        sum(weight * padded[index + k][axis] for k, weight in enumerate(weights))
        for axis in range(3)
    )
    return x, y, radius


# A billow's share of the way along the course, its place when it has got there, and its radius.
Station = tuple[float, float, float, float]


def _rolling(
    age: float, course: tuple[Disc, ...], stations: tuple[Station, ...], murky: bool
) -> Iterator[Billow]:
    """Billows pour along `course`, the farthest first, and thin out from where they began."""
    for index, (share, x, y, radius) in enumerate(stations):
        chance = index * 0.618 % 1
        start = 0.09 * (1 - share) * chance
        going = progress(age, start, start + 0.16 + 0.28 * share)
        gone = 1 - (1 - going) ** 1.8
        at_x, at_y, girth = _along(course, share * gone)
        end_x, end_y, end_girth = _along(course, share)
        fading = 0.56 + 0.16 * share + 0.05 * chance
        spent = progress(age, fading, fading + 0.23)
        swell = girth / end_girth * ease_out(progress(going, 0, 0.3))
        swell *= 1 + 0.06 * wave(1.6 * age + chance)
        spin = 1 if index % 3 else -1
        size = radius * swell * (smooth(progress(going, 0.4, 0.85)) if murky else 1)
        room = STAGE / 2 - 19 - size
        yield Billow(
            min(max(at_x + (x - end_x) * gone**2, -room), room),
            min(max(at_y + (y - end_y) * gone**2 + 12 - 22 * age, -room), room),
            size,
            chance + spin * (0.25 * gone + 0.25 * age),
            spent,
            murky,
            not murky and radius > 45,
        )


def _wisps(age: float, roots: tuple[Point, ...]) -> list[Stroke]:
    """Each snakes upwards and ends in a curl, and its tail catches up with its head."""
    wisps = []
    for index, (x, y) in enumerate(roots):
        start = 0.22 + 0.3 * (index * 0.618 % 1)
        life = progress(age, start, start + 0.48)
        side = 1 if index % 2 else -1
        points, heading = [(x, y - 24 * life)], -0.1
        for step in range(48):
            heading += 0.024 * wave(step / 26 + 0.1) if step < 26 else 0.004 * (step - 20)
            points.append(around(points[-1], 3.2, side * heading))
        shown = points[round(48 * progress(life, 0.5, 1)) : round(48 * progress(life, 0, 0.55))]
        if len(shown) > 2:
            wisps.append(Stroke(shown, 9))
    return wisps


class Stink(NamedTuple):
    billows: list[Billow]
    """From back to front."""
    wisps: list[Stroke]
    skull: Speck | None = None


def stink(age: float) -> Stink:
    """Curls up from behind the skunk, and rolls over his head to make a bank for the title."""
    age = progress(age, 5 / 29, 1)  # The skunk is still trotting in.
    course = ((-175, 140, 16), (-290, 175, 44), (-290, -30, 66), (-150, -190, 90),
              (40, -200, 96), (260, -160, 80))  # fmt: skip
    bright = (
        (0.03, -182, 140, 16), (0.1, -208, 150, 26), (0.17, -246, 156, 42),
        (0.24, -286, 128, 58), (0.32, -280, 62, 54), (0.39, -272, -8, 72),
        (0.47, -252, -104, 84), (0.58, -176, -208, 88), (0.68, -66, -256, 78),
        (0.78, 62, -244, 102), (0.88, 186, -214, 78), (1, 266, -138, 80),
        (0.98, 268, -46, 40), (0.9, 178, -82, 74), (0.78, 66, -100, 58),
        (0.68, -40, -112, 60), (0.54, -152, -110, 64),
    )  # fmt: skip
    murky = (
        (0.58, -170, -160, 66), (0.9, 184, -158, 66), (0.66, -84, -172, 86),
        (0.82, 98, -168, 84), (0.74, 6, -176, 92),
    )  # fmt: skip
    billows = [*_rolling(age, course, bright, False), *_rolling(age, course, murky, True)]
    roots = ((-300, -160), (-240, -212), (322, 110), (236, 96), (250, -212), (305, -180))
    return Stink(billows, _wisps(age, roots))


def double_stink(age: float) -> Stink:
    """Pours down past both skunks, floods the foot of the stage and rears up as a skull."""
    age = progress(age, 5 / 34, 1)
    course = ((-215, -230, 22), (-320, -40, 50), (-250, 200, 72), (-30, 255, 84),
              (230, 230, 80), (285, 70, 56), (228, -80, 80))  # fmt: skip
    bright = (
        (0.02, -212, -238, 17), (0.07, -246, -198, 28), (0.13, -276, -142, 40),
        (0.2, -290, -70, 54), (0.26, -296, 10, 48), (0.32, -270, 100, 74),
        (0.39, -238, 204, 88), (0.46, -128, 266, 80), (0.54, 0, 250, 96),
        (0.62, 128, 268, 78), (0.69, 240, 208, 90), (0.66, 134, 186, 52),
        (0.77, 280, 112, 62), (0.85, 270, 40, 48), (0.93, 178, -44, 66),
        (0.95, 280, -54, 66), (1, 224, -122, 90),
    )  # fmt: skip
    murky = (
        (0.4, -226, 222, 58), (0.68, 226, 222, 58), (0.46, -132, 240, 70),
        (0.62, 132, 240, 70), (0.5, -44, 244, 72), (0.56, 48, 244, 72),
    )  # fmt: skip
    billows = [*_rolling(age, course, bright, False), *_rolling(age, course, murky, True)]
    # The skull's brow has no curls.
    billows = [b._replace(curled=False) if b.x > 0 and b.y < 60 else b for b in billows]
    roots = ((-300, -170), (150, -170), (225, -205), (300, -150), (170, 150))
    size = overshoot(progress(age, 0.3, 0.46)) * (1 - smooth(progress(age, 0.76, 0.9)))
    skull = Speck(228, -60 - 22 * age, 88 * size, 0.02 * wave(2 * age))
    return Stink(billows, _wisps(age, roots), skull if size > 0.1 else None)


class Win(NamedTuple):
    cup: Speck
    """Its radius is half its height."""
    squash: float
    gleam: float
    """How far a band of light has crossed the cup."""
    streamers: list[Stroke]
    sparks: list[Stroke]
    glints: list[Speck]


def _firework(life: float, centre: Point, radius: float, hue: int) -> Iterator[Stroke]:
    def at(time: float, reach: float, turns: float) -> Point:
        x, y = around(centre, reach * ease_out(max(time, 0)), turns)
        return x, y + 24 * time * time

    if 0 < life < 1:
        width = 12 * min(1, 0.3 + 3 * life, 2.4 * (1 - life))
        for spoke in range(24):
            reach = radius * (0.62 if spoke % 2 else 1)
            turns = (spoke + hue / 3) / 24
            trail = [at(life - 0.3 * back / 3, reach, turns) for back in (3, 2, 1, 0)]
            yield Stroke(trail, width * (0.8 if spoke % 2 else 1), 4 if spoke % 2 else hue)


def _streamer(life: float, side: int, reach: float, height: float, hue: int) -> Stroke:
    head, tail = 1 - (1 - life) ** 2, progress(life, 0.2, 1) ** 1.3
    points = []
    for step in range(61):
        t = lerp(tail, head, step / 60)
        x, y = reach * t, -90 - height * 4 * t * (1 - t) + 250 * t**3
        onward = complex(reach, 750 * t * t - height * (4 - 8 * t))
        swing = 1j * onward / abs(onward) * 20 * t**0.5 * wave(5 * t**1.3 - 1.5 * life + hue / 3)
        points.append((side * (x + swing.real), y + swing.imag))
    return Stroke(points, 10, hue)


def win(age: float) -> Win:
    """The cup leaps and throws streamers, fireworks open on both sides, and it is left gleaming."""
    leap = progress(age, 0, 0.26)
    landing = progress(age, 0.26, 0.44)
    squash = 1 - 0.1 * wave(leap / 2) * (1 - leap) + 0.16 * wave(landing) * (1 - landing)
    cup = Speck(0, 50 - 170 * leap * (1 - leap), 160, 0.022 * wave(leap))
    throws = ((-1, 315, 70, 0), (1, 318, 60, 2), (-1, 240, 190, 3), (1, 250, 200, 0),
              (-1, 290, 130, 2), (1, 205, 120, 3))  # fmt: skip
    lives = [progress(age, 0.06 + 0.02 * n, 0.52 + 0.03 * n) for n in range(len(throws))]
    streamers = [_streamer(t, *throw) for t, throw in zip(lives, throws, strict=True) if 0 < t < 1]
    rockets = ((0.14, (-214, -50), 126, 1), (0.26, (214, -10), 126, 0), (0.38, (-218, 186), 120, 2),
               (0.48, (222, 192), 116, 1), (0.56, (-226, 30), 114, 0),
               (0.62, (224, -44), 116, 3))  # fmt: skip
    sparks = []
    for start, (x, y), radius, hue in rockets:
        climb = progress(age, start - 0.13, start + 0.01)
        if 0 < climb < 1:
            trail = [(x * lerp(0.7, 1, t), lerp(335, y, t)) for t in (climb**2 * 0.9, climb**0.7)]
            sparks.append(Stroke(trail, 7, hue))
        sparks += _firework(progress(age, start, start + 0.38), (x, y), radius, hue)
    glints = [
        Speck(x, y, size * overshoot(progress(age, start, start + 0.16)))
        for x, y, size, start in ((-86, -92, 34, 0.5), (128, 96, 22, 0.7), (-134, 122, 16, 0.82))
    ]
    glints = [glint for glint in glints if glint.radius > 2]
    return Win(cup, squash, progress(age, 0.46, 0.82), streamers, sparks, glints)


class Laurels(NamedTuple):
    boughs: list[Stroke]
    leaves: list[Speck]
    """Each grows from its place, and is twice its radius long."""
    notes: list[Speck]


def laurels(age: float) -> Laurels:
    """A wreath grows up both sides of the winner, who hums a tune."""
    centre, grown = (0, -116), 1 - (1 - progress(age, 0, 0.5)) ** 2
    boughs, leaves = [], []
    for side in (-1, 1):
        turns = [side * lerp(0.37, 0.115, grown * step / 20) for step in range(21)]
        if grown:
            boughs.append(Stroke([around(centre, 200, turn) for turn in turns], 7))
        for pair in range(8):
            start = 0.02 + 0.4 * (pair / 7) ** 1.5
            size = overshoot(progress(age, start, start + 0.2)) * lerp(36, 28, pair / 7)
            turn = lerp(0.355, 0.115, pair / 7)
            for splay in (-0.1, 0.085) if pair < 7 else (-0.12, 0.1, -0.01):
                heading = side * (turn - 0.25 + splay * size / 32)
                root = around(centre, 200, side * turn)
                leaves.append(Speck(*root, size, heading, splay > 0))
    notes = []
    for index in range(6):
        life = progress(age, 0.05 + 0.09 * index, 0.55 + 0.09 * index)
        size = overshoot(progress(life, 0, 0.3)) * (1 - progress(life, 0.75, 1))
        x = (1 if index % 2 else -1) * (lerp(275, 305, life) + 12 * wave(life + index / 3))
        y = lerp(10, -290, life)
        notes.append(Speck(x, y, 30 * size, 0.04 * wave(1.5 * life + index / 4), index % 4))
    return Laurels(boughs, *([s for s in group if s.radius > 3] for group in (leaves, notes)))


class Bang(NamedTuple):
    shards: list[list[Point]]
    """The wedges of a jagged plate, each starting with its corner at the plate's middle."""
    whole: bool
    dashes: list[Stroke]
    billows: list[Billow]


def bang(age: float) -> Bang:
    """The title lands on a jagged plate, which throws out smoke, then cracks and falls."""
    centre, spikes = (0, 128), 14
    age = progress(age, 2 / 19, 1)  # The title is still on its way.
    size = overshoot(progress(age, 0, 0.2))
    chance = random.Random(5)
    rim = []
    for corner in range(2 * spikes):
        reach = chance.uniform(0.84, 1) if corner % 2 else chance.uniform(0.64, 0.7)
        rim.append(around((0, 0), 312 * reach * size, corner / (2 * spikes), 0.47))
    shards = []
    for wedge in range(spikes // 2):
        corners = [(0.0, 0.0), *(rim[(4 * wedge + k) % len(rim)] for k in range(5))]
        middle = complex(*corners[3]) * 0.8
        fall = progress(age, 0.5 + 0.1 * chance.random(), 1)
        spin = complex(wave(0.25 + fall * 0.14), wave(fall * 0.14 * (-1) ** wedge)) * (1 - fall**2)
        shift = middle * (1 + 0.34 * ease_out(fall)) + complex(*centre) + 70j * fall**2
        moved = [(complex(*corner) - middle) * spin + shift for corner in corners]
        if size > 0.05 and fall < 1:
            shards.append([(point.real, point.imag) for point in moved])
    flight = progress(age, 0.02, 0.42)
    dashes = []
    for ray in range(16 * (0 < flight < 1)):
        reaches = (lerp(210, 345, flight), lerp(230, 345, ease_out(flight)))
        ends = [around(centre, reach, (ray + 0.5) / 16, 0.64) for reach in reaches]
        dashes.append(Stroke(ends, 12 * (1 - flight**2), ray % 2))
    billows = []
    for index, turns in enumerate((0.17, 0.83, 0.33, 0.67, 0.25, 0.75, 0.42, 0.58)):
        out = ease_out(progress(age, 0.02, 0.6))
        x, y = around(centre, lerp(150, 282, out), turns, 0.56)
        radius = (48 + 7 * (index % 3)) * ease_out(progress(age, 0.02, 0.3))
        spent = progress(age, 0.36 + 0.03 * index, 0.76 + 0.03 * index)
        roll = math.copysign(0.35 * age, x) + index / 5
        billows.append(Billow(x, y - 30 * age, radius, roll, spent, curled=index > 3))
    return Bang(shards, age <= 0.5, dashes, billows)


class Burst(NamedTuple):
    ring: Point | None
    """Its radius and its width."""
    rays: list[Stroke]
    stars: list[Speck]
    glints: list[Speck]


def burst(age: float) -> Burst:
    """A shock wave, rays and stars fly outwards, and leave the middle clear."""
    swell = progress(age, 0, 0.34)
    ring = (lerp(40, 290, 1 - (1 - swell) ** 2), 30 * (1 - swell) ** 1.5) if 0 < swell < 1 else None
    rays, stars, glints = [], [], []
    for index in range(22):
        chance = index * 0.618 % 1
        life = progress(age, 0.04 + 0.12 * (index * 0.37 % 1), 0.55 + 0.2 * chance)
        if 0 < life < 1:
            far = lerp(250, 345, chance)
            reaches = (lerp(80, far, life**0.9), lerp(110, far, ease_out(life)))
            ends = [around((0, 0), reach, (index + chance / 2) / 22) for reach in reaches]
            rays.append(Stroke(ends, lerp(9, 17, chance) * (1 - life**2), 1 if index % 3 else 4))
    for index in range(13):
        chance = index * 0.618 % 1
        flight = progress(age, 0.02 + 0.03 * (index % 4), 0.86 + 0.07 * (index % 3))
        x, y = around((0, 0), lerp(90, lerp(215, 315, chance), ease_out(flight)), index / 13)
        size = overshoot(progress(flight, 0, 0.25)) * (1 - progress(flight, 0.6, 1) ** 2)
        turns = math.copysign(0.4 * ease_out(flight), x)
        hue = (1, 0, 1, 2, 1, 3)[index % 6]
        stars.append(Speck(x, y + 26 * flight**2, lerp(18, 31, chance) * size, turns, hue))
        start = 0.3 + 0.3 * (index * 0.37 % 1)
        size = 20 * wave(progress(age, start, start + 0.38) / 2)
        glints.append(Speck(*around((0, 0), lerp(320, 210, chance), (index + 0.4) / 13), size))
    return Burst(ring, rays, *([s for s in group if s.radius > 3] for group in (stars, glints)))
