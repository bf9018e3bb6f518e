"""The skunk, on all fours and facing the dice."""

from collections.abc import Sequence

import numpy as np

from ..canvas import Mask, Point, polar
from .lcd import Lcd, sprite, swing

SIZE = 75
FLOOR = 69
LOOP = 12

EYES = {
    "ahead": """
        ..ooo..
        .ooooo.
        ooo##oo
        oo##o#o
        oo####o
        oo####o
        .oo##o.
        ..ooo..
    """,
    "aside": """
        ..ooo..
        .ooooo.
        oo##ooo
        o##o#oo
        o####oo
        o####oo
        .o##oo.
        ..ooo..
    """,
    "drowsy": """
        .......
        .......
        .ooooo.
        oo###oo
        o####oo
        o####oo
        .o##oo.
        ..ooo..
    """,
    "shut": """
        .......
        .......
        .......
        .......
        o.....o
        oo...oo
        .ooooo.
    """,
    "merry": """
        .......
        .......
        ..ooo..
        .ooooo.
        oo...oo
        o.....o
    """,
    "sly": """
        .....oo
        ...oooo
        .oooooo
        oo##ooo
        oo##ooo
        oo##ooo
        .ooooo.
    """,
    "sad": """
        .......
        oo.....
        oooo...
        oooooo.
        oo###oo
        oo###oo
        .oo#oo.
        ..ooo..
    """,
}
SLANTED_EYES = {"sly", "sad"}

MOUTHS = {
    "smile": """
        ....#....
        #...#...#
        .###.###.
    """,
    "ooh": """
        .........
        ...###...
        ...#o#...
        ...###...
    """,
    "grin": """
        #.......#
        #########
        .#o#o#o#.
        ..#####..
    """,
    "laugh": """
        #...#...#
        .#######.
        .#######.
        ..##oo#..
        ...###...
    """,
    "pout": """
        .........
        ...###...
        ..#...#..
        .#.....#.
    """,
}

RAIN_CLOUD = """
    .......#####.........
    ......#ooooo#.###....
    ...###ooooooo#ooo#...
    ..#ooooooooooooooo##.
    .##ooooooooooooooooo#
    #ooooooooooooooooo#o#
    #o#o#o#o#o#o#o#o#o###
    .###################.
"""

# Control points of the tail's spine, after the one at the rump.
TAIL_CURLED = ((71, 44), (66, 10), (44, 19))
TAIL_ALERT = ((68, 42), (64, 10), (47, 13))
TAIL_HIGH = ((66, 38), (48, 28), (54, 12))
TAIL_LIMP = ((60, 38), (68, 48), (66, 65))


def head(eyes: str, mouth: str) -> Lcd:
    lcd = Lcd(39, 34)
    ears = [(9, 8), (29, 8)]
    fur = lcd.ellipse((19, 19), 14.4, 12.4)
    for side in (-1, 1):
        fur |= lcd.polygon(
            (19, 14),
            (19 + side * 18.5, 20.5),
            (19 + side * 14, 23),
            (19 + side * 17, 26.5),
            (19, 30),
        )
    for ear in ears:
        fur |= lcd.disc(ear, 4.9)
    lcd.ink(fur)
    for ear in ears:
        lcd.blank(lcd.disc(ear, 2.5) & ~lcd.ellipse((19, 19), 14.4, 12.4))
    quiff = lcd.polygon(
        (17.5, 21),
        (16.5, 12),
        (13, 7),
        (13, 3),
        (16.5, 5),
        (18, 0.5),
        (21, 4.5),
        (24, 2),
        (24, 7),
        (20, 12),
        (18.5, 21),
    )
    lcd.hollow(quiff | lcd.ellipse((18, 25), 8.4, 5.4))
    lcd.stamp("#o###\n#####\n.###.", 16, 21)
    lcd.stamp(MOUTHS[mouth], 14, 24 if mouth == "smile" else 25)
    eye = sprite(EYES[eyes])
    lcd.paste(eye.mirrored() if eyes in SLANTED_EYES else eye, 8, 12)
    lcd.paste(eye, 22, 12)
    lcd.halo()
    return lcd


def plume(lcd: Lcd, controls: Sequence[Point], girth: float, tufts: float) -> tuple[Mask, Mask]:
    """The tail's fur and its stripe, along a cubic curve."""
    along = np.linspace(0, 1, 41)[:, None]
    weights = [(1 - along) ** 3, 3 * along * (1 - along) ** 2, 3 * along**2 * (1 - along), along**3]
    spine = np.hstack(weights) @ np.array(controls)
    radii = girth * np.interp(along[:, 0], [0, 0.35, 0.7, 0.9, 1], [0.45, 0.85, 1, 0.85, 0.6])
    fur, stripe = np.zeros((2, *lcd.pixels.shape), np.bool_)
    for index, ((x, y), radius) in enumerate(zip(spine, radii, strict=True)):
        fur |= lcd.disc((x, y), radius)
        stripe |= lcd.disc((x, y), radius * 0.33)
        if tufts and index % 5 == 0 and index > 5:
            run, rise = spine[index] - spine[index - 1]
            heading = float(np.arctan2(run, -rise) / (2 * np.pi))
            tip = polar((x, y), radius + tufts, heading + 0.17)
            fur |= lcd.polygon(
                polar((x, y), radius, heading + 0.31), tip, polar((x, y), radius / 2, heading)
            )
    return fur, stripe


def skunk(
    eyes: str,
    mouth: str,
    tail: Sequence[Point] = TAIL_CURLED,
    *,
    sway: float = 0,
    nod: int = 0,
    rump: int = 0,
    bristling: bool = False,
) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    root = (51, 52 - rump)
    controls = [root, *((x + sway * n, y) for n, (x, y) in enumerate(tail))]
    fur, stripe = plume(lcd, controls, 7.5 if tail == TAIL_LIMP else 11, 4 if bristling else 0)
    for x in (23, 41):
        lcd.ink(
            lcd.line((x + 2, 58), (x, FLOOR - 2), radius=2.3)
            | lcd.box(x - 4, FLOOR - 2, x, FLOOR, 1)
        )
    torso = lcd.ellipse((38, 55 - rump / 2), 17.5, 9.5, -rump / 160) | lcd.disc(
        (47, 56 - rump), 8.5
    )
    for x in (31, 51):
        torso |= lcd.line((x, 56 - rump), (x, FLOOR - 2), radius=2.9) | lcd.box(
            x - 5, FLOOR - 2, x, FLOOR, 1
        )
    lcd.solid(torso | fur)
    lcd.blank(stripe | lcd.line((30, 50), (42, 51 - rump), root, radius=1.5))
    for x in (31, 51):
        lcd.blank(lcd.box(x - 3, FLOOR - 1, x - 3, FLOOR) | lcd.box(x - 1, FLOOR - 1, x - 1, FLOOR))
    lcd.paste(head(eyes, mouth), 1, 26 + nod)
    lcd.shade(lcd.ellipse((38, FLOOR + 1), 27, 2.6) & ~lcd.drawn(), 0.5)
    return lcd


def calm(frame: int) -> Lcd:
    eyes = "shut" if frame in (8, 9) else "drowsy"
    return skunk(eyes, "smile", sway=swing(frame, LOOP), nod=int(frame >= LOOP // 2))


def watch(frame: int) -> Lcd:
    eyes = "aside" if frame < 8 else "shut" if frame == 8 else "ahead"
    lcd = skunk(eyes, "ooh", TAIL_ALERT, sway=swing(frame, 6), nod=-2)
    if frame % 6 < 4:
        for turns in (-0.13, -0.06, 0.01):
            lcd.ink(lcd.line(polar((16, 32), 13, turns), polar((16, 32), 17, turns)))
    return lcd


def keen(frame: int) -> Lcd:
    mouth = "grin" if frame < 8 else "laugh"
    wiggle = swing(frame, 4)
    return skunk(
        "sly",
        mouth,
        TAIL_HIGH,
        sway=1.5 * wiggle,
        nod=6 + frame % 2,
        rump=5 + round(wiggle),
        bristling=True,
    )


def sulk(frame: int) -> Lcd:
    eyes = "shut" if frame in (5, 6) else "sad"
    lcd = skunk(eyes, "pout", TAIL_LIMP, sway=0.5 * swing(frame, LOOP), nod=7 + frame // 6)
    for drop, x in enumerate(range(13, 30, 4)):
        y = 19 + (frame * 2 + drop * 5) % 12
        lcd.ink(lcd.box(x, y, x, y + 1))
    lcd.stamp(RAIN_CLOUD, 10 + swing(frame, LOOP), 10)
    return lcd
