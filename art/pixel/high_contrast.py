"""High contrast's few pictures: plain dark shapes with bright rims."""

import numpy as np
from PIL import Image

from .canvas import PIPS, Canvas
from .strips import TABLE_SIZES, Strip, of_images

BLACK, WHITE, YELLOW, GREEN, RED, BLUE, BROWN, PLUM = range(1, 9)
# Parlour's skunk is nearly black, so its table is only as dark as white text needs.
FELTS = {"skunk": GREEN, "dicegame": RED, "euclid": BLUE, "awarchi": BROWN, "oware": PLUM}
DRAWN_SCALE = 4
SAVED_SCALE = 2


class Plate(Canvas):
    """Measured in logical pixels, drawn larger, and averaged down for smooth edges."""

    PALETTE = ("000000", "ffffff", "ffe600", "00643c", "38060c", "0a1040", "2a1a08", "300c40")

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width * DRAWN_SCALE, height * DRAWN_SCALE)

    def rimmed(self, margin: int, rounding: int, rim: int, colour: int) -> None:
        for depth, paint in ((0, WHITE), (rim, colour)):
            shape = self.inset((margin + depth) * DRAWN_SCALE, (rounding - depth) * DRAWN_SCALE - 1)
            self.fill(shape, paint)

    def strip(self) -> Strip:
        return of_images([self.image().reduce(DRAWN_SCALE // SAVED_SCALE)])


def hinge(plate: Plate, *, wide: bool) -> None:
    """The seam between Oware's two rows, with a knuckle in every other gap."""
    height, width = plate.pixels.shape
    x, y = (plate.x - width / 2) / DRAWN_SCALE, (plate.y - height / 2) / DRAWN_SCALE
    along, across = (abs(x), abs(y + 4)) if wide else (abs(y + 3), abs(x))
    pitch, size = (134, 18) if wide else (66, 10)
    plate.fill((along < 3 * pitch) & (across < size / 12), WHITE)
    plate.fill(np.minimum(along, abs(along - 2 * pitch)) + across < size, WHITE)


def table(name: str, width: int, height: int) -> Strip:
    plate = Plate(width, height)
    felt = FELTS[name.partition("_")[0]]
    if name.endswith("wide"):
        plate.rimmed(margin=16, rounding=44, rim=6, colour=felt)
    else:
        plate.rimmed(margin=8, rounding=28, rim=4, colour=felt)
    if name.startswith("oware"):
        hinge(plate, wide=width > height)
    return plate.strip()


def party_tray() -> Strip:
    plate = Plate(400, 200)
    plate.rimmed(margin=6, rounding=26, rim=4, colour=GREEN)
    return plate.strip()


def hollow(width: int, height: int) -> Strip:
    plate = Plate(width, height)
    plate.rimmed(margin=2, rounding=min(width, height) // 2 - 2, rim=3, colour=BLACK)
    return plate.strip()


def flowerpot() -> Strip:
    plate = Plate(150, 120)
    for rim, paint in ((0, WHITE), (4, BLACK)):
        corners = [(13 + rim, 20), (137 - rim, 20), (122 - rim, 116 - rim), (28 + rim, 116 - rim)]
        plate.fill(plate.polygon(*((x * DRAWN_SCALE, y * DRAWN_SCALE) for x, y in corners)), paint)
    plate.fill(plate.box(*(edge * DRAWN_SCALE for edge in (4, 4, 146, 28, 8))), WHITE)
    return plate.strip()


def icon() -> Strip:
    plate = Plate(128, 128)
    plate.rimmed(margin=4, rounding=26, rim=8, colour=BLACK)
    for pip in PIPS[5]:
        x, y = (64 + 27 * np.array(pip)) * DRAWN_SCALE
        plate.fill(plate.disc((x, y), 12 * DRAWN_SCALE), YELLOW)
    return plate.strip()


def strips() -> dict[str, Strip]:
    return {
        "backdrop": of_images([Image.new("RGBA", (16, 16), "black")]),
        "icon": icon(),
        **{name: table(name, *size) for name, size in TABLE_SIZES.items()},
        "party_tray": party_tray(),
        "flowerpot": flowerpot(),
        "hole": hollow(120, 120),
        "home_wide": hollow(124, 284),
        "home_tall": hollow(190, 64),
    }
