"""The pictures of the default pack: a games table under a lamp."""

from art.parlour import (
    bean_board,
    cards,
    computer_moods,
    dice,
    dice_tray,
    garden,
    lights,
    menus,
    particles,
    pieces,
    props,
    shows,
    skunk_moods,
    skunk_props,
    skunk_shows,
    tables,
)

SHEETS = [
    *tables.SHEETS,
    *dice_tray.SHEETS,
    *bean_board.SHEETS,
    *cards.SHEETS,
    *menus.SHEETS,
    *dice.SHEETS,
    *pieces.SHEETS,
    *garden.SHEETS,
    *skunk_moods.SHEETS,
    *computer_moods.SHEETS,
    *skunk_shows.SHEETS,
    *shows.SHEETS,
    *skunk_props.SHEETS,
    *particles.SHEETS,
    *lights.SHEETS,
    *props.SHEETS,
]
