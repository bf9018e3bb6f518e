"""The secret show, played in a pop-up window."""

from collections.abc import Callable

from ..canvas import scatter
from . import skunk
from .glyphs import CELL
from .screen import (
    BLACK,
    BLUE,
    CYAN,
    DOUBLE_LINE,
    GREEN,
    GREY,
    RED,
    ROUNDED,
    SKY,
    WHITE,
    YELLOW,
    Screen,
)

SIZE = 26
FRAMES = 16

SAUCER = """
    .◢██████████◣.
    ◖████████████◗
    ..◥████████◤..
"""

Show = Callable[[int], Screen]


def windowed(show: Show) -> list[Screen]:
    """The window opens from its middle, over the show's first picture."""
    frames = []
    for frame in range(-1, FRAMES):
        scene = show(max(frame, 0))
        margin = 5 if frame < 0 else 0
        window = Screen(SIZE, SIZE)
        inside = window.inset((margin + 1) * CELL)
        size = (SIZE - 2 * margin, SIZE - 2 * margin)
        window.block(margin, margin, size, BLACK)
        window.block(margin, margin, size, WHITE, DOUBLE_LINE)
        window.pixels[inside] = scene.pixels[inside]
        frames.append(window)
    return frames


def stage(wall: int, floor: int) -> Screen:
    screen = Screen(SIZE, SIZE, wall)
    screen.block(0, 21, (SIZE, 1), floor, "░" * 9)
    screen.block(0, 22, (SIZE, 4), floor)
    return screen


def myth(frame: int) -> Screen:
    """A flying saucer makes off with the skunk."""
    screen = stage(BLUE, GREEN)
    for star in range(20):
        x, y = scatter(star)
        screen.put(1 + x * 23, 1 + y * 18, "··+★"[(star + frame // 2) % 4], (WHITE, SKY)[star % 2])
    if frame > 3:
        for row in range(7, min(7 + (frame - 3) * 6, 24)):
            half = 4 + (row - 7) // 3
            screen.write(13 - half, row, "▓▒"[(row + frame) % 3 == 0] * half * 2, CYAN)
    eyes = "drowsy" if frame < 4 else "ahead" if frame < 11 else "merry"
    screen.place(
        7, 15 - min(max(frame - 6, 0), 6), skunk.head(eyes, "ooh" if eyes == "ahead" else "smile")
    )
    left = max(6, 18 - frame * 4)
    screen.block(left + 4, 1, (6, 4), CYAN, ROUNDED)
    screen.write(left + 6, 2, "◜◝\n██", GREEN)
    screen.write(left + 6, 3, "••", WHITE)
    screen.write(left, 4, SAUCER, GREY)
    for lamp in range(6):
        screen.put(left + 1 + lamp * 2 + (lamp > 2), 5, "●", (RED, YELLOW)[(lamp + frame // 2) % 2])
    return screen
