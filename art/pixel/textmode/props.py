"""Cut-outs for the shows to move about and scatter."""

import math

import numpy as np

from ..canvas import Mask, Point, grown, polar, shifted
from .glyphs import CELL
from .screen import (
    BLACK,
    BLUE,
    BRIGHTS,
    BROWN,
    CORAL,
    CYAN,
    GREEN,
    GREY,
    LIME,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from .sprite import Sprite, fitted, rounded

LOOP = 8
BALL_FRAMES = 10
LIGHT_SIZE = 44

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
# Each is an outline, and the curls inside it.
PUFFS = (
    (
        """
        ....◜██◝
        .◜█◝████◜◝
        .█████████
        ◜█████████◝
        ███████████
        ◟█████████◞
        .█████████
        .◟██◞◟███◞
        """,
        ".\n.\n...╭─╮\n...╰╮│\n..╰──╯.─╮\n........╯",
    ),
    (
        """
        ..◜███◝
        ..█████◜█◝
        ◜█████████
        ██████████◝
        ███████████
        ◟█████████◞
        ..◟█████◞
        ....◟██◞
        """,
        ".\n.\n.....╭─╮\n.╭╮..│╭╯\n.╰─..╰──╯",
    ),
    (
        """
        .....◜██◝
        ..◜█◝████
        ..████████◝
        ◜██████████
        ██████████◞
        █████████
        ◟██◞████◞
        ....◟█◞
        """,
        ".\n.\n......╭─╮\n..╭─╮.╰.│\n..╰.╰───╯",
    ),
    (
        """
        ...◜█◝◜█◝
        .◜███████
        .█████████◝
        ◜██████████
        ███████████
        ◟█████████◞
        ..████████
        ..◟█◞◟███◞
        """,
        ".\n.\n..╭─╮\n..│.╯..╭╮\n..╰───╮.│\n......╰─╯",
    ),
)
CHIPS = ((RED, CORAL), (BLUE, SKY), (TEAL, CYAN), (PURPLE, PINK))
ORDERED_DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def cloud(variety: int) -> Sprite:
    s = Sprite(12, 12)
    outline, curls = PUFFS[variety]
    puff = s.shape(0.5, 2.5, outline)
    s.fill(grown(puff, 3) & s.tiled("░"), LIME)
    s.solid(puff, LIME)
    s.fill(puff & ~shifted(puff, -4, -12) & s.tiled("░"), GREEN)
    s.fill(puff & ~shifted(puff, -2, -6) & s.tiled("▒"), GREEN)
    s.fill(puff & ~shifted(puff, 0, 6) & s.tiled("▒"), YELLOW)
    s.stamp(0.5, 2.5, curls, GREEN)
    for column in ((2, 9.5), (1, 9), (1.5, 3.5), (1, 10))[variety]:
        s.stamp(column, 0.5, "(\n(", LIME)
    return s


def wedges(s: Sprite, count: int) -> Mask:
    """Every other of twice `count` slices round the middle."""
    middle = (s.columns * CELL - 1) / 2
    return np.asarray(np.cos(np.arctan2(s.y - middle, s.x - middle) * count) > 0)


def chip(variety: int) -> Sprite:
    dark, bright = CHIPS[variety]
    s = Sprite(3, 3)
    face = s.disc((11.5, 11.5), 11)
    s.solid(face, bright)
    s.fill(face & wedges(s, 6), WHITE)
    s.fill(s.disc((11.5, 11.5), 7.6), dark)
    s.stamp(1, 1, "♥♦♣★"[variety], WHITE)
    return s


def confetti(variety: int) -> Sprite:
    s = Sprite(1, 1)
    s.stamp(0, 0, "♥♦▞~◣■"[variety], BRIGHTS[variety])
    return s


def spark(variety: int) -> Sprite:
    s = Sprite(3, 3)
    if variety == 0:
        s.solid(s.star((11.5, 12.5), 11.5, 5, 5), YELLOW, BROWN)
        s.stamp(1, 1.125, "·", WHITE)
    elif variety == 1:
        s.fill(np.sqrt(abs(s.x - 11.5)) + np.sqrt(abs(s.y - 11.5)) < 4.1, CYAN)
        s.stamp(1, 1, "♦", WHITE)
    else:
        s.stamp(0, 0, ".│.\n─.─\n.│.", YELLOW)
        s.pair(0.125, 0.125, "·", WHITE)
        s.pair(0.125, 1.875, "·", WHITE)
        s.stamp(1, 1, "•", WHITE)
    return s


def fading(s: Sprite, sixteenths: float, power: float) -> Mask:
    """Shade characters that cover `sixteenths` of the middle cells, and nothing at the rim."""
    middle = (s.columns - 1) / 2
    distance = np.hypot(s.x // CELL - middle, s.y // CELL - middle) / (middle + 0.5)
    level = np.clip(1 - distance, 0, 1) ** power * sixteenths
    return np.asarray(ORDERED_DITHER[s.y % 4, s.x % 4] + 0.5 < level)


def glow() -> Sprite:
    s = Sprite(LIGHT_SIZE, LIGHT_SIZE)
    s.fill(fading(s, 10, 1.2), YELLOW)
    return s


def rays() -> Sprite:
    s = Sprite(LIGHT_SIZE, LIGHT_SIZE)
    hub = s.disc((175.5, 175.5), 26)
    s.fill(fitted(wedges(s, 12) | hub) & fading(s, 18, 1.1), YELLOW)
    return s


def ball(frame: int) -> Sprite:
    """Chequered, like the one that bounced in every shop window."""
    s = Sprite(4, 4)
    leaning = ((s.x - 15.5) + 1j * (s.y - 15.5)) / 15.2 * np.exp(-0.3j)
    latitude = np.arcsin(np.clip(leaning.imag, -0.999, 0.999))
    longitude = np.arcsin(np.clip(leaning.real / np.cos(latitude), -1, 1))
    column = np.floor(longitude / math.pi * 5 - 2 * frame / BALL_FRAMES)
    red = (np.floor(latitude / math.pi * 6) + column) % 2 == 0
    face = s.disc((15.5, 15.5), 15.2)
    s.solid(face, WHITE)
    s.fill(face & ~s.disc((13, 13), 14.5), GREY)
    s.fill(face & red, RED)
    s.fill(red & s.disc((10, 9), 6), CORAL)
    s.fill(s.disc((9.5, 8.5), 2.6), WHITE)
    return s


def trophy() -> Sprite:
    s = Sprite(17, 17)
    s.stamp(0.5, 0.75, TROPHY, YELLOW)
    cup = s.drawn()
    bowl = cup & s.box(20, 0, 115, 135)
    s.fill(bowl & ~shifted(bowl, -12, 0) & s.tiled("░"), BROWN)
    s.fill(bowl & ~shifted(bowl, -6, 0) & s.tiled("▒"), BROWN)
    s.stamp(2.5, 1.75, "▔" * 12, BROWN)
    s.fill(s.star((67.5, 43), 22, 9.5, 5), RED)
    s.stamp(3.5, 2.5, "▌\n▌\n▌\n▖", WHITE)
    s.solid(
        s.shape(3.5, 12.75, ".◜██████◝\n.████████\n.████████") | s.shape(3.5, 15.5, "◜████████◝"),
        BROWN,
    )
    s.stamp(6.5, 13.75, "◖██◗", YELLOW)
    s.stamp(7, 13.875, "≡≡≡", BROWN)
    s.outline()
    return s


def stroke(s: Sprite, start: Point, bend: Point, end: Point, part: float) -> Mask:
    """A brush's mark, which swells in the middle."""
    mask = np.zeros(s.pixels.shape, np.bool_)
    for t in np.linspace(0, part, 40):
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
            for a, b, c in zip(start, bend, end, strict=True)
        )
        mask |= s.disc((x, y), 6 + 5 * math.sin(math.pi * (0.2 + 0.8 * t)))
    return mask


def cross(frame: int) -> Sprite:
    s = Sprite(15, 15)
    mark = stroke(s, (18, 16), (66, 54), (104, 106), min((frame + 1) / 4, 1))
    if frame > 3:
        mark |= stroke(s, (102, 16), (52, 50), (16, 104), min((frame - 3) / 3, 1))
    mark = mark[1::2, 1::2].repeat(2, 0).repeat(2, 1)
    s.solid(mark | shifted(mark, 2, 4), RED)
    s.fill(mark, CORAL)
    s.fill(mark & ~shifted(mark, 0, -6) & s.tiled("▒"), RED)
    if frame == LOOP - 1:
        s.solid(s.shape(0.25, 10.5, "•") | s.shape(4, 13.5, "•"), CORAL)
    return s


def pencil() -> Sprite:
    s = Sprite(6, 6)
    along, across = s.x + (47 - s.y), s.x - (47 - s.y)
    shaft = (abs(across) <= np.minimum(7, along / 3)) & (along <= 85)
    s.solid(shaft, YELLOW)
    for mask, colour in (
        (across > 2, BROWN),
        (across == -3, WHITE),
        (along < 22, CORAL),
        (along < 10, SLATE),
        (along > 66, GREY),
        ((along == 69) | (along == 72), SLATE),
        (along > 74, PINK),
    ):
        s.fill(shaft & mask, colour)
    return s


def scales(frame: int) -> Sprite:
    s = Sprite(17, 17)
    s.stamp(8, 3, "█\n" * 11, YELLOW)
    s.stamp(8.5, 3, "▌\n" * 11, BROWN)
    s.stamp(6, 13, ".◢█◣.\n◢███◣", YELLOW)
    s.solid(s.shape(4, 15, "◜███████◝"), BROWN)
    s.stamp(8, 1.25, "♦\n┃", YELLOW)
    pivot = (67.5, 31.5)
    tilt = math.sin(frame / LOOP * math.tau) * 0.028
    ends = [polar(pivot, 43, side + tilt) for side in (0.25, 0.75)]
    s.solid(s.line(*ends, radius=2.4), YELLOW)
    for (x, y), colour in zip(ends, (CORAL, CYAN), strict=True):
        column, row = round(x) / CELL, round(y) / CELL
        s.fill(s.line((x - 18, y + 48), (x, y), (x + 17, y + 48), radius=1), GREY)
        s.solid(s.shape(column - 1, row + 4.25, rounded(2, 2)), colour)
        s.stamp(column - 0.875, row + 4.375, "·", WHITE)
        s.solid(s.shape(column - 2.5, row + 6, "◥███◤"), YELLOW)
        s.solid(s.shape(column - 0.5, row - 0.5, "●"), YELLOW)
    s.solid(s.shape(7.5, 3, rounded(2, 2)), YELLOW)
    s.stamp(8, 3.5, "•", RED)
    s.outline()
    return s


RAIN_CLOUD = """
    ...◜███◝
    ...█████◜█◝
    .◜█████████
    ◜██████████◝
    ████████████
    ████████████
    ◟██████████◞
"""


def rain(frame: int) -> Sprite:
    s = Sprite(14, 14)
    for drop, delay in enumerate((0, 5, 2, 7, 3)):
        row = 6.5 + (frame + delay) % LOOP * 0.8
        tip = s.shape(2.5 + drop * 2, row - 0.5, "▲") & (s.y < row * CELL + 3)
        s.solid(tip | s.shape(2.5 + drop * 2, row, "●"), CYAN, BLUE)
    top = 0.5 + (0, 0, 1, 2, 2, 2, 1, 0)[frame] / CELL
    puff = s.shape(1, top, RAIN_CLOUD)
    s.solid(puff, GREY)
    s.fill(puff & ~shifted(puff, 2, 3), WHITE)
    s.fill(puff & ~shifted(puff, -2, -6) & s.tiled("▒"), SLATE)
    s.pair(4.5, top + 3.5, "u" if frame == 6 else "●", BLACK)
    if frame != 6:
        s.stamp(4.375, top + 3.375, "·", WHITE)
        s.stamp(8.375, top + 3.375, "·", WHITE)
    s.pair(3.875, top + 2.375, "─╯", SLATE)
    s.pair(3.25, top + 4.5, "•", PINK)
    s.stamp(6, top + 4.625, "╭╮", BLACK)
    return s
