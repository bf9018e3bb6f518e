"""Skunk's flowerpot, and the sunflower that grows in it."""

import numpy as np

from ..canvas import Point, polar
from .lcd import Lcd

WIDTH, HEIGHT = 44, 55
ROOT = (22, 55)
STAGES = 10
WILT_FRAMES = 10
TALLEST = 39

HAPPY = ".#...#.\n.#...#.\n.......\n#.....#\n.#####."
FAINT = "##...##\n.......\n.......\n..###..\n.#...#."


def flowerpot() -> Lcd:
    lcd = Lcd(40, 32)
    side = lcd.polygon((2.5, 6), (37, 6), (33, 31), (6.5, 31))
    lcd.hollow(side, relief=2)
    lcd.shade(side & (lcd.y < 10), 0.5)
    rim = lcd.box(1, 1, 38, 6, 1)
    lcd.hollow(rim)
    lcd.ink(rim & (np.abs(lcd.x % 4 - 2) + 3 == lcd.y) & (lcd.y < 6))
    return lcd


def leaf(lcd: Lcd, stalk: Point, length: float, turns: float) -> None:
    tip = polar(stalk, length, turns)
    blade = lcd.ellipse(polar(stalk, length * 0.5, turns), length * 0.24, length * 0.42, turns)
    point = lcd.polygon(
        polar(stalk, length * 0.7, turns - 0.045),
        polar(stalk, length * 1.12, turns),
        polar(stalk, length * 0.7, turns + 0.045),
    )
    lcd.ink(blade | point | lcd.line(stalk, tip))
    if length > 7:
        lcd.blank(lcd.line(polar(stalk, length * 0.3, turns), polar(stalk, length * 0.7, turns)))


def flower(lcd: Lcd, centre: Point, radius: float, petals: int, face: str) -> None:
    centre = (round(centre[0]), round(centre[1]))
    for petal in range(petals):
        turns = petal * 3 % 10 / 10
        lcd.hollow(
            lcd.ellipse(polar(centre, radius * 0.72, turns), radius * 0.19, radius * 0.3, turns)
        )
    lcd.hollow(lcd.disc(centre, radius * 0.48))
    if radius > 10:
        lcd.stamp(face, centre[0] - 3, centre[1] - 2)
    else:
        lcd.shade(lcd.disc(centre, radius * 0.48), 0.5)


def stem(lcd: Lcd, height: int, droop: float) -> Point:
    """Draw the stem with its leaves, and return its tip."""
    spine: list[Point] = [ROOT]
    for step in range(height):
        spine.append(
            polar(
                spine[-1],
                1,
                0.02 * np.sin(step / 5) + droop * (0.62 * (step / height) ** 2.5 - 0.11),
            )
        )
    lcd.ink(lcd.line(*spine, radius=1 if height > 12 else 0))
    for index, step in enumerate(
        (4, 5) if height < 8 else (8, 11) if droop > 0.4 else (8, 11, 17, 21)
    ):
        if step <= height:
            side = 1 if index % 2 else -1
            length = min(6 + (height - step) * 0.45, 15 - index)
            leaf(lcd, spine[step], length, side * (0.17 + 0.13 * droop))
    return spine[-1]


def plant(stage: int) -> Lcd:
    lcd = Lcd(WIDTH, HEIGHT)
    tip = stem(lcd, (6, 12, 16, 20, 25, 29, 33, 36, 38, TALLEST)[stage], 0)
    if stage >= 6:
        flower(lcd, tip, (7, 9, 11.5, 13)[stage - 6], 10, HAPPY)
    elif stage >= 2:
        lcd.hollow(lcd.ellipse(tip, 0.4 + stage * 0.6, 1 + stage * 0.7), relief=1)
    if stage == STAGES - 1:
        lcd.twinkle((4, 6), 2)
        lcd.twinkle((40, 22), 1)
    return lcd


def wilt(frame: int) -> Lcd:
    lcd = Lcd(WIDTH, HEIGHT)
    droop = frame / (WILT_FRAMES - 1)
    tip = stem(lcd, TALLEST + round(8 * droop), droop)
    flower(lcd, tip, 13 - 2 * droop, 10 - frame // 2, FAINT if frame else HAPPY)
    for petal, x in enumerate((5, 38, 13)):
        if (age := frame - petal - 1) > 0:
            lcd.hollow(lcd.ellipse((x + age % 2, min(22 + age * 7, 52)), 2.9, 1.5))
    return lcd
