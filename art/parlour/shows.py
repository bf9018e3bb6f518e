"""The shows for wins, busts and windfalls."""

import math

from art.parlour import computer
from art.parlour.effects import (
    SMOKE,
    cloud,
    coin,
    flat_shadow,
    scatter,
    sparkle,
    spotlight,
    star,
    star_outline,
)
from art.parlour.motion import ease_out, keyed, lerp, overshoot, progress, wave
from art.parlour.paint import (
    CLAY,
    CORAL,
    CREAM,
    GOLD,
    GREEN_FELT,
    INDIGO_FELT,
    PLAYFUL,
    RED_FELT,
    WALNUT,
    WHITE,
    Tones,
    solid,
    tube,
)
from art.parlour.svg import (
    both_sides,
    clipped,
    disc,
    drawn,
    ellipse,
    line,
    oval,
    path,
    place,
    rounded,
    stretch,
    symmetric,
)

GLAZE = Tones("#7fc4d8", "#3f8fb0", "#2b668c", "#12283f")
POT = symmetric("M0 -96C20 -96 40 -96 50 -92C84 -66 80 -14 42 -2C30 1 10 1 0 1")
CRACK = "M6 -112L-6 -84L12 -66L-10 -46L8 -26L-4 4"
BANG = 8


def trophy(gleam: float) -> str:
    bowl = symmetric("M0 -170C20 -170 40 -170 56 -170C58 -116 42 -84 0 -80")
    stem = symmetric("M0 -86C6 -86 10 -86 12 -84C6 -62 12 -48 30 -42C34 -36 10 -36 0 -36")
    handle = "M52 -152C98 -166 94 -108 38 -102"
    handles = both_sides(
        tube(handle, GOLD, 10, 2.2) + line("M62 -156Q78 -158 82 -146", GOLD.light, 3)
    )
    shine = line("M-42 -152Q-41 -122 -28 -105", WHITE, 5.5)
    shine += place(line("M20 -180L-20 -70", GOLD.light, 16), lerp(-90, 90, gleam))
    emblem = place(star(23, Tones(WHITE, "#fff6dc", GOLD.light, GOLD.shade)), 0, -127)
    plinth = solid(rounded(-42, -38, 84, 32, 5), WALNUT, 4, 2.2)
    plinth += solid(rounded(-52, -11, 104, 12, 4), WALNUT, 3, 2.2)
    plinth += solid(rounded(-22, -30, 44, 13, 3), GOLD, 2, 1.2)
    cup = solid(stem, GOLD, 5, 2.2) + solid(oval(0, -79, 18, 7), GOLD, 3, 2.2)
    cup += solid(bowl, GOLD, 12, 2.2, shine + emblem)
    return handles + cup + solid(rounded(-63, -178, 126, 13, 6.5), GOLD, 3.5, 2.2) + plinth


def confetti(frame: int, start: int) -> str:
    age = progress(frame, start, 17)
    if age == 0:
        return ""
    spread = 1 - (1 - age) ** 4
    pieces = ""
    for index, (x, y, chance) in enumerate(scatter(6, 32, 88, 130)):
        tones = PLAYFUL[index % 5]
        shapes = (
            path(rounded(-6, -3.5, 12, 7, 1), tones.base),
            line("M-9 0Q-4 -7 0 0Q4 7 9 0", tones.base, 3.4),
            path(star_outline(7), tones.base),
        )
        flutter = stretch(shapes[index % 3], 1, 0.7 + 0.3 * wave(chance + 2 * age))
        height = lerp(90, 138 + y, spread) + 14 * age**2
        pieces += place(flutter, 150 + x * spread, height, 360 * chance + 260 * ease_out(age), 1.35)
    return pieces


def show_win(frame: int) -> str:
    lift = keyed(frame, {4: 0, 7: 26, 10: 0})
    squash = keyed(frame, {2: 1, 4: 1.2, 6: 0.92, 8: 1, 10: 1.1, 12: 0.98, 13: 1})
    size = overshoot(progress(frame, -1, 3))
    cup = place(trophy(progress(frame, 11, 16)), 150, 246 - lift, 0, size, squash)
    glints = sparkle(98, 70, 17 * overshoot(progress(frame, 12, 16)))
    glints += sparkle(192, 150, 11 * overshoot(progress(frame, 14, 17)))
    stage = spotlight(frame, GREEN_FELT) + flat_shadow(153, 247, (62 - lift) * size)
    return stage + confetti(frame, 4) + cup + glints


def _note(tones: Tones) -> str:
    return tube("M5 0L5 -22Q8 -15 15 -14", tones, 3.4, 1.4) + solid(
        oval(0, 0, 7, 5.5), tones, 1.5, 1.4
    )


def show_computer_win(frame: int) -> str:
    dancing = frame < 11
    swing = wave((frame - 2) / 6) if dancing else 0
    if dancing:
        hands = ((-88, -92 - 44 * swing), (88, -92 + 44 * swing))
        pose = computer.Pose(eyes="happy", hands=hands, tilt=6 * swing, kick=-1.4 * swing)
    else:
        pose = computer.Pose(
            eyes="screwed" if frame < 17 else "open",
            mouth="tongue",
            lids=(0.4, 0),
            jaw=keyed(frame, {11: 0.2, 13: 1.35, 15: 1}),
            hands=((-80, -122), (80, -122)),
            waggle=20 * wave(frame / 3) * (frame < 18),
            tilt=-4,
        )
    squash = {11: 1.12, 12: 0.94, 13: 0.97}.get(frame, 1)
    size = 1.1 * overshoot(progress(frame, -1, 3))
    dancer = place(
        computer.front(pose), 150 + 10 * swing, 244 - 12 * abs(swing), 4 * swing, size, squash
    )
    notes = "".join(
        place(_note(PLAYFUL[index]), x, y, turn, 1.2 * overshoot(progress(frame, start, start + 4)))
        for index, (x, y, turn, start) in enumerate(
            ((52, 66, -16, 3), (238, 58, 12, 6), (146, 42, 0, 9))
        )
    )
    return spotlight(frame, INDIGO_FELT) + flat_shadow(152, 245, 66 * size) + dancer + notes


def pot() -> str:
    zigzag = "M-80 -52" + "".join(f"L{x} {-52 - 12 * (x // 14 % 2)}" for x in range(-70, 85, 14))
    glaze = line(zigzag, CREAM.base, 4) + line("M-80 -38Q0 -28 80 -38", GLAZE.shade, 3)
    return solid(POT, GLAZE, 11, 2.2, glaze) + solid(rounded(-60, -108, 120, 19, 9), GLAZE, 4, 2.2)


def _straining_pot(frame: int) -> str:
    heap = ((-14, -134), (16, -136), (-32, -118), (34, -117), (2, -120), (-18, -106), (20, -105))
    coins = "".join(
        place(coin(15), x, y - 3 * ((frame + x) % 3) * (frame > 3), x * 2) for x, y in heap
    )
    opened = clipped(
        rounded(-40, -107, 80, 108 * progress(frame, 2, 7), 0), line(CRACK, GLAZE.edge, 4.5)
    )
    tremble = (frame > 3) * (frame - 2) * (1 if frame % 2 else -1)
    size = overshoot(progress(frame, -1, 3))
    return place(coins + pot() + opened, 150, 240, tremble, size, keyed(frame, {5: 1, 7: 1.14}))


def _shards(frame: int) -> str:
    fall = overshoot(progress(frame, BANG - 1, BANG + 7))
    halves = ""
    for side in (-1, 1):
        half = f"{CRACK}L{side * 100} 4L{side * 100} -112Z"
        broken = clipped(half, pot() + clipped(POT, line(CRACK, CLAY.light, 7)))
        halves += place(
            place(broken, -side * 42), 150 + side * 60, 240, side * 24 * fall, 1 - 0.14 * fall
        )
    return halves


def show_bust(frame: int) -> str:
    stage = spotlight(frame, RED_FELT) + flat_shadow(152, 241, 72 * progress(frame, -1, 2))
    if frame < BANG:
        return stage + _straining_pot(frame)
    age = progress(frame, BANG - 1, 17)
    swell = keyed(frame, {BANG - 1: 0.3, BANG + 2: 1.1, BANG + 4: 1, 17: 0.62})
    centre = lerp(168, 86, age)
    puffs = [
        (150 + x * swell * 1.15, centre + y * swell * 0.8, (25 + 9 * chance) * swell)
        for x, y, chance in scatter(4, 9, 48, 60)
    ]
    puffs += [(156, 146, 11 * age), (146, 176, 8 * age), (153, 200, 5 * age)]
    smoke = cloud(puffs, SMOKE) + ellipse(149, centre - 2, 56 * swell, 40 * swell, SMOKE.base)
    coins = "".join(
        place(
            coin(14, wave(chance + age * 2)),
            150 + x * ease_out(age),
            140 + y * ease_out(age) * 0.9 + 24 * age**2,
            chance * 180,
            1 - progress(age, 0.65, 1),
        )
        for x, y, chance in scatter(9, 12, 104, 130)
    )
    glum = both_sides(line("M7 -7L18 -2", SMOKE.edge, 3) + disc(12, 4, 3, SMOKE.edge))
    glum += line("M-8 18Q0 10 8 18", SMOKE.edge, 3)
    face = place(glum, 150, centre - 5, scale=1.1 * overshoot(progress(frame, 13, 17)))
    bang = solid(star_outline(112, 11, 0.66), GOLD._replace(shade=CORAL.base), 8)
    bang = place(bang, 150, 158, scale={BANG: 0.85, BANG + 1: 1.05}.get(frame, 0))
    return stage + bang + _shards(frame) + coins + smoke + face


def beaming_star() -> str:
    face = both_sides(
        line("M7 -3Q12 -11 17 -3", GOLD.edge, 3.4) + disc(21, 6, 4.5, CORAL.base, opacity=0.6)
    )
    face += path("M-9 5Q0 7 9 5C8 20 -8 20 -9 5Z", GOLD.edge)
    return solid(star_outline(60, waist=0.56), GOLD, 8, 3, face)


def show_burst(frame: int) -> str:
    age = progress(frame, 2, 15)
    spread = 1 - (1 - age) ** 4
    treasure = ""
    for index, (x, y, chance) in enumerate(scatter(1, 16, 84, 124)):
        spin = math.cos(math.tau * (1 - ease_out(age)) + chance)
        piece = coin(16, spin) if index % 3 else star(14, PLAYFUL[index // 3 % 4])
        turn = 140 * (chance - 0.5) * spread
        treasure += place(piece, 150 + x * spread, 144 + y * spread + 10 * age**2, turn, spread)
    for x, y, chance in scatter(5, 7, 70, 136):
        size = 9 * overshoot(progress(frame, 6 + 5 * chance, 10 + 5 * chance))
        treasure += sparkle(150 + y, 150 + x, size)
    size = keyed(frame, {0: 0.4, 1: 0.62, 2: 0.42, 5: 1.2, 8: 0.95, 10: 1})
    return treasure + place(beaming_star(), 150, 152, keyed(frame, {2: -24, 6: 8, 10: 0}), size)


SHEETS = [
    drawn("show_win", (300, 300), 512, show_win, frames=18, fps=12),
    drawn("show_computer_win", (300, 300), 512, show_computer_win, frames=20, fps=12, colours=48),
    drawn("show_bust", (300, 300), 512, show_bust, frames=18, fps=12),
    drawn("show_burst", (300, 300), 400, show_burst, frames=16, fps=12, colours=28),
]
