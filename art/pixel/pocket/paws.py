"""The rivals' paws from above, toes down: each open, then shut."""

from ..canvas import Mask, grown, polar
from .lcd import Lcd

SIDE, MIDDLE = 33, 16


def _part(lcd: Lcd, mask: Mask, *, dark: bool) -> None:
    if dark:
        lcd.solid(mask)
    else:
        lcd.hollow(mask)


def _toes(lcd: Lcd, name: str, *, shut: bool) -> None:
    dark, slim = name in ("badger", "fox"), name == "mouse"
    radius = 1.5 if slim or shut else 2.3
    tips = (
        ((10, 22), (22, 22), (14, 24), (18, 24))
        if shut
        else ((7, 23), (25, 23), (13, 26), (19, 26))
    )
    for x, y in tips:
        root = (x if shut else MIDDLE + (x - MIDDLE) * 0.6, 17)
        _part(lcd, lcd.line(root, (x, y), radius=radius), dark=dark)
    back = lcd.ellipse((MIDDLE, 16), 6.9 if slim and not shut else 7.9, 5.4)
    if not shut:
        back |= lcd.line((21, 15), (27, 16), radius=1.5)
    if dark:
        lcd.ink(back)
    else:
        lcd.ink(grown(back) & ~lcd.drawn())
        lcd.blank(back)
    if name == "badger":
        for x, y in tips:
            lcd.stamp(".o.\n#o#\n.#." if shut else ".o.\n#o#\n#o#\n.#.", x - 1, y + 1)


def _wing(lcd: Lcd, *, shut: bool) -> None:
    for step in (2, -2, 1, -1, 0):
        turns = 0.5 - step * (0 if shut else 0.06)
        root, length = (MIDDLE + step * (4 if shut else 2), 14), (9 if shut else 13) - abs(step)
        tip = polar(root, length, turns)
        lcd.solid(lcd.line(root, tip, radius=1.5 if shut else 2))
    lcd.ink(lcd.ellipse((MIDDLE, 14), 8.4, 4.4))
    lcd.stamp("o.o.o.o.o.o\n.o...o...o.", 11, 15)


def paw(name: str, *, shut: bool) -> Lcd:
    lcd = Lcd(SIDE, SIDE)
    if name == "owl":
        _wing(lcd, shut=shut)
    else:
        _toes(lcd, name, shut=shut)
    sleeve = lcd.box(10, 4, 22, 14, 4) & (lcd.y < 10)
    lcd.hollow(sleeve, relief=2 if name == "rabbit" else 0)
    if name == "mouse":
        lcd.ink(sleeve & (lcd.y % 4 > 1))
    elif name == "badger":
        lcd.shade(sleeve, 0.5)
    elif name != "rabbit":
        lcd.ink(sleeve)
    lcd.hollow(lcd.box(10, 10, 22, 11))
    lcd.halo()
    return lcd
