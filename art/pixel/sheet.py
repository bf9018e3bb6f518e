"""Packs frames into sprite sheets, and keeps the manifest true to them."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from .canvas import Canvas

SPRITES_BLOCK = re.compile(r"^    sprites: \{\n.*?^    \},\n", re.MULTILINE | re.DOTALL)
MOST_COLUMNS = 8

# In logical pixels, as the game stretches them.
TABLE_SIZES = {
    "skunk_table_wide": (1132, 436),
    "skunk_table_tall": (390, 480),
    "dicegame_table_wide": (720, 436),
    "dicegame_table_tall": (390, 230),
    "euclid_table_wide": (940, 500),
    "euclid_table_tall": (390, 480),
    "awarchi_board_wide": (1192, 412),
    "awarchi_board_tall": (330, 660),
}


@dataclass(frozen=True)
class Sheet:
    frames: Sequence[Image.Image]
    fps: int | None = None

    def image(self) -> Image.Image:
        width, height = self.frames[0].size
        columns = min(len(self.frames), MOST_COLUMNS)
        rows = math.ceil(len(self.frames) / columns)
        whole = Image.new("RGBA", (columns * width, rows * height))
        for index, frame in enumerate(self.frames):
            whole.paste(frame, (index % columns * width, index // columns * height))
        return whole

    def manifest_line(self, name: str) -> str:
        fields = [f'file: "sprites/{name}.png"']
        if len(self.frames) > 1:
            fields += [f"frame: {self.frames[0].size}", f"frames: {len(self.frames)}"]
        if self.fps:
            fields.append(f"fps: {self.fps}")
        return f'        "{name}": ({", ".join(fields)}),\n'


def still(canvas: Canvas) -> Sheet:
    return Sheet([canvas.image()])


def strip(canvases: Iterable[Canvas], fps: int | None = None) -> Sheet:
    return Sheet([canvas.image() for canvas in canvases], fps)


def write_sheets(folder: Path, sheets: dict[str, Sheet]) -> None:
    (folder / "sprites").mkdir(exist_ok=True)
    for name, sheet in sheets.items():
        sheet.image().save(folder / "sprites" / f"{name}.png", optimize=True)

    manifest = folder / "pack.ron"
    lines = "".join(sheet.manifest_line(name) for name, sheet in sheets.items())
    block = f"    sprites: {{\n{lines}    }},\n"
    text, found = SPRITES_BLOCK.subn(block, manifest.read_text(encoding="utf-8"))
    if found != 1:
        raise ValueError(f"{manifest} needs exactly one `sprites` block")
    manifest.write_text(text, encoding="utf-8")
