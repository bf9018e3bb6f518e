"""The skunk on all fours: trotting in, and spraying."""

from . import skunk
from .glyphs import CELL
from .screen import BLACK, GREY, PINK, RED, SLATE, WHITE, YELLOW, Screen
from .sprite import Sprite, rounded

SIZE = 24
GROUND = 22
TROT_FRAMES = 8

PROFILE = """
    .......◜█◝.
    ....◢█████.
    ...◢██████◣
    ..◢████████
    ..█████████
    ◢██████████
    ███████████
    ◥█████████◤
    ..◥██████◤.
"""
BLAZE = "..◢██◤\n.◢█◤\n◢█◤\n██"
MUZZLE = "◢███◣.\n█████◝\n◥█████\n..◥██◞"
# A foot's way round, in cells ahead of its hip and above the ground.
STRIDE = (
    (1.5, 0),
    (0.75, 0),
    (0, 0),
    (-0.75, 0),
    (-1.5, 0.25),
    (-0.75, 1),
    (0.5, 1.25),
    (1.5, 0.75),
)
BOUNCE = (0, -2, -4, -2)
Feet = list[tuple[float, float]]


def profile(*, startled: bool = False) -> Sprite:
    s = Sprite(12, 9)
    s.stamp(0.5, 0, PROFILE, BLACK)
    s.stamp(2.5, 1, BLAZE, WHITE)
    s.stamp(0.5, 5, MUZZLE, WHITE)
    s.stamp(8.5, 0.5, "█", PINK)
    s.stamp(0.125, 4.875, "●", PINK)
    s.solid(s.shape(5.25, 2.75, rounded(3, 3)), WHITE)
    s.stamp(5.625, 3.875, "●", BLACK)
    if startled:
        s.stamp(3, 6.75, "●", RED)
    else:
        s.stamp(5.25, 2.5, "███", BLACK)
        s.stamp(2, 6.75, "───╯", BLACK)
    s.stamp(8.5, 6, "≡", SLATE)
    return s


def body(feet: Feet, tail: skunk.Tail, sink: int, *, rump: int = 0, wag: int = 0) -> Sprite:
    """Facing left. `rump` lifts the hindquarters, by pixels, and tucks the tail in above them."""
    s = Sprite(SIZE, SIZE)
    top = 13.5 + sink / CELL

    def leg(hip: float, foot: tuple[float, float], colour: int) -> None:
        column, row = hip - foot[0], GROUND - 1 - foot[1]
        shank = s.line((hip * CELL, (top + 4) * CELL), (column * CELL, row * CELL), radius=7)
        s.fill(shank | s.shape(column - 2, row, "◜██"), colour)
        s.stamp(column - 1.75, row, "╷╷", GREY)

    leg(11, feet[0], SLATE)
    leg(18, feet[1], SLATE)
    trunk = s.shape(6, top, rounded(11, 5)) | s.shape(13, top - rump / CELL, RUMP)
    left, tip = 13.25 - rump / 8 + wag / CELL, max(top - 12.5 - rump / 4, 0.25)
    fur, stripe = (s.shape(left, tip, art) for art in tail)
    s.fill(trunk | fur, BLACK)
    root = ((left + 4.5) * CELL, (tip + 12.5) * CELL)
    spine = s.line((72, top * CELL + 9), (root[0] - 14, top * CELL + 9), root, radius=5.5)
    s.fill(spine | stripe & (s.y < root[1] + 4), WHITE)
    leg(9, feet[2], BLACK)
    leg(16.5, feet[3], BLACK)
    return s


RUMP = ".█████◣\n███████◣\n████████\n████████\n███████◤\n◥█████◤"


def headed(s: Sprite, head: Screen, left: int, top: int) -> Sprite:
    """Rimmed, since he may cross the black round the table."""
    layer = Sprite(SIZE, SIZE)
    layer.paste(head, left, top)
    layer.outline(SLATE)
    s.paste(layer, 0, 0)
    s.outline(GREY)
    return s


def trot(frame: int) -> Sprite:
    first, second = STRIDE[frame], STRIDE[(frame + 4) % TROT_FRAMES]
    wag = (0, 1, 2, 3, 3, 2, 1, 0)[frame]
    s = body([second, first, first, second], skunk.CURLED, BOUNCE[frame % 4], wag=wag)
    return headed(s, profile(), 4, 70 + BOUNCE[(frame - 1) % 4])


def skid(age: int) -> Sprite:
    s = body([(2.5, 0), (2, 0), (3, 0), (2.5, 0)], skunk.UPRIGHT, 4 + 2 * age, wag=-6 * age - 4)
    headed(s, profile(startled=True), 10 + 6 * age, 70)
    s.stamp(1.25 - age, 19.75 - age / 2, ".••\n•●●", WHITE)
    s.stamp(17, 21, "─.──", WHITE)
    return s


def whirl() -> Sprite:
    s = Sprite(SIZE, SIZE)
    for art, colour in zip(skunk.UPRIGHT, (BLACK, WHITE), strict=True):
        s.stamp(6.5, 0.5, art, colour)
    s.stamp(7.5, 16, skunk.BODY, BLACK)
    s.stamp(10.5, 17, rounded(3, 3), WHITE)
    s.stamp(8.5, 20, "╷╷...╷╷", GREY)
    headed(s, skunk.head("shut", "smile"), 52, 64)
    s.pair(3, 15, "╭─\n╰──\n.\n.╰─", WHITE)
    return s


def aiming(eyes: str, tail: skunk.Tail, sink: int, rump: int, *, strain: bool = False) -> Sprite:
    s = body([(0.5, 0), (-1, 0), (1, 0), (-0.5, 0)], tail, sink, rump=rump)
    headed(s, skunk.head(eyes, "grin"), 12, 72 + sink)
    s.pixels = s.mirrored().pixels
    if strain:
        s.stamp(0.75, 13, ".\\\n.\n─\n.\n./", YELLOW)
    return s


def spray() -> list[Sprite]:
    return [
        trot(0),
        skid(0),
        skid(1),
        whirl(),
        aiming("ahead", skunk.CURLED, 2, 0),
        aiming("sly", skunk.UPRIGHT, 0, 4),
        aiming("sly", skunk.UPRIGHT, 2, 10),
        aiming("shut", skunk.BRISTLING, 7, 12, strain=True),
        aiming("merry", skunk.BRISTLING, 5, 14, strain=True),
        aiming("sly", skunk.BRISTLING, 4, 12, strain=True),
    ]
