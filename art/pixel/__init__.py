"""Draws the pictures of every pack that is not made from SVG."""

from pathlib import Path

from . import high_contrast, pocket, textmode
from .sheet import write_sheets

PAINTERS = {
    "pocket": pocket.sheets,
    "textmode": textmode.sheets,
    "high-contrast": high_contrast.sheets,
}


def bake(pack: str, folder: Path) -> None:
    """Write `folder/sprites`, and list them in the pack's manifest."""
    if pack in PAINTERS:
        write_sheets(folder, PAINTERS[pack]())
