"""The launcher's cards, and the loops that play over its menus."""

import math

from . import skunk
from .dice import die, on_corner
from .screen import (
    BLACK,
    BLUE,
    BRIGHTS,
    BROWN,
    CORAL,
    CYAN,
    GREEN,
    GREY,
    LIME,
    PINK,
    PURPLE,
    RED,
    ROUNDED,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    Screen,
)

CARD = (23, 20)
MENU = (30, 10)
MENU_FRAMES = 12
BALL = "◜◝\n◟◞"


def card(wall: int, floor: int) -> Screen:
    screen = Screen(*CARD, wall)
    for row, shade in enumerate("░░▒▒", 16):
        screen.write(0, row, shade * CARD[0], floor)
    return screen


def skunk_card() -> Screen:
    screen = card(GREEN, LIME)
    screen.place(1, 0, skunk.skunk("drowsy", "smile", skunk.CURLED))
    screen.put(3, 2, "♪", YELLOW)
    return screen


def euclid_card() -> Screen:
    screen = card(BLUE, SKY)
    for left, rows, colours in ((1, 6, (WHITE, GREY, CYAN)), (14, 4, (YELLOW, CORAL, BROWN))):
        # In three colours, no ball touches another of its own.
        for row in range(rows):
            for place in range(rows - row):
                colour = colours[(place - row) % 3]
                screen.write(left + row + place * 2, 15 - row * 2, BALL, colour)
    screen.write(12, 2, BALL, WHITE)
    screen.write(8, 2, "..·\n·", CYAN)
    screen.write(15, 2, "·\n..·\n.\n...·\n.\n...▼", CYAN)
    return screen


def dicegame_card() -> Screen:
    screen = card(RED, BLACK)
    screen.place(11, 2, on_corner(5))
    screen.place(1, 7, die(6))
    screen.write(4, 3, "★...\n...+\n.·", YELLOW)
    screen.write(17, 13, "│.│\n.│", CORAL)
    return screen


def awarchi_card() -> Screen:
    screen = card(YELLOW, BROWN)
    screen.block(1, 3, (21, 15), BLACK, ROUNDED)
    screen.block(1, 2, (21, 15), BROWN, ROUNDED)
    screen.write(3, 9, "═" * 17, YELLOW)
    heaps = ((1, 3, 4), (4,), (1, 3, 5, 7, 8), (4, 5), (), (0, 2, 4, 7))
    for hole, heap in enumerate(heaps):
        left, top = 3 + hole % 3 * 6, 3 + hole // 3 * 8
        screen.block(left, top, (5, 5), BLACK, ROUNDED)
        for place in heap:
            screen.put(left + 1 + place % 3, top + 1 + place // 3, "●", BRIGHTS[(hole + place) % 6])
    return screen


def kalah_card() -> Screen:
    """The whole folding board, with a store at each end, under three glass gems."""
    screen = card(TEAL, CYAN)
    screen.block(0, 9, (23, 9), BLACK, ROUNDED)
    screen.block(0, 8, (23, 9), YELLOW, ROUNDED)
    screen.write(11, 8, "│\n│\n■\n│\n│\n│\n■\n│\n│", BROWN)
    gems = (CYAN, LIME, PINK, WHITE)
    for index, left in enumerate((1, 20)):
        screen.block(left, 9, (2, 7), BROWN, ROUNDED)
        for gem in range(3 + index):
            screen.put(left + gem % 2, 14 - gem, "●", gems[gem])
    for index, left in enumerate((4, 8, 12, 16)):
        for side, top in enumerate((9, 13)):
            screen.block(left, top, (3, 3), BROWN, ROUNDED)
            for across, down in ((1, 1), (1, 0), (2, 1), (0, 1))[: (index * 3 + side * 2 + 2) % 5]:
                screen.put(left + across, top + down, "●", gems[(index + across + down) % 4])
    for left, top, colour in ((3, 4, CYAN), (9, 2, LIME), (16, 4, PINK)):
        screen.write(left, top, "◢██◣\n◥██◤\n.◥◤", colour)
        screen.put(left + 1, top, "◤", WHITE)
    screen.write(14, 1, "+.....★", WHITE)
    return screen


def oware_card() -> Screen:
    """The board seen from its side, on a foot and a strip of cloth, with seeds in the air."""
    screen = Screen(*CARD, PURPLE)
    for column in range(CARD[0]):
        for row in range(16, CARD[1]):
            figured = (column // 2 + row // 2) % 2 == 0
            screen.put(column, row, "█", YELLOW if figured else GREEN)
            wedge = "◢◣◥◤"[column % 2 + row % 2 * 2]
            screen.put(column, row, wedge if figured else "─", RED if figured else BLACK)
    screen.write(8, 15, "◢█████◣", BLACK)
    screen.block(2, 8, (19, 7), BLACK, ROUNDED)
    screen.block(3, 9, (17, 5), RED)
    screen.write(3, 13, "▲" * 17, YELLOW)
    for left in (3, 9, 15):
        screen.write(left, 9, "█████\n█████\n◥███◤", BLACK)
    for seed, place in enumerate(((4, 9), (10, 9), (12, 9), (17, 9), (6, 5), (10, 3), (15, 4))):
        screen.write(*place, BALL, BRIGHTS[(seed + 1) % 4])
    screen.write(5, 6, ".\n·", WHITE)
    screen.write(8, 3, "·....·", WHITE)
    screen.write(17, 6, "·\n▼", WHITE)
    return screen


def wave(frame: int) -> Screen:
    screen = Screen(*MENU)
    for column in range(MENU[0]):
        height = round(9 + 6 * math.sin((column / 15 - frame / MENU_FRAMES) * math.tau))
        crest = 9 - height // 2
        screen.put(column, crest, "▄" if height % 2 else " ", WHITE)
        for depth, row in enumerate(range(crest + 1, 10)):
            screen.put(column, row, "█", (CYAN, TEAL, SKY, BLUE)[min(depth, 3)])
            if depth > 3:
                screen.put(column, row, "░▒▓▓"[depth - 4], BLACK)
    return screen


def dots(frame: int) -> Screen:
    """Marquee lights: each row chases the other way."""
    screen = Screen(*MENU)
    for lane, colour in enumerate(BRIGHTS[:5]):
        for column in range(MENU[0]):
            behind = (frame - (column if lane % 2 else -column) + lane * 2) % MENU_FRAMES
            if behind < 6:
                screen.put(column, lane * 2, "●●••··"[behind], colour if behind else WHITE)
            else:
                screen.put(column, lane * 2, "·", SLATE)
    return screen


def balls(frame: int) -> Screen:
    screen = Screen(*MENU)
    screen.write(0, 9, "▀" * MENU[0], GREY)
    heights = (0, 2, 4, 5, 6, 7, 7, 7, 6, 5, 4, 2)
    for index, colour in enumerate(BRIGHTS):
        column, height = 2 + index * 5 - (index > 2), heights[(frame + index * 2) % MENU_FRAMES]
        if height:
            screen.write(column, 7 - height, BALL, colour)
        else:
            screen.write(column - 1, 8, "◖██◗", colour)
    return screen
