"""What each rival looks like, short of an expression. Art is the left half, unless lopsided."""

from collections.abc import Callable
from dataclasses import dataclass

from ..canvas import shifted
from .screen import (
    BLACK,
    BROWN,
    CORAL,
    CYAN,
    GREEN,
    GREY,
    LIME,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from .sprite import Sprite, both, rounded

SHOULDERS = "..◢███\n.◢████\n◢█████\n██████\n██████"


@dataclass(frozen=True)
class Animal:
    head: Callable[[Sprite, float], None]
    """Draws it with the ears lowered, from 0 to 1."""
    dress: Callable[[Sprite], None]
    paw: int
    sleeve: int
    lid: int
    iris: int = WHITE
    lash: int = BLACK
    lidded: int = 0
    """How many pixels of the eye the lid hides at rest."""
    slant: float = 0
    """Of the lid, down towards the nose."""
    mouth: str = "smile"
    teeth: bool = False
    bird: bool = False


MOUSE_EAR = ".◢██◣.\n◢████◣\n██████\n██████\n◥████◤\n.◥██◤."
MOUSE = """
    ..◢██
    .◢███
    ◢████
    █████
    █████
    █████
    ◥████
    .◥███
    ..◥██
"""


def mouse_head(s: Sprite, droop: float) -> None:
    s.pair(0.5, 1.25 + droop * 3, MOUSE_EAR, GREY)
    s.pair(1.5, 2.25 + droop * 3, rounded(4, 4), PINK)
    s.solid(both(s.shape(3, 4.5, MOUSE)) | s.shape(7, 3.5, "◣◢◤"), GREY)
    s.pair(5, 9.5, ".◢█\n◜██\n◥██\n.◥█", WHITE)
    s.pair(1, 9.75, "──\n╭─", WHITE)
    s.pair(3, 9.75, "─\n─", SLATE)
    s.solid(s.shape(7.5, 9.5, "●"), PINK)


def mouse_dress(s: Sprite) -> None:
    s.pair(3, 12.5, "..◢██\n.◢███\n◢████\n█████", RED)
    s.fill(s.drawn() & (s.y % 8 < 3), WHITE)


RABBIT = """
    ..◢███
    .◢████
    .█████
    .█████
    ◢█████
    ██████
    ◥█████
    .◥████
"""


def rabbit_head(s: Sprite, droop: float) -> None:
    if droop <= 0.5:
        s.stamp(4, 0.5 + droop, "◜█◝\n███\n███\n███\n◥██\n.██", WHITE)
        s.stamp(5, 1.25 + droop, "▲\n█\n█\n◥", PINK)
        s.stamp(9, 1.25, "◜██◣\n███\n███\n██◤\n██", WHITE)
        s.stamp(10, 2.5, "▲\n█\n◤", PINK)
        s.solid(s.shape(11, 1.25 + droop * 2, "██◣\n◥██◣\n.◥█◞"), WHITE, GREY)
    s.solid(both(s.shape(2, 5.5, RABBIT)), WHITE, SLATE)
    s.pair(3, 10, "◖◗", PINK)
    if droop > 0.5:
        s.solid(both(s.shape(0.5, 5, "..◢██◤\n.◢██◤\n◢██◤\n███\n███\n███\n███\n◟█◞")), WHITE)
        s.pair(1.5, 7.5, "◢\n█\n█\n◤", PINK)
    s.solid(s.shape(7.5, 9.5, "♥"), PINK, PURPLE)
    s.solid(s.shape(2.25, 5, "●●") | s.shape(2.75, 4.125, "●"), LIME, GREEN)


def rabbit_dress(s: Sprite) -> None:
    s.pair(3, 12.5, "..◢██\n.◢███\n◢████\n█████", SKY)
    s.solid(both(s.shape(6.25, 13.5, "█◣\n█◤")), LIME, GREEN)
    s.solid(s.shape(7.5, 14, "●"), LIME, GREEN)


BADGER = """
    ...◢███
    ..◢████
    .◢█████
    ◢██████
    ███████
    ◢██████
    ◥██████
    .◥█████
    ...◥███
"""
STRIPE = "███◣\n████\n████\n████\n████\n◥███\n.██\n.◥█"


def badger_head(s: Sprite, droop: float) -> None:
    s.pair(1, 3.75 + droop * 1.5, rounded(3, 3), WHITE)
    s.pair(1.5, 4.25 + droop * 1.5, rounded(2, 2), SLATE)
    head = both(s.shape(1, 4.5, BADGER))
    s.solid(head, GREY)
    s.fill(head & s.disc((63.5, 66), 45), WHITE)
    s.fill(head & both(s.shape(3.125, 4.5, STRIPE)), BLACK)
    s.solid(s.shape(5.5, 9.5, rounded(5, 4)) & head, WHITE, GREY)
    s.pair(7, 10, "◟", BLACK)
    s.pair(7, 9.25, "▁", BLACK)
    s.stamp(7.125, 9.75, "·", GREY)
    s.solid(both(s.shape(3, 2, "..◢██\n◢████\n█████")), GREEN)
    s.fill((s.pixels == GREEN) & s.tiled("┼") & s.tiled("▒"), LIME)
    s.solid(both(s.shape(3, 4.5, "◖████")), GREEN)
    s.solid(s.shape(7.5, 1.375, "•"), LIME)


def badger_dress(s: Sprite) -> None:
    s.pair(0.5, 11.5, "..◢█████\n.◢██████\n◢███████\n████████\n████████", BROWN)
    s.solid(both(s.shape(5, 12.5, "███\n◥██\n.██\n.██")), YELLOW)
    s.stamp(7.5, 13.75, "•\n•", BROWN)


FOX = """
    ...◢███
    ..◢████
    ..█████
    .◢█████
    ◢██████
    ◥██████
    ◥██████
    ..◥████
    ....◥██
"""
FOX_CHEEK = "◢██◣...\n◥█████◣\n◥██████\n..◥████\n....◥██"


def fox_head(s: Sprite, droop: float) -> None:
    if droop > 0.5:
        s.pair(0.5, 4, "◥████◣\n.◥████\n..◥███\n...◥██", CORAL)
        s.pair(2.25, 4.75, "◥██\n.◥█", WHITE)
        s.pair(0.5, 4, "◥◤", BROWN)
    else:
        s.pair(2.5, 0.75 + droop, "◣\n█◣\n██◣\n███◣\n████◣\n█████\n◥███", CORAL)
        s.pair(2.5, 0.75 + droop, "◣\n█◣", BROWN)
        s.pair(3.25, 3 + droop, "◣\n█◣\n██◣", WHITE)
    s.solid(both(s.shape(1, 4.5, FOX)), CORAL)
    s.pair(1, 8.5, FOX_CHEEK, WHITE)
    s.stamp(7, 4.5, "◥◤", RED)
    s.pair(7, 9.75, "◟", BLACK)
    s.stamp(7.125, 9.5, "·", WHITE)


def fox_dress(s: Sprite) -> None:
    s.pair(2, 12, SHOULDERS, PURPLE)
    s.solid(both(s.shape(5, 12.75, "███\n◥██\n.◥█")), YELLOW)
    s.stamp(7.5, 14, "♦", RED)


OWL = """
    .◢████
    ◢█████
    ██████
    ██████
    ██████
    ██████
    ██████
    ◥█████
    .◥████
"""


def owl_head(s: Sprite, droop: float) -> None:
    tufts = s.shape(0.5, 4, "◢███\n◤◥██") if droop > 0.5 else s.shape(1.5, 1.5 + droop, OWL_TUFT)
    s.solid(both(s.shape(2, 3.5, OWL) | tufts), BROWN)
    s.pair(2.75, 5.25, ".◜██◣\n◜████▌\n█████▌\n█████▌\n◟████▌\n.◟███▌", WHITE)
    s.pair(6.5, 5.25, "◥█\n.◥", BROWN)
    s.stamp(6.5, 3.875, "u.u\n.u", YELLOW)
    lenses = both(s.disc((45.5, 63.5), 17.2))
    s.fill(lenses & ~both(s.disc((45.5, 63.5), 14.4)), TEAL)


OWL_TUFT = "◣\n██◣\n◥███◣\n.███"


def owl_dress(s: Sprite) -> None:
    s.pair(1, 11, "..◢████\n.◢█████\n◢██████\n███████\n███████", PURPLE)
    breast = s.shape(5, 12, rounded(6, 6))
    s.solid(breast, YELLOW)
    feathers = s.shape(5.5, 12.75, "u.u.u\n.u.u\nu.u.u")
    s.fill(breast & shifted(feathers, 0, 1), BROWN)


ANIMALS = {
    "mouse": Animal(mouse_head, mouse_dress, PINK, RED, GREY, teeth=True),
    "rabbit": Animal(
        rabbit_head, rabbit_dress, WHITE, SKY, WHITE, CYAN, lidded=2, slant=-0.25, teeth=True
    ),
    "badger": Animal(
        badger_head,
        badger_dress,
        GREY,
        BROWN,
        BLACK,
        lash=WHITE,
        lidded=7,
        slant=0.15,
        mouth="flat",
    ),
    "fox": Animal(
        fox_head, fox_dress, BROWN, PURPLE, CORAL, LIME, lidded=7, slant=0.35, mouth="smirk"
    ),
    "owl": Animal(owl_head, owl_dress, BROWN, BROWN, GREY, YELLOW, lidded=7, bird=True),
}
