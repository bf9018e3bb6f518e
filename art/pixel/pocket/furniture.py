"""Plain tables, and the small things that lie on them."""

import numpy as np

from ..canvas import PIPS, Mask, grown, shifted
from .lcd import GROUND, LOGICAL_PIXELS, Lcd, sprite

BEANS = (
    """
    ....####.
    ..##oooo#
    .#oooooo#
    .#oooooo#
    #oooooo##
    #ooooo##.
    #oooo###.
    #oo####..
    .####....
    """,
    """
    ..oooo...
    .o####oo.
    o#oo###o.
    o#o#####o
    o#######o
    o#######o
    .o######o
    .oo####o.
    ...oooo..
    """,
    """
    .........
    ..#####..
    .#ooooo#.
    #ooooooo#
    #ooooooo#
    ##ooooo##
    .#######.
    ..#####..
    .........
    """,
    """
    ...###...
    ..#ooo#..
    .#ooooo#.
    .#ooooo#.
    .#ooo#o#.
    .#o#oo##.
    .#oooo##.
    ..#oo##..
    ...###...
    """,
)


def rim_pattern(lcd: Lcd, game: str) -> Mask:
    x, y = lcd.x, lcd.y
    patterns = {
        "skunk": (x + y) % 8 < 5,
        "euclid": (x % 5 == 0) ^ (y % 5 == 0),
    }
    return np.asarray(patterns[game])


def table(name: str, logical_width: int, logical_height: int) -> Lcd:
    width, height = round(logical_width / LOGICAL_PIXELS), round(logical_height / LOGICAL_PIXELS)
    lcd = Lcd(width, height)
    game = name.partition("_")[0]
    wide = name.endswith("wide")
    margin, rim = (4, 5) if wide else (2, 3)
    rounding = 8 if wide else 5
    outer = lcd.inset(margin, rounding)
    field = lcd.inset(margin + rim, rounding - rim)
    lcd.shade(shifted(outer, margin // 2, margin // 2 + 1), 0.5)
    lcd.ink(outer | shifted(outer, 0, 1))
    lcd.blank(lcd.inset(margin + 1, rounding - 1) & ~rim_pattern(lcd, game))
    lcd.hollow(field)
    # The rim's shadow falls inside the top and left edges.
    lcd.shade(field & ~shifted(field, 2, 2), 0.25)
    return lcd


def hollow(width: int, height: int) -> Lcd:
    lcd = Lcd(width, height)
    bowl = lcd.inset(1, (min(width, height) - 3) / 2)
    lcd.hollow(bowl)
    lcd.shade(bowl & ~shifted(bowl, 3, 4), 0.25)
    lcd.shade(bowl & ~shifted(bowl, 2, 2), 0.5)
    lcd.ink(bowl & ~shifted(bowl, 0, 1))
    return lcd


def beans() -> list[Lcd]:
    return [sprite(art) for art in BEANS]


def stone(variety: int, *, dark: bool) -> Lcd:
    lcd = Lcd(13, 13)
    shape = lcd.ellipse((6, 6), 5.5, (4.5, 5.4, 4.4)[variety], (0, 0, -0.125)[variety])
    if dark:
        lcd.ink(grown(shape))
        lcd.stamp(".oo\no..", 3, 3)
    else:
        lcd.hollow(shape)
        lcd.ink(shape & ~shifted(shape, -1, -1) & (lcd.y > 6))
    return lcd


def medal(*, earned: bool) -> Lcd:
    lcd = Lcd(24, 24)
    ribbon = lcd.polygon((3, 0), (9, 0), (14, 9), (8, 9))
    ribbon = ribbon | ribbon[:, ::-1]
    face = lcd.disc((11.5, 14.5), 7.7)
    if earned:
        lcd.ink(ribbon)
        lcd.solid(grown(face))
        lcd.blank(lcd.star((11.5, 14.9), 7.4, 3.1, 5))
    else:
        lcd.shade(ribbon, 0.5)
        lcd.hollow(face)
        lcd.stamp(".####.\n.#..#.\n.#..#.\n######\n##..##\n##..##\n######", 9, 11)
    return lcd


def icon() -> Lcd:
    lcd = Lcd(32, 32)
    lcd.ink(lcd.inset(0, 5))
    lcd.blank(lcd.inset(2, 3))
    lcd.hollow(lcd.box(6, 6, 24, 24, 2))
    lcd.ink(lcd.box(7, 26, 24, 26) | lcd.box(26, 7, 26, 24) | lcd.box(24, 24, 25, 25))
    for column, row in PIPS[5]:
        lcd.ink(lcd.disc((15 + 5 * column, 15 + 5 * row), 1.5))
    return lcd


def backdrop() -> Lcd:
    return Lcd(16, 16, GROUND)
