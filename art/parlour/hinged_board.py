"""Oware's board, hinged and chip-carved, on a strip cloth. Places follow scenes/oware.ron."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image

from art.parlour.bean_board import EBONY
from art.parlour.dice import Array, ramp
from art.parlour.paint import Tones, channels, mix
from art.parlour.svg import Point, disc, line, lit, path, place, polar, polygon, rounded, xy
from art.parlour.tables import DENSITY, Slab, cut, grain, layer, overlay, step, underside
from art.sheets import Sheet

ROSEWOOD_SHADES = {0.0: "#190a09", 0.3: "#3a1a13", 0.6: "#602e1d", 0.85: "#8c4e30", 1.15: "#d99c6c"}
FRESH_CUT = "#d9a06a"
BRASS = Tones("#ffeaa6", "#dcab48", "#9c6a22", "#2e1606")
YARNS = {"y": "#d9a02c", "g": "#1f7040", "r": "#a82a22", "k": "#1c1512"}
# A letter to each square of weft. Plain blocks part the figured ones.
FIGURES = (
    ("yyyyyyyy", "yyyrryyy", "yyrkkryy", "yrkyykry", "yyrkkryy", "yyyrryyy", "yyyyyyyy"),
    ("kyrgyrgk",) * 7,
    ("yykkrrrr", "ryykkrrr", "rryykkrr", "rrryykkr", "rryykkrr", "ryykkrrr", "yykkrrrr"),
)
PLAIN = ("gggggggg", "gggggggg", "yyyyyyyy", "rrrrrrrr", "yyyyyyyy", "gggggggg", "gggggggg")


@dataclass(frozen=True)
class Plan:
    """Lengths are from the middle of the board's face: along the hinge, or across it."""

    width: int
    height: int
    leaf: Point
    """The outer corner of a leaf."""
    end: Point
    """The outer corner of the block that holds a home, before its chamfer."""
    chamfer: float
    pitch: float
    """From one hole to the next."""
    row: float
    hole_radius: float
    count: float
    """How far from the hinge the counts are shown."""
    tooth: float
    thickness: int
    homes: tuple[Point, Point]
    """From the middle of the picture."""
    home_size: Point

    @property
    def tall(self) -> bool:
        return self.width < self.height

    @property
    def scale(self) -> float:
        return self.hole_radius / 60

    def at(self, along: float, across: float) -> Point:
        """From the middle of the picture."""
        x, y = (across, along) if self.tall else (along, across)
        return x, y - self.thickness / 2


WIDE = Plan(
    1192,
    412,
    (408, 184),
    (568, 164),
    52,
    134,
    72,
    60,
    152,
    11,
    8,
    ((-482, -3), (482, -3)),
    (124, 284),
)
TALL = Plan(
    270, 592, (199, 122), (281, 107), 24, 66, 38, 31, 94, 7, 5, ((0, -240), (0, 236)), (190, 64)
)


@dataclass(frozen=True)
class Piece(Slab):
    """One chamfered piece of the board, centred `along` and `across` from its middle."""

    along: float = 0
    across: float = 0
    half: Point = (0, 0)
    outer_chamfer: float = 0

    def depth(self, right: float = 0, down: float = 0) -> Array:
        x, y = self.grid()
        x, y = x - right, y - down + self.thickness / 2
        along, across = (y, x) if self.width < self.height else (x, y)
        # Each piece has a twin, so one quarter of the picture describes them all.
        beyond = abs(along) - self.along
        lengthways = self.half[0] - abs(beyond)
        sideways = self.half[1] - abs(abs(across) - self.across)
        corner = np.minimum(lengthways - self.radius, self.half[0] - beyond - self.outer_chamfer)
        depth: Array = np.minimum(np.minimum(lengthways, sideways), (corner + sideways) * 0.707)
        return depth


def strip_cloth(length: int, width: int, weft: int) -> Image.Image:
    """Narrow strips sewn edge to edge, each a block out of step. `weft` is in pixels."""
    rows, columns = len(PLAIN), len(PLAIN[0])
    blocks = [block for figure in FIGURES for block in (figure, PLAIN)]
    yarns = np.array([[[channels(YARNS[c]) for c in row] for row in block] for block in blocks])
    y, x = np.indices((width, length))
    # A figure lies in the middle, so that opposite edges match.
    strip, row = np.divmod((y - width // 2 + rows * weft // 2) // weft, rows)
    block, column = np.divmod((x - length // 2 + columns * weft // 2) // weft, columns)
    colours = yarns[(block + 3 * strip) % len(blocks), row, column]
    return layer(colours, np.ones(x.shape))


def _cloth(plan: Plan) -> Image.Image:
    length, width = max(plan.width, plan.height), min(plan.width, plan.height)
    fringe, weft = (5, 3) if plan.tall else (9, 4)
    y, x = np.indices((width, length))
    from_end, from_side = np.minimum(x, length - 1 - x), np.minimum(y, width - 1 - y)
    # The keys are named over the long sides, so the cloth dims towards them.
    light = np.where(from_side < (14 if plan.tall else 22), 0.7, 0.9) * np.where(y % 2, 0.8, 1)
    colours = np.asarray(strip_cloth(length, width, weft))[..., :3] * light[..., None]
    colours[(from_side < 4) | (from_end < fringe + 2)] = channels("#6e1d18")
    colours[from_end < fringe] = channels(mix(YARNS["y"], EBONY, 0.2))
    tassels = (y % 4 < 2) & (from_end >= y // 4 % 2 * 2)
    image = layer(colours, ((from_side >= 2) & (tassels | (from_end >= fringe))).astype(float))
    if plan.tall:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    return image.resize((plan.width * DENSITY, plan.height * DENSITY), Image.Resampling.NEAREST)


def _wood(plan: Plan) -> Image.Image:
    common = (plan.width, plan.height, 12 * plan.scale, 5 * plan.scale, plan.thickness)
    (joint, side), (tip, end_side) = plan.leaf, plan.end
    reach = (tip - joint) / 2
    ends = Piece(*common, joint + reach, 0, (reach, end_side), plan.chamfer)
    leaves = Piece(*common, 0, side / 2, (joint, side / 2 - 0.8))
    image = underside(ends)
    image.alpha_composite(underside(leaves))
    x, y = leaves.grid()
    # The end blocks are cut across the leaves' grain.
    for piece, upright in ((ends, not plan.tall), (leaves, plan.tall)):
        depth = piece.depth()
        light = 0.58 - 0.13 * y / plan.height - 0.07 * x / plan.width
        light += 1.3 * (grain(y, x) if upright else grain(x, y))
        light += 0.34 * (1 - step(depth, 0, 4.5 * plan.scale)) * piece.lamp_side()
        light += 0.16 * np.exp(-((depth - 2 * plan.scale) ** 2))
        image.alpha_composite(cut(ramp(np.round(light * 36) / 36, ROSEWOOD_SHADES), depth))
    return image


def _chip(*corners: Point) -> str:
    """A pit with a facet to each side. Those that face the lamp show fresh wood."""
    pit = (sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners))
    facets = ""
    for a, b in pairwise([*corners, corners[0]]):
        x, y = (a[0] + b[0]) / 2 - pit[0], (a[1] + b[1]) / 2 - pit[1]
        facing = (0.6 * x + 0.8 * y) / math.hypot(x, y)
        tone = "#b06f42" if facing > 0.45 else "#3d1812" if facing > -0.3 else "#190a09"
        facets += path(polygon([a, b, pit]), tone)
    return facets


def _teeth(start: Point, end: Point, inward: Point, size: float) -> str:
    """A row of triangular chips over a groove, pointing to the side that `inward` is on."""
    length = math.dist(start, end)
    along = np.subtract(end, start) / length
    normal = np.array([-along[1], along[0]])
    normal *= np.sign(normal @ np.subtract(inward, start))

    def point(distance: float, rise: float) -> Point:
        x, y = start + along * distance + normal * rise
        return x, y

    marks = np.linspace(0, length, round(length / size / 1.3) + 1)
    groove = f"M{xy(point(0, -size * 0.14))}L{xy(point(length, -size * 0.14))}"
    return line(groove, EBONY, size * 0.1) + "".join(
        _chip(point(a, 0), point(b, 0), point((a + b) / 2, size)) for a, b in pairwise(marks)
    )


def _rosette(centre: Point, radius: float, petals: int) -> str:
    half = 150 / petals
    corners = ((0.1, 0), (0.66, -half), (1, 0), (0.66, half))
    return "".join(
        _chip(*(polar(radius * r, 360 * petal / petals + turn, centre) for r, turn in corners))
        for petal in range(petals)
    )


def _hinge() -> str:
    """A butterfly, with its pin along x."""
    picture = ""
    for side in (-1, 1):
        outline = [(-17, 0), (-10, 11), (-15, 23), (0, 30), (15, 23), (10, 11), (17, 0)]
        wing = polygon((x, side * y) for x, y in outline)
        picture += line(wing, BRASS.edge, 2.4) + lit(wing, *BRASS[:3], reach=1)
        for x, y in ((-6, 20), (6, 20), (0, 10)):
            picture += disc(x, side * y, 2.6, BRASS.shade, stroke=BRASS.edge, stroke_width=0.7)
            picture += line(f"M{xy((x - 1.4, side * y + 1))}l2.8 -2", BRASS.edge, 0.8)
    picture += line("M-24 0L24 0", BRASS.edge, 6) + line("M-24 0L24 0", BRASS.base, 3.6)
    for x in range(-20, 20, 8):
        knuckle = rounded(x, -4.5, 8, 9, 1.5)
        picture += path(knuckle, BRASS.base, stroke=BRASS.edge, stroke_width=0.9)
        picture += line(f"M{x + 2} -2L{x + 6} -2", BRASS.light, 1.8)
    return picture


def _collar(centre: Point, size: Point, width: float) -> str:
    """A groove, which keeps a dark hollow apart from the dark wood."""
    outline = rounded(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size, min(size) / 2)
    lip = line(outline, FRESH_CUT, 2.2 * width, opacity=0.3)
    return place(lip, 0.4, 0.8) + line(outline, ROSEWOOD_SHADES[0], 2 * width)


def _carving(plan: Plan) -> str:
    at, scale, tooth = plan.at, plan.scale, plan.tooth
    (joint, side), (tip, end_side) = plan.leaf, plan.end
    margin = 6.5 * scale
    picture = ""
    for sign in (-1, 1):
        edge = sign * (side - margin)
        picture += _teeth(at(2 * margin - joint, edge), at(joint - 2 * margin, edge), (0, 0), tooth)
        far, rim, cut_off = tip - margin, end_side - margin, plan.chamfer - margin * 0.6
        half = [(joint + margin, rim), (far - cut_off, rim), (far, rim - cut_off)]
        border = [at(sign * u, v) for u, v in [*half, *((u, -v) for u, v in reversed(half))]]
        for start, end in pairwise(border):
            picture += _teeth(start, end, at(sign * (joint + tip) / 2, 0), tooth * 0.8)
        for hole in range(6):
            centre = at((hole - 2.5) * plan.pitch, sign * plan.row)
            picture += _collar(centre, (2 * plan.hole_radius, 2 * plan.hole_radius), 3.6 * scale)
        picture += _collar(plan.homes[sign > 0], plan.home_size, 3.6 * scale)
        for gap in range(-2, 3):
            centre = at(gap * plan.pitch, sign * (plan.count - (0 if plan.tall else 9)))
            picture += _rosette(centre, 13 if plan.tall else 21, 8)
        for end_sign in (-1, 1) if not plan.tall else ():
            picture += _rosette(at(end_sign * (joint - 22), sign * (plan.count - 4)), 14, 4)
    for gap in range(-2, 3):
        centre = at(gap * plan.pitch, 0)
        if gap % 2:
            picture += _rosette(centre, 27 * scale, 4)
        else:
            picture += place(_hinge(), *centre, 90 * plan.tall, scale)
    return picture


def board(plan: Plan) -> Image.Image:
    image = _wood(plan)
    image.alpha_composite(overlay(_carving(plan), plan.width, plan.height))
    return image


def _sheet(slot: str, plan: Plan) -> Sheet:
    size = (plan.width * DENSITY, plan.height * DENSITY)
    return Sheet(slot, size, lambda _: Image.alpha_composite(_cloth(plan), board(plan)), colours=64)


SHEETS = [_sheet("oware_board_wide", WIDE), _sheet("oware_board_tall", TALL)]
