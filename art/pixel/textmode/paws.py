"""The rivals' paws from above, toes down: each open, then shut."""

from .animals import ANIMALS
from .glyphs import CELL
from .screen import BROWN, GREY, LIME, PURPLE, WHITE, YELLOW
from .sprite import Sprite, both, rounded

SIZE = 8
CUFFS = {"mouse": WHITE, "rabbit": LIME, "badger": YELLOW, "fox": YELLOW, "owl": YELLOW}


def _toes(s: Sprite, name: str, *, shut: bool) -> None:
    colour = ANIMALS[name].paw
    # The top left corner of the tip of each toe on the left.
    tips = ((1.875, 4.875), (3, 5.25)) if shut else ((1, 5.125), (2.5, 5.75))
    for x, y in tips:
        if shut:
            toe = s.shape(x, y - 1, "█\n●") | s.shape(x, y, "▀")
        else:
            tip = ((x + 0.7) * CELL, (y + 0.5) * CELL)
            toe = s.line((tip[0] * 0.6 + 12, 34), tip, radius=5.4)
        s.solid(toe, colour)
        s.solid(toe[:, ::-1], colour)
    s.fill(s.shape(2, 2.5, "████\n████" if shut else "████\n████\n▀▀▀▀"), colour)
    s.fill(s.shape(5.625, 3.125, "◝\n◞") if shut else s.shape(5, 3, "█◗"), colour)
    if name == "badger":
        for x, y in tips:
            left, top = (x, y + 0.375) if shut else (x + 0.25, y + 0.625)
            s.solid(both(s.shape(left, top, "▼") & s.shape(left, top + 0.25, "█")), WHITE)


def _wing(s: Sprite, *, shut: bool) -> None:
    quills = (
        ((1.625, 3, "█\n█\n◥"), (2.625, 3.375, "█\n█\n◥"), (3.5, 3.5, "█\n█\n▼"))
        if shut
        else ((0.5, 3, ".◢█\n◢█◤\n█◤"), (1.75, 3.75, ".█\n◢█\n█◤"), (3.5, 4.25, "█\n█\n▼"))
    )
    for column, row, art in quills:
        quill = both(s.shape(column, row, art))
        s.solid(quill, BROWN)
        s.fill(quill & (s.y >= (row + 2.25) * CELL), GREY)
    s.solid(s.shape(2, 2.5, "████\n◟██◞"), BROWN)
    s.stamp(2.5, 3, "╷╷╷", YELLOW)


def paw(name: str, *, shut: bool) -> Sprite:
    s, animal = Sprite(SIZE, SIZE), ANIMALS[name]
    if animal.bird:
        _wing(s, shut=shut)
    else:
        _toes(s, name, shut=shut)
    sleeve = s.shape(2, 0.75, rounded(4, 3)) & (s.y < 20)
    s.solid(sleeve, PURPLE if animal.bird else animal.sleeve)
    if name == "mouse":
        s.fill(sleeve & (abs(s.y - 12) < 2), WHITE)
    s.solid(both(s.shape(2.125, 2.375, "▀▀")), CUFFS[name])
    s.outline()
    return s
