"""The big moments, each played in a pop-up window."""

import math
from collections.abc import Callable

from ..canvas import polar, scatter
from . import monitor, skunk
from .dice import die, on_corner
from .glyphs import CELL
from .screen import (
    BLACK,
    BLUE,
    BRIGHTS,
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
    ROUNDED,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    Screen,
)

SIZE = 26
MIDDLE = (12.5, 12.5)
FRAMES = 16

TROPHY = """
    ..▄▄▄▄▄▄▄▄▄▄▄▄..
    ◜▀████████████▀◝
    █.████████████.█
    █.████████████.█
    ◥◣████████████◢◤
    .◥████████████◤.
    ...◥████████◤...
    ....◥██████◤....
    ......◥██◤......
    .......██.......
    .......██.......
    .....◢████◣.....
"""
BIG_STAR = """
    ..◢◣..
    ◥████◤
    .████.
    ◢█◤◥█◣
"""
SKULL = """
    .◜████◝.
    ◜██████◝
    █..██..█
    █..██..█
    ◟██◤◥██◞
    .██████.
    .█▌██▐█.
"""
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


def fog(
    screen: Screen, centre: tuple[float, float], radius: float, frame: int, colour: int
) -> None:
    for row in range(SIZE):
        for column in range(SIZE):
            ripple = math.sin(column * 0.9 + frame) * math.cos(row * 0.8 - frame * 0.7)
            depth = radius - math.dist((column, row), centre) + ripple
            if depth > 0:
                screen.put(column, row, "░▒▓█"[min(int(depth), 3)], colour)


def spray(frame: int) -> Screen:
    screen = stage(PURPLE, TEAL)
    if frame < 2:
        screen.place(3, 5, skunk.skunk(("ahead", "sly")[frame], "grin", skunk.UPRIGHT))
        return screen
    fog(screen, (8, 15 - min(frame, 8)), min(frame * 1.7 - 2, 12), frame, LIME)
    if frame > 7:
        screen.write(2, 2 + frame // 2 % 2, SKULL, GREEN)
    for wisp, column in enumerate((13, 17, 20, 23)):
        if frame > 5:
            screen.write(column, 1 + (wisp * 2 - frame) % 3, "(\n(", LIME)
    eyes = "merry" if frame > 8 else "sly"
    tail = skunk.BRISTLING if frame % 2 else skunk.UPRIGHT
    screen.place(6, 6 - (frame == 2), skunk.skunk(eyes, "grin", tail).mirrored())
    return screen


def double_spray(frame: int) -> Screen:
    screen = stage(RED, PURPLE)
    fog(screen, (12.5, 20), min(frame * 2.6 - 6, 19), frame, LIME)
    fog(screen, (12.5, 22), min(frame * 2 - 12, 12), frame + 3, GREEN)
    for side, column in enumerate((2, 13)):
        screen.place(
            column, (-3, 0, 3, 1)[frame] if frame < 4 else 2, on_corner(1) if frame < 2 else die(1)
        )
        if frame > 4:
            face = skunk.head("merry" if frame > 9 else "sly", "grin")
            row = max(26 - (frame - 4) * 4, 14) + (frame > 7) * ((frame // 2 + side) % 2)
            screen.place(1 + side * 13, row, face)
    return screen


def confetti(screen: Screen, frame: int) -> None:
    for piece in range(34):
        x, y = scatter(piece)
        screen.put(
            1 + x * 23, (y * 24 + frame) % 24, "♦▞•▚♥"[(piece + frame // 2) % 5], BRIGHTS[piece % 6]
        )


def win(frame: int) -> Screen:
    screen = stage(BLUE, TEAL)
    confetti(screen, frame)
    top = (16, 10, 5, 4, 6)[frame] if frame < 5 else 7
    screen.write(5, top, TROPHY, YELLOW)
    screen.write(10, top + 2, BIG_STAR, RED)
    screen.write(17, top + 1, "▒\n▒\n▒\n▒", BROWN)
    screen.write(8, top + 1, "▌\n▌\n▌", WHITE)
    screen.block(8, top + 12, (10, 3), BROWN, "◜█◝██████")
    screen.write(11, top + 13, "≡≡≡≡", YELLOW)
    for turn, (column, row) in enumerate(((5, 4), (20, 3), (12, 3))):
        screen.put(column, row, "·+★+"[(frame + turn) % 4], WHITE)
    return screen


def computer_win(frame: int) -> Screen:
    screen = stage(PURPLE, BLACK)
    for tile in range(12):
        screen.block(1 + tile * 2, 22 + tile % 2, (2, 2), BRIGHTS[(tile + frame // 2) % 6])
    side = 1 if frame // 2 % 2 else -1
    left, top = 6 + side, 8 - (frame + 1) // 2 % 2
    screen.place(left, top, monitor.monitor(monitor.JEERING, LIME))
    screen.write(left + 6, top + 8, "██\n◟◞" if frame % 4 < 3 else "◟◞", PINK)
    for column, up in ((left - 3, side > 0), (left + 14, side < 0)):
        screen.write(column, top + (3 if up else 5), "┃┃┃\n███\n◟█◞", WHITE)
    crown = min(frame * 2 - 3, top - 1)
    screen.write(left + 4, crown, "◣.◢◣.◢\n██████\n██████", YELLOW)
    screen.write(left + 5, crown + 2, "♦..♦", RED)
    for note, column in enumerate((2, 23, 5, 20)):
        screen.put(column, 8 - (frame + note * 2) % 8, "♪", BRIGHTS[note])
    return screen


def bust(frame: int) -> Screen:
    """A bomb's fuse burns down, and leaves a skull in the smoke."""
    screen = stage(BLUE if frame < 5 else RED, SLATE)
    if frame < 5:
        screen.plot(screen.disc((96, 128), 46 + frame * 2), BLACK)
        screen.write(11, 8, "██\n██", GREY)
        screen.write(8, 12, ".◜\n◜◞", WHITE)
        fuse = ((12, 7, "│"), (12, 6, "╭"), (13, 6, "─"), (14, 6, "╯"), (14, 5, "│"), (14, 4, "│"))
        for column, row, character in fuse[: 5 - frame]:
            screen.put(column, row, character, WHITE)
        screen.put(*fuse[5 - frame][:2], "*", YELLOW)
        return screen
    age = frame - 5
    if age > 2:
        fog(screen, MIDDLE, min(5 + age * 1.5, 11), frame, BLACK)
        screen.write(9, 9 - frame // 2 % 2, SKULL, WHITE)
    if age < 4:
        for reach, colour in ((1, CORAL), (0.75, YELLOW), (0.4, WHITE)):
            radius = (60, 95, 115, 70)[age] * reach
            screen.plot(screen.star((104, 112), radius, radius * 0.55, 9, age / 18), colour)
    for shard in range(14):
        x, y = polar(MIDDLE, 8 + age * (0.5 + shard % 3 * 0.3), shard / 14)
        screen.put(x, y + age * age / 16, "◢◤▞◥"[(shard + age) % 4], (YELLOW, CORAL)[shard % 2])
    return screen


def burst(frame: int) -> Screen:
    """A star, and rockets that go off round it one by one."""
    screen = Screen(SIZE, SIZE, BLUE)
    rockets = (
        (12, 12, 0, 11, YELLOW, CORAL),
        (5, 20, 3, 4, CYAN, SKY),
        (20, 5, 5, 4, PINK, CORAL),
        (20, 20, 7, 4, LIME, CYAN),
        (5, 5, 9, 4, WHITE, SKY),
    )
    for column, row, start, reach, bright, dim in rockets:
        age = frame - start
        if age < 0:
            screen.write(column, row - age * 3, "▲\n│\n·", bright)
            continue
        radius = reach * (1 - 0.6 ** (age + 1))
        spokes = 16 if reach > 5 else 8
        for spoke in range(spokes):
            for part, character, colour in (
                (0.45, "·", dim),
                (0.72, "•", dim),
                (1, "★♦"[(age + spoke) % 2], bright),
            ):
                screen.put(*polar((column, row), radius * part, spoke / spokes), character, colour)
        screen.put(column, row, "*+"[age % 2], WHITE)
    radius = (20, 44, 62, 54)[frame] if frame < 4 else 56
    screen.plot(screen.star((104, 104), radius, radius * 0.48, 5), YELLOW)
    if frame > 1:
        screen.write(11, 12, "●..●\n╰──╯", RED)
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
