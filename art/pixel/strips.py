"""Gathers canvases into the frames of a slot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PIL import Image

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
    frames: Sequence[Image.Image]
    fps: int = 0

    def sheet(self, slot: str) -> Sheet:
        paint = self.frames.__getitem__
        return Sheet(slot, self.frames[0].size, paint, len(self.frames), self.fps, colours=None)


def still(canvas: Canvas) -> Strip:
    return Strip([canvas.image()])


def strip(canvases: Iterable[Canvas], fps: int = 0) -> Strip:
    return Strip([canvas.image() for canvas in canvases], fps)


def as_sheets(strips: dict[str, Strip]) -> list[Sheet]:
    return [frames.sheet(slot) for slot, frames in strips.items()]
