"""Party Skunk's players, tray and card."""

from .. import guests
from ..canvas import PIPS, shifted
from . import skunk
from .lcd import GROUND, Lcd

# How dark each animal's fur, trim and jumper are.
COATS = {
    "bear": (0.5, 0, 1),
    "bluebird": (1, 0, 0),
    "piglet": (0, 0, 1),
    "squirrel": (0.25, 0, 0),
    "duckling": (0, 0.5, 1),
    "hedgehog": (0, 1, 0.5),
    "mole": (0.25, 1, 0),
    "fawn": (0, 1, 1),
}

FACE = "#ooooooo# #o#ooo#o# #ooo#ooo# .#ooooo#. ..#####.."
STANDING = "#.#####.# ######### ..#ooo#.. ..#####.. ..#####.. ..##.##.. ..##.##.. .###.###."
SEATED = ".##ooo##. #oo###oo# #########"
ROUND_EARS = "###...### #o#####o# .#ooooo#."
ANTLERS = "#.#...#.# .##...##. ..#####.. .#ooooo#."


def guest(animal: str, pose: str) -> Lcd:
    materials = guests.figure(animal, pose, angular=False).pixels
    fur, trim, jumper = COATS[animal]
    tones = {guests.FUR: fur, guests.TRIM: trim, guests.JUMPER: jumper, guests.CUSHION: 0.5}
    tones |= {guests.LINE: 1, guests.FUME: 1, guests.HOOP: 0 if jumper else 1}
    lcd = Lcd(*guests.SIZE)
    lcd.blank(materials > 0)
    for material, darkness in tones.items():
        lcd.shade(materials == material, darkness)
    lcd.ink((materials == guests.DROP) & (lcd.y > 40))
    if pose == "sprayed":
        # With no green to turn, the guest stands in a cloud.
        cloud = lcd.disc((13, 17), 12) | lcd.disc((11, 40), 10) | lcd.disc((15, 50), 9)
        lcd.halo()
        cloud = guests.both(cloud) & ~lcd.drawn()
        lcd.blank(cloud)
        lcd.shade(cloud, 0.5)
    else:
        lcd.halo()
    return lcd


def tray() -> Lcd:
    lcd = Lcd(100, 50)
    lcd.ink(lcd.inset(1, 5))
    lcd.blank(lcd.inset(2, 4) & ((lcd.x + lcd.y) % 6 < 3))
    felt = lcd.inset(4, 2)
    lcd.hollow(felt)
    lcd.shade(felt & ~shifted(felt, 2, 2), 0.25)
    return lcd


def card() -> Lcd:
    lcd = Lcd(69, 60, GROUND)
    lcd.shade(lcd.y > 47, 0.5)
    lcd.ink((lcd.y == 47) | (abs((lcd.x + 2) % 8 - 4) < 4 - lcd.y))
    for left, ears, body in (
        (2, ROUND_EARS, STANDING),
        (58, ANTLERS, STANDING),
        (13, ANTLERS, SEATED),
        (47, ROUND_EARS, SEATED),
    ):
        rows = f"{ears} {FACE} {body}".split()
        lcd.stamp("\n".join(rows), left, 47 - len(rows))
    for left, ears in ((4, ANTLERS), (56, ROUND_EARS)):
        lcd.stamp("\n".join(f"{ears} {FACE} {SEATED}".split()), left, 15)
    lcd.paste(skunk.head("sly", "smile"), 16, 5)
    for x, face in ((28, 1), (40, 5)):
        lcd.hollow(lcd.box(x - 4, 37, x + 4, 45, 1))
        for across, down in PIPS[face]:
            lcd.ink(lcd.disc((x + across * 2, 41 + down * 2), face == 1))
    return lcd
