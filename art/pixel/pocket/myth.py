"""The secret show."""

from ..canvas import polar, scatter
from . import skunk
from .lcd import Lcd, swing

SIZE = 105
MIDDLE = (52, 52)
FRAMES = 18


def growth(frame: int, start: int, frames: int) -> float:
    """From 0 to 1, quickly at first."""
    return 1 - (1 - min(max((frame - start) / frames, 0), 1)) ** 2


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
