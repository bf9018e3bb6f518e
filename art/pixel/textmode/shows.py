"""The layers that the shows play over the table, on a screen of 45 by 45 cells."""

import math
from collections.abc import Callable
from itertools import groupby, pairwise

import numpy as np

from art import staging
from art.staging import STAGE, Billow, Speck, Stink, Stroke

from ..canvas import Mask, Point, grown, polar, shifted
from ..strips import Strip, layer
from .glyphs import CELL
from .screen import (
    BLACK,
    BROWN,
    CORAL,
    CYAN,
    GREEN,
    GREY,
    LIME,
    LOGICAL_CELL,
    PINK,
    RED,
    SLATE,
    WHITE,
    YELLOW,
)
from .sprite import Sprite, fitted

SIZE = STAGE // LOGICAL_CELL
POINTS = LOGICAL_CELL / CELL
HUES = (CORAL, YELLOW, LIME, CYAN, WHITE)
CURLS = ("╭─╮\n╰╮│\n─╯.", "╭─╮\n│╭╯\n╰──", "╭──\n│╰╮\n╰─╯", "──╮\n╭╯│\n╰─╯")
SKULL = """
    .◢██████◣.
    ◢████████◣
    ██████████
    █▘.▝██▘.▝█
    █..▗██▖..█
    ◥███◤◥███◤
    .◥██▄▄██◤.
    ..██████..
    ..█▐▌▐▌█..
"""
CUP = """
    ..◖██████████████◗..
    ◜█▀██████████████▀█◝
    █▌.██████████████.▐█
    █▌.██████████████.▐█
    █▌.██████████████.▐█
    ◥█◣██████████████◢█◤
    .◥████████████████◤.
    ....◥██████████◤....
    .....◥████████◤.....
    .......◥████◤.......
    .........██.........
    ........◖██◗........
    .........██.........
    ........◢██◣........
    ......◢██████◣......
"""


def pixel(x: float, y: float) -> Point:
    return (x + STAGE / 2) / POINTS, (y + STAGE / 2) / POINTS


def cell(x: float, y: float) -> tuple[int, int]:
    return int((x + STAGE / 2) // LOGICAL_CELL), int((y + STAGE / 2) // LOGICAL_CELL)


def cells(points: list[Point]) -> list[tuple[int, int]]:
    """The cells that a line passes through, in order."""
    found = [cell(*points[0])]
    for start, end in pairwise(points):
        for x, y in np.linspace(start, end, 2 + int(math.dist(start, end) / 8)):
            if cell(x, y) not in found[-2:]:
                found.append(cell(x, y))
    return found


def comet(s: Sprite, stroke: Stroke) -> None:
    *tail, head = cells(stroke.points)
    for back, place in enumerate(reversed(tail)):
        s.put(*place, "•" if back < 1 and stroke.width > 6 else "·", HUES[stroke.hue])
    s.put(*head, "·+♦★"[min(int(stroke.width / 3), 3)], HUES[stroke.hue])


def piped(s: Sprite, points: list[Point], colour: int) -> None:
    """Draws a line in box-drawing characters."""
    route = [cell(*points[0])]
    for column, row in cells(points)[1:]:
        route += [(column, route[-1][1]), (column, row)]
    route = [place for place, _ in groupby(route)]
    joints = {"lr": "─", "du": "│", "dr": "╭", "dl": "╮", "ru": "╰", "lu": "╯"}
    sides = {(-1, 0): "l", (1, 0): "r", (0, -1): "u", (0, 1): "d"}
    for before, (column, row), after in zip(route, route[1:], route[2:], strict=False):
        ends = sorted(sides.get((x - column, y - row), "") for x, y in (before, after))
        s.stamp(column, row, joints.get("".join(ends), "·"), colour)


def glint(s: Sprite, speck: Speck) -> None:
    column, row = cell(speck.x, speck.y)
    if speck.radius > 18:
        s.stamp(column - 1, row - 1, ".│.\n─♦─\n.│.", WHITE)
    else:
        s.stamp(column, row, "+" if speck.radius > 9 else "·", WHITE)


def smoke(s: Sprite, billows: list[Billow], light: int, base: int, dark: int) -> None:
    """Each cell takes its shade character from where it lies in the foremost billow."""
    x = (s.x[::CELL, ::CELL] + CELL / 2) * POINTS - STAGE / 2
    y = x.T
    whole, depth = np.zeros(s.pixels.shape, np.bool_), np.full(x.shape, 2)
    for billow in billows:
        inside = np.zeros(x.shape, np.bool_)
        for across, down, radius in billow.lobes():
            whole |= s.disc(pixel(across, down), radius / POINTS)
            inside |= np.hypot(x - across, y - down) < radius + 5
        slope = (0.5 * (x - billow.x) + 0.85 * (y - billow.y)) / max(billow.radius, 1)
        if billow.murky:
            depth[inside] = 5
        else:
            depth[inside] = np.digitize(slope, (-0.6, 0.2, 0.5, 0.8))[inside]
    whole, depth = fitted(whole), depth.repeat(CELL, 0).repeat(CELL, 1)
    s.solid(whole, base)
    shades = ((0, "▒", light), (2, "░", dark), (3, "▒", dark), (4, "▓", dark), (5, "█", dark))
    for level, character, colour in shades:
        s.fill(whole & (depth == level) & s.tiled(character), colour)
    # Plain green is the table's colour, and would look like a hole.
    s.fill(whole & (depth == 5) & s.tiled("▒"), BLACK)
    for billow in billows:
        if billow.curled and billow.spent < 0.3 and billow.radius > 40:
            column, row = cell(billow.x, billow.y)
            s.fill(s.shape(column - 1, row - 1, CURLS[int(billow.turns * 4) % 4]) & whole, dark)


def stink(scene: Stink) -> Sprite:
    s = Sprite(SIZE, SIZE)
    smoke(s, scene.billows, YELLOW, LIME, GREEN)
    for wisp in scene.wisps:
        piped(s, wisp.points, YELLOW)
    if scene.skull and scene.skull.radius > 50:
        column, row = cell(scene.skull.x, scene.skull.y)
        s.stamp(column - 4, row - 2, "████████\n" * 4 + ".██████.\n" * 3, BLACK)
        s.solid(s.shape(column - 5, row - 4, SKULL), WHITE)
        s.stamp(column - 3.5, row - 0.5, "•.....•", CORAL)
    return s


def cup(gleam: float) -> Sprite:
    s = Sprite(22, 22)
    s.stamp(1, 1, CUP, YELLOW)
    gold = s.drawn()
    bowl = gold & s.box(32, 0, 143, 175)
    s.fill(bowl & ~shifted(bowl, -16, 0) & s.tiled("░"), BROWN)
    s.fill(bowl & ~shifted(bowl, -8, 0) & s.tiled("▒"), BROWN)
    s.stamp(4, 2, "▔" * 14, BROWN)
    s.fill(s.star((87.5, 49), 27, 11.5, 5), RED)
    s.stamp(5, 3, "▌\n▌\n▌\n▖", WHITE)
    if 0 < gleam < 1:
        across = s.x // CELL + s.y // CELL // 2 - round(1 + 20 * gleam)
        s.fill(gold & ((abs(across) < 1) | (abs(across) < 2) & s.tiled("▒")), WHITE)
    s.solid(s.shape(5, 16, ".◜████████◝\n" + ".██████████\n" * 3 + "◜██████████◝"), BROWN)
    s.stamp(8, 17, "◜████◝\n◟████◞", YELLOW)
    s.stamp(9.5, 17.5, "★★★", BROWN)
    s.outline()
    return s


def win(age: float) -> Sprite:
    s, scene = Sprite(SIZE, SIZE), staging.win(age)
    for spark in scene.sparks:
        comet(s, spark)
    for streamer in scene.streamers:
        piped(s, streamer.points, HUES[streamer.hue] if streamer.hue else PINK)
    x, y = pixel(scene.cup.x, scene.cup.y + 120 * (scene.squash - 1))
    s.paste(cup(scene.gleam), x - 11 * CELL, y - 11 * CELL)
    for speck in scene.glints:
        glint(s, speck)
    return s


def computer_win(age: float) -> Sprite:
    s, scene = Sprite(SIZE, SIZE), staging.laurels(age)
    for bough in scene.boughs:
        s.plot(s.line(*(pixel(*point) for point in bough.points[::4]), radius=2.5), BROWN)
    for leaf in reversed(scene.leaves):
        middle, length = pixel(*polar((leaf.x, leaf.y), leaf.radius, leaf.turns)), leaf.radius / 2
        sides = (polar(middle, length * 0.9, leaf.turns + side) for side in (0.25, 0.75))
        blade = np.all([s.disc(centre, length * 1.32) for centre in sides], axis=0)
        s.solid(quartered(blade), YELLOW if leaf.hue else LIME)
    for note in scene.notes:
        x, y = pixel(note.x, note.y)
        art = ".▐▀█\n.▐.▐\n●▌●▌" if note.radius > 20 else ".\n.♪"
        s.solid(s.shape(x / CELL - 2, y / CELL - 1.5, art), HUES[note.hue])
    return s


def quartered(mask: Mask) -> Mask:
    half = CELL // 2
    return mask[half // 2 :: half, half // 2 :: half].repeat(half, 0).repeat(half, 1)


def bust(age: float) -> Sprite:
    s, scene = Sprite(SIZE, SIZE), staging.bang(age)
    smoke(s, scene.billows, WHITE, GREY, SLATE)
    for dash in scene.dashes:
        comet(s, dash)
    shards = [s.polygon(*(pixel(*corner) for corner in shard)) for shard in scene.shards]
    for piece in [np.any(shards, axis=0)] if scene.whole and shards else shards:
        if scene.whole:
            s.solid(quartered(grown(piece, 10)), RED)
        s.fill(quartered(grown(piece, 4)), YELLOW)
        s.fill(quartered(piece), BLACK)
    return s


def burst(age: float) -> Sprite:
    s, scene = Sprite(SIZE, SIZE), staging.burst(age)
    distance = np.hypot(s.x // CELL - SIZE // 2, s.y // CELL - SIZE // 2) * LOGICAL_CELL
    if scene.ring:
        radius, width = scene.ring
        shade = s.tiled("·░▒▓"[min(int(width / 4), 3)])
        s.fill((abs(distance - radius) < LOGICAL_CELL / 2) & shade, YELLOW)
    for ray in scene.rays:
        comet(s, ray)
    for x, y, radius, _, hue in scene.stars:
        if radius > 14:
            across, down = pixel(x, y)
            size = 13.5 if radius > 24 else 10
            s.solid(s.star((round(across) + 0.5, round(down)), size, size * 0.44, 5), HUES[hue])
        else:
            s.put(*cell(x, y), "★", HUES[hue])
    for speck in scene.glints:
        glint(s, speck)
    return s


def strips() -> dict[str, Strip]:
    layers: dict[str, Callable[[float], Sprite]] = {
        "show_skunk": lambda age: stink(staging.stink(age)),
        "show_double_skunk": lambda age: stink(staging.double_stink(age)),
        "show_win": win,
        "show_computer_win": computer_win,
        "show_bust": bust,
        "show_burst": burst,
    }
    return {slot: layer(slot, draw) for slot, draw in layers.items()}
