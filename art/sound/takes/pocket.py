"""Pocket's takes: other patterns of beeps."""

from collections.abc import Sequence

from .. import scores
from ..pocket import beep, beeps, chain, crackle, piezo, rest, slide, tune
from ..waves import Wave, mix, padded


def patter(starts: Sequence[float], pitches: Sequence[float], seconds: float = 0.012) -> Wave:
    return mix((at, beep(pitches[n % len(pitches)], seconds)) for n, at in enumerate(starts))


def takes() -> dict[str, Wave]:
    square = {
        "throw_2": patter(
            [0, 0.03, 0.06, 0.18, 0.28, 0.36, 0.42, 0.465, 0.495], [1760, 1320, 1568, 880, 1175]
        ),
        "throw_3": chain(
            slide(900, 1800, 5, 0.07),
            rest(0.06),
            patter([0, 0.05, 0.15, 0.19, 0.27, 0.32, 0.36], [1650, 1400, 1250, 1050, 940, 830]),
        ),
        "land_2": patter([0, 0.04, 0.065], [880, 587, 659], 0.015),
        "land_3": chain(slide(988, 587, 3, 0.027), rest(0.02), beep(440, 0.022)),
        "bean_2": chain(beep(2093, 0.008), beep(1047, 0.026)),
        "bean_3": chain(beep(1047, 0.018), rest(0.016), beep(1047, 0.01)),
        "lift_2": beeps([587, 880, 1175], 0.018, 0.01),
        "lift_3": beeps([784, 659, 988, 880, 1397], 0.016),
        "click_2": beeps([1319, 1760], 0.011),
        "click_3": chain(beep(1760, 0.008), rest(0.008), beep(1568, 0.012)),
        "chip": beeps([1568, 2093], 0.014),
        "chip_2": beeps([2093, 2093], 0.012, 0.012),
        "chip_3": chain(beep(3136, 0.007), beep(2093, 0.024)),
        "knock": beeps([2637, 1865], 0.006, 0.005),
        "bounce": chain(slide(520, 300, 3, 0.03), slide(330, 880, 7, 0.1)),
        "sit": chain(slide(784, 392, 5, 0.06), beep(330, 0.025)),
        "pencil": chain(
            *(
                padded(crackle(low, 1.5 * low, seconds), 0.025)
                for low, seconds in ((2200, 0.06), (3000, 0.04), (2000, 0.06), (2700, 0.1))
            )
        ),
        "trot": patter(scores.TROT, [659, 494, 587, 440], 0.014),
        "draw": tune(scores.DRAW),
    }
    return {name: piezo(padded(wave, 0.05)) for name, wave in square.items()}
