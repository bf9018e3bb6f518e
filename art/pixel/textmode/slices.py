"""Nine-slice masks, which the game tints. A corner is four texels, so eight points."""

from ..canvas import Canvas, Mask, rows_of, shifted

SIDE = 12
LIT, FACE, SUNK, SHADE, DEEP = range(1, 6)

# Top left corners, whose last row and column run on along the sides.
PLATE = "..##\n.###\n####\n####"
EDGE = "..##\n.#..\n#...\n#..."
DOUBLE_EDGE = "..##\n.#..\n#..#\n#.#."


class Tint(Canvas):
    PALETTE = ("ffffff", "e0e0e0", "d0d0d0", "989898", "686868")

    def __init__(self) -> None:
        super().__init__(SIDE, SIDE)

    def cornered(self, corner: str) -> Mask:
        lines = rows_of(corner)
        mask = self.drawn()
        for y in range(SIDE):
            for x in range(SIDE):
                down, across = (min(n, SIDE - 1 - n, len(lines) - 1) for n in (y, x))
                mask[y, x] = lines[down][across] == "#"
        return mask


def mask(corner: str) -> Tint:
    tint = Tint()
    tint.fill(tint.cornered(corner), LIT)
    return tint


def button(*, pressed: bool) -> Tint:
    tint = Tint()
    plate = tint.cornered(PLATE)
    if pressed:
        tint.fill(plate, SUNK)
        tint.fill(plate & ~shifted(plate, -1, -1), LIT)
        tint.fill(plate & ~(shifted(plate, 1, 0) & shifted(plate, 0, 2)), SHADE)
        tint.fill(plate & ~shifted(plate, 0, 1), DEEP)
    else:
        tint.fill(plate, FACE)
        tint.fill(plate & ~(shifted(plate, 1, 0) & shifted(plate, 0, 1)), LIT)
        tint.fill(plate & ~(shifted(plate, -1, 0) & shifted(plate, 0, -2)), SHADE)
        tint.fill(plate & ~shifted(plate, 0, -1), DEEP)
    return tint
