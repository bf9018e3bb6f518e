"""The layers of smoke, fireworks and laurels that the shows play over the table."""

from collections.abc import Callable

from art import staging
from art.parlour.effects import SMOKE, STINK, sparkle, star
from art.parlour.paint import CORAL, GOLD, PLAYFUL, Tones, solid, tube
from art.parlour.particles import CURL
from art.parlour.props import cup
from art.parlour.svg import (
    Point,
    both_sides,
    disc,
    drawn,
    line,
    oval,
    path,
    place,
    polygon,
    symmetric,
    xy,
)
from art.sheets import Sheet
from art.staging import STAGE, Billow, Speck, Stink, Stroke

MURK = Tones("#5fa344", "#3d7f39", "#2f6a33", STINK.edge)
SCORCH = "#3a1018"


def _through(points: list[Point]) -> str:
    return "M" + "L".join(xy(point) for point in points)


def _at(body: str, speck: Speck, radius: float) -> str:
    """Places a drawing of the given radius."""
    return place(body, speck.x, speck.y, 360 * speck.turns, speck.radius / radius)


def _comet(stroke: Stroke) -> str:
    """Swells from a point at its tail to a round head."""
    tail, head = complex(*stroke.points[0]), complex(*stroke.points[-1])
    tones, radius = PLAYFUL[stroke.hue], stroke.width / 2
    across = 1j * (head - tail) / max(abs(head - tail), 0.01) * radius
    corners = [(point.real, point.imag) for point in (tail, head + across, head - across)]
    return path(polygon(corners), tones.base) + disc(head.real, head.imag, radius, tones.light)


def _smoke(billows: list[Billow], bright: Tones) -> str:
    """Billows lit from the upper left, inside one outline."""
    outline, body = "", ""
    for billow in billows:
        tones, lobes = MURK if billow.murky else bright, billow.lobes()
        outline += "".join(disc(x, y, r + min(3, r / 3), tones.edge) for x, y, r in lobes)
        for colour, shift, size in (
            (tones.shade, 0, 1),
            (tones.light, -0.14, 0.8),
            (tones.base, -0.05, 0.74),
        ):
            body += "".join(
                disc(x + shift * r * 0.7, y + shift * r * 1.2, r * size, colour)
                for x, y, r in lobes
            )
        if billow.curled and billow.spent < 0.4:
            size = billow.radius / 32 * (1 - billow.spent / 0.4)
            curl = line(CURL, tones.shade, 2.4)
            body += place(curl, billow.x, billow.y, 360 * billow.turns, size)
    return outline + body


def _skull() -> str:
    """Of radius 100."""
    head = symmetric(
        "M0 -96C56 -96 92 -62 92 -12C92 18 78 36 56 44C56 60 56 72 50 82C40 96 14 94 0 94"
    )
    socket = path("M16 -6C16 -22 24 -26 34 -30C46 -36 68 -36 68 -8C68 26 16 26 16 -6Z", MURK.edge)
    face = both_sides(socket + disc(38, -6, 7, STINK.light))
    face += path("M0 20Q16 42 10 46L0 42L-10 46Q-16 42 0 20Z", MURK.edge)
    face += line("M-28 68L-28 92M0 70L0 94M28 68L28 92", MURK.edge, 6)
    return solid(head, Tones("#fbffe0", STINK.light, STINK.base, MURK.edge), 10, 3.4, face)


def _stink(stink: Stink) -> str:
    picture = _smoke(stink.billows, STINK)
    wisps = "".join(_through(wisp.points) for wisp in stink.wisps)
    picture += line(wisps, STINK.edge, 11) + line(wisps, STINK.light, 6)
    return picture + (_at(_skull(), stink.skull, 100) if stink.skull else "")


def win(age: float) -> str:
    scene = staging.win(age)
    picture = "".join(map(_comet, scene.sparks))
    for points, width, hue in scene.streamers:
        ribbon, tones = _through(points), PLAYFUL[hue]
        picture += line(ribbon, tones.shade, width) + place(line(ribbon, tones.base, 6), -1, -2)
    x, y, radius, turns, _ = scene.cup
    picture += place(cup(scene.gleam), x, y + radius, 360 * turns, radius / 102, scene.squash)
    return picture + "".join(sparkle(glint.x, glint.y, glint.radius) for glint in scene.glints)


def _note(tones: Tones) -> str:
    stem = tube("M5 8L5 -14Q8 -7 15 -6", tones, 3.4, 1.2)
    return stem + solid(oval(0, 8, 7, 5.5), tones, 1.5, 1.2)


def computer_win(age: float) -> str:
    scene = staging.laurels(age)
    picture = "".join(tube(_through(bough.points), GOLD, bough.width) for bough in scene.boughs)
    half = "M0 0C15 -14 16 -40 0 -64"
    for leaf in reversed(scene.leaves):
        blade = line(symmetric(half), GOLD.edge, 4) + path(symmetric(half), GOLD.base)
        blade += path(half + "Z", GOLD.light if leaf.hue else GOLD.shade)
        picture += _at(blade, leaf, 32)
    return picture + "".join(_at(_note(PLAYFUL[note.hue]), note, 16) for note in scene.notes)


def bust(age: float) -> str:
    scene = staging.bang(age)
    picture = _smoke(scene.billows, SMOKE) + "".join(map(_comet, scene.dashes))
    shards = [polygon(shard) for shard in scene.shards]
    for piece in ["".join(shards)] if scene.whole else shards:
        for colour, width in ((CORAL.edge, 26), (CORAL.base, 20), (GOLD.base, 9)):
            picture += line(piece, colour, width if scene.whole else width / 2)
        picture += path(piece, SCORCH, stroke=SCORCH, stroke_width=1.5)
    return picture


def burst(age: float) -> str:
    scene = staging.burst(age)
    picture = "".join(map(_comet, scene.rays))
    if scene.ring:
        radius, width = scene.ring
        picture += line(oval(0, 0, radius, radius), GOLD.light, width)
    picture += "".join(_at(star(30, PLAYFUL[speck.hue]), speck, 30) for speck in scene.stars)
    return picture + "".join(sparkle(glint.x, glint.y, glint.radius) for glint in scene.glints)


def _layer(slot: str, width: int, draw: Callable[[float], str], colours: int) -> Sheet:
    return drawn(
        slot,
        (STAGE, STAGE),
        width,
        staging.played(slot, lambda age: place(draw(age), STAGE / 2, STAGE / 2)),
        frames=staging.FRAMES[slot],
        fps=staging.FPS,
        colours=colours,
    )


SHEETS = [
    _layer("show_skunk", 552, lambda age: _stink(staging.stink(age)), 16),
    _layer("show_double_skunk", 512, lambda age: _stink(staging.double_stink(age)), 16),
    _layer("show_win", 576, win, 64),
    _layer("show_computer_win", 600, computer_win, 24),
    _layer("show_bust", 600, bust, 16),
    _layer("show_burst", 600, burst, 24),
]
