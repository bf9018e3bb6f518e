"""Cut-outs for the shows. Each has a light body and a halo, to read over any picture."""

import numpy as np
from numpy.typing import NDArray

from ..canvas import Mask, Point, grown, polar, shifted
from .lcd import BAYER, Lcd, sprite, swing

LOOP = 8
BALL_FRAMES = 10

# Billows from back to front: x, y and radius.
CLOUDS = (
    ((24, 17, 9), (12, 21, 7), (34, 24, 5), (7, 29, 4), (28, 31, 6), (17, 30, 8)),
    ((14, 17, 9), (27, 20, 6), (7, 26, 4), (14, 31, 6), (23, 33, 5), (31, 28, 7)),
    ((27, 17, 8), (16, 18, 5), (34, 26, 5), (27, 32, 6), (19, 34, 4), (12, 27, 9)),
    ((20, 16, 7), (31, 22, 7), (10, 23, 7), (33, 31, 4), (11, 32, 5), (22, 29, 9)),
)
# The top left corner of each wisp that rises from them.
WISPS = (((6, 3), (35, 5)), ((25, 2), (34, 8)), ((5, 6), (14, 1)), ((6, 4), (30, 3)))
WISP = "..#\n.#.\n#..\n#..\n.#.\n..#\n..#\n.#.\n#.."
CONFETTI = (
    ".......\n.......\n.#####.\n.#####.\n.#####.\n.......\n.......",
    ".......\n...#...\n..#o#..\n.#ooo#.\n..#o#..\n...#...\n.......",
    ".......\n.##....\n..##...\n.##....\n..###..\n....##.\n.......",
    ".......\n..###..\n.#ooo#.\n.#ooo#.\n.#ooo#.\n..###..\n.......",
    ".......\n.#.....\n.##....\n.###...\n.####..\n.#####.\n.......",
    ".......\n...###.\n..#oo#.\n.#oo#..\n.###...\n.......\n.......",
)
SPARKS = (
    """
    .............
    ......#......
    ......#......
    .....#o#.....
    .....#o#.....
    ...##ooo##...
    .##ooooooo##.
    ...##ooo##...
    .....#o#.....
    .....#o#.....
    ......#......
    ......#......
    .............
    """,
    """
    .............
    ......#......
    .....###.....
    .....#o#.....
    .#####o#####.
    .##ooooooo##.
    ..##ooooo##..
    ...#ooooo#...
    ...#oo#oo#...
    ..#o##.##o#..
    ..###...###..
    .............
    .............
    """,
    """
    .............
    ......#......
    ......#......
    ...#..#..#...
    ......#......
    .....###.....
    .###########.
    .....###.....
    ......#......
    ...#..#..#...
    ......#......
    ......#......
    .............
    """,
)
CHIP_MARKS = (
    "..#..\n.###.\n#####\n.###.\n..#..",
    ".o.o.\nooooo\nooooo\n.ooo.\n..o..",
    "..#..\n.###.\n#####\n#.#.#\n..#..",
    "..o..\n..o..\nooooo\n..o..\n..o..",
)
DROP = "..#..\n.#o#.\n.#o#.\n#ooo#\n#oo##\n.###."
SORRY_FACE = """
    ....##.......##....
    ..##...........##..
    ...................
    ...###.......###...
    ...#o#.......#o#...
    ...###.......###...
    ...###.......###...
    #.#.....###.....#.#
    .#.....#...#.....#.
"""


class Backlight(Lcd):
    """Light cannot be drawn in ink or ground, so its dots are the display's lamp."""

    PALETTE = ("e6eec4", "b9c6a0")

    def light(self, strength: NDArray[np.float64]) -> None:
        self.ink(BAYER[self.y % 4, self.x % 4] + 1 / 32 < strength)


def haloed(lcd: Lcd) -> Lcd:
    lcd.halo()
    return lcd


def bearing(lcd: Lcd, centre: Point) -> NDArray[np.float64]:
    """Each dot's angle about `centre`, in turns."""
    return np.asarray(np.arctan2(lcd.y - centre[1], lcd.x - centre[0]) / (2 * np.pi))


def cloud(variety: int) -> Lcd:
    lcd = Lcd(42, 42)
    billows = [(lcd.disc((x, y), r + 0.4), x, y, r) for x, y, r in CLOUDS[variety]]
    whole = np.any([billow for billow, *_ in billows], axis=0) | lcd.disc((21, 25), 8)
    lcd.hollow(whole)
    lcd.shade(whole, 0.25)
    lcd.shade(whole & ~shifted(whole, -2, -4), 0.5)
    for billow, x, y, radius in billows:
        lcd.blank(billow & shifted(billow, -radius // 3, -radius // 2))
        lcd.ink(grown(billow) & ~billow & (lcd.y - y + (lcd.x - x) / 3 < -radius / 4))
    lcd.ink(shifted(grown(whole), 0, 1) & ~whole)
    for corner in WISPS[variety]:
        lcd.stamp(WISP, *corner)
    return haloed(lcd)


def chip(variety: int) -> Lcd:
    lcd = Lcd(17, 17)
    centre = (8, 8)
    face, inlay = lcd.disc(centre, 6.5), lcd.disc(centre, 4.3)
    across, down = abs(lcd.x - 8), abs(lcd.y - 8)
    notches = np.minimum(across, down) < 2 if variety < 2 else abs(across - down) < 2
    lcd.ink(lcd.disc(centre, 7.5))
    if variety % 2:
        lcd.blank(face & notches & ~inlay)
    else:
        lcd.blank(face & (~notches | inlay))
    lcd.stamp(CHIP_MARKS[variety], 6, 6)
    return haloed(lcd)


def scraps(arts: tuple[str, ...]) -> list[Lcd]:
    return [haloed(sprite(art)) for art in arts]


def glow() -> Lcd:
    lcd = Backlight(175, 175)
    distance = np.minimum(np.hypot(lcd.x - 87, lcd.y - 87) / 87, 1)
    lcd.light(0.9 * (1 - distance**2) ** 2)
    return lcd


def rays() -> Lcd:
    lcd = Backlight(175, 175)
    distance = np.hypot(lcd.x - 87, lcd.y - 87) / 87
    spokes = (bearing(lcd, (87, 87)) * 12 + 0.25) % 1 < 0.5
    lcd.light(np.maximum(spokes * 2 * (1 - distance), 2 - 11 * distance))
    return lcd


def ball(frame: int) -> Lcd:
    """It rolls to the right, and half a turn brings its stripes round again."""
    lcd = Lcd(23, 23)
    centre = (11, 11)
    skin = lcd.disc(centre, 9.5)
    lcd.ink(lcd.disc(centre, 10.5))
    swirl = (bearing(lcd, centre) - frame / BALL_FRAMES / 2) * 2
    lcd.blank(skin & ((swirl + np.hypot(lcd.x - 11, lcd.y - 11) / 30) % 1 < 0.55))
    lcd.shade(skin & ~lcd.disc((9, 9), 10), 0.5)
    lcd.hollow(lcd.disc(centre, 1.5))
    lcd.blank(lcd.line((5, 8), (5, 7), (7, 5), (8, 5)) | lcd.box(6, 6, 7, 6) | lcd.box(6, 7, 6, 7))
    return haloed(lcd)


def trophy() -> Lcd:
    lcd = Lcd(60, 60)
    handle = lcd.ellipse((13, 17), 9, 9.5) & ~lcd.ellipse((13, 17), 5.6, 6.2)
    lcd.hollow(handle | handle[:, ::-1], relief=1)
    lcd.hollow(lcd.box(27, 32, 32, 44), relief=2)
    lcd.hollow(lcd.ellipse((29.5, 47), 10, 4.6) & (lcd.y < 47), relief=2)
    lcd.hollow(lcd.box(24, 37, 35, 38))
    bowl = lcd.ellipse((29.5, 11), 16, 23.5) & (lcd.y > 7)
    lcd.hollow(bowl)
    lcd.shade(bowl & ~shifted(bowl, -6, 0), 0.25)
    lcd.shade(bowl & ~shifted(bowl, -3, -1), 0.5)
    lcd.ink(lcd.line((17, 12), (17, 17)) | lcd.line((18, 20), (18, 21)))
    lcd.hollow(lcd.box(12, 4, 47, 7, 1), relief=1)
    lcd.solid(lcd.star((29, 19.6), 9, 3.9, 5))
    lcd.ink(lcd.box(16, 47, 43, 55) | lcd.box(13, 55, 46, 58, 1))
    lcd.blank(lcd.box(23, 50, 36, 53) | lcd.box(15, 56, 20, 56))
    lcd.ink(lcd.box(25, 51, 34, 52) & (lcd.x % 3 == 1))
    lcd.twinkle((51, 38), 2)
    lcd.twinkle((8, 35), 1)
    lcd.twinkle((54, 4), 1)
    return haloed(lcd)


def stroke(lcd: Lcd, start: Point, end: Point, bow: float, progress: float) -> Mask:
    """A brush lands heavily and splits into bristles as it leaves."""
    mask = np.zeros(lcd.pixels.shape, np.bool_)
    for step in range(round(60 * progress)):
        t = step / 60
        x = start[0] + (end[0] - start[0]) * t
        y = start[1] + (end[1] - start[1]) * t - bow * 4 * t * (1 - t)
        if t < 0.86:
            mask |= lcd.disc((x, y), float(np.interp(t, [0, 0.2, 0.86], [4.4, 5.6, 3.6])))
        slant = 2.2 if end[0] > start[0] else -2.2
        for bristle, reach in ((-1, 0.94), (0, 1), (1, 0.97)):
            if t < reach:
                mask |= lcd.disc((x + bristle * slant, y - bristle * 1.6), 0.9)
    return mask


def cross(frame: int) -> Lcd:
    lcd = Lcd(60, 60)
    progress = (0.2, 0.5, 0.8, 1)
    lcd.ink(stroke(lcd, (9, 9), (54, 54), 3, progress[min(frame, 3)]))
    if frame > 3:
        lcd.solid(stroke(lcd, (51, 7), (7, 55), 3, progress[frame - 4]))
    return haloed(lcd)


def pencil() -> Lcd:
    lcd = Lcd(30, 30)
    along, across = lcd.x + 29 - lcd.y, lcd.x + lcd.y - 29
    shape = (abs(across) <= np.minimum(4, (along - 1) / 3)) & (along + abs(across) / 2 < 52)
    lcd.hollow(shape)
    lcd.ink(shape & (along < 9))
    lcd.ink(shape & (along >= 15) & (along <= 40) & ((across > 1) | (across == -2)))
    lcd.ink(shape & np.isin(along, (15, 40, 44)))
    lcd.ink(shape & (along > 44))
    lcd.blank(shape & (along == 48) & (across < 1) & (across > -3))
    return haloed(lcd)


def scales(frame: int) -> Lcd:
    lcd = Lcd(60, 60)
    tilt = round(3.2 * swing(frame, LOOP))
    lcd.hollow(lcd.box(28, 13, 31, 50), relief=1)
    lcd.hollow(lcd.ellipse((29.5, 45), 3.4, 3), relief=1)
    lcd.hollow(lcd.ellipse((29.5, 55), 11, 5.6) & (lcd.y < 55), relief=2)
    lcd.ink(lcd.box(15, 55, 44, 58, 1))
    lcd.blank(lcd.box(17, 56, 23, 56))
    lcd.ink(lcd.polygon((29.5, 1), (33, 7), (29.5, 12), (26, 7)))
    lcd.ink(lcd.line((11, 14 - tilt), (29, 12), (30, 12), (48, 14 + tilt), radius=1))
    for x, drop in ((11, -tilt), (48, tilt)):
        hook, rim = (x, 14 + drop), 37 + drop
        lcd.blank(lcd.polygon(hook, (x + 9, rim), (x - 8, rim)))
        lcd.ink(lcd.line((x - 8, rim), hook, (x + 8, rim)))
        lcd.hollow(lcd.disc(hook, 1.5))
        pebble = lcd.ellipse((x, rim - 3), 3.5, 2.8)
        lcd.hollow(pebble, relief=1)
        if x > 30:
            lcd.ink(pebble & ~lcd.box(x - 2, rim - 4, x - 1, rim - 4))
        lcd.ink(lcd.ellipse((x, rim), 9.5, 5.5) & (lcd.y >= rim))
        lcd.blank(lcd.box(x - 6, rim + 2, x - 3, rim + 2))
    lcd.hollow(lcd.disc((29.5, 12.5), 3))
    lcd.ink(lcd.box(29, 12, 30, 13))
    return haloed(lcd)


def rain(frame: int) -> Lcd:
    lcd = Lcd(50, 50)
    for x, phase in ((8, 0), (15, 9), (22, 3), (29, 12), (36, 6)):
        fall = (frame * 2 + phase) % 16
        if fall < 14:
            lcd.stamp(DROP, x, 27 + fall)
        else:
            lcd.stamp("#...#\n.....\n.###.", x, 45)
    bob = (0, 0, 1, 1, 1, 1, 0, 0)[frame]
    puff = lcd.box(9, 18 + bob, 40, 29 + bob, 4)
    for x, y, radius in ((10, 22, 7.4), (20, 13, 9.4), (32, 15, 7.4), (40, 23, 6.4)):
        puff |= lcd.disc((x, y + bob), radius)
    lcd.hollow(puff, relief=2)
    lcd.ink(grown(shifted(puff, 0, 1)) & ~puff)
    lcd.stamp(SORRY_FACE, 15, 15 + bob)
    lcd.ink(lcd.line(*(polar((20, 13 + bob), 6.5, turns) for turns in (0.83, 0.9, 0.97))))
    return haloed(lcd)
