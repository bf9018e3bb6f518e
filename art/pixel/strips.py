"""Gathers canvases into the frames of a slot."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PIL import Image

from .. import staging
from ..sheets import Sheet
from .canvas import Canvas

# In logical pixels, as the game stretches them.
TABLE_SIZES = {
    "skunk_table_wide": (1132, 436),
    "skunk_table_tall": (390, 456),
    "dicegame_table_wide": (640, 410),
    "dicegame_table_tall": (290, 194),
    "euclid_table_wide": (960, 500),
    "euclid_table_tall": (390, 376),
    "awarchi_board_wide": (1192, 412),
    "awarchi_board_tall": (270, 592),
    "oware_board_wide": (1192, 412),
    "oware_board_tall": (270, 592),
}


@dataclass(frozen=True)
class Strip:
    paint: Callable[[int], Image.Image]
    frames: int
    fps: int = 0

    def sheet(self, slot: str) -> Sheet:
        return Sheet(slot, self.paint(0).size, self.paint, self.frames, self.fps, colours=None)


def of_images(images: Sequence[Image.Image], fps: int = 0) -> Strip:
    return Strip(images.__getitem__, len(images), fps)


def still(canvas: Canvas) -> Strip:
    return strip([canvas])


def strip(canvases: Iterable[Canvas], fps: int = 0) -> Strip:
    return of_images([canvas.image() for canvas in canvases], fps)


def layer(slot: str, draw: Callable[[float], Canvas]) -> Strip:
    """A show's frames are slow to draw, so they wait until they are baked."""
    paint = staging.played(slot, lambda age: draw(age).image())
    return Strip(paint, staging.FRAMES[slot], staging.FPS)


def as_sheets(strips: dict[str, Strip]) -> list[Sheet]:
    return [frames.sheet(slot) for slot, frames in strips.items()]
