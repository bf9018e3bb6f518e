"""Characters set free of the grid, like a Commodore's sprites, so parts move by the pixel."""

from functools import cache

import numpy as np

from ..canvas import Mask, grown, rows_of
from .glyphs import CELL, QUADRANTS, glyph
from .screen import BLACK, Screen

SOLIDS = np.array([glyph(character) for character in QUADRANTS + "◢◣◥◤◜◝◟◞"])


@cache
def typeset(art: str) -> Mask:
    """Full stops in `art` are blank."""
    lines = rows_of(art)
    width = max(map(len, lines))
    return np.block([[glyph(c) for c in line.replace(".", " ").ljust(width)] for line in lines])


def rounded(columns: int, rows: int) -> str:
    middle = "█" * (columns - 2)
    return f"◜{middle}◝\n" + f"█{middle}█\n" * (rows - 2) + f"◟{middle}◞"


def fitted(mask: Mask) -> Mask:
    """The nearest that blocks, wedges and rounded corners come to a shape."""
    height, width = mask.shape
    cells = mask.reshape(height // CELL, CELL, width // CELL, CELL).swapaxes(1, 2)
    errors = (cells[:, :, None] != SOLIDS).sum(axis=(3, 4))
    return np.asarray(SOLIDS[errors.argmin(axis=2)].swapaxes(1, 2).reshape(height, width))


def both(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


class Sprite(Screen):
    """Places are in cells, and need not be whole."""

    def shape(self, column: float, row: float, art: str) -> Mask:
        y, x = np.nonzero(typeset(art))
        x, y = x + round(column * CELL), y + round(row * CELL)
        mask = np.zeros(self.pixels.shape, np.bool_)
        inside = (x >= 0) & (x < self.columns * CELL) & (y >= 0) & (y < self.rows * CELL)
        mask[y[inside], x[inside]] = True
        return mask

    def stamp(self, column: float, row: float, art: str, colour: int) -> None:
        self.fill(self.shape(column, row, art), colour)

    def pair(self, column: float, row: float, art: str, colour: int) -> None:
        """Stamps `art` and its mirror image."""
        self.fill(both(self.shape(column, row, art)), colour)

    def solid(self, mask: Mask, colour: int, edge: int = BLACK) -> None:
        self.fill(grown(mask), edge)
        self.fill(mask, colour)

    def tiled(self, character: str) -> Mask:
        return np.tile(glyph(character), (self.rows, self.columns))

    def outline(self, colour: int = BLACK) -> None:
        self.fill(grown(self.drawn()) & ~self.drawn(), colour)
