"""Euclid's computer: a monitor whose screen changes colour with its mood."""

from .screen import (
    BLACK,
    BLUE,
    CORAL,
    CYAN,
    GREY,
    LIME,
    PURPLE,
    RED,
    ROUNDED,
    SLATE,
    WHITE,
    YELLOW,
    Screen,
)

SIZE = 14
LOOP = 8

CALM = """
    ..........
    ..◜◝..◜◝..
    ..◟◞..◟◞..
    ..........
    ..▗....▖..
    ...▀▄▄▀...
"""
BLINKING = """
    ..........
    ..........
    ..──..──..
    ..........
    ..▗....▖..
    ...▀▄▄▀...
"""
THINKING = """
    ...▄▄..▄▄.
    ...◜◝..◜◝.
    ...◟◞..◟◞.
    ..........
    ....──╮...
"""
SMUG = """
    ..........
    ▄▄▄▄▄▄▄▄▄▄
    .◟██◞◟██◞.
    ..........
    .......▗..
    ...▄▄▄▞▘..
"""
ANNOYED = """
    ..........
    .▄▄▄..▄▄▄.
    ..◟◞..◟◞..
    ..........
    ..........
    ...~~~~...
"""
FURIOUS = """
    ..........
    .█◣....◢█.
    .◟█◣..◢█◞.
    ..........
    ..■■■■■■..
    ..■■■■■■..
"""
HOWLING = """
    .▚▖....▗▞.
    ..▞....▚..
    .▀......▀.
    ...◜██◝...
    ..◜████◝..
    ..██████..
"""
SOBBING = """
    ..........
    .▀▚▖..▗▞▀.
    .▄▞▘..▝▚▄.
    ..........
    ..◜████◝..
    ..◟████◞..
"""


def monitor(
    face: str, phosphor: int, glass: int = BLACK, *, jolt: tuple[int, int] = (0, 0)
) -> Screen:
    screen = Screen(SIZE, SIZE)
    screen.write(5, 11, ".██.\n◢██◣", SLATE)
    screen.write(1, 13, "◢██████████◣", GREY)
    screen.write(2, 13, "■■■■══■■■■", SLATE)
    left, top = 1 + jolt[0], 2 + jolt[1]
    screen.block(left, top, (12, 10), GREY, ROUNDED)
    screen.block(left + 1, top + 1, (10, 7), glass, ROUNDED)
    screen.write(left + 1, top + 1, face, phosphor)
    screen.write(left + 1, top + 8, "▁▁▁\n▔▔▔", SLATE)
    screen.put(left + 10, top + 8, "•", RED)
    screen.write(left + 1, top - 1, "◢████████◣", SLATE)
    screen.write(left + 3, top - 1, "║║║║║║", GREY)
    return screen


def calm(frame: int) -> Screen:
    screen = monitor(BLINKING if frame == 6 else CALM, LIME)
    if frame % 4 < 2:
        screen.put(10, 8, "▁", LIME)
    return screen


def thinking(frame: int) -> Screen:
    screen = monitor(THINKING, CYAN)
    screen.write(3, 9, "■" * (frame + 1), CYAN)
    screen.put(13, 1, "│/─\\"[frame % 4], YELLOW)
    return screen


def smug(frame: int) -> Screen:
    screen = monitor(SMUG, YELLOW, PURPLE)
    screen.put(3 + frame, 5, "/", WHITE)
    screen.put(13, 2, "·+★+"[frame % 4], YELLOW)
    screen.put(0, 5, "★+·+"[frame % 4], YELLOW)
    return screen


def annoyed(frame: int) -> Screen:
    screen = monitor(ANNOYED, YELLOW)
    screen.put(13, 2 + frame, "'", CYAN)
    screen.put(10, 8, "≡ "[frame % 2], SLATE)
    return screen


def furious(frame: int) -> Screen:
    screen = monitor(FURIOUS, YELLOW, RED, jolt=((0, 1, 0, -1)[frame % 4] * (frame >= 4), 0))
    for column in (0, 13):
        screen.put(column, 2 - frame % 4 // 2, "▓▒░░"[frame % 4], WHITE)
        screen.put(column, 0, "░   "[frame % 4], WHITE)
    return screen


def tantrum(frame: int) -> Screen:
    jolt = ((-1, 0), (0, -1), (1, 0), (0, -1))[frame % 4]
    screen = monitor(
        HOWLING if frame % 4 < 2 else SOBBING, WHITE, RED if frame < 4 else BLUE, jolt=jolt
    )
    for spark, (column, row) in enumerate(((0, 0), (13, 1), (0, 12), (13, 12))):
        screen.put(column, row, "*! +"[(frame + spark) % 4], CORAL if spark % 2 else YELLOW)
    return screen
