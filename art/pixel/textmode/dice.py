"""Dice seven cells wide, which roll by squeezing one face out for the next."""

from ..canvas import PIPS
from .screen import BLACK, GREY, RED, ROUNDED, WHITE, Screen

FRAME = 11
EDGE = 7
# Two faces that share an edge with each face, and with each other.
NEIGHBOURS = {1: (4, 5), 2: (6, 3), 3: (5, 6), 4: (2, 1), 5: (1, 4), 6: (3, 2)}

ON_CORNER = """
    .....▁.....
    ....◢█◣....
    ...◢███◣...
    ..◢█████◣..
    .◢███████◣.
    .█████████.
    .◥███████◤.
    ..◥█████◤..
    ...◥███◤...
    ....◥█◤....
    .....▔.....
"""


def pip_colour(value: int) -> int:
    return RED if value == 1 else BLACK


def face(value: int, width: int, height: int, colour: int, corners: str) -> Screen:
    screen = Screen(width, height)
    screen.block(0, 0, (width, height), colour, corners)
    pip = "●" if min(width, height) >= 5 else "•"
    for across, down in PIPS[value]:
        column = width // 2 + across * (2 if width == EDGE else 1)
        row = height // 2 + down * (2 if height == EDGE else 1)
        screen.put(column, row, pip, pip_colour(value))
    return screen


def die(value: int) -> Screen:
    screen = Screen(FRAME, FRAME)
    screen.write(2, 8, "███████\n◟█████◞", GREY)
    screen.place(2, 2, face(value, EDGE, EDGE, WHITE, ROUNDED))
    return screen


def rolling_across(leaving: int, arriving: int, arrived: int) -> Screen:
    screen = Screen(FRAME, FRAME)
    screen.place(1, 2, face(arriving, arrived, EDGE, WHITE, "◜█████◟██"))
    screen.place(1 + arrived, 2, face(leaving, 8 - arrived, EDGE, GREY, "██◝█████◞"))
    return screen


def rolling_down(leaving: int, arriving: int, arrived: int) -> Screen:
    screen = Screen(FRAME, FRAME)
    screen.place(2, 1, face(arriving, EDGE, arrived, WHITE, "◜█◝██████"))
    screen.place(2, 1 + arrived, face(leaving, EDGE, 8 - arrived, GREY, "██████◟█◞"))
    return screen


def on_corner(value: int) -> Screen:
    screen = Screen(FRAME, FRAME)
    screen.write(0, 0, ON_CORNER, WHITE)
    for across, down in PIPS[value]:
        screen.put(5 + across - down, 5 + across + down, "●", pip_colour(value))
    return screen


def tumble() -> list[Screen]:
    frames = []
    for value, (first, second) in NEIGHBOURS.items():
        frames += [
            on_corner(first),
            rolling_across(first, second, 3),
            rolling_across(first, second, 5),
            on_corner(second),
            rolling_down(second, value, 3),
            rolling_down(second, value, 5),
            on_corner(value),
            die(value),
        ]
    return frames


def shadow() -> Screen:
    screen = Screen(10, 5)
    screen.write(1, 1, ".░▒▒▒▒░.\n░▒▓▓▓▓▒░\n.░▒▒▒▒░.", BLACK)
    return screen
