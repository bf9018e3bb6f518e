"""Dicegame's tray and the two boards, dressed round the areas where the game puts things."""

import numpy as np

from ..canvas import Mask, grown, scatter, shifted
from .glyphs import CELL
from .screen import (
    BLACK,
    BLUE,
    BROWN,
    CORAL,
    CYAN,
    GREEN,
    LIME,
    PINK,
    PURPLE,
    RED,
    SKY,
    TEAL,
    WHITE,
    YELLOW,
)
from .sprite import Sprite, both

CUP = "█████\n█████\n█████\n█████\n◥███◤"


def ring(mask: Mask) -> Mask:
    return grown(mask) & ~mask


def tray(columns: int, rows: int, margin: int, rail: int) -> Sprite:
    """A wooden rail round baize. `margin` and `rail` are in pixels."""
    s = Sprite(columns, rows)
    wood, baize = s.inset(margin, 7), s.inset(margin + rail, 3)
    s.fill(wood, BROWN)
    s.fill(wood & ~shifted(wood, 1, 1), YELLOW)
    s.fill(wood & ~shifted(wood, -2, -2) & s.tiled("▒"), BLACK)
    s.solid(baize, RED)
    s.fill(baize & ~shifted(baize, 3, 3) & s.tiled("▒"), BLACK)
    return s


def stack(s: Sprite, column: float, row: float, chips: int, colours: tuple[int, int]) -> None:
    """Stands on `row`."""
    dark, bright = colours
    for chip in range(chips):
        left, top = round(column * CELL) + chip * 7 % 3 - 1, round(row * CELL) - 4 * chip
        edge = s.box(left, top - 2, left + 19, top)
        s.solid(edge, dark)
        s.fill(edge & ((s.x - left + chip * 3) % 7 < 2), WHITE)
    face = s.box(left, top - 8, left + 19, top - 3, 2)
    s.fill(ring(face) & (s.y < top - 2), BLACK)
    s.fill(face, bright)
    s.fill(s.box(left + 5, top - 6, left + 14, top - 5), dark)


def cup(s: Sprite, column: float, row: float) -> None:
    leather = s.shape(column, row + 0.5, CUP)
    s.fill(shifted(leather, 4, 3) & s.tiled("▒"), BLACK)
    s.solid(leather, BLUE)
    s.fill(leather & ~shifted(leather, 7, 0) & s.tiled("▒"), SKY)
    s.stamp(column, row + 3.75, "·····", CYAN)
    s.stamp(column + 2, row + 2.5, "♦", YELLOW)
    mouth = ((column + 2.5) * CELL - 0.5, (row + 0.75) * CELL)
    s.solid(s.ellipse(mouth, 22, 8), YELLOW)
    s.fill(s.ellipse(mouth, 18, 5), BLACK)


def dicegame_wide() -> Sprite:
    s = tray(40, 26, 4, 12)
    s.fill(ring(s.inset(22, 3)) & ((s.x + s.y) % 6 < 3), CORAL)
    for row in (0.75, 24.25):
        s.pair(5.5, row, "·.♦.·.♦.·.♦.·", YELLOW)
        s.solid(s.shape(18.5, row, "◖█◗"), YELLOW)
        s.stamp(19.5, row, "♦", RED)
    s.pair(0.75, 4.5, "·\n.\n♦\n.\n" * 4 + "·", YELLOW)
    for row in (0.875, 24.125):
        s.solid(both(s.shape(0.875, row, "●")), YELLOW)
    s.pair(12, 3.75, "·────", CORAL)
    for place, suit in enumerate("♦♥♦"):
        s.stamp(18 + place * 1.5, 3.75, suit, CORAL)
    cup(s, 2.75, 0.625)
    stack(s, 2.25, 23.25, 4, (TEAL, CYAN))
    stack(s, 33, 4.75, 3, (TEAL, CYAN))
    stack(s, 35.75, 5.5, 6, (BLUE, SKY))
    stack(s, 35.75, 22, 7, (GREEN, LIME))
    stack(s, 34.25, 23.75, 2, (PURPLE, PINK))
    return s


def dicegame_tall() -> Sprite:
    s = tray(18, 12, 1, 8)
    for row in (0.125, 10.875):
        s.pair(3, row, "·.·.·♦", YELLOW)
        s.pair(0.25, row, "•", YELLOW)
    s.pair(0.125, 2.5, "·\n.\n·\n♦\n·\n.\n·", YELLOW)
    stack(s, 0.375, 11.5, 2, (BLUE, SKY))
    stack(s, 15.125, 11.5, 1, (GREEN, LIME))
    return s


def grain(s: Sprite) -> Mask:
    """Short streaks along the longer side."""
    wide = s.columns > s.rows
    streaks = np.zeros(s.pixels.shape, np.bool_)
    for knot in range(s.columns * s.rows // 14):
        x, y = scatter(knot)
        length = 5 + knot % 4 * 4
        left, top = round(x * (s.columns * CELL - 1)), round(y * (s.rows * CELL - 1))
        streaks |= s.box(left, top, left + length * wide, top + length * (not wide))
    return streaks


def board(columns: int, rows: int, across: int, down: int) -> Sprite:
    """A carved slab on a woven mat, which shows by `across` and `down` pixels."""
    s = Sprite(columns, rows)
    right, bottom = columns * CELL - 1, rows * CELL - 1
    wide = columns > rows
    s.fill((s.y if wide else s.x) % 4 < 2, CYAN)
    mat = s.box(4, 0, right - 4, bottom) if wide else s.box(0, 3, right, bottom - 3)
    warp = (s.x // CELL + s.y // CELL) % 2 == 0
    s.fill(mat, BLUE)
    weave = mat & ((warp & (s.x % 4 == 1)) | (~warp & (s.y % 4 == 1)))
    s.fill(weave, BLACK)
    # Keys are named along the sides, so only the ends are bright.
    ends = both(s.x < 24) if wide else (s.y < 24) | (s.y > bottom - 24)
    s.fill((weave | shifted(weave, 1, 1)) & mat & ends, TEAL)
    slab = s.box(across, down, right - across, bottom - down - 2, 12)
    s.solid(slab | shifted(slab, 0, 3), BLACK)
    s.fill(shifted(slab, 0, 3) & s.tiled("▒"), BROWN)
    s.solid(slab, BROWN)
    s.fill(grain(s) & slab, RED)
    s.fill(slab & ~shifted(slab, 1, 2), YELLOW)
    if wide:
        for row in range(4, rows - 4):
            s.pair(2.125, row, "·", BLACK if row % 2 else YELLOW)
    return s


def inlay(s: Sprite, column: float, row: float, art: str, colour: int) -> None:
    """Centred on the place given."""
    lines = art.splitlines()
    s.solid(s.shape(column - len(lines[0]) / 2, row - len(lines) / 2, art), colour)


def awarchi_wide() -> Sprite:
    s = board(74, 26, 15, 9)
    for gap in range(7):
        column = 37 + (gap - 3) * 134 / 1192 * 74
        inlay(s, column, 12.75, "◢◣\n◥◤", YELLOW)
        s.stamp(column - 0.5, 12.25, "♦", RED)
        for row, teeth in ((2.9, "▼▼▼"), (22.6, "▲▲▲")):
            inlay(s, column, row, teeth, YELLOW)
        for row in (4.4, 21.1):
            inlay(s, column, row, "•", CYAN)
    for column in (7.1, 66.9):
        for row in (2.7, 23):
            inlay(s, column, row, "·♦•♦·", CYAN)
    return s


def awarchi_tall() -> Sprite:
    s = board(17, 37, 7, 7)
    for gap in range(7):
        row = 18.5 + (gap * 66 - 201) / 16
        if 0 < gap < 6:
            inlay(s, 8.5, row, "♦", YELLOW)
        for column in (2.6, 14.4):
            inlay(s, column, row, "·♦·", CYAN if gap % 2 else YELLOW)
    return s


def strip_cloth(s: Sprite, cloth: Mask, bright: Mask) -> None:
    """Green blocks with a stripe, between gold ones with a diamond."""
    figured = (s.x // CELL + s.y // CELL) % 2 == 0
    s.fill(cloth, GREEN)
    s.fill(cloth & (abs(s.y % CELL - 3.5) < 1), BLACK)
    s.fill(cloth & figured, BROWN)
    s.fill(cloth & figured & bright, YELLOW)
    s.fill(cloth & figured & s.tiled("•"), RED)


def hinged_board(s: Sprite, leaves: Mask, ends: Mask, seam: Mask) -> None:
    """Two leaves between the blocks that hold the homes."""
    whole = leaves | ends
    s.solid(grown(whole | shifted(whole, 0, 3)), BLACK)
    s.fill(shifted(whole, 0, 3) & s.tiled("▒"), RED)
    for piece in (ends & ~grown(leaves), leaves & ~seam):
        s.solid(piece, RED)
        s.fill(piece & grain(s) & s.tiled("▒"), BLACK)
        s.fill(piece & ~shifted(piece, 1, 1), CORAL)


def chamfered(s: Sprite, across: int, down: int, chamfer: int) -> Mask:
    x = np.minimum(s.x, s.x[:, ::-1]) - across
    y = np.minimum(s.y, s.y[::-1] - 4) - down
    return np.asarray((x >= 0) & (y >= 0) & (x + y >= chamfer))


def oware_wide() -> Sprite:
    s = Sprite(74, 26)
    s.fill(s.y % 4 < 2, YELLOW)
    # Keys are named along the sides, so only the ends are bright.
    strip_cloth(s, ~both(s.x < 4), both(s.x < 88))
    seam = abs(s.y - 101.5) < 1
    hinged_board(s, chamfered(s, 93, 8, 2), chamfered(s, 17, 22, 18), seam)
    for row, tooth in ((1.125, "▼"), (23.375, "▲")):
        s.stamp(12, row, tooth * 50, BLACK)
    for gap in range(-2, 3):
        column = 37 + gap * 134 / 1192 * 74
        for row in (3.75, 21.75):
            inlay(s, column, row, "◥◤\n◢◣" if gap % 2 else "◢◣\n◥◤", CORAL)
        if gap % 2:
            inlay(s, column, 12.75, "♦", CORAL)
        else:
            inlay(s, column, 12.75, "◥◤\n◢◣", YELLOW)
            inlay(s, column, 12.75, "───", YELLOW)
            for row in (11.625, 12.875):
                s.stamp(column - 0.5, row, "·", BLACK)
    return s


def oware_tall() -> Sprite:
    s = Sprite(17, 37)
    s.fill(s.x % 4 < 2, YELLOW)
    strip_cloth(s, s.box(0, 3, 135, 292), abs(s.y - 147.5) > 100)
    seam = abs(s.x - 67.5) < 1
    hinged_board(s, chamfered(s, 6, 46, 2), chamfered(s, 16, 7, 9), seam)
    s.fill(both((s.x > 7) & (s.x < 8 + abs(s.y % 6 - 3))) & (abs(s.y - 146) < 96), BLACK)
    for gap in range(-2, 3):
        row = 18.5 + (gap * 66 - 3) / 16
        for column in (2.6, 14.4):
            inlay(s, column, row, "♦", CORAL)
        if gap % 2 == 0:
            inlay(s, 8.5, row, "◣◢\n◤◥", YELLOW)
            inlay(s, 8.5, row, "│\n│", YELLOW)
    return s
