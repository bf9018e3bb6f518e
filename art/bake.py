"""Bakes the built-in packs into assets/packs."""

import argparse
from collections.abc import Callable, Collection
from pathlib import Path

from art import icons, parlour, sound
from art.pixel import high_contrast, pocket, textmode
from art.pixel.strips import as_sheets
from art.sheets import Sheet, list_in_manifest

PACKS_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "packs"
PICTURES: dict[str, Callable[[], list[Sheet]]] = {
    "parlour": lambda: parlour.SHEETS,
    "pocket": lambda: as_sheets(pocket.strips()),
    "textmode": lambda: as_sheets(textmode.strips()),
    "high-contrast": lambda: as_sheets(high_contrast.strips()),
}

# Only the pixel packs have these.
PIXEL_SLOTS = ("plate", "plate_edge", "panel_edge", "button", "die_tumble")


def bake_pictures(pack: str, sheets: list[Sheet], only: Collection[str]) -> None:
    """Bakes the slots named in `only`, or all of them."""
    folder = PACKS_FOLDER / pack
    for sheet in sheets:
        if not only or sheet.slot in only:
            sheet.save(folder)
    list_in_manifest(sheets, folder / "pack.ron")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bake", description=__doc__)
    parser.add_argument("packs", nargs="*", metavar="PACK", help=f"default: {' '.join(PICTURES)}")
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        metavar="SLOT",
        choices=[*(sheet.slot for sheet in parlour.SHEETS), *PIXEL_SLOTS, "sounds"],
        help="bake just these pictures; `sounds` stands for all the sounds",
    )
    arguments = parser.parse_args()
    for pack in arguments.packs:
        if pack not in PICTURES:
            parser.error(f"no pack is called {pack!r}; choose from {', '.join(PICTURES)}")

    for pack in arguments.packs or PICTURES:
        print(f"Baking {pack}", flush=True)
        bake_pictures(pack, PICTURES[pack](), arguments.only)
        if pack == "parlour" and (not arguments.only or "icon" in arguments.only):
            icons.bake()
        if not arguments.only or "sounds" in arguments.only:
            sound.bake(pack, PACKS_FOLDER / pack)


if __name__ == "__main__":
    main()
