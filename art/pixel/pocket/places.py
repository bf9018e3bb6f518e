"""Dicegame's tray and the two boards, dressed wherever the scenes put no piece or text."""

import numpy as np
from numpy.typing import NDArray

from ..canvas import Mask, grown, shifted
from .lcd import LOGICAL_PIXELS, Lcd, sprite

SCROLL = """
    .##.............#..
    #..#...####....#o#.
    #.....#....##.#o#o#
    .#####.......##o###
    ..............#o#o#
    ...............#o#.
    ................#..
"""
HINGE = """
    .###########.
    .##o#####o##.
    ..#########..
    ...#######...
    ...ooooooo...
    .###o###o###.
    ####o###o####
    .###o###o###.
    ...ooooooo...
    ...#######...
    ..#########..
    .##o#####o##.
    .###########.
"""
SMALL_HINGE = """
    ...##...
    ##.##.##
    ###oo###
    #o####o#
    ###oo###
    ##.##.##
    ...##...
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


def stack(lcd: Lcd, x: int, bottom: int, chips: int) -> None:
    pile = Lcd(*lcd.pixels.shape[::-1])
    for chip in range(chips):
        y = bottom - 3 * chip
        rim = pile.ellipse((x, y), 6.4, 3.4) | pile.ellipse((x, y - 2), 6.4, 3.4)
        pile.ink(rim)
        pile.blank(rim & ~edge(rim) & ((pile.x - x + 3 * chip + 1) % 6 < 2))
    top = (x, bottom - 3 * chips + 1)
    pile.hollow(pile.ellipse(top, 5.4, 2.5))
    pile.ink(pile.ellipse(top, 2.4, 0.9))
    lay(lcd, pile)


def tray(logical_width: int, logical_height: int) -> Lcd:
    width, height = round(logical_width / LOGICAL_PIXELS), round(logical_height / LOGICAL_PIXELS)
    lcd = Lcd(width, height)
    wide = width > 100
    margin, rim, rounding = (2, 5, 5) if wide else (1, 3, 3)
    outer, field = lcd.inset(margin, rounding), lcd.inset(margin + rim, 1)
    lcd.shade(shifted(outer, margin, margin), 0.5)
    lcd.ink(outer)
    seam = edge(lcd.inset(margin + rim // 2, rounding - 2))
    lcd.blank(seam & ((lcd.x + lcd.y) % 4 < 2))
    lcd.blank(field)
    corner = diamond(lcd, margin, margin, 3 * rim)
    corners = corner | corner[::-1] | corner[:, ::-1] | corner[::-1, ::-1]
    lcd.hollow(corners & outer & ~edge(outer))
    for x in (margin + rim - 1, width - margin - rim):
        for y in (margin + rim - 1, height - margin - rim):
            lcd.ink(diamond(lcd, x, y, 1 if wide else 0))
    if wide:
        dress(lcd, field & ~grown(corners, 2))
    else:
        for x, radius in ((29, 0), (35, 1), (41, 0)):
            lcd.ink(diamond(lcd, x, 7, radius))
    return lcd


def dress(lcd: Lcd, felt: Mask) -> None:
    """The inlay, cup and chips, for which only the wide tray has room."""
    lcd.ink(edge(lcd.inset(9, 9)) & felt & ((lcd.x + lcd.y) % 2 == 0) & (lcd.y < 66))
    lcd.blank(lcd.box(61, 9, 98, 18))
    scroll = sprite(SCROLL)
    lcd.paste(scroll, 63, 9)
    lcd.paste(scroll.mirrored(), 77, 9)
    leather = Lcd(*lcd.pixels.shape[::-1])
    cup(leather, 19, 68)
    lay(lcd, leather)
    stack(lcd, 144, 84, 5)
    stack(lcd, 133, 90, 1)


def mat(lcd: Lcd, cloth: Mask, fringe: Mask) -> None:
    """A basket weave, with its loose ends."""
    lcd.ink(fringe)
    lcd.hollow(cloth)
    upright = (lcd.x // 4 + lcd.y // 4) % 2 == 0
    lcd.ink(cloth & np.where(upright, (lcd.x % 2 == 0), (lcd.y % 2 == 0)))


def slab(lcd: Lcd, top: Mask, thickness: int) -> None:
    whole = top | shifted(top, 0, thickness)
    lcd.solid(grown(whole, thickness))
    lcd.blank(top)


def wide_board() -> Lcd:
    lcd = Lcd(298, 103)
    mat(lcd, lcd.box(4, 3, 293, 99), lcd.box(0, 2, 297, 100) & (lcd.y % 2 == 0))
    top = lcd.box(10, 6, 287, 94, 27)
    slab(lcd, top, 2)
    band = lcd.box(47, 48, 250, 52)
    lcd.ink(band & (abs((lcd.x + 3) % 8 - 4) == lcd.y - 48))
    for gap in range(7):
        x = round(48.2 + 33.4 * gap)
        if 0 < gap < 6:
            lcd.solid(diamond(lcd, x, 50, 7))
            lcd.blank(diamond(lcd, x, 50, 4) & ~diamond(lcd, x, 50, 2))
        for y, inward in ((6, 1), (94, -1)):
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


def strip_cloth(lcd: Lcd, cloth: Mask, fringe: Mask) -> None:
    """Blocks of bars, which run one way and then the other, between dark blocks with an eye."""
    lcd.ink(fringe)
    lcd.hollow(cloth)
    column, row, x, y = lcd.x // 7, lcd.y // 7, lcd.x % 7, lcd.y % 7
    bars = np.where(row % 2, x, y) % 2 == 1
    lcd.ink(cloth & np.where((column + row) % 2, bars, abs(x - 3) + abs(y - 3) != 2))


def chamfered(lcd: Lcd, left: int, top: int, right: int, bottom: int, chamfer: int) -> Mask:
    x, y = np.minimum(lcd.x - left, right - lcd.x), np.minimum(lcd.y - top, bottom - lcd.y)
    return np.asarray((x >= 0) & (y >= 0) & (x + y >= chamfer))


def teeth(along: NDArray[np.int_], rise: NDArray[np.int_], size: int) -> Mask:
    """Triangles that stand side by side where `rise` is 0."""
    return np.asarray((rise >= 0) & (abs(along % (2 * size) - size) + rise < size))


def wide_hinged_board() -> Lcd:
    lcd = Lcd(298, 103)
    strip_cloth(lcd, lcd.box(4, 2, 293, 100), lcd.box(0, 1, 297, 101) & (lcd.y % 2 == 0))
    ends, leaves = chamfered(lcd, 11, 12, 286, 89, 10), lcd.box(47, 4, 250, 96)
    lcd.blank(grown(ends | leaves, 4))
    slab(lcd, ends | leaves, 2)
    lcd.ink(edge(leaves) | leaves & (lcd.y == 50))
    lcd.ink(leaves & teeth(lcd.x, 46 - abs(lcd.y - 50), 4))
    for gap in range(1, 6):
        x = round(48.2 + 33.4 * gap)
        for y in (14, 86):
            spokes = (lcd.x == x) | (lcd.y == y)
            lcd.ink(diamond(lcd, x, y, 6) & ~spokes)
            lcd.blank(diamond(lcd, x, y, 2) & ~diamond(lcd, x, y, 0))
        if gap % 2:
            lcd.stamp(HINGE, x - 6, 44)
        else:
            lcd.ink((abs(lcd.x - x) <= 5 - abs(abs(lcd.y - 50) - 2)) & (abs(lcd.y - 50) > 1))
    return lcd


def tall_hinged_board() -> Lcd:
    lcd = Lcd(68, 148)
    strip_cloth(lcd, lcd.box(1, 3, 66, 144), lcd.box(0, 0, 67, 147) & (lcd.x % 2 == 1))
    ends, leaves = chamfered(lcd, 9, 4, 58, 142, 5), lcd.box(2, 23, 65, 123)
    lcd.blank(grown(ends | leaves, 2))
    slab(lcd, ends | leaves, 1)
    lcd.ink(edge(leaves) | leaves & (abs(lcd.x - 33.5) < 1))
    lcd.ink(leaves & teeth(lcd.y, np.minimum(lcd.x, 67 - lcd.x) - 2, 3))
    for gap in range(1, 6):
        y = round(23.6 + 16.5 * gap)
        for x in (11, 56):
            lcd.ink(diamond(lcd, x, y, 3) & (lcd.x != x) & (lcd.y != y))
        if gap % 2:
            lcd.stamp(SMALL_HINGE, 30, y - 3)
    return lcd
