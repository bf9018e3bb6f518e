"""Tables drawn as text windows, and the small things that lie on them."""

from ..canvas import PIPS, Canvas, grown, shifted
from .glyphs import CELL
from .screen import (
    BLACK,
    BLUE,
    BROWN,
    CORAL,
    CYAN,
    DOUBLE_LINE,
    GREEN,
    GREY,
    LIME,
    LOGICAL_CELL,
    PINK,
    PURPLE,
    RED,
    ROUNDED,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    Screen,
)

# Each game's cloth, its border, and the ornament set in the border.
CLOTHS = {
    "skunk": (GREEN, LIME, "♣"),
    "euclid": (BLUE, CYAN, "▲"),
}
# Each is a colour and the colour of its shaded side.
BEANS = ((YELLOW, BROWN), (CORAL, RED), (LIME, GREEN), (CYAN, TEAL), (PINK, PURPLE))
STONES = ((WHITE, GREY), (GREY, SLATE))
OTHER_STONES = ((YELLOW, BROWN), (YELLOW, CORAL))


def table(name: str, width: int, height: int) -> Canvas:
    cloth, border, ornament = CLOTHS[name.partition("_")[0]]
    margin = CELL if name.endswith("wide") else CELL // 2
    columns, rows = (round(side / LOGICAL_CELL - 2 * margin / CELL) for side in (width, height))
    screen = Screen(columns, rows, cloth)
    screen.block(0, 0, (columns, rows), border, DOUBLE_LINE)
    plaque = ornament * (3 + (columns + 1) % 2)
    for row in (0, rows - 1):
        screen.write((columns - len(plaque)) // 2, row, "█" * len(plaque), cloth)
        screen.write((columns - len(plaque)) // 2, row, plaque, border)
    return screen.bordered(margin, margin, margin, margin)


def hollow(columns: int, rows: int) -> Screen:
    """An octagon, lit along its far side."""
    screen = Screen(columns, rows)
    for row in range(rows):
        inset = 1 - min(row, rows - 1 - row)
        left, right = "██" if inset < 0 else "◢◣" if row < 2 else "◥◤"
        inset = max(inset, 0)
        screen.write(inset, row, left + "█" * (columns - 2 - 2 * inset) + right, BLACK)
    screen.write(2, rows - 1, "▁" * (columns - 4), YELLOW)
    return screen


def pebble(colour: int, shaded: int, girth: float, turns: float) -> Screen:
    """Things that fly between cells are sprites, as on the Commodore, free of the grid."""
    screen = Screen(2, 2)
    shape = screen.ellipse((7.5, 7.5), 7, girth, turns)
    screen.fill(grown(shape), BLACK)
    screen.fill(shape, shaded)
    screen.fill(shape & shifted(shape, -1, -2), colour)
    screen.fill(screen.box(5, 5, 6, 6), WHITE)
    return screen


def beans() -> list[Screen]:
    return [pebble(*colours, 5, n * 0.125 - 0.125) for n, colours in enumerate(BEANS)]


def stones(varieties: tuple[tuple[int, int], ...]) -> list[Screen]:
    return [pebble(*colours, 7, 0) for colours in varieties]


def medal(*, earned: bool) -> Screen:
    screen = Screen(5, 5)
    screen.write(0, 0, "◥███◤\n.◥█◤.", CORAL if earned else SLATE)
    screen.write(2, 0, "█\n█", BLUE if earned else BLACK)
    screen.block(1, 2, (3, 3), YELLOW if earned else GREY, ROUNDED)
    screen.put(2, 3, "★" if earned else "?", RED if earned else BLACK)
    return screen


def icon() -> Screen:
    screen = Screen(7, 7, BLUE)
    screen.block(0, 0, (7, 7), CYAN, DOUBLE_LINE)
    screen.block(1, 1, (5, 5), WHITE, ROUNDED)
    for across, down in PIPS[5]:
        screen.put(3 + across, 3 + down, "●", BLACK if across else RED)
    return screen


def backdrop() -> Screen:
    return Screen(2, 2, BLACK)
