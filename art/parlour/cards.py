"""The launcher's cards, the icon and the medal."""

import random
from collections.abc import Callable

from art.parlour import guests, hinged_board, pieces, skunk, tables
from art.parlour.dice import die
from art.parlour.effects import sparkle, star, star_outline
from art.parlour.paint import (
    CORAL,
    GOLD,
    GREEN_FELT,
    INDIGO_FELT,
    OCHRE_FELT,
    PLUM_FELT,
    RED_FELT,
    WHITE,
    Tones,
    ground_shadow,
    mix,
    solid,
)
from art.parlour.svg import (
    both_sides,
    drawn,
    ellipse,
    embedded,
    line,
    lit,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
)
from art.sheets import Sheet

PEWTER = Tones("#62778c", "#465a6f", "#344658", "#16222e")
MAPLE = Tones("#fbe3b0", "#ebc286", "#c8985a", "#7d4c22")
TEAL_FELT = Tones("#3aa2c2", "#2582a6", "#17506f", "#0c2c40")
BERRY_FELT = Tones("#d8629a", "#b84680", "#782a5a", "#441634")
GLASS = (
    Tones("#a8dcff", "#2f7df0", "#163c9c", "#10245c"),
    Tones("#c4ffc0", "#2fc060", "#0f6c3c", "#0a4026"),
    Tones("#ffc0b0", "#f0424c", "#981830", "#5c0e20"),
    Tones("#fff4b8", "#ffb830", "#c06c10", "#70380a"),
)


def card(slot: str, tones: Tones, subject: Callable[[], str], quality: int = 82) -> Sheet:
    def draw(_frame: int) -> str:
        colours = (mix(tones.light, WHITE, 0.16), tones.light, tones.base, tones.shade)
        ground = lit(rounded(0, 0, 276, 240, 0), *colours, centre=(0.44, 0.38), reach=0.82)
        rays = "".join(
            path(polygon([(0, 0), polar(300, angle), polar(300, angle + 10)]), WHITE, opacity=0.035)
            for angle in range(5, 365, 20)
        )
        return ground + place(rays, 138, 130) + subject()

    return drawn(slot, (276, 240), 552, draw, jpeg_quality=quality)


def skunk_and_die() -> str:
    pose = skunk.Pose(mouth="smirk", gaze=(-0.5, 0.2), lids=(0.3, 0.3), scowl=0.5, tilt=-5)
    shadows = ground_shadow(152, 211, 78, 8) + ground_shadow(66, 208, 32, 9)
    return shadows + place(skunk.front(pose), 124, 210, scale=0.69) + die(1, 60, 184, 48, -12)


def two_piles() -> str:
    piles = ground_shadow(100, 198, 76, 10) + ground_shadow(210, 202, 42, 9)
    for draw, left, rows in ((pieces.stone, 48, 4), (pieces.amber, 193, 2)):
        for row in range(rows):
            for index in range(rows - row):
                piece = draw((row * 3 + index) % 6)
                piles += place(piece, left + 36 * index + 18 * row, 186 - 25 * row, scale=0.44)
    lifted = place(pieces.amber(4), 196, 76, 14, 0.5)
    trail = line("M122 84Q140 56 168 62", WHITE, 3.5, stroke_dasharray="0.1 9", opacity=0.7)
    return piles + trail + lifted + sparkle(228, 52, 10) + sparkle(232, 96, 6) + sparkle(60, 84, 7)


def thrown_dice() -> str:
    shadows = ground_shadow(98, 176, 44, 11, 0.35) + ground_shadow(190, 190, 52, 18, 0.55)
    swoosh = line("M34 118Q30 92 42 70M46 50Q58 36 76 32", WHITE, 3.5, opacity=0.45)
    dice = die(5, 96, 96, 74, -20, unrest=0.3) + die(6, 190, 152, 80, 13)
    return shadows + swoosh + dice + sparkle(200, 62, 12) + sparkle(226, 84, 6)


def small_board() -> str:
    scene = place(embedded(tables.board(460, 330), 244), 138, 124)
    hole = embedded(tables.hollow(120, 120), 60)
    chance = random.Random(3)
    for index, count in enumerate((3, 5, 1, 4, 0, 4)):
        centre = (70.0 + 68 * (index % 3), 87.0 + 68 * (index // 3))
        scene += place(hole, *centre)
        for number in range(count):
            spot = polar((count > 1) * (6 + count * 1.7), 360 * number / count + index * 50, centre)
            bean = pieces.bean((number + index * 2) % 5)
            scene += place(bean, *spot, chance.uniform(-60, 60), 0.25)
    return scene


def sowing() -> str:
    """One end of the hinged board, aslant on its cloth, with seeds on their way to it."""
    plan = hinged_board.WIDE
    scene = embedded(hinged_board.board(plan), plan.width)
    scene += place(embedded(tables.hollow(124, 284), 124), *plan.homes[0])
    hole = embedded(tables.hollow(120, 120), 120)
    heaps = [((-482.0, 20.0), 3)]
    for index, count in enumerate((3, 1, 0, 4, 2, 0, 3, 2)):
        centre = plan.at((index // 2 - 2.5) * plan.pitch, (index % 2 * 2 - 1) * plan.row)
        scene += place(hole, *centre)
        heaps.append((centre, count))
    for index, (centre, count) in enumerate(heaps):
        for number in range(count):
            spot = polar((count > 1) * (14 + count * 4), 360 * number / count + index * 50, centre)
            scene += place(pieces.bean((number + index) % 5), *spot, number * 70 + index * 40, 0.58)
    cloth = embedded(hinged_board.strip_cloth(1280, 336, 16), 480)
    picture = place(cloth, 150, 206, -16) + place(scene, 268, 114, -16, 0.42)
    for variety, x, y, turn in ((1, 50, 84, -50), (2, 80, 56, -20), (0, 122, 46, 15)):
        picture += place(pieces.bean(variety), x, y, turn, 0.32)
    return picture + sparkle(164, 34, 8) + sparkle(44, 44, 6)


def glass_gem(variety: int) -> str:
    """About 20 units across. The light that enters at the upper left pools at the lower right."""
    tones = GLASS[variety % len(GLASS)]
    dome = oval(0, 0, 10, 9.2)
    glass = lit(dome, tones.light, tones.base, tones.shade, centre=(0.64, 0.74), reach=0.7)
    glint = place(ellipse(0, -5.4, 3.6, 1.8, WHITE), turn=-35)
    return (
        ellipse(1.5, 2.2, 10, 9, "#201008", opacity=0.35)
        + line(dome, tones.edge, 1)
        + glass
        + glint
    )


def folding_board() -> str:
    """The whole board, in two pale halves on brass hinges, under a few of its gems."""
    sunk = Tones("#7d4c22", "#b07a40", "#dcae6c", "#6b3f1b")
    half = "M1 -42L112 -42Q134 -42 134 -20L134 20Q134 42 112 42L1 42Z"
    grain = "".join(f"M0 {y}Q60 {y + y % 5 - 2} 134 {y + 1}" for y in range(-38, 42, 9))
    wood = solid(half, MAPLE, 2, 0.8, line(grain, MAPLE.shade, 0.7, opacity=0.5))
    board = place(both_sides(path(half, MAPLE.edge)), 0, 8) + both_sides(wood)
    board += "".join(
        solid(rounded(-106 + side * 212 - 24 * (1 - side), -33, 24, 66, 12), sunk, 3, 0)
        for side in (0, 1)
    )
    gems = ""
    for index, count in enumerate((3, 2, 4, 0, 3, 3, 1, 4, 3, 2, 0, 3)):
        column = index // 2 - 2.5
        centre = (column * 33 + (4 if column > 0 else -4), index % 2 * 38.0 - 19)
        board += solid(oval(*centre, 14.5, 14.5), sunk, 3, 0)
        for number in range(count):
            spot = polar((count > 1) * (3 + count), 360 * number / count + index * 50, centre)
            gems += place(glass_gem(index + number), *spot, scale=0.6)
    for number in range(9):
        x = (118 if number < 5 else -118) + number % 2 * 7 - 3.5
        gems += place(glass_gem(number), x, 22 - number % 5 * 10, scale=0.6)
    hinge = solid(rounded(-6, -6, 12, 12, 1.5), GOLD, 1, 0.6) + line("M0 -7L0 7", GOLD.edge, 1.6)
    board += place(hinge, 0, -32) + place(hinge, 0, 32)
    picture = place(ground_shadow(4, 34, 128, 26) + board + gems, 138, 150, -11, 0.94)
    for variety, x, y, scale in ((0, 66, 76, 1.6), (2, 114, 52, 2), (1, 168, 50, 1.6)):
        picture += place(glass_gem(variety), x, y, scale=scale)
    return picture + sparkle(206, 52, 10) + sparkle(42, 50, 6)


def crowd() -> str:
    pose = skunk.Pose(mouth="smirk", gaze=(-0.5, 0.2), lids=(0.3, 0.3), scowl=0.5, tilt=-5)
    picture = ground_shadow(138, 182, 122, 10)
    picture += place(skunk.front(pose), 130, 168, scale=0.48)
    picture += place(guests.guest(1, "cheerful"), 70, 156, scale=0.62)
    picture += place(guests.guest(4, "nervous"), 212, 156, scale=0.62)
    picture += place(guests.guest(2, "seated"), 40, 186, scale=0.62)
    picture += place(guests.guest(0, "seated"), 238, 186, scale=0.62)
    return picture + die(1, 114, 168, 30, -12) + die(5, 160, 168, 30, 10)


def emblem_of_icon() -> str:
    pebbles = place(pieces.stone(1), 62, 96, -8, 0.33) + place(pieces.amber(0), 91, 87, 0, 0.4)
    return ground_shadow(62, 76, 32, 12) + die(5, 56, 54, 56, -12) + pebbles


def full_bleed_icon() -> str:
    """For a phone, which cuts its own shape and keeps only the middle four fifths for sure."""
    felt = lit(rounded(-4, -4, 136, 136, 1), *GREEN_FELT[:3])
    return felt + place(emblem_of_icon(), 7, 8, 0, 0.86)


def icon(_frame: int) -> str:
    tile = rounded(14, 14, 100, 100, 22)
    frame = solid(rounded(6, 6, 116, 116, 29), Tones("#d9a468", "#a86d3c", "#744323", "#3a1d0e"), 3)
    felt = line(tile, "#3a1d0e", 3) + lit(tile, *GREEN_FELT[:3])
    return frame + felt + emblem_of_icon()


def medal(frame: int) -> str:
    earned = frame == 1
    metal, cloth = (GOLD, CORAL) if earned else (PEWTER, PEWTER)
    ribbon = solid("M8 0L30 -4L42 60L27 54L17 68Z", cloth, 3, 2)
    rosette = solid(star_outline(45, 16, 0.89), metal, 3, 2.2)
    hollow = solid(oval(0, 0, 31, 31), metal._replace(light=metal.shade, shade=metal.light), 3, 1.2)
    if earned:
        emblem = star(24, Tones(WHITE, "#fff6dc", GOLD.light, GOLD.edge)) + sparkle(36, -34, 12)
    else:
        emblem = line("M-9 -2L-9 -9C-9 -22 9 -22 9 -9L9 -2", "#93a7b8", 5)
        emblem += path(rounded(-15, -5, 30, 23, 5), "#93a7b8") + line("M0 3L0 10", metal.edge, 4.5)
    return place(both_sides(ribbon) + rosette + hollow + emblem, 64, 53)


SHEETS = [
    drawn("icon", (128, 128), 256, icon, colours=256),
    drawn("medal", (128, 128), 128, medal, frames=2, colours=128),
    card("card_skunk", GREEN_FELT, skunk_and_die),
    card("card_euclid", INDIGO_FELT, two_piles),
    card("card_dicegame", RED_FELT, thrown_dice),
    card("card_awarchi", OCHRE_FELT, small_board),
    card("card_kalah", TEAL_FELT, folding_board, quality=56),
    # Its carving and cloth would double the file at the usual quality.
    card("card_oware", PLUM_FELT, sowing, quality=55),
    card("card_party", BERRY_FELT, crowd, quality=32),
]
