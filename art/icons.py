"""Bakes the program's icon in the forms that the web, Windows and macOS ask for."""

from pathlib import Path

from PIL import Image

from art.parlour.cards import full_bleed_icon, icon
from art.parlour.svg import rasterise
from art.sheets import quantised, squeezed

ROOT = Path(__file__).resolve().parent.parent
VIEW = (128, 128)


def bake() -> None:
    def at(side: int, drawing: str) -> Image.Image:
        return rasterise(drawing, VIEW, (side, side))

    for name, drawing in (("icon-512", icon(0)), ("icon-maskable", full_bleed_icon())):
        (ROOT / "web" / f"{name}.png").write_bytes(squeezed(quantised(at(512, drawing), 256)))
    at(256, icon(0)).save(ROOT / "packaging" / "icon.ico")
    quantised(at(1024, icon(0)), 256).save(ROOT / "packaging" / "icon.icns")
