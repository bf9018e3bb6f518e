"""The pictures of the default pack: a games table under a lamp."""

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
