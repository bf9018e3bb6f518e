"""The big moments, each a function of its frame."""

import numpy as np

from ..canvas import CLEAR, Point, grown, polar, scatter
from . import calculator, skunk
from .dice import die
from .lcd import Lcd, swing

SIZE = 105
MIDDLE = (52, 52)
FRAMES = 18

SKULL = """
    ...#######...
    .###########.
    #############
    ##ooo###ooo##
    ##ooo###ooo##
    ##ooo###ooo##
    ######o######
    .####ooo####.
    ...#######...
    ...#o#o#o#...
    ...#o#o#o#...
"""
QUAVERS = "..######\n..######\n..#....#\n..#....#\n..#....#\n###..###\n###..###"
CROWN = """
    #......#......#
    ##....#o#....##
    #o#..#ooo#..#o#
    #oo##ooooo##oo#
    #ooooooooooooo#
    #oo#ooo#ooo#oo#
    ###############
"""
CONFETTI = ("###\n###", "#..\n##.\n.##", "##\n##\n##", ".#.\n#o#\n.#.")


def growth(frame: int, start: int, frames: int) -> float:
    """From 0 to 1, quickly at first."""
    return 1 - (1 - min(max((frame - start) / frames, 0), 1)) ** 2


def cloud(lcd: Lcd, centre: Point, radius: float, frame: int) -> None:
    if radius < 2:
        return
    for puff in (0, 8, 1, 7, 2, 6, 3, 5, 4):
        size = radius * (0.36 + 0.04 * swing(frame + puff * 2, 6))
        billow = lcd.disc(polar(centre, radius * 0.62, puff / 9), size)
        lcd.hollow(billow, relief=2)
    lcd.blank(lcd.disc(centre, radius * 0.62))


def stink(lcd: Lcd, x: int, top: int, frame: int) -> None:
    wisp = [(x + 1.4 * swing(y + frame * 2, 10), top + y) for y in range(12)]
    lcd.ink(lcd.line(*wisp))


def rays(lcd: Lcd, radius: float, frame: int) -> None:
    turns = np.arctan2(lcd.y - MIDDLE[1], lcd.x - MIDDLE[0]) / (2 * np.pi)
    spokes = (turns * 10 + frame / 9) % 1 < 0.5
    lcd.blank(lcd.disc(MIDDLE, radius))
    lcd.shade(spokes & lcd.disc(MIDDLE, radius), 0.25)
    lcd.shade(spokes & lcd.disc(MIDDLE, radius * 0.75), 0.5)


def coin(lcd: Lcd, centre: Point, age: int) -> None:
    centre = (round(centre[0]), round(centre[1]))
    width = (4.4, 3.3, 1.4, 3.3)[age % 4]
    lcd.hollow(lcd.ellipse(centre, width, 4.4))
    lcd.ink(lcd.ellipse(centre, width / 4, 2.4))


def spray(frame: int) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    if frame < 3:
        eyes = ("ahead", "shut", "sly")[frame]
        lcd.paste(skunk.skunk(eyes, "grin").mirrored(), 12 - frame * 2, 30 - (0, -1, 6)[frame])
        return lcd
    spread = growth(frame, 5, 6)
    cloud(lcd, (82 - 4 * spread, 66 - 34 * spread), 26 * spread, frame)
    if frame > 5:
        cloud(lcd, (86, 70), 14 * growth(frame, 5, 3), frame + 1)
        cloud(lcd, (70, 82), 7 + frame % 2, frame + 2)
        for jet in (0.17, 0.25, 0.33):
            lcd.ink(lcd.line(polar((55, 82), 3 + frame % 2 * 2, jet), polar((55, 82), 8, jet)))
    if frame > 8:
        lcd.stamp(SKULL, 72, 26 + frame // 2 % 2)
        for x, top in ((12, 38), (22, 28), (34, 18), (46, 8)):
            stink(lcd, x, top, frame)
    eyes, mouth = ("merry", "laugh") if frame > 10 else ("sly", "grin")
    animal = skunk.skunk(
        eyes, mouth, skunk.TAIL_FORWARD, nod=7 + frame % 2, rump=min(frame, 7), bristling=True
    )
    lcd.paste(animal, -1, 30 - 5 * (frame == 3))
    lcd.halo()
    return lcd


def double_spray(frame: int) -> Lcd:
    """Two 1s drop, and become the eyes of a mushroom cloud."""
    lcd = Lcd(SIZE, SIZE)
    spread = growth(frame, 3, 5)
    if spread:
        for y in (90, 78, 66):
            cloud(lcd, (52, y), 13 * spread, frame + y)
        for x, y, radius in ((26, 40, 25), (78, 40, 25), (52, 35, 34)):
            cloud(lcd, (x, y), radius * spread, frame)
    if frame > 6:
        maw = lcd.ellipse((52, 54), 15, 8 + frame // 2 % 2) & (lcd.y > 53)
        lcd.solid(maw)
        lcd.blank(maw & (lcd.y > 54) & (lcd.y < 58) & (lcd.x % 5 != 2) & (abs(lcd.x - 52) < 10))
    drop = (-10, -2, 13, 6, 11)[frame] if frame < 5 else 10
    for side in (-1, 1):
        lcd.paste(die(1, max(3 - frame, 0) / 8, -side * 0.03 * spread), 28 + side * 18, drop)
        if frame > 6:
            giggler = skunk.head("merry", "laugh")
            lcd.paste(
                giggler if side > 0 else giggler.mirrored(),
                33 + side * 32,
                69 + (frame // 2 + side // 2) % 2 * 2,
            )
    lcd.halo()
    return lcd


def trophy() -> Lcd:
    lcd = Lcd(61, 62)
    for x in (11, 49):
        lcd.hollow(lcd.ellipse((x, 16), 9.4, 10.4) & ~lcd.ellipse((x, 16), 6.4, 7.4))
    lcd.hollow(lcd.box(27, 30, 33, 48) | lcd.ellipse((30, 50), 11, 5), relief=2)
    lcd.hollow(lcd.box(24, 38, 36, 40, 1))
    lcd.hollow(lcd.ellipse((30, 8), 18.4, 28) & (lcd.y > 4), relief=4)
    lcd.hollow(lcd.box(10, 2, 50, 5, 1))
    lcd.ink(lcd.star((29.5, 18), 10, 4.3, 5) | lcd.box(14, 50, 46, 60, 1))
    lcd.blank(lcd.box(22, 53, 38, 57))
    lcd.ink(lcd.box(25, 55, 35, 55))
    lcd.halo()
    return lcd


def win(frame: int) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    rays(lcd, 50 * growth(frame, -1, 6), frame)
    lcd.paste(trophy(), 22, (42, 28, 15, 17, 24)[frame] if frame < 5 else 22)
    if frame > 2:
        for piece in range(26):
            x, y = scatter(piece)
            scrap = Lcd(5, 5)
            scrap.stamp(CONFETTI[(piece + frame // 2) % 4], 1, 1)
            scrap.halo()
            lcd.paste(scrap, x * 98 + swing(frame + piece, 6), (y * 100 + frame * 4) % 100)
    return lcd


def computer_win(frame: int) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    rays(lcd, 46 * growth(frame, -1, 5), -frame)
    lcd.blank(lcd.disc((52, 48), 30))
    for left, top, right in ((12, 90, 36), (68, 85, 92), (34, 77, 70)):
        lcd.hollow(lcd.box(left, top, right, 100), relief=2)
    lcd.ink(lcd.star((52, 88), 8, 3.4, 5))
    side = 1 if frame // 3 % 2 else -1
    lift = (0, 4, 2)[frame % 3]
    arms = (calculator.RAISED, calculator.ON_HIP)
    dancer = calculator.calculator(
        "merry",
        "tongue",
        arms if side > 0 else (arms[1], arms[0]),
        lift=lift,
        lean=2 * side,
        kick=side,
    )
    lcd.paste(dancer, 25, 23)
    lcd.stamp(CROWN, 45 + 2 * side, 24 - lift - 20 * (1 - growth(frame, 0, 4)))
    for note, x in enumerate((6, 88, 14, 80)):
        tune = Lcd(12, 11)
        tune.stamp(QUAVERS, 2, 2)
        tune.halo(2)
        lcd.paste(tune, x + swing(frame, 6), 60 - (frame * 3 + note * 14) % 56)
    return lcd


def bust(frame: int) -> Lcd:
    """A die shudders, and is struck in two."""
    lcd = Lcd(SIZE, SIZE)
    if frame < 4:
        lcd.paste(die(4, spin=0.02 * frame * (-1) ** frame), 28, 40)
        cloud(lcd, (52, 18), 9 + 2 * frame, frame)
        return lcd
    if frame < 9:
        blast = lcd.star((52, 62), 26 + (frame - 4) * 4, 18 + frame, 11, frame / 40)
        lcd.ink(blast)
        lcd.blank(lcd.star((52, 62), (frame - 3) * 8, (frame - 3) * 4.4, 11, frame / 40))
    apart = growth(frame, 4, 6)
    for side in (-1, 1):
        half = die(4, spin=side * 0.06 * apart)
        crack = 24 + abs(half.y % 10 - 5) - 2.5 - side * 0.4 * apart * (half.y - 24)
        gone = (half.x - crack) * side < 0
        half.ink(grown(gone) & half.drawn())
        half.fill(gone, CLEAR)
        half.halo()
        lcd.paste(half, 28 + side * 17 * apart, 40 + 16 * apart**3)
    if frame < 8 or frame > 10:
        lcd.solid(lcd.polygon((52, 24), (66, 24), (57, 41), (66, 41), (46, 74), (51, 50), (41, 50)))
    for x, y, radius in ((30, 21, 14), (74, 21, 14), (52, 18, 17)):
        cloud(lcd, (x, y), radius, frame)
    for drop, x in enumerate((16, 24, 33, 72, 81, 89)):
        y = 36 + (frame * 4 + drop * 9) % 22
        lcd.ink(lcd.line((x, y), (x - 1, y + 3)))
    lcd.halo()
    return lcd


def burst(frame: int) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    reach = growth(frame, -1, 10)
    for spoke in range(12):
        turns = spoke / 12
        if frame < 9:
            lcd.ink(
                lcd.line(
                    polar(MIDDLE, 5 * frame + 4, turns + 1 / 24),
                    polar(MIDDLE, 50 * reach, turns + 1 / 24),
                    radius=1,
                )
            )
        else:
            lcd.twinkle(polar(MIDDLE, 47, turns + 1 / 24), frame + spoke)
        coin(lcd, polar(MIDDLE, reach * (43 if spoke % 2 else 35), turns), frame + spoke)
    size = (8, 18, 28, 30, 25)[frame] if frame < 5 else 26
    lcd.hollow(lcd.star(MIDDLE, size, size * 0.52, 5, 0.015 * swing(frame, 9)), relief=2)
    if frame > 1:
        lcd.ink(lcd.ellipse((47, 49), 1.5, 2.9) | lcd.ellipse((57, 49), 1.5, 2.9))
        lcd.ink(lcd.disc((52, 55), 4.4) & (lcd.y > 54))
    lcd.halo()
    return lcd


def myth(frame: int) -> Lcd:
    """A winged skunk with a halo, in the night sky."""
    lcd = Lcd(SIZE, SIZE)
    sky = lcd.disc(MIDDLE, 50.6 * growth(frame, -1, 5))
    lcd.ink(sky)
    for star in range(22):
        x, y = scatter(star)
        glint = Lcd(SIZE, SIZE)
        glint.twinkle((8 + x * 89, 8 + y * 89), frame // 2 + star)
        lcd.blank(glint.drawn() & sky & lcd.disc(MIDDLE, 47))
    if frame < 2:
        return lcd
    y = round(52 + 20 * (1 - growth(frame, 2, 5)) + 2 * swing(frame, 6))
    for side in (-1, 1):
        for feather in range(4):
            turns = side * (0.31 - feather * 0.05 + 0.035 * swing(frame, 6))
            length = 9 + feather * 2
            lcd.hollow(
                lcd.ellipse(polar((52 + side * 14, y + 6), length, turns), 3.4, length, turns)
            )
    lcd.paste(skunk.head("shut" if frame < 10 else "merry", "smile"), 33, y - 17)
    lcd.blank(lcd.ellipse((52, y - 24), 12, 4.4) & ~lcd.ellipse((52, y - 24), 8.6, 2))
    return lcd
