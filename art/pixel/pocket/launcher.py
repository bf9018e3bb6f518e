"""The launcher's cards, and the loops that play over its menus."""

from ..canvas import polar
from . import skunk
from .dice import die
from .furniture import beans, hollow, stone
from .lcd import GROUND, Lcd, swing
from .places import chamfered, lay, teeth

CARD = (69, 60)
MENU = (120, 40)
MENU_FRAMES = 16

DUCK = """
    ....####........
    ...#oooo#.......
    ...#o#oo#.......
    ####oooo#.....#.
    .###oooo#....#o#
    ....#oo######oo#
    ...#ooooooooooo#
    ...#ooo#ooo#ooo#
    ...#oooo###ooo#.
    ....#oooooooo#..
    .....########...
"""


def card(horizon: int) -> Lcd:
    lcd = Lcd(*CARD, GROUND)
    lcd.shade(lcd.y < horizon, 0.125)
    lcd.blank(lcd.disc((34, 34), 33))
    lcd.shade(lcd.y > horizon, 0.5)
    lcd.ink(lcd.y == horizon)
    return lcd


def skunk_card() -> Lcd:
    lcd = card(52)
    lcd.paste(skunk.skunk("ahead", "smile", ((64, 46), (62, 20), (47, 26))), -1, -13)
    return lcd


def euclid_card() -> Lcd:
    lcd = card(50)
    for left, rows, dark in ((1, 3, False), (42, 2, True)):
        for row in range(rows):
            for place in range(rows - row):
                pebble = Lcd(15, 15)
                pebble.paste(stone((row + place) % 3, dark=dark), 1, 1)
                pebble.halo()
                lcd.paste(pebble, left + place * 12 + row * 6, 40 - row * 10)
    lcd.paste(stone(0, dark=False), 44, 8)
    for dash in range(5):
        x, y = polar((38, 24), 17, dash * 0.045 - 0.17)
        lcd.stamp("##\n##", x, y)
    return lcd


def dicegame_card() -> Lcd:
    lcd = card(44)
    lcd.paste(die(5, spin=0.05), 23, -2)
    lcd.paste(die(3), -7, 16)
    lcd.twinkle((13, 11), 2)
    lcd.twinkle((22, 6), 1)
    return lcd


def awarchi_card() -> Lcd:
    lcd = card(44)
    lcd.solid(lcd.box(1, 8, 67, 56, 8))
    lcd.blank(lcd.box(2, 8, 66, 52, 7))
    lcd.hollow(lcd.box(2, 7, 66, 52, 7))
    varieties = beans()
    heaps = [[(2, 5), (9, 6)], [(6, 6)], [(3, 3), (9, 5), (4, 9)], [(6, 5)], [], [(3, 7), (9, 4)]]
    for index, heap in enumerate(heaps):
        left, top = 4 + index % 3 * 21, 9 + index // 3 * 22
        lcd.paste(hollow(20, 20), left, top)
        for count, (x, y) in enumerate(heap):
            lcd.paste(varieties[(index + count + 1) % 4], left + x, top + y)
    return lcd


def kalah_card() -> Lcd:
    """The whole folding board, with a store at each end, under three glass gems."""
    lcd = card(50)
    lcd.solid(lcd.box(1, 28, 67, 55, 5))
    for left, right in ((2, 32), (36, 66)):
        lcd.hollow(lcd.box(left, 27, right, 52, 3))
    for x in (7, 61):
        lcd.hollow(lcd.box(x - 2, 31, x + 2, 48, 2))
    pits = [(x, y) for y in (34, 45) for x in (17, 27, 41, 51)]
    heaps = (".##..\n.##..\n.....\n..##.\n..##.", "...##\n...##\n##...\n##...")
    for pit in pits:
        lcd.hollow(lcd.disc(pit, 3.3))
    for index, (x, y) in enumerate([*pits, (7, 35), (7, 44), (61, 45)]):
        if index not in (2, 5):
            lcd.stamp(heaps[index % 2], x - 2, y - 2)
    for y in (31, 44):
        lcd.stamp("#####\n#ooo#\n#####\n#ooo#\n#####", 32, y)
    for x, y, darkness in ((18, 17, 0.5), (34, 11, 1), (50, 17, 0.25)):
        gem = lcd.ellipse((x, y), 6.4, 5.4)
        lcd.blank(lcd.ellipse((x, y), 8.4, 7.4))
        lcd.hollow(gem)
        lcd.shade(gem, darkness)
        lcd.stamp(".ooo\noooo\noo..", x - 4, y - 3)
    lcd.twinkle((45, 5), 2)
    return lcd


def oware_card() -> Lcd:
    """A dark board seen from its side, on a foot, with seeds hopping along it."""
    lcd = card(52)
    lcd.solid(lcd.polygon((27, 42), (42, 42), (42, 48), (51, 55), (18, 55), (27, 48)))
    lcd.solid(chamfered(lcd, 5, 26, 63, 45, 5))
    lcd.blank(lcd.box(9, 38, 59, 43) & teeth(lcd.x - 2, 42 - lcd.y, 4))
    lcd.blank(lcd.box(7, 36, 61, 36) | (abs(lcd.x - 34) + abs(lcd.y - 50) == 2))
    for x in (17, 34, 51):
        lcd.blank(lcd.ellipse((x, 31), 6.9, 3.4))
    varieties = beans()
    for variety, x, y in ((0, 12, 22), (1, 29, 21), (2, 13, 10), (1, 29, 7), (0, 45, 13)):
        seed = Lcd(*CARD)
        seed.paste(varieties[variety], x, y)
        lay(lcd, seed)
    lcd.twinkle((45, 7), 1)
    return lcd


def wave(frame: int) -> Lcd:
    """A graphing calculator plots a sine, and ducks ride it."""
    lcd = Lcd(*MENU)

    def height(x: float) -> float:
        return 24 - 9 * swing(x / 80 + frame / MENU_FRAMES, 1)

    crest = lcd.line(*((x, height(x)) for x in range(MENU[0])), radius=1)
    lcd.shade((crest.cumsum(axis=0) > 0) & (lcd.y < 38), 0.25)
    lcd.solid(crest)
    lcd.ink((lcd.y == 38) | (lcd.y == 39) & (lcd.x % 10 == 0))
    for x in (30, 90):
        lcd.stamp(DUCK, x - 7, height(x) - 11)
    return lcd


def dots(frame: int) -> Lcd:
    """Two strands of dots wind round each other."""
    lcd = Lcd(*MENU)
    for column in range(13):
        turns = column / 12 + frame / MENU_FRAMES
        x, reach, near = 6 + column * 9, round(14 * swing(turns, 1)), swing(turns + 0.25, 1)
        lcd.ink((lcd.x == x) & (abs(lcd.y - 20) < abs(reach)) & (lcd.y % 2 == 0))
        for side in (-1, 1) if near > 0 else (1, -1):
            dot = lcd.disc((x, 20 + side * reach), (1.5, 2.3, 3.2)[round(1 + side * near)])
            if side > 0:
                lcd.solid(dot)
            else:
                lcd.hollow(dot)
    return lcd


def balls(frame: int) -> Lcd:
    lcd = Lcd(*MENU)
    lcd.ink((lcd.y == 36) & (abs(lcd.x - 60) < 56))
    for index in range(5):
        x, flight = 16 + index * 22, (frame + index * 3) % MENU_FRAMES / MENU_FRAMES
        rise = 4 * flight * (1 - flight)
        y = round(32 - 25 * rise)
        lcd.shade(lcd.ellipse((x, 38), 8 - 4 * rise, 1.5), 0.5)
        ball = lcd.ellipse((x, y), 7.4, 3.5) if flight == 0 else lcd.disc((x, y), 5.4)
        lcd.hollow(ball, relief=2)
        if index % 2:
            lcd.ink(ball)
            lcd.stamp(".oo\no..", x - 3, y - 3)
    return lcd
