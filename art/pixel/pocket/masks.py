"""Nine-slice masks, which the game tints. A corner is four dots of two points each."""

import numpy as np

from ..canvas import Canvas, rows_of

# The top left quarter of each.
PLATE = """
    ..####
    .#####
    ######
    ######
    ######
    ######
"""
PLATE_EDGE = """
    ..####
    .#....
    #.....
    #.....
    #.....
    #.....
"""
PANEL_EDGE = """
    ..####
    .#####
    ####..
    ###.##
    ##.#..
    ##.#..
"""
# No tint can be lightened, so the lit edge is a gap that lets the display through.
BUTTON_UP = """
    ..========..
    .=......##=.
    =.########-=
    =.########-=
    =.########-=
    =.########-=
    =.########-=
    =.########-=
    =#########-=
    =----------=
    .==========.
    ..========..
"""
BUTTON_PRESSED = """
    ............
    ............
    ..========..
    .=--------=.
    =-#########=
    =-#########=
    =-#########=
    =-#########=
    =-#########=
    =-#########=
    .=########=.
    ..========..
"""


class Stencil(Canvas):
    PALETTE = ("ffffff", "989898", "303030")


def whole(art: str) -> Stencil:
    """In `art`, `#` is the full tint, `-` a shade of it and `=` nearly black."""
    rows = rows_of(art)
    stencil = Stencil(len(rows), len(rows))
    stencil.pixels[:] = [[".#-=".index(dot) for dot in row] for row in rows]
    return stencil


def unfolded(quarter: str) -> Stencil:
    corner = whole(quarter).pixels
    side = len(corner)
    stencil = Stencil(2 * side, 2 * side)
    stencil.pixels[:] = np.pad(corner, (0, side), "symmetric")
    return stencil
