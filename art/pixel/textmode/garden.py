"""Skunk's flowerpot, and the tulip that grows in it."""

from ..canvas import Canvas
from .screen import BLACK, BROWN, CORAL, GREY, LIME, PINK, RED, WHITE, YELLOW, Screen

COLUMNS, ROWS = 11, 13
STEM = 5
# Six more rows of pixels make the cells up to the slot's 4:5.
HEADROOM = (0, 6, 0, 0)

BLOOMS = (
    "...♦...",
    "...♣...",
    "...♥...",
    "..◣▲◢..\n..◟█◞..",
    "..◣▲◢..\n..███..\n..◟█◞..",
    ".◣◢█◣◢.\n.█████.\n.█████.\n.◟███◞.",
    "◣.◢█◣.◢\n███████\n███████\n◥█████◤\n.◥███◤.",
)
# The stem's height and the bloom on it, at each stage.
STAGES = ((1, 0), (2, 0), (3, 1), (4, 1), (5, 2), (6, 3), (7, 4), (7, 5), (8, 6), (8, 6))
DROOPING_BLOOM = ".◜█◝.\n◜███◝\n█████\n◤◥█◤◥"
WILT_FRAMES = 8


def flowerpot() -> Screen:
    screen = Screen(10, 8)
    screen.write(0, 2, "◥████████◤\n" + ".████████.\n" * 4 + ".◥██████◤.", RED)
    screen.write(0, 0, "◜████████◝\n◟████████◞", CORAL)
    screen.write(1, 1, "▲▲▲▲▲▲▲▲", RED)
    return screen


def upright(stage: int, green: int, petals: int) -> Screen:
    screen = Screen(COLUMNS, ROWS)
    height, bloom = STAGES[stage]
    screen.write(STEM, ROWS - height, "┃\n" * height, green)
    if height >= 6:
        screen.write(1, ROWS - 4, "█◣.....◢█\n██◣...◢██\n◥██◣.◢██◤\n.◥██.██◤.", green)
    elif height >= 3:
        screen.write(3, ROWS - 2, "█◣.◢█\n◥█.█◤", green)
    elif height == 2:
        screen.write(4, ROWS - 1, "◥.◤", green)
    top = ROWS - height - BLOOMS[bloom].count("\n") - 1
    screen.write(2, top, BLOOMS[bloom], petals if stage > 2 else green)
    return screen


def plant(stage: int) -> Canvas:
    screen = upright(stage, LIME, PINK)
    if stage >= 8:
        screen.write(3, 2, ".•.•.\n.╰─╯.", RED)
    if stage == 9:
        screen.write(0, 0, "★.........+\n.\n.\n..........★\n+", YELLOW)
    return screen.bordered(*HEADROOM)


def wilt(frame: int) -> Canvas:
    if frame < 2:
        screen = upright(8, (LIME, YELLOW)[frame], (WHITE, CORAL)[frame])
        screen.write(3, 2, ".x.x.\n..○..", RED)
        return screen.bordered(*HEADROOM)
    screen = Screen(COLUMNS, ROWS)
    top = min(frame, 6)
    stalk = YELLOW if frame < 4 else BROWN
    screen.write(STEM, top, "╭──╮\n│\n" + "┃\n" * (ROWS - top - 2), stalk)
    screen.write(2, ROWS - 2, ".◢█\n◢█◤", stalk)
    screen.write(6, top + 1, DROOPING_BLOOM, CORAL if frame < 5 else GREY)
    screen.write(7, top + 3, "x.x", RED if frame < 5 else BLACK)
    for column, start in ((1, 1), (10, 5), (7, 7)):
        screen.put(column, min(start + frame * 2, ROWS - 1), "♦", PINK)
    return screen.bordered(*HEADROOM)
