"""How each rival looks: a head without eyes or mouth, and the shoulders under it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..canvas import Mask, grown, polar, shifted
from . import features
from .lcd import Lcd

# An odd width gives each face a middle column.
WIDTH, HEIGHT = 47, 48
MIDDLE = 23


@dataclass(frozen=True)
class Animal:
    head: Callable[[Lcd, float], None]
    """Takes how far the ears droop, from 0 to 1."""
    shoulders: Callable[[Lcd], None]
    eyes: Mapping[str, str]
    eye_at: tuple[int, int]
    """The top left corner of the eye on the left."""
    mouths: Mapping[str, str]
    mouth_top: int
    paw: str
    raised_paw: str
    blink: int
    """Its own frame, so that neighbours do not blink in step."""
    dark_arms: bool = False
    unmirrored: tuple[str, ...] = ("up",)
    """The eyes that keep their direction on both sides of the face."""


def paired(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def mouse_head(lcd: Lcd, droop: float) -> None:
    x, y = 10, 12 + round(5 * droop)
    lcd.hollow(paired(lcd.disc((x, y), 7.5)))
    lcd.shade(paired(lcd.disc((x + 1, y + 1), 5.4)), 0.5)
    skull = lcd.ellipse((MIDDLE, 25), 11.5, 10.4) | lcd.ellipse((MIDDLE, 30), 12.4, 7.4)
    lcd.hollow(skull)
    lcd.stamp("...#..#.\n#..#.#..\n.#o#o#..\n..ooo...", 20, 11)
    lcd.ink(paired(lcd.line((13, 29), (5, 27 + 3 * droop)) | lcd.line((13, 32), (6, 33 + droop))))
    lcd.stamp("###\n###", 22, 28)


def mouse_shoulders(lcd: Lcd) -> None:
    lcd.ink(lcd.line((33, 46), (40, 45), (43, 42), (43, 39), (41, 37), (39, 38), (40, 40)))
    jersey = lcd.ellipse((MIDDLE, 48), 11.4, 13)
    lcd.hollow(jersey)
    lcd.ink(jersey & (lcd.y % 4 < 2))


def rabbit_head(lcd: Lcd, droop: float) -> None:
    for side, lean in ((-1, 0.02 + 0.17 * droop), (1, 0.045 + 0.17 * droop)):
        root = (MIDDLE + side * (4 + droop), 22)
        centre = polar(root, 9 - droop / 2, side * lean)
        lcd.hollow(lcd.ellipse(centre, 3.5, 9.6, side * lean))
        lcd.ink(lcd.ellipse(centre, 1.2, 6.5, side * lean))
    skull = lcd.ellipse((MIDDLE, 28), 10.5, 9.4) | lcd.ellipse((MIDDLE, 33), 13.4, 6.4)
    lcd.hollow(skull)
    lcd.stamp("###\n.#.", 22, 30)
    lcd.stamp("#.#\n.#.", 12, 32)
    lcd.stamp("#.#\n.#.", 32, 32)
    lcd.stamp(features.CLOVER, 29, 16)


def rabbit_shoulders(lcd: Lcd) -> None:
    lcd.hollow(lcd.ellipse((MIDDLE, 49), 11.4, 12), relief=2)
    lcd.stamp("##.....##\n####.####\n####o####\n####.####\n##.....##", 19, 42)


def badger_head(lcd: Lcd, droop: float) -> None:
    ear = (10 - round(droop), 12 + round(3 * droop))
    lcd.ink(paired(lcd.disc(ear, 4.9)))
    lcd.blank(paired(lcd.disc(ear, 3.7) & ~lcd.disc((ear[0] + 1, ear[1] + 1), 3.2)))
    skull = lcd.ellipse((MIDDLE, 22), 15.4, 12.4) | lcd.ellipse((MIDDLE, 31), 9.4, 7.4)
    skull |= paired(lcd.polygon((10, 18), (3, 26), (7, 27), (5, 31), (18, 36), (23, 25)))
    lcd.hollow(skull)
    stripe = lcd.polygon((11, 12), (17.5, 8), (19.5, 16), (21.5, 27), (18, 31), (12, 26), (9.5, 18))
    lcd.ink(paired(stripe) & skull)
    lcd.blank(lcd.ellipse((MIDDLE, 30), 6.4, 4.4))
    lcd.stamp(".#####.\n##oo###\n#######\n.#####.", 20, 27)


def badger_shoulders(lcd: Lcd) -> None:
    coat = lcd.ellipse((MIDDLE, 48), 20.4, 17)
    lcd.hollow(coat)
    lcd.shade(coat, 0.5)
    lcd.hollow(lcd.polygon((15, 36), (32, 36), (26, 48), (21, 48)))
    lcd.ink(lcd.box(23, 42, 23, 43) | lcd.box(23, 46, 23, 47))


def fox_head(lcd: Lcd, droop: float) -> None:
    x, y = 9 - 6 * droop, 3 + 5 * droop
    ear = paired(lcd.polygon((x, y), (21, 14), (10, 22), (x - 1, y + 5)))
    lcd.ink(grown(ear))
    lcd.blank(paired(lcd.polygon((x + 1.5, y + 4.5), (17, 15), (11, 19))))
    skull = lcd.ellipse((MIDDLE, 23), 13.4, 10.4)
    skull |= paired(lcd.polygon((11, 20), (3, 27), (8, 28), (6, 31), (14, 34), (20, 39), (24, 39)))
    skull |= lcd.ellipse((MIDDLE, 30), 10, 8.4)
    lcd.hollow(skull)
    cheeks = paired(lcd.ellipse((13, 28), 8.4, 9.4)) | (lcd.y > 29)
    lcd.shade(skull & ~cheeks, 0.5)
    lcd.stamp("#####\n#####\n.###.", 21, 29)


def fox_shoulders(lcd: Lcd) -> None:
    brush = lcd.ellipse((40, 42), 4.4, 9, 0.03)
    lcd.hollow(brush)
    lcd.shade(brush & (lcd.y > 38 + lcd.x % 2), 0.5)
    coat = lcd.ellipse((MIDDLE, 48), 13.4, 14)
    lcd.hollow(coat)
    lcd.ink(coat & lcd.polygon((9, 34), (38, 34), (34, 41), (23.5, 47.5), (13, 41)))
    lcd.blank(paired(lcd.box(17, 41, 17, 41)) | lcd.box(23, 44, 23, 44))


def owl_head(lcd: Lcd, droop: float) -> None:
    tuft = lcd.polygon((6 - 3 * droop, 4 + 12 * droop), (17, 11), (9, 20))
    lcd.ink(lcd.ellipse((MIDDLE, 22), 17.4, 13.4) | paired(grown(tuft)))
    lcd.blank(paired(lcd.disc((15, 22), 7.5)) | lcd.ellipse((MIDDLE, 28), 8, 5.4))
    lcd.ink(paired(lcd.disc((15, 22), 6.4) & ~lcd.disc((15, 22), 5.4)) | lcd.box(21, 21, 25, 21))
    lcd.blank(
        paired(
            lcd.line((9 - droop, 9 + 6 * droop), (13, 12), (18, 13 - droop), (21, 15 - 3 * droop))
        )
    )


def owl_shoulders(lcd: Lcd) -> None:
    lcd.ink(lcd.ellipse((MIDDLE, 46), 18.4, 16))
    breast = lcd.ellipse((MIDDLE, 46), 10.4, 12)
    lcd.blank(breast)
    across = abs((lcd.x - MIDDLE + 3 + lcd.y // 4 * 3) % 6 - 3)
    lcd.ink(breast & shifted(breast, 0, 1) & (across < 2) & (lcd.y % 4 == 3 - across))


ANIMALS = {
    "mouse": Animal(
        mouse_head,
        mouse_shoulders,
        features.BRIGHT_EYES,
        (14, 19),
        features.TOOTHY_MOUTHS,
        30,
        features.PAW,
        features.RAISED_PAW,
        blink=5,
        unmirrored=("up", "open", "down"),
    ),
    "rabbit": Animal(
        rabbit_head,
        rabbit_shoulders,
        features.TIMID_EYES,
        (14, 22),
        features.TOOTHY_MOUTHS,
        32,
        features.PAW,
        features.RAISED_PAW,
        blink=3,
    ),
    "badger": Animal(
        badger_head,
        badger_shoulders,
        features.GRUFF_EYES,
        (12, 17),
        features.GRUFF_MOUTHS,
        31,
        features.darkened(features.PAW),
        features.darkened(features.RAISED_PAW),
        blink=6,
        dark_arms=True,
    ),
    "fox": Animal(
        fox_head,
        fox_shoulders,
        features.SLY_EYES,
        (12, 20),
        features.SLY_MOUTHS,
        32,
        features.darkened(features.PAW),
        features.darkened(features.RAISED_PAW),
        blink=4,
        dark_arms=True,
    ),
    "owl": Animal(
        owl_head,
        owl_shoulders,
        features.SERENE_EYES,
        (12, 18),
        features.BEAKS,
        25,
        features.WING,
        features.RAISED_WING,
        blink=7,
        dark_arms=True,
    ),
}
