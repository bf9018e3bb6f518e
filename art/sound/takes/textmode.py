"""Textmode's takes: other settings of the same three voices."""

from collections.abc import Sequence

from .. import scores
from ..notation import play
from ..textmode import bass, kick, knock, nasal, static, triangle, zap
from ..waves import Wave, band, curve, decay, layer, mix, padded


def tumble(starts: Sequence[float], pitches: Sequence[float]) -> Wave:
    return mix((at, 0.87**n * knock(pitches[n % len(pitches)])) for n, at in enumerate(starts))


def chink(grace: float, width: float) -> Wave:
    return mix([(0, 0.7 * zap([grace], 0.016, width)), (0.016, zap([1568], 0.05, width))])


def takes() -> dict[str, Wave]:
    strokes = [(0, 0.08), (0.085, 0.06), (0.15, 0.07), (0.225, 0.13)]
    chip = {
        "throw_2": mix(
            [
                *((at, 0.7 * static([11000], 0.025)) for at in (0, 0.04, 0.08)),
                (0.13, tumble([0, 0.1, 0.18, 0.25, 0.3, 0.34, 0.37], [420, 300, 360, 250])),
            ]
        ),
        "throw_3": mix(
            [
                (0, 0.5 * static([3000, 9000], 0.2)),
                (0, tumble([0, 0.11], [240, 330])),
                (0.22, 0.8 * zap([900, 600], 0.03)),
                (0.25, 0.8 * tumble([0, 0.09, 0.16, 0.21, 0.245], [470, 400, 340, 290, 250])),
            ]
        ),
        "land_2": tumble([0, 0.055, 0.09], [260, 190, 210]),
        "land_3": layer(kick(170, 0.08), 0.8 * static([5000, 1500], 0.08)),
        "bean_2": layer(zap([784], 0.045, 0.25), 0.4 * kick(392, 0.03)),
        "bean_3": mix([(0, zap([880, 784, 784, 784], 0.03, 0.4)), (0.04, 0.5 * zap([784], 0.025))]),
        "lift_2": mix(
            (n * 0.03, triangle(curve(0.03, [p]))) for n, p in enumerate((330, 494, 740))
        ),
        "lift_3": layer(triangle(curve(0.11, [400, 280, 520, 900])), 0.4 * static([9000], 0.06)),
        "click_2": zap([880, 880, 1175], 0.035, 0.5),
        "click_3": layer(zap([1100, 820], 0.035, 0.125), 0.2 * static([14000], 0.01)),
        "chip": chink(1175, 0.5),
        "chip_2": layer(chink(2093, 0.25), 0.4 * static([15000], 0.012)),
        "chip_3": mix([(0, zap([1568], 0.025, 0.35)), (0.036, 0.5 * zap([1568], 0.03, 0.5))]),
        "knock": mix(
            [(0, layer(kick(760, 0.02), static([15000], 0.015))), (0.016, knock(560) / 2)]
        ),
        "bounce": decay(triangle(curve(0.18, [220, 130, 240, 340, 410, 450])), 0.09),
        "sit": decay(triangle(curve(0.14, [560, 320, 220, 180, 170])), 0.05),
        "pencil": mix(
            (at, static([9000, 18000] if n % 2 else [16000, 7000], seconds))
            for n, (at, seconds) in enumerate(strokes)
        ),
        "trot": mix(
            (at, layer(kick(330 - n % 2 * 80, 0.025), 0.4 * static([5000], 0.015)))
            for n, at in enumerate(scores.TROT)
        ),
        "draw": layer(play(nasal, scores.DRAW), 0.6 * play(bass, scores.DRAW_BASS)),
    }
    return {name: band(padded(wave, 0.05), 40, 7000) for name, wave in chip.items()}
