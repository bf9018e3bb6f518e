"""Dicegame's tray and Awarchi's board, dressed wherever the scenes put no piece or text."""

import numpy as np

from ..canvas import Mask, grown, shifted
from .lcd import LOGICAL_PIXELS, Lcd, sprite

CHIP = """
    ...#######...
    .##ooooooo##.
    #ooo#####ooo#
    ###ooooooo###
    #o#########o#
    .##oo###oo##.
    ...#######...
"""
SMALL_CHIP = ".#####.\n#ooooo#\n#######\n#o#o#o#\n.#####."
SMALL_CUP = """
    .#######.
    #ooooooo#
    #########
    #o#######
    #o#######
    .#o#o#o#.
    .#######.
    ..#####..
"""
SCROLL = """
    .##.............#..
    #..#...####....#o#.
    #.....#....##.#o#o#
    .#####.......##o###
    ..............#o#o#
    ...............#o#.
    ................#..
"""


def diamond(lcd: Lcd, x: float, y: float, radius: float) -> Mask:
    return np.asarray(abs(lcd.x - x) + abs(lcd.y - y) <= radius)


def edge(mask: Mask) -> Mask:
    return grown(~mask) & mask


def lay(lcd: Lcd, thing: Lcd) -> None:
    thing.halo()
    lcd.paste(thing, 0, 0)


def cup(lcd: Lcd, x: int, top: int) -> None:
    side = lcd.polygon((x - 9, top), (x + 10, top), (x + 8, top + 20), (x - 7, top + 20))
    side |= lcd.ellipse((x, top + 19), 7.5, 3.4)
    lcd.ink(side)
    for drop, across in ((5, 8.6), (16, 7.4)):
        seam = edge(lcd.ellipse((x, top + drop), across, 3.4)) & (lcd.y > top + drop)
        lcd.blank(seam & (lcd.x % 2 == x % 2) & ~edge(side))
    lcd.blank(diamond(lcd, x, top + 13, 2) | lcd.line((x - 6, top + 10), (x - 6, top + 15)))
    lcd.hollow(lcd.ellipse((x, top), 9.4, 4.4))
    lcd.shade(lcd.ellipse((x, top), 7.4, 2.6), 0.5)
    lcd.ink(lcd.ellipse((x, top), 7.4, 2.6) & ~lcd.ellipse((x, top + 2), 6, 2.4))


def tray(logical_width: int, logical_height: int) -> Lcd:
    width, height = round(logical_width / LOGICAL_PIXELS), round(logical_height / LOGICAL_PIXELS)
    lcd, things = Lcd(width, height), Lcd(width, height)
    wide = width > 100
    margin, rim, rounding = (3, 7, 7) if wide else (1, 4, 4)
    outer, field = lcd.inset(margin, rounding), lcd.inset(margin + rim, 2)
    lcd.shade(shifted(outer, 2, 3) if wide else shifted(outer, 1, 1), 0.5)
    lcd.ink(outer)
    seam = edge(lcd.inset(margin + (rim - 1) // 2, rounding - 2))
    lcd.blank(seam & ((lcd.x + lcd.y) % 4 < 2))
    lcd.blank(field)
    if not wide:
        things.stamp(SMALL_CUP, 1, height - 9)
        for x, count in ((width - 8, 3), (width - 16, 1)):
            for chip in range(count):
                things.stamp(SMALL_CHIP, x, height - 6 - 2 * chip)
        for x in (5, width - 6):
            lcd.ink(diamond(lcd, x, 5, 1))
        lay(lcd, things)
        return lcd
    for x in (margin, width - 1 - margin):
        cap = outer & ~edge(outer) & ~grown(field) & diamond(lcd, x, margin, 15)
        lcd.hollow(cap, relief=1)
        lcd.ink(diamond(lcd, x + (4 if x == margin else -4), margin + 4, 1))
    lcd.shade(field & ~shifted(field, 1, 1), 0.5)
    lcd.ink(edge(lcd.inset(margin + rim + 3, 3)) & ((lcd.x + lcd.y) % 2 == 0) & (lcd.y < 74))
    lcd.blank(lcd.box(61, 11, 98, 18))
    scroll = sprite(SCROLL)
    lcd.paste(scroll, 63, 11)
    lcd.paste(scroll.mirrored(), 77, 11)
    cup(things, 11, 76)
    for x, bottom, count in ((144, 86, 7), (134, 92, 3), (146, 94, 1), (23, 93, 1)):
        for chip in range(count):
            things.stamp(CHIP, x + (chip % 3 == 2), bottom - 2 * chip)
    lay(lcd, things)
    return lcd


def mat(lcd: Lcd, cloth: Mask, fringe: Mask) -> None:
    """A basket weave, with its loose ends."""
    lcd.ink(fringe)
    lcd.hollow(cloth)
    upright = (lcd.x // 4 + lcd.y // 4) % 2 == 0
    lcd.ink(cloth & np.where(upright, (lcd.x % 2 == 0), (lcd.y % 2 == 0)))


def slab(lcd: Lcd, top: Mask, thickness: int) -> None:
    whole = top | shifted(top, 0, thickness)
    lcd.solid(grown(whole))
    lcd.blank(top)


def wide_board() -> Lcd:
    lcd = Lcd(298, 103)
    mat(lcd, lcd.box(4, 3, 293, 99), lcd.box(0, 2, 297, 100) & (lcd.y % 2 == 0))
    top = lcd.box(9, 5, 288, 95, 27)
    slab(lcd, top, 2)
    lcd.ink(edge(lcd.box(11, 7, 286, 93, 25)) & (abs(lcd.x - 148.5) > 98))
    band = lcd.box(47, 48, 250, 52)
    lcd.ink(band & (abs((lcd.x + 3) % 8 - 4) == lcd.y - 48))
    for gap in range(7):
        x = round(48.2 + 33.4 * gap)
        if 0 < gap < 6:
            lcd.solid(diamond(lcd, x, 50, 7))
            lcd.blank(diamond(lcd, x, 50, 4) & ~diamond(lcd, x, 50, 2))
        for y, inward in ((7, 1), (93, -1)):
            half = (lcd.y - y) * inward >= 0
            lcd.ink(half & diamond(lcd, x, y, 8))
            lcd.blank(half & diamond(lcd, x, y, 6) & ~diamond(lcd, x, y, 4))
            lcd.blank(half & diamond(lcd, x, y, 1))
            lcd.ink(diamond(lcd, x, y + 12 * inward, 1))
    return lcd


def tall_board() -> Lcd:
    lcd = Lcd(68, 148)
    mat(lcd, lcd.box(2, 3, 65, 144), lcd.box(1, 0, 66, 147) & (lcd.x % 2 == 1))
    slab(lcd, lcd.box(5, 4, 62, 142, 13), 1)
    for gap in range(7):
        y = round(23.6 + 16.5 * gap)
        lcd.ink(diamond(lcd, 33.5, y, 3) & ~diamond(lcd, 33.5, y, 1))
        for x in (4, 63):
            inside = (lcd.x > 4) & (lcd.x < 63)
            lcd.ink(inside & diamond(lcd, x, y, 4) & ~diamond(lcd, x, y, 2))
            lcd.ink(lcd.box(10, y, 14, y) & (lcd.x % 2 == 0))
            lcd.ink(lcd.box(53, y, 57, y) & (lcd.x % 2 == 1))
    return lcd
