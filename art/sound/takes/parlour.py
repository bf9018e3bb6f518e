"""Parlour's takes: the same things on the table, falling differently."""

from collections.abc import Sequence

from .. import scores
from ..acoustic import (
    bean,
    die_on_felt,
    drum,
    ivory,
    marimba,
    muted_brass,
    plucked_bass,
    puff,
    rustle,
    shower,
    struck,
    walnut,
)
from ..notation import play
from ..waves import Wave, curve, cycles, decay, fade, layer, mix, room, sine


def tumble(starts: Sequence[float], seed: int) -> Wave:
    return mix((at, 0.82**n * die_on_felt(seed + n)) for n, at in enumerate(starts))


def scoop(count: int, seconds: float, seed: int) -> Wave:
    return shower([bean(seed + n) for n in range(count)], seconds, 0.5)


def seed_tick(pitch: float) -> Wave:
    return struck(pitch, [(1, 1, 0.007), (1.9, 0.5, 0.004)])


def clay(overtone: float, seed: int) -> Wave:
    modes = [(1, 1, 0.013), (overtone, 0.6, 0.008), (2.7, 0.3, 0.004)]
    stack = struck(700, [(1, 0.35, 0.008)])
    return layer(struck(2093, modes, 0.0002), stack, 0.25 * puff(0.0015, 2000, 8000, seed))


def rubber() -> Wave:
    """The air inside rings, and rises as the ball springs back."""
    turns = cycles(curve(0.22, [150, 235, 265, 275, 280]))
    body = fade(decay(sine(turns) + 0.3 * sine(2.1 * turns), 0.05), 0.002, 0.05)
    ping = struck(940, [(1, 0.2, 0.035), (1.6, 0.1, 0.02)])
    return layer(body, ping, 0.2 * puff(0.004, 300, 2000, 9))


def plop() -> Wave:
    """A cushion takes the weight, and lets out its air."""
    body = fade(decay(sine(cycles(curve(0.16, [520, 300, 210, 180, 170]))), 0.045), 0.004, 0.04)
    return layer(body, 0.4 * drum(120, 0.03), 0.1 * puff(0.03, 300, 1600, 11))


def scribble() -> Wave:
    strokes = [(0, 0.08, 2200), (0.085, 0.06, 3000), (0.15, 0.07, 2000), (0.225, 0.13, 2700)]
    tooth = [0.2, 1, 0.6, 0.9, 0.5, 0.7, 0.1]
    lines = [(at, rustle(tooth, seconds, low, 2 * low)) for at, seconds, low in strokes]
    return mix([(0, 1.2 * walnut(1300)), *lines])


def paw(index: int) -> Wave:
    pad = layer(drum(240 - index % 2 * 50, 0.011), 0.35 * puff(0.007, 500, 2400, index))
    return (1 - index % 2 * 0.3) * layer(pad, 0.12 * ivory(60 + index))


def takes() -> dict[str, Wave]:
    close = {
        "throw_2": mix(
            [
                *((at, 0.7 * ivory(200 + n)) for n, at in enumerate((0, 0.03, 0.052, 0.085))),
                (0.12, tumble([0, 0.025, 0.14, 0.19, 0.255, 0.3, 0.335, 0.36], 210)),
            ]
        ),
        "throw_3": mix(
            [
                (0, tumble([0, 0.07, 0.125], 220)),
                (0.04, 0.07 * rustle([0.4, 1, 0.6, 0], 0.2, 400, 2200)),
                (0.22, layer(0.8 * walnut(340), 0.7 * ivory(224))),
                (0.265, 0.5 * walnut(470)),
                (0.33, 0.5 * tumble([0, 0.06, 0.1, 0.13, 0.15], 226)),
            ]
        ),
        "land_2": mix([(0, tumble([0, 0.062, 0.095], 230)), (0.064, 0.4 * ivory(234))]),
        "land_3": layer(tumble([0, 0.012], 241), 0.12 * rustle([1, 0.6, 0], 0.1, 350, 1800)),
        "bean_2": mix([(0, layer(walnut(540), 0.4 * seed_tick(1900))), (0.04, 0.35 * bean(2))]),
        "bean_3": mix(
            [
                (0, layer(0.6 * walnut(570), seed_tick(1650))),
                (0.017, 0.6 * seed_tick(2300)),
                (0.058, 0.25 * seed_tick(2050)),
            ]
        ),
        "lift_2": layer(scoop(3, 0.14, 250), 0.13 * rustle([0, 0.5, 1, 0], 0.2, 600, 2400)),
        "lift_3": mix([(0, 0.6 * walnut(380)), (0.025, scoop(8, 0.15, 260))]),
        "click_2": layer(walnut(730), 0.4 * struck(1900, [(1, 1, 0.004)])),
        "click_3": mix([(0, walnut(910)), (0.016, 0.35 * ivory(271))]),
        "chip": mix([(0, clay(1.52, 1)), (0.022, 0.35 * clay(1.7, 2))]),
        "chip_2": layer(clay(1.83, 3), 0.4 * walnut(520)),
        "chip_3": mix((at, 0.5**n * clay(1.36, 4 + n)) for n, at in enumerate((0, 0.034, 0.055))),
        "knock": mix([(0, layer(ivory(280), 0.7 * ivory(283))), (0.011, 0.35 * ivory(281))]),
        "bounce": rubber(),
        "sit": plop(),
        "pencil": scribble(),
        "trot": mix((at, paw(n)) for n, at in enumerate(scores.TROT)),
    }
    draw = layer(
        0.6 * play(muted_brass, scores.DRAW),
        0.6 * play(marimba, scores.DRAW),
        0.6 * play(plucked_bass, scores.DRAW_BASS),
    )
    return {name: room(w, 0.12, 0.2) for name, w in close.items()} | {"draw": room(draw, 0.2, 0.7)}
