"""The layers that the shows play over the table, at four points to the dot."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from art import staging
from art.staging import STAGE, Billow, Speck, Stink, Stroke

from ..canvas import Mask, Point, grown, polar, shifted
from ..strips import Strip, layer
from .lcd import LOGICAL_PIXELS, Lcd
from .props import haloed

SIZE = STAGE // LOGICAL_PIXELS
NOTES = (
    "...#######\n...#######\n...#.....#\n...#.....#\n...#.....#\n.###...###\n####..####\n.##....##.",
    "...##..\n...###.\n...#.##\n...#..#\n...#...\n...#...\n.###...\n####...\n.##....",
)


def dot(x: float, y: float) -> Point:
    return round((x + STAGE / 2) / LOGICAL_PIXELS), round((y + STAGE / 2) / LOGICAL_PIXELS)


def traced(points: list[Point], width: int = 1) -> Mask:
    image = Image.new("1", (SIZE, SIZE))
    ImageDraw.Draw(image).line([dot(*point) for point in points], 1, width)
    return np.asarray(image).astype(np.bool_)


def comet(lcd: Lcd, stroke: Stroke) -> None:
    head = lcd.disc(dot(*stroke.points[-1]), stroke.width / 6.5)
    lcd.ink(traced(stroke.points) | head)


def glint(lcd: Lcd, speck: Speck) -> None:
    x, y = dot(speck.x, speck.y)
    if speck.radius < 18:
        lcd.twinkle((x, y), int(speck.radius / 6))
    else:
        lcd.hollow(np.sqrt(abs(lcd.x - x)) + np.sqrt(abs(lcd.y - y)) < np.sqrt(speck.radius / 4))


def smoke(lcd: Lcd, billows: list[Billow]) -> None:
    """The murky billows are left blank, since the words are dark."""
    whole = np.zeros(lcd.pixels.shape, np.bool_)
    for billow in billows:
        puff = np.zeros_like(whole)
        for x, y, radius in billow.lobes():
            puff |= lcd.disc(dot(x, y), radius / LOGICAL_PIXELS)
        if billow.murky:
            lcd.blank(puff)
        else:
            lcd.hollow(puff)
            lcd.shade(puff & ~shifted(puff, -3, -5), 0.25)
            lcd.shade(puff & ~shifted(puff, -1, -3), 0.5)
        if billow.curled and billow.spent < 0.3 and billow.radius > 30:
            centre, reach = (billow.x, billow.y), billow.radius / 50
            curl = [polar(centre, reach * (4 + n), billow.turns + n / 14) for n in range(20)]
            lcd.ink(traced(curl))
        whole |= puff
    lcd.ink((grown(whole) | shifted(grown(whole), 0, 1)) & ~whole)


def skull(lcd: Lcd, speck: Speck) -> None:
    (x, y), size = dot(speck.x, speck.y), speck.radius / LOGICAL_PIXELS
    jaw = lcd.box(x - size * 0.55, y, x + size * 0.55, y + size * 0.95, size * 0.2)
    lcd.solid(lcd.ellipse((x, y - size * 0.2), size * 0.92, size * 0.76) | jaw)
    for side in (-1, 1):
        eye = (x + side * round(size * 0.4), y - size * 0.1)
        lcd.blank(lcd.disc(eye, size * 0.26) & ~lcd.disc(eye, size * 0.08))
    nose = ((x, y + size * 0.15), (x + size * 0.16, y + size / 2), (x - size * 0.16, y + size / 2))
    lcd.blank(lcd.polygon(*nose))
    lcd.blank(jaw & (lcd.y > y + size * 0.66) & ((lcd.x - x) % 5 == 0))


def stink(scene: Stink) -> Lcd:
    lcd = Lcd(SIZE, SIZE)
    smoke(lcd, scene.billows)
    for wisp in scene.wisps:
        lcd.solid(traced(wisp.points[::2], 2))
    if scene.skull:
        skull(lcd, scene.skull)
    return haloed(lcd)


def cup(gleam: float) -> Lcd:
    lcd = Lcd(81, 82)
    handle = lcd.ellipse((15, 21), 12.4, 13) & ~lcd.ellipse((15, 21), 8.2, 8.8)
    lcd.hollow(handle | handle[:, ::-1], relief=1)
    lcd.hollow(lcd.box(37, 42, 43, 61), relief=2)
    lcd.hollow(lcd.ellipse((40, 65), 14.4, 7) & (lcd.y < 65), relief=2)
    lcd.hollow(lcd.box(32, 49, 48, 51, 1), relief=1)
    bowl = lcd.ellipse((40, 12), 23.4, 34) & (lcd.y > 7)
    lcd.hollow(bowl)
    lcd.shade(bowl & ~shifted(bowl, -9, 0), 0.25)
    lcd.shade(bowl & ~shifted(bowl, -4, -1), 0.5)
    lcd.ink(lcd.line((21, 13), (21, 21)) | lcd.line((22, 24), (23, 27)))
    lcd.hollow(lcd.box(14, 3, 66, 7, 1), relief=1)
    lcd.solid(lcd.star((40, 24), 13, 5.6, 5))
    lcd.ink(lcd.box(21, 65, 59, 76) | lcd.box(17, 76, 63, 80, 1))
    lcd.blank(lcd.box(30, 68, 50, 73) | lcd.box(19, 78, 27, 78))
    lcd.ink(lcd.box(33, 70, 47, 71) & (lcd.x % 3 == 1))
    if 0 < gleam < 1:
        across = lcd.x + lcd.y / 2 - (16 + 58 * gleam)
        band = bowl & ((abs(across) < 4) | (abs(across - 7) < 1))
        lcd.pixels[band] = 3 - lcd.pixels[band]  # Ink and ground change places.
    return haloed(lcd)


def win(age: float) -> Lcd:
    lcd, scene = Lcd(SIZE, SIZE), staging.win(age)
    for spark in scene.sparks:
        comet(lcd, spark)
    for streamer in scene.streamers:
        (lcd.solid if streamer.hue else lcd.hollow)(traced(streamer.points, 2))
    x, y = dot(scene.cup.x, scene.cup.y + 120 * (scene.squash - 1))
    lcd.paste(cup(scene.gleam), x - 40, y - 41)
    for speck in scene.glints:
        glint(lcd, speck)
    return haloed(lcd)


def computer_win(age: float) -> Lcd:
    lcd, scene = Lcd(SIZE, SIZE), staging.laurels(age)
    for bough in scene.boughs:
        lcd.ink(traced(bough.points, 2))
    for leaf in reversed(scene.leaves):
        root, length = (leaf.x, leaf.y), leaf.radius / LOGICAL_PIXELS
        middle = dot(*polar(root, leaf.radius, leaf.turns))
        sides = (polar(middle, length * 0.9, leaf.turns + side) for side in (0.25, 0.75))
        blade = np.all([lcd.disc(centre, length * 1.3) for centre in sides], axis=0)
        (lcd.hollow if leaf.hue else lcd.solid)(blade)
    for note in scene.notes:
        x, y = dot(note.x, note.y)
        if note.radius > 14:
            lcd.stamp(NOTES[note.hue // 2], x - 4, y - 4)
        else:
            lcd.twinkle((x, y), 1)
    return haloed(lcd)


def bust(age: float) -> Lcd:
    lcd, scene = Lcd(SIZE, SIZE), staging.bang(age)
    smoke(lcd, scene.billows)
    for dash in scene.dashes:
        comet(lcd, dash)
    shards = [lcd.polygon(*(dot(*corner) for corner in shard)) for shard in scene.shards]
    for piece in [np.any(shards, axis=0)] if scene.whole and shards else shards:
        lcd.solid(grown(piece, 3 if scene.whole else 1))
        lcd.blank(piece)
    return haloed(lcd)


def burst(age: float) -> Lcd:
    lcd, scene = Lcd(SIZE, SIZE), staging.burst(age)
    distance = np.hypot(lcd.x - SIZE / 2, lcd.y - SIZE / 2) * LOGICAL_PIXELS
    if scene.ring:
        radius, width = scene.ring
        lcd.shade(abs(distance - radius) < max(width / 2, 2), 0.5)
    for ray in scene.rays:
        comet(lcd, ray)
    for x, y, radius, turns, hue in scene.stars:
        shape = lcd.star(dot(x, y), radius / 3.6, radius / 7.6, 5, round(turns * 10) / 10)
        (lcd.hollow if hue == 1 else lcd.solid)(shape)
    for speck in scene.glints:
        glint(lcd, speck)
    return haloed(lcd)


def strips() -> dict[str, Strip]:
    layers: dict[str, Callable[[float], Lcd]] = {
        "show_skunk": lambda age: stink(staging.stink(age)),
        "show_double_skunk": lambda age: stink(staging.double_stink(age)),
        "show_win": win,
        "show_computer_win": computer_win,
        "show_bust": bust,
        "show_burst": burst,
    }
    return {slot: layer(slot, draw) for slot, draw in layers.items()}
