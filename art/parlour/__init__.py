"""The pictures of the default pack: a games table under a lamp."""

from collections.abc import Collection
from pathlib import Path

from art.parlour import (
    cards,
    computer_moods,
    dice,
    garden,
    menus,
    pieces,
    shows,
    skunk_moods,
    skunk_shows,
    tables,
)
from art.sheets import list_in_manifest

SHEETS = [
    *tables.SHEETS,
    *cards.SHEETS,
    *menus.SHEETS,
    *dice.SHEETS,
    *pieces.SHEETS,
    *garden.SHEETS,
    *skunk_moods.SHEETS,
    *computer_moods.SHEETS,
    *skunk_shows.SHEETS,
    *shows.SHEETS,
]


def bake(folder: Path, only: Collection[str] = ()) -> None:
    """Bakes the slots named in `only`, or all of them."""
    for sheet in SHEETS:
        if not only or sheet.slot in only:
            sheet.save(folder)
    list_in_manifest(SHEETS, folder / "pack.ron")
