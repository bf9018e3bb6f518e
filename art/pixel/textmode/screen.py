"""A text screen: sixteen colours, and at most two of them in any cell."""

from copy import copy

import numpy as np
from numpy.typing import NDArray

from ..canvas import CLEAR, Canvas, Mask, rows_of
from .glyphs import CELL, QUADRANTS, glyph

LOGICAL_CELL = 16

BLACK, BLUE, GREEN, TEAL, RED, PURPLE, BROWN, GREY = range(1, 9)
SLATE, SKY, LIME, CYAN, CORAL, PINK, YELLOW, WHITE = range(9, 17)
BRIGHTS = (CORAL, YELLOW, LIME, CYAN, SKY, PINK)


class Screen(Canvas):
    # The RGBI sixteen, with the dark ones deep enough to carry white text.
    PALETTE = (
        "000000", "1c24a0", "0c7040", "108c98", "a82028", "882c98", "9c5418", "b4b4b4",
        "505058", "6878ff", "62e862", "55e8f0", "ff8c78", "ff78e0", "ffe855", "ffffff",
    )  # fmt: skip

    def __init__(self, columns: int, rows: int, colour: int = CLEAR) -> None:
        super().__init__(columns * CELL, rows * CELL, colour)
        self.columns, self.rows = columns, rows

    def cell(self, column: int, row: int) -> NDArray[np.uint8]:
        return self.pixels[row * CELL : (row + 1) * CELL, column * CELL : (column + 1) * CELL]

    def overprint(self, column: int, row: int, ink: NDArray[np.uint8]) -> None:
        """Of what was in the cell, only the colour that shows most survives."""
        if 0 <= column < self.columns and 0 <= row < self.rows and ink.any():
            cell = self.cell(column, row)
            paper = np.bincount(cell[ink == CLEAR], minlength=1).argmax()
            cell[:] = np.where(ink == CLEAR, paper, ink)

    def put(self, column: float, row: float, character: str, colour: int) -> None:
        self.overprint(round(column), round(row), (glyph(character) * colour).astype(np.uint8))

    def write(self, column: int, row: int, art: str, colour: int) -> None:
        """Spaces and full stops in `art` leave their cells alone."""
        for down, line in enumerate(rows_of(art)):
            for across, character in enumerate(line):
                if character != ".":
                    self.put(column + across, row + down, character, colour)

    def place(self, column: int, row: int, other: "Screen") -> None:
        for down, across in np.ndindex(other.rows, other.columns):
            self.overprint(column + across, row + down, other.cell(across, down))

    def block(
        self, column: int, row: int, size: tuple[int, int], colour: int, nine: str = "█" * 9
    ) -> None:
        """Fill `size` cells from `nine`: the top three characters, the middle three, the bottom."""
        width, height = size
        for down, across in np.ndindex(height, width):
            band = 0 if down == 0 else 2 if down == height - 1 else 1
            part = 0 if across == 0 else 2 if across == width - 1 else 1
            self.put(column + across, row + down, nine[band * 3 + part], colour)

    def plot(self, mask: Mask, colour: int) -> None:
        """Draw a shape as nearly as quarter-cell blocks allow."""
        half = CELL // 2
        quarters = mask[half // 2 :: half, half // 2 :: half]
        for row, column in np.ndindex(self.rows, self.columns):
            bits = quarters[row * 2 : row * 2 + 2, column * 2 : column * 2 + 2].ravel()
            self.put(column, row, QUADRANTS[int(bits @ np.array([1, 2, 4, 8]))], colour)

    def bordered(self, left: int, top: int, right: int, bottom: int) -> Canvas:
        """With clear pixels round it, for slots that are no whole number of cells."""
        padded: Canvas = copy(self)
        padded.pixels = np.pad(self.pixels, ((top, bottom), (left, right)))
        return padded


ROUNDED = "◜█◝███◟█◞"
DOUBLE_LINE = "╔═╗║ ║╚═╝"
