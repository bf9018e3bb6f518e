"""Bakes the built-in packs into assets/packs."""

import argparse
from pathlib import Path

from art import parlour, pixel, sound

PACKS = ("parlour", "pocket", "textmode")
PACKS_FOLDER = Path(__file__).resolve().parent.parent / "assets" / "packs"


def bake(pack: str) -> None:
    folder = PACKS_FOLDER / pack
    if pack == "parlour":
        parlour.bake(folder)
    else:
        pixel.bake(pack, folder)
    sound.bake(pack, folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bake", description=__doc__)
    parser.add_argument("packs", nargs="*", metavar="PACK", help=f"default: {' '.join(PACKS)}")
    parser.add_argument(
        "--only",
        nargs="+",
        metavar="SLOT",
        choices=[sheet.slot for sheet in parlour.SHEETS],
        help="bake just these pictures of parlour",
    )
    arguments = parser.parse_args()
    for pack in arguments.packs:
        if pack not in PACKS:
            parser.error(f"no pack is called {pack!r}; choose from {', '.join(PACKS)}")

    if arguments.only:
        if set(arguments.packs) - {"parlour"}:
            parser.error("--only works on parlour alone")
        parlour.bake(PACKS_FOLDER / "parlour", arguments.only)
        return
    for pack in arguments.packs or PACKS:
        print(f"Baking {pack}", flush=True)
        bake(pack)


if __name__ == "__main__":
    main()
