"""The rooms behind whole pages of forms, which are dimmer and emptier than the games'."""

import random
import re

from art.parlour.paint import CREAM, WALNUT, Tones, solid
from art.parlour.rivals.badger import BADGER
from art.parlour.rivals.fox import FOX
from art.parlour.rivals.mouse import MOUSE
from art.parlour.rivals.owl import OWL
from art.parlour.rivals.puppet import figure
from art.parlour.rivals.rabbit import RABBIT
from art.parlour.rooms import fittings as fit
from art.parlour.rooms.fittings import BRASS, box
from art.parlour.rooms.lighting import Lamp, Room
from art.parlour.svg import disc, ellipse, line, oval, path, place, polar, polygon, rounded, xy

EXPOSURE = 0.7
SILVER = Tones("#e8ecf0", "#a8b4c0", "#687484", "#283038")


def gallery() -> Room:
    walls = fit.wallpaper("#34586c", "#396074") + fit.moulding(70, 14)
    walls += fit.wainscot(560, Tones("#547488", "#38566a", "#2c4658", "#182834"))
    walls += fit.floor("#584434", "#68503c") + fit.rug("#58303c", "#3c2430", "#7c6848")
    things = glow = ""
    lamps = [Lamp(800, 860, 520, 0.4)]
    for index, animal in enumerate((MOUSE, RABBIT, BADGER, FOX, OWL)):
        x = 160 + index * 320
        silhouette = re.sub(r"#[0-9a-f]{6}", "#34404c", figure(animal, animal.rest))
        things += line(f"M{x - 60} 190L{x} 82L{x + 60} 190", BRASS.shade, 3)
        things += fit.framed(x, 310, 180, 230, "#68706c", place(silhouette, 0, 115, scale=0.88))
        things += box(x - 30, 466, 60, 16, BRASS.shade, 3)
        things += path(f"M{x - 10} 0L{x + 10} 0L{x + 22} 36L{x - 22} 36Z", BRASS.shade)
        glow += ellipse(x, 37, 19, 5, "#a07838")
        walls += path(
            f"M{x - 20} 38L{x + 20} 38L{x + 160} 556L{x - 160} 556Z", "#ffe8c0", opacity=0.06
        )
        lamps.append(Lamp(x, 210, 190, 0.7))
    return Room(walls, things, glow, lamps, "#808c98", EXPOSURE)


def _note(kind: int) -> str:
    doodles = (
        "M-30 -10L30 -10M-30 10L30 10M-10 -30L-10 30M10 -30L10 30" + oval(0, 0, 5, 5),
        "".join(oval(x, y, 8, 8) for x in (-22, 0, 22) for y in (-11, 13)),
        rounded(-24, -22, 48, 48, 8) + "".join(oval(n, n + 2, 2, 2) for n in (-12, 0, 12)),
        "M-28 26L28 26L28 -22ZM18 26L18 16L28 16",
    )
    paper = box(-48, -54, 96, 108, ("#b0a484", "#98a898", "#b09868")[kind % 3])
    return paper + line(doodles[kind % 4], "#585450", 3)


def desk() -> Room:
    chance = random.Random(6)
    walls = fit.wallpaper("#385860", "#3d6068", 50) + fit.floor("#504030", "#5c4836")
    things = solid(rounded(330, 60, 940, 400, 6), WALNUT, 5) + box(350, 80, 900, 360, "#7c6444")
    pins = []
    for index in range(9):
        x, y = 440 + index * 90, 170 + index % 2 * 170 + chance.uniform(-16, 16)
        things += place(_note(index), x, y, chance.uniform(-8, 8))
        pins.append((x, y - 46))
    things += line("M" + "L".join(xy(pins[n]) for n in (0, 3, 4, 7, 8)), "#983c34", 3)
    things += "".join(disc(*pin, 6, "#b84438") for pin in pins)
    things += (
        fit.shelf(1340, 220, 280) + fit.books(1370, 220, 230, 2) + fit.landscape(150, 160, 130, 96)
    )
    things += box(60, 640, 1480, 70, WALNUT.shade)
    for x in (60, 1220):
        things += box(x, 640, 320, 230, WALNUT.shade)
        for y in (664, 764):
            things += solid(rounded(x + 18, y, 284, 84, 4), WALNUT, 4) + disc(
                x + 160, y + 42, 9, BRASS.base
            )
    things += path("M90 570L1510 570L1580 630L20 630Z", WALNUT.base) + box(
        20, 630, 1560, 16, WALNUT.light, 4
    )
    things += path("M660 580L800 586L940 580L970 618L800 624L630 618Z", "#a09478")
    things += line("M800 586L800 624", WALNUT.shade, 3) + fit.books(1310, 596, 130, 5)
    things += line("M1200 550L1188 496M1212 550L1216 490M1222 550L1238 502", BRASS.base, 6)
    things += solid(
        rounded(1186, 540, 50, 60, 6),
        CREAM._replace(base="#688890", light="#88a8b0", shade="#486068"),
        5,
        0,
    )
    things += line("M140 596L84 450L190 346", BRASS.base, 9) + ellipse(140, 598, 52, 11, BRASS.base)
    shade = path("M-58 34C-54 -40 54 -40 58 34Z", "#388060")
    things += place(shade, 212, 356, -28)
    glow = place(ellipse(0, 36, 54, 9, "#b08440"), 212, 356, -28)
    lamps = [Lamp(290, 500, 300, 1.3), Lamp(900, 300, 620, 0.3)]
    return Room(walls, things, glow, lamps, "#808890", EXPOSURE)


def _rosette(x: float, y: float, colour: str) -> str:
    frill = polygon(polar(28 - turn // 12 % 2 * 5, turn) for turn in range(0, 360, 12))
    tails = path("M-4 0L-24 56L-8 50L0 20L8 50L24 56L4 0Z", colour)
    return place(tails + path(frill, colour) + disc(0, 0, 14, BRASS.base), x, y)


def cabinet() -> Room:
    walls = fit.wallpaper("#443c60", "#4b4268") + fit.wainscot(520)
    walls += fit.floor("#544030", "#644c38") + fit.rug("#383860", "#2c2844", "#7c6848")
    things = solid(rounded(170, 60, 1260, 700, 4), WALNUT, 6) + solid(
        rounded(146, 40, 1308, 34, 6), WALNUT, 6
    )
    glow = ""
    lamps = [Lamp(800, 860, 520, 0.3)]
    for bay, x in enumerate((390, 800, 1210)):
        things += box(x - 190, 96, 380, 490, "#283448")
        for row, y in enumerate((250, 415, 580)):
            middle, side = (BRASS, SILVER) if (bay + row) % 2 else (SILVER, BRASS)
            things += box(x - 190, y, 380, 10, WALNUT.base) + fit.cup(
                x, y, 1.2 - row * 0.12, middle
            )
            for slot, across in enumerate((x - 122, x + 122)):
                match (bay + row * 2 + slot) % 3:
                    case 0:
                        things += fit.cup(across, y, 0.66, side)
                    case 1:
                        things += _rosette(across, y - 84, ("#984048", "#4868a0")[slot])
                    case _:
                        plate = line(oval(across, y - 40, 26, 26), side.shade, 3)
                        things += solid(oval(across, y - 40, 38, 38), side, 6, 0, plate)
        things += path(
            f"M{x - 40} 96L{x + 40} 96L{x - 190} 480L{x - 190} 350Z", "#c0d8ff", opacity=0.05
        )
        things += fit.panel(x - 190, 612, 184, 122, WALNUT) + fit.panel(
            x + 6, 612, 184, 122, WALNUT
        )
        glow += box(x - 60, 96, 120, 5, "#a07838", 2)
        lamps.append(Lamp(x, 130, 260, 0.6))
    things += fit.palm(60, 810, 1.1) + fit.palm(1540, 810, 1.1)
    return Room(walls, things, glow, lamps, "#808090", EXPOSURE)
