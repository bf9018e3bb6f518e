"""The rooms where the games are played. A table hides the middle, and a rival the top centre."""

import random

from art.parlour.paint import CREAM, WALNUT, Tones, mix, solid
from art.parlour.rooms import fittings as fit
from art.parlour.rooms.fittings import BRASS, FLOOR, box
from art.parlour.rooms.lighting import Lamp, Room
from art.parlour.svg import (
    both_sides,
    clipped,
    disc,
    ellipse,
    faded,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
    xy,
)

UNDER_TABLE = Lamp(800, 860, 520, 0.5)


def _sky(horizon: float, *colours: str) -> str:
    return lit(rounded(0, 0, 1600, horizon, 0), *colours, centre=(0.5, 1), reach=1.1)


def garden_room() -> Room:
    chance = random.Random(4)
    paint = Tones("#5c9c78", "#3c7458", "#1c4234", "#0e281f")
    view = _sky(560, "#e8d49a", "#a5c8a0", "#5aa898", "#2c6c78")
    for top, colour in ((300, "#3d7c68"), (390, "#225444")):
        for x in range(280, 1400, 55):
            view += disc(x, top + chance.uniform(0, 70), chance.uniform(50, 78), colour)
    view += box(0, 440, 1600, 140, "#225444") + fit.moon(1140, 140, 0.8)
    lattice = "".join(f"M{x} 0L{x + 700} 700M{x + 700} 0L{x} 700" for x in range(-700, 1600, 64))
    sides = rounded(0, 0, 290, 600, 0) + rounded(1310, 0, 290, 600, 0)
    walls = box(0, 0, 1600, 900, "#27523f") + clipped(sides, line(lattice, "#58946a", 7))
    walls += line(sides, "#58946a", 12) + fit.wainscot(580, paint)
    walls += "".join(fit.window(x, 50, 134, 540, view, paint) for x in (470, 800, 1130))
    walls += fit.floor("#35604c", "#587a5c", tiled=True)

    things = "".join(fit.vine(x, -10, chance.randint(40, 100), x) for x in range(0, 1620, 34))
    things += "".join(fit.vine(x, 0, chance.randint(380, 560), x) for x in (16, 62, 1540, 1586))
    for x, y in ((200, 210), (1400, 190)):
        things += line(f"M{x - 46} {y - 30}L{x} 20L{x + 46} {y - 30}", "#b8a070", 3)
        things += solid(
            f"M{x - 54} {y - 30}L{x + 54} {y - 30}"
            f"C{x + 50} {y + 40} {x - 50} {y + 40} {x - 54} {y - 30}Z",
            fit.TERRACOTTA,
            8,
            0,
        )
        for step in range(-4, 5):
            things += fit.leaf(x + step * 10, y - 26, step * 17, 1.3, fit.LEAVES[step % 4])
            things += disc(x + step * 13, y - 56 + step % 3 * 9, 5, "#f0a0a0")
        things += fit.vine(x - 52, y - 30, 150, x) + fit.vine(x + 50, y - 30, 110, y)
    things += fit.palm(46, 830, 1.4) + fit.palm(1556, 836, 1.5)
    things += fit.palm(170, 862, 0.5) + fit.pot(1440, 866, 0.7)
    (left, left_glow), (right, right_glow) = fit.lantern(635, 150), fit.lantern(965, 150)
    fireflies = "".join(
        disc(chance.uniform(30, 1570), chance.uniform(90, 420), chance.uniform(2, 4), "#d8f060")
        for _ in range(34)
    )
    lamps = [Lamp(635, 150, 230, 0.7), Lamp(965, 150, 230, 0.7), UNDER_TABLE]
    lamps += [Lamp(x, 220, 300, 0.45) for x in (200, 1400)]
    return Room(walls, things + left + right, fireflies + left_glow + right_glow, lamps, "#709890")


def _chalk() -> str:
    figures = oval(-110, 0, 56, 56) + oval(-54, 0, 56, 56) + "M-110 0L-54 0L-82 -48Z"
    figures += "M30 -54L176 -54L176 36L30 36ZM120 -54L120 36M120 2L176 2M142 2L142 36"
    figures += "M30 36Q30 -54 120 -54Q176 -54 176 2Q176 36 142 36"
    return line(figures, "#d8dcf0", 3) + line(
        "M-150 74L-20 74M40 62L166 62", "#8890b8", 2.5, stroke_dasharray="10 9"
    )


def observatory() -> Room:
    stone = Tones("#8c90cc", "#6468a8", "#34386c", "#181a3c")
    walls = box(0, 0, 1600, 900, "#30346c")
    chance = random.Random(7)
    for row, y in enumerate(range(0, 600, 60)):
        for x in range(-60 * (row % 2), 1600, 120):
            walls += box(x + 2, y + 2, 116, 56, mix("#3c4184", "#474c94", chance.random()), 4)
    view = _sky(580, "#6c78d8", "#3844a8", "#1c2268") + fit.stars(570, 30, 460, 460, 70)
    plough = ((610, 250), (646, 190), (690, 160), (734, 130), (748, 84), (812, 70), (816, 122))
    view += line("M" + "L".join(xy(star) for star in plough), "#8890e0", 2) + fit.moon(940, 160)
    view += path("M560 520Q680 440 800 500Q920 450 1040 510L1040 600L560 600Z", "#1c2050")
    opening = fit.arch(800, 36, 230, 560)
    walls += line(opening, stone.edge, 62) + line(opening, stone.base, 52)
    joints = "".join(
        f"M800 266L{xy(polar(258, angle, (800, 266)))}" for angle in range(-90, 91, 12)
    )
    walls += line(joints, stone.edge, 3) + clipped(opening, view)
    walls += fit.wainscot(570, Tones("#6a6098", "#48406f", "#322c54", "#181430"))
    walls += fit.floor("#4a4068", "#5c4c70") + fit.rug("#2c3488", "#4c58b0", "#b09c70")

    things = fit.framed(280, 190, 400, 190, "#1c2444", _chalk())
    things += fit.shelf(1100, 270, 500) + fit.books(1440, 270, 160, 3) + fit.globe(1370, 270, 1.1)
    rings = line(oval(0, 0, 54, 54), BRASS.base, 6) + disc(0, 0, 11, BRASS.light)
    rings += "".join(place(line(oval(0, 0, 54, 18), BRASS.base, 4), turn=t) for t in (-25, 30, 92))
    things += place(rings + line("M0 54L0 88M-24 90L24 90", BRASS.base, 8), 1170, 176)
    things += box(1262, 216, 16, 50, CREAM.base) + ellipse(1270, 266, 22, 5, BRASS.base)
    things += fit.shelf(1300, 108, 300) + fit.books(1330, 108, 270, 9)
    for y in (430, 560):
        things += fit.shelf(-60, y, 190) + fit.books(0, y, 120, y)
    tube = "".join(
        solid(rounded(x, -half, length, 2 * half, 3), BRASS, 6, 1)
        for x, length, half in ((80, 50, 9), (10, 80, 16), (-120, 140, 23), (-134, 22, 28))
    )
    tripod = line("M0 0L-64 390M0 0L64 390M0 0L6 360", WALNUT.light, 10)
    things += place(tripod + place(tube, turn=48) + disc(0, 0, 12, BRASS.shade), 1520, 450)
    things += fit.globe(70, 850, 1.6)
    glow = ellipse(1270, 200, 7, 15, fit.FLAME) + "".join(
        disc(*star, 3.6, "#a8b0ff") for star in plough
    )
    lamps = [Lamp(1270, 200, 250, 1.1), Lamp(260, 120, 330, 0.8), UNDER_TABLE]
    return Room(walls, things, glow, [*lamps, Lamp(800, 240, 380, 0.7, "#b0b8ff")], "#8088b8")


def _curtain() -> str:
    """The one on the right of the picture, about the room's middle."""
    outline = "M590 0C600 200 670 380 752 450C716 540 700 680 704 790L810 790L810 0Z"
    folds = ""
    for index in range(6):
        top, waist, hem = 606 + index * 36, 756 + index * 9, 714 + index * 18
        fold = f"M{top} 0C{top + 4} 200 {waist - 40} 380 {waist} 450Q{hem} 600 {hem} 790"
        folds += line(fold, "#601420", 15) + place(line(fold, "#d04848", 6), -12)
    cord = line("M748 446Q780 466 806 450M752 450L748 510", BRASS.base, 9)
    tassel = path("M748 500L760 546L736 546Z", BRASS.base)
    return clipped(outline, path(outline, "#a02832") + folds) + cord + tassel


def club_room() -> Room:
    mahogany = Tones("#a85440", "#74302a", "#521e1e", "#280c0e")
    walls = box(0, 0, 1600, 900, "#80222c")
    sprig = path("M0 -20Q4 -6 13 0Q4 6 0 20Q-4 6 -13 0Q-4 -6 0 -20Z", "#983438")
    for row, y in enumerate(range(40, 340, 40)):
        walls += "".join(place(sprig, x, y) for x in range(32 * (row % 2), 1630, 64))
    walls += fit.wainscot(330, mahogany) + fit.moulding(0, 34, mahogany)
    for x in (560, 1040):
        flutes = line(f"M{x - 10} 70L{x - 10} 690M{x + 10} 70L{x + 10} 690", mahogany.edge, 4)
        walls += solid(rounded(x - 26, 30, 52, 690, 0), mahogany, 6, 1, flutes)
    walls += fit.floor("#582c24", "#6c382a") + fit.rug("#781c28", "#48141c", "#b8803c", 560)

    rays = "".join(f"M0 0L{xy(polar(150, angle))}" for angle in range(0, 360, 15))
    fanlight = fit.arch(800, 84, 150, 312)
    walls += line(fanlight, BRASS.shade, 16)
    walls += clipped(
        fanlight, path(fanlight, "#54202c") + place(line(rays, "#7c4034", 4), 800, 234)
    )
    things = fit.landscape(360, 190, 150, 116)
    hours = "".join(disc(*polar(42, angle), 3, WALNUT.edge) for angle in range(0, 360, 30))
    dial = solid(oval(0, 0, 68, 68), BRASS, 6) + disc(0, 0, 54, "#b8a078") + hours
    things += place(dial + line("M-20 -16L0 0L24 -30", WALNUT.edge, 5), 1230, 190)
    swag = path("M-100 0L100 0L100 20Q0 84 -100 20Z", "#a02832")
    swag += line("M-100 20Q0 84 100 20", BRASS.shade, 5) + line("M-80 4Q0 52 80 4", "#601420", 7)
    things += place(both_sides(_curtain()), 800) + "".join(
        place(swag, x) for x in range(100, 1600, 200)
    )
    sconces = [fit.sconce(x, 160) for x in (560, 1040)]
    things += "".join(brass for brass, _ in sconces)
    lamps = [Lamp(x, 170, 270, 1.1) for x in (560, 1040)] + [
        Lamp(x, 320, 300, 0.5) for x in (130, 1470)
    ]
    return Room(
        walls, things, "".join(glow for _, glow in sconces), [*lamps, UNDER_TABLE], "#988080"
    )


def den() -> Room:
    walls = fit.wallpaper("#84542a", "#905e2e", 64) + fit.wainscot(520) + fit.moulding(0, 26)
    walls += fit.floor("#6c4626", "#84582e") + fit.rug("#8c4424", "#b08034", "#35605c", 540)
    slats = "".join(box(660, y, 280, 15, "#b88c4c", 3) for y in range(64, 400, 22))
    things = solid(rounded(640, 46, 320, 372, 4), WALNUT, 5) + box(658, 62, 284, 340, "#2c3040")
    things += faded(slats, 0.75) + line("M710 62L710 400M890 62L890 400", WALNUT.base, 4)

    things += fit.shelf(-20, 140, 480) + fit.books(10, 140, 210, 1) + fit.jar(290, 140, 0.7)
    things += fit.pot(400, 140, 0.6) + fit.vine(426, 96, 120, 2) + fit.vine(378, 96, 60, 5)
    things += "".join(fit.leaf(400, 102, turn, 1.1, fit.LEAVES[1]) for turn in (-50, -15, 20, 55))
    things += fit.shelf(-20, 286, 600) + fit.books(0, 286, 130, 6) + fit.books(330, 286, 110, 8)
    radio = solid(fit.arch(230, 186, 58, 286), WALNUT, 6) + path(
        fit.arch(230, 202, 38, 256), "#d0ac6c"
    )
    things += radio + line("M214 208L214 254M230 202L230 254M246 208L246 254", WALNUT.shade, 5)
    things += disc(206, 271, 6, BRASS.light) + disc(254, 271, 6, BRASS.light)
    things += line("M510 200L510 240", BRASS.base, 6) + fit.jar(510, 286, 0.6, BRASS)

    case = Tones("#d8c8a0", "#a89870", "#70644a", "#302818")
    things += fit.shelf(1020, 286, 600) + fit.books(1440, 286, 160, 4)
    things += solid(rounded(1110, 104, 200, 152, 20), case, 8) + box(
        1126, 118, 168, 120, "#102018", 18
    )
    things += solid("M1112 258L1308 258L1326 286L1094 286Z", case, 4)
    things += line("M1124 267L1298 267M1118 277L1304 277", case.edge, 5, stroke_dasharray="5 10")
    things += fit.jar(1380, 286, 0.55) + fit.landscape(1470, 104, 130, 76)
    for y in (420, 560):
        things += fit.shelf(-60, y, 170) + fit.books(0, y, 100, y)
        things += fit.shelf(1490, y, 170) + fit.books(1500, y, 100, y + 1)
    things += fit.palm(1560, 850, 0.9) + fit.jar(56, 846, 1.4)
    pits = "".join(oval(1160 + 20 * n, y, 6, 6) for n in range(6) for y in (160, 184))
    glow = box(1130, 122, 160, 112, "#14502c", 16) + line(pits, "#40e880", 2.5)
    glow += box(1152, 206, 12, 14, "#40e880") + fit.lampshade(510, 176, 1.2)
    lamps = [Lamp(510, 190, 300, 0.7), Lamp(1210, 190, 220, 0.6, "#70f0a8"), UNDER_TABLE]
    return Room(walls, things, glow, [*lamps, Lamp(1480, 300, 300, 0.3)], "#908478", 0.9)


def _relief() -> str:
    """Chevrons, lozenges and spirals, raised from the earth of the wall."""
    data = ""
    for y in (206, 330, 344, 640, 656):
        data += f"M0 {y}" + "".join(f"L{x} {y + x // 25 % 2 * 18}" for x in range(25, 1626, 25))
    for index, x in enumerate(range(0, 1601, 100)):
        if index % 2:
            coil = (polar(3 + turn / 27, turn, (x, 276)) for turn in range(0, 900, 20))
            data += "M" + "L".join(xy(point) for point in coil)
        else:
            for size in (40, 18):
                data += polygon(polar(size, turn, (x, 276)) for turn in (0, 90, 180, 270))
    return place(line(data, "#582c1c", 7), 3, 4) + line(data, "#c4804c", 6)


def _woven(columns: int, rows: int) -> str:
    body = ""
    for column in range(columns):
        for row in range(rows):
            x, y = column * 34, row * 44
            if (column + row) % 2:
                body += box(x, y, 34, 44, "#d09c30")
                body += path(
                    polygon(polar(14, turn, (x + 17, y + 22)) for turn in (0, 90, 180, 270)),
                    "#982c28",
                )
            else:
                body += box(x, y, 34, 44, "#286844")
                body += box(x, y + 9, 34, 8, "#181c20") + box(x, y + 27, 34, 8, "#982c28")
    fringe = "".join(f"M{x} {rows * 44}L{x} {rows * 44 + 14}" for x in range(3, columns * 34, 8))
    return body + line(fringe, "#d09c30", 3)


def courtyard() -> Room:
    chance = random.Random(11)
    walls = _sky(420, "#8868b0", "#50489c", "#282868") + fit.stars(0, 0, 1600, 180, 90)
    walls += fit.moon(1060, 76)
    parapet = "M0 184"
    for at in range(0, 1601, 200):
        parapet += f"L{at - 34} 184Q{at - 16} 176 {at - 10} 140"
        parapet += f"Q{at} 120 {at + 10} 140Q{at + 16} 176 {at + 34} 184"
    walls += path(parapet + "L1600 900L0 900Z", "#985834") + _relief()
    walls += box(0, 690, 1600, 44, "#5c3020") + box(0, FLOOR, 1600, 170, "#7c5438")
    door = fit.arch(800, 400, 90, FLOOR)
    walls += line(door, "#c4804c", 24) + path(door, "#301c20") + box(0, FLOOR, 1600, 16, "#583826")
    for ring in range(9):
        colour = ("#a88448", "#6c3428", "#94703c", "#385040")[ring % 4]
        walls += ellipse(800, 866, 640 - ring * 62, 100 - ring * 10, colour)

    things = place(_woven(5, 8), 1370, 176) + line("M1352 176L1558 176", WALNUT.shade, 12)
    trunk = "M-10 800Q36 700 28 420Q22 280 -10 170L20 150Q56 220 70 270Q110 170 210 100L226 116"
    trunk += "Q130 210 106 340Q92 620 140 800Z"
    things += solid(trunk, Tones("#84644c", "#584030", "#382820", "#181008"), 10, 0)
    things += line("M150 176Q300 120 480 104", "#584030", 13)
    for index in range(230):
        x = chance.uniform(-20, 540)
        y = chance.uniform(-10, 170 - x * 0.17)
        things += fit.leaf(x, y, chance.uniform(90, 270), 1.3, fit.LEAVES[2 if index < 150 else 0])
    things += fit.jar(1530, 840, 1.6) + fit.jar(1430, 862, 0.9) + fit.jar(150, 856, 1)
    (left, left_glow), (right, right_glow) = fit.lantern(430, 196), fit.lantern(1200, 246)
    post = line("M1200 190L1200 166", "#201812", 6)
    right = clipped(rounded(1100, 170, 200, 200, 0), right) + post
    lamps = [Lamp(430, 210, 260, 1), Lamp(1200, 250, 280, 1), UNDER_TABLE]
    lamps.append(Lamp(1060, 50, 380, 0.4, "#b0b8ff"))
    return Room(walls, things + left + right, left_glow + right_glow, lamps, "#807ca0")


def _bunting(left: float, width: float, top: float, sag: float) -> str:
    colours = ("#ff6f5e", "#ffbe4d", "#6fdcb0", "#7b9fe8", "#f070c0")
    cord = f"M{xy((left, top))}Q{xy((left + width / 2, top + 2 * sag), (left + width, top))}"
    flags = line(cord, CREAM.shade, 3)
    for index in range(8):
        along = (index + 0.5) / 8
        flag = path("M-21 0L21 0L0 50Z", colours[(index + round(left / width) * 8) % 5])
        y = top + 4 * sag * along * (1 - along)
        flags += place(flag, left + width * along, y, (0.5 - along) * 50)
    return flags


def schoolroom() -> Room:
    """Forty players and their names stand over it, so the lamps light only the top."""
    paint = Tones("#6c6080", "#544a68", "#483e5c", "#342c48")
    walls = fit.wallpaper("#7a5c6c", "#806272") + fit.wainscot(470, paint)
    night = _sky(420, "#4858a8", "#303c84", "#20285c") + fit.stars(80, 90, 1440, 130, 60)
    walls += "".join(fit.window(x, 90, 110, 400, night, WALNUT) for x in (210, 1390))
    walls += fit.floor("#64483c", "#705040")

    doodles = oval(-210, -84, 20, 20) + rounded(-30, -108, 50, 50, 9) + "M170 -60L202 -112L234 -60Z"
    doodles += "".join(
        f"M{xy(polar(29, angle, (-210, -84)))}L{xy(polar(39, angle, (-210, -84)))}"
        for angle in range(0, 360, 45)
    )
    pips = "".join(disc(-5 + 13 * n, -83 + 13 * n, 4, "#b8d0c0") for n in (-1, 0, 1))
    things = fit.framed(800, 270, 640, 280, "#28503f", line(doodles, "#b8d0c0", 4) + pips)
    things += fit.shelf(340, 222, 110) + fit.books(348, 222, 96, 4)
    things += fit.shelf(1150, 222, 110) + fit.globe(1205, 222, 0.8)
    things += "".join(_bunting(left, 400, 12, 44) for left in range(0, 1600, 400))
    bulbs = "".join(disc(x, 14, 9, fit.FLAME) for x in range(0, 1601, 400))
    lamps = [Lamp(x, 40, 190, 0.9) for x in range(200, 1600, 400)]
    return Room(walls, things, bulbs, [*lamps, Lamp(800, 860, 520, 0.1)], "#787080")
