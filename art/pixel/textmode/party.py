"""Party Skunk's players, tray and card."""

import numpy as np

from .. import guests
from ..canvas import CLEAR, PIPS, Canvas
from . import skunk
from .screen import (
    BLACK,
    BLUE,
    BROWN,
    CORAL,
    CYAN,
    DOUBLE_LINE,
    GREEN,
    GREY,
    LIME,
    PINK,
    PURPLE,
    RED,
    SKY,
    TEAL,
    WHITE,
    YELLOW,
    Screen,
)

# Each animal's fur, pale fur, trim, jumper, hoops and cushion.
COATS = {
    "bear": (BROWN, YELLOW, YELLOW, RED, WHITE, SKY),
    "bluebird": (SKY, WHITE, YELLOW, YELLOW, CORAL, RED),
    "piglet": (PINK, WHITE, CORAL, SKY, WHITE, YELLOW),
    "squirrel": (CORAL, WHITE, RED, WHITE, RED, PURPLE),
    "duckling": (YELLOW, WHITE, CORAL, CYAN, BLUE, PINK),
    "hedgehog": (WHITE, WHITE, BROWN, PURPLE, PINK, CYAN),
    "mole": (GREY, WHITE, RED, CORAL, YELLOW, TEAL),
    "fawn": (CYAN, WHITE, YELLOW, PINK, WHITE, SKY),
}
SPRAYED = (LIME, LIME, GREEN, GREEN, LIME, GREEN)


class Loose(Canvas):
    """A sprite that is no whole number of cells."""

    PALETTE = Screen.PALETTE


def guest(animal: str, pose: str) -> Canvas:
    coat = SPRAYED if pose == "sprayed" else COATS[animal]
    colours = np.array([CLEAR, BLACK, *coat, WHITE, CYAN, LIME], np.uint8)
    sprite = Loose(*guests.SIZE)
    sprite.pixels = colours[guests.figure(animal, pose, angular=True).pixels]
    return sprite


def tray() -> Canvas:
    screen = Screen(24, 12, BLUE)
    screen.block(0, 0, (24, 12), YELLOW, DOUBLE_LINE)
    return screen.bordered(4, 2, 4, 2)


def card() -> Screen:
    screen = Screen(23, 20, SKY)
    screen.fill(screen.y >= 120, BLUE)
    for column in range(0, 23, 3):
        screen.write(column, 1, "◥◤", (YELLOW, PINK, WHITE)[column // 3 % 3])
    screen.place(6, 3, skunk.head("sly", "smile"))
    for left, animal in ((2, "bear"), (138, "duckling")):
        screen.paste(guest(animal, "cheerful"), left, 28)
    for left, animal in ((8, "piglet"), (132, "mole")):
        screen.paste(guest(animal, "seated"), left, 68)
    for x, face in ((75, 1), (108, 5)):
        screen.fill(screen.box(x - 14, 97, x + 14, 125, 2), BLACK)
        screen.fill(screen.box(x - 13, 98, x + 13, 124, 2), WHITE)
        for across, down in PIPS[face]:
            pip = screen.disc((x + across * 7, 111 + down * 7), 4.5 if face == 1 else 2.5)
            screen.fill(pip, RED if face == 1 else BLACK)
    return screen
