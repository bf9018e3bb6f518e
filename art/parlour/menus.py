"""The loops that play over the menus."""

import math

from art.motion import lerp, smooth, wave
from art.parlour.effects import flat_shadow, star_outline
from art.parlour.paint import CREAM, INK, PLAYFUL, WALNUT, WHITE, Tones, mix, solid, tube
from art.parlour.svg import (
    both_sides,
    drawn,
    ellipse,
    line,
    oval,
    path,
    place,
    polar,
    rounded,
    symmetric,
    xy,
)

VIEW = (480, 160)
FLOOR = 146
PAWN = symmetric("M0 -50C6 -50 9 -50 10 -46C11 -30 16 -18 21 -10C23 -2 14 0 0 0")


def shelf() -> str:
    return solid(rounded(12, FLOOR - 3, 456, 13, 6.5), WALNUT, 4, 1.5)


def pawn(tones: Tones, cheer: float) -> str:
    hand = polar(25, lerp(148, 42, cheer), (9, -41))
    arms = both_sides(
        tube(f"M9 -41L{xy(hand)}", tones, 6, 1.5) + solid(oval(*hand, 5, 5), tones, 0, 1.5)
    )
    if cheer > 0.5:
        face = both_sides(line("M3.5 -65Q6.5 -70 9.5 -65", INK, 2))
        face += path("M-6 -60L6 -60C6 -50 -6 -50 -6 -60Z", INK)
    else:
        face = both_sides(ellipse(6, -65, 2, 2.8, INK)) + line("M-4 -58Q0 -54 4 -58", INK, 1.8)
    body = solid(PAWN, tones, 4, 1.5) + solid(rounded(-23, -9, 46, 10, 5), tones, 2.5, 1.5)
    return arms + body + solid(oval(0, -63, 17, 17), tones, 3.5, 1.5, face)


def stadium_wave(frame: int) -> str:
    scene = shelf()
    for seat in range(7):
        beat = (frame - 2 * seat) % 16
        cheer = smooth(math.sin(math.pi * beat / 9)) if beat < 9 else 0
        squash = {15: 1.08, 0: 1.16, 2: 0.92, 3: 0.94, 8: 1.14, 9: 1.06}.get(beat, 1)
        x = 48 + 64 * seat
        scene += flat_shadow(x + 2, FLOOR + 1, 27 - 10 * cheer)
        scene += place(pawn(PLAYFUL[seat % 5], cheer), x, FLOOR - round(46 * cheer), squash=squash)
    return scene


def marble(tones: Tones, radius: float, marks: str = "") -> str:
    glint = place(ellipse(0, -radius * 0.68, radius * 0.24, radius * 0.11, WHITE), turn=-38)
    return solid(oval(0, 0, radius, radius), tones, radius * 0.22, 1.4, marks) + glint


def twisting_dots(frame: int) -> str:
    """Two strands that wind round each other, growing from left to right like the skill."""
    scene = ""
    for column in range(13):
        phase = column / 9 - frame / 12
        x, size = 36 + 34 * column, lerp(0.62, 1.15, column / 12)
        reach, near = 48 * size * wave(phase), wave(phase + 0.25)
        scene += line(f"M{xy((x, 80 - reach))}L{xy((x, 80 + reach))}", "#3d5873", 2.5)
        strands = [(near, reach, PLAYFUL[1]), (-near, -reach, PLAYFUL[2])]
        for depth, y, tones in sorted(strands):
            scene += place(marble(tones, size * (10.5 + 3.5 * depth)), x, round(80 + y))
    return scene


def bouncing_balls(frame: int) -> str:
    scene = shelf()
    for index, tones in enumerate(PLAYFUL):
        beat = (frame - 3 * index + 6) % 16
        height = 1 - (beat / 8 - 1) ** 2
        squash = {0: 1.24, 1: 0.9, 2: 0.95, 14: 0.95, 15: 0.9}.get(beat, 1)
        trim = PLAYFUL[0].base if tones == CREAM else mix(tones.light, WHITE, 0.8)
        band = path(star_outline(12), trim) if index % 2 == 0 else line("M-30 0Q0 9 30 0", trim, 10)
        turn = 72 * beat / 16 if index % 2 == 0 else 25 * wave(beat / 16)
        x, y = 72 + 84 * index, FLOOR - 24 / squash - 88 * height
        scene += flat_shadow(x + 2, FLOOR + 1, 28 - 14 * height)
        scene += place(marble(tones, 24, place(band, turn=turn)), x, round(y), squash=squash)
    return scene


SHEETS = [
    drawn("menu_players", VIEW, 960, stadium_wave, frames=16, fps=14, colours=32),
    drawn("menu_skill", VIEW, 960, twisting_dots, frames=12, fps=12, colours=16),
    drawn("menu_target", VIEW, 960, bouncing_balls, frames=16, fps=18, colours=32),
]
