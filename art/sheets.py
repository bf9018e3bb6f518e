"""Lays frames out as sprite sheets, compresses them and lists them in pack.ron."""

import io
import math
import re
import subprocess
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import oxipng
from PIL import Image

# The largest texture that every supported GPU takes.
MAX_SIDE = 4096


@dataclass(frozen=True)
class Sheet:
    """The picture for one slot. `paint` turns a frame's index into an image of `size` pixels."""

    slot: str
    size: tuple[int, int]
    paint: Callable[[int], Image.Image]
    frames: int = 1
    fps: int = 0
    colours: int | None = 256
    """The size of the palette; `None` keeps every colour exactly."""
    jpeg_quality: int = 0

    @property
    def file(self) -> str:
        return f"sprites/{self.slot}.{'jpg' if self.jpeg_quality else 'png'}"

    def entry(self) -> str:
        fields = [f'file: "{self.file}"']
        if self.frames > 1:
            fields += [f"frame: {self.size}", f"frames: {self.frames}"]
        if self.fps:
            fields.append(f"fps: {self.fps}")
        return f'"{self.slot}": ({", ".join(fields)}),'

    def image(self) -> Image.Image:
        width, height = self.size
        rows = math.ceil(self.frames / (MAX_SIDE // width))
        columns = math.ceil(self.frames / rows)
        if rows * height > MAX_SIDE:
            raise ValueError(f"{self.slot} does not fit a sheet of {MAX_SIDE} pixels a side")
        sheet = Image.new("RGBA", (columns * width, rows * height))
        for index in range(self.frames):
            row, column = divmod(index, columns)
            sheet.paste(self.paint(index), (column * width, row * height))
        return sheet

    def save(self, folder: Path) -> None:
        target = folder / self.file
        target.parent.mkdir(parents=True, exist_ok=True)
        image = self.image()
        if self.jpeg_quality:
            opaque = image.convert("RGB")
            opaque.save(target, quality=self.jpeg_quality, subsampling=0, optimize=True)
        else:
            target.write_bytes(squeezed(quantised(image, self.colours) if self.colours else image))


def png_bytes(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def filtered(command: list[str], source: bytes) -> Image.Image:
    """Pipes `source` through a program that writes a PNG."""
    result = subprocess.run(command, input=source, stdout=subprocess.PIPE, check=True)
    return Image.open(io.BytesIO(result.stdout))


def quantised(image: Image.Image, colours: int) -> Image.Image:
    result = filtered(["pngquant", "--speed=1", "--nofs", str(colours), "-"], png_bytes(image))
    result.apply_transparency()
    # pngquant makes clear pixels green, which smooth filtering would bleed into every edge.
    palette = result.getpalette("RGBA") or []
    for start in range(0, len(palette), 4):
        if palette[start + 3] == 0:
            palette[start : start + 3] = (20, 24, 32)
    result.putpalette(palette, "RGBA")
    return result


def squeezed(image: Image.Image) -> bytes:
    return oxipng.optimize_from_memory(
        png_bytes(image),
        filter=[oxipng.RowFilter.NoOp],
        deflate=oxipng.Deflaters.libdeflater(12),
    )


def list_in_manifest(sheets: Iterable[Sheet], manifest: Path) -> None:
    """Rewrites the `sprites` map, and leaves the rest of the manifest as it is."""
    entries = "".join(f"        {sheet.entry()}\n" for sheet in sheets)
    sprites_map = re.compile(r"^    sprites: \{\n.*?^    \},\n", re.DOTALL | re.MULTILINE)
    text, found = sprites_map.subn(
        f"    sprites: {{\n{entries}    }},\n", manifest.read_text(encoding="utf-8")
    )
    if found != 1:
        raise ValueError(f"{manifest} needs exactly one sprites map")
    manifest.write_text(text, encoding="utf-8")
