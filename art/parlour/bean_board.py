"""Awarchi's board, carved and inlaid, on a woven mat. Places follow scenes/awarchi.ron."""

from functools import partial

from PIL import Image

from art.parlour.paint import CLAY, OCHRE_FELT
from art.parlour.svg import (
    both_sides,
    disc,
    line,
    path,
    place,
    polar,
    polygon,
    rounded,
    stretch,
)
from art.parlour.tables import DENSITY, board, overlay
from art.sheets import Sheet

MAPLE = "#e6bf88"
OAK = "#c08d54"
EBONY = "#2c140a"
CLOTH = ("#123a38", "#1c544d")
STRAW = OCHRE_FELT.base
DYED = CLAY.shade
RIB = 4


def _box(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def _mat(half_length: int, half_width: int, fringe: int, *, hemmed: bool) -> str:
    """A ribbed weave along x. Its ribs lie on whole pixels, so that it compresses well."""
    ribs = ""
    for y in range(-half_width, half_width, RIB):
        from_side = min(y + half_width, half_width - RIB - y) // RIB
        zigzag = RIB * abs(y // RIB % 8 - 4)
        ribs += path(_box(0, y, half_length, RIB), CLOTH[0])
        ribs += path(_box(0, y, half_length, RIB - 1), CLOTH[1])
        stitches = [(half_length - 8, 4, STRAW)]
        stitches += [(half_length - 36 - zigzag, 8, STRAW), (half_length - 52 - zigzag, 8, DYED)]
        if from_side == 1 and hemmed:
            stitches = [(x, 8, STRAW) for x in range(4, half_length - 8, 16)]
        for x, length, yarn in stitches if from_side else []:
            ribs += path(_box(x, y, length, RIB - 1), yarn)
        ribs += path(_box(half_length, y + 1, fringe - y // RIB % 2 * 2, 2), STRAW)
    return both_sides(ribs)


def _chip_cut(shape: str) -> str:
    """A hollow, whose far wall catches the lamp."""
    return place(path(shape, MAPLE, opacity=0.45), 0.5, 1) + path(shape, EBONY, opacity=0.75)


def _compass(radius: float) -> str:
    """A star of marquetry, each point half light and half dark."""
    picture = ""
    for reach, start in ((0.66, 45), (1, 0)):
        for angle in range(start, 360, 90):
            for side, wood in ((-1, MAPLE), (1, EBONY)):
                corners = [polar(radius * reach, angle), polar(radius * 0.3, angle + 45 * side)]
                picture += path(polygon([(0, 0), *corners]), wood, stroke=EBONY, stroke_width=0.5)
    return picture + disc(0, 0, radius * 0.15, CLAY.base, stroke=EBONY, stroke_width=0.6)


def _chevrons(heading: float, size: float) -> str:
    """Three cuts that point the way the beans are sown."""
    cuts = ""
    for along in (-13, 0, 13):
        x, y = polar(along * size, heading)
        corners = ((8, 0), (10, 125), (1, 0), (10, -125))
        cuts += polygon(polar(r * size, heading + angle, (x, y)) for r, angle in corners)
    return _chip_cut(cuts)


def _banding(outline: str, width: float, light: str) -> str:
    dashes = {"stroke_linecap": "butt", "stroke_dasharray": f"{width} {width}"}
    picture = line(outline, light, width + 2) + line(outline, EBONY, width)
    return picture + line(outline, light, width - 2, **dashes)


def _wide() -> str:
    picture = _banding(rounded(-557, -179, 1114, 348, 92), 4, OAK)
    for x in range(-268, 269, 134):
        picture += place(_compass(23), x, -4)
        picture += place(_chevrons(90, 1), x, 143) + place(_chevrons(-90, 1), x, -151)
    fan = "".join(
        polygon([polar(5, angle), polar(19, angle - 10), polar(24, angle), polar(19, angle + 10)])
        for angle in range(-60, 61, 30)
    )
    top = place(_chip_cut(fan), 403, -132)
    bottom = place(stretch(_chip_cut(fan), 1, -1), 403, 124)
    return picture + both_sides(top + bottom + place(_compass(13), 396, -4))


def _tall() -> str:
    picture = _banding(rounded(-119, -280, 238, 554, 56), 3, "#a8743f")
    for y in range(-135, 130, 66):
        picture += place(_compass(12), 0, y)
        picture += place(_chevrons(180, 0.55), -94, y) + place(_chevrons(0, 0.55), 94, y)
    return picture


def on_its_mat(width: int, height: int, _frame: int) -> Image.Image:
    sheet = partial(overlay, width=width, height=height)
    tall = width < height
    image = sheet(
        place(_mat(288, 132, 7, hemmed=False), turn=90) if tall else _mat(584, 204, 11, hemmed=True)
    )
    # The wide board is short of its picture, to let the mat show at each end.
    margin = 0 if tall else 12
    image.alpha_composite(board(width - 2 * margin, height), (margin * DENSITY, 0))
    image.alpha_composite(sheet(_tall() if tall else _wide()))
    return image


SHEETS = [
    Sheet(slot, (width * DENSITY, height * DENSITY), partial(on_its_mat, width, height), colours=48)
    for slot, width, height in (("awarchi_board_wide", 1192, 412), ("awarchi_board_tall", 270, 592))
]
