"""The instruments that Parlour's band takes up for the games' themes."""

from collections.abc import Sequence

import numpy as np

from ..acoustic import puff, struck, vibrato
from ..waves import Wave, clock, curve, cycles, decay, fade, layer, samples, sine

HIGHEST_OVERTONE = 7000


def damped(wave: Wave, seconds: float, release: float) -> Wave:
    return fade(wave[: samples(seconds + release)], 0.001, release)


def blown(pitch: Wave, overtones: Sequence[float]) -> Wave:
    turns = cycles(pitch)
    heard = overtones[: int(HIGHEST_OVERTONE / pitch[0])]
    return layer(*(strength * sine(n * turns) for n, strength in enumerate(heard, 1)))


def clarinet(pitch: float, seconds: float) -> Wave:
    seconds = max(seconds * 0.82, 0.11)
    tone = blown(vibrato(pitch, seconds, 0.003), [1, 0.05, 0.45, 0.08, 0.2, 0.04, 0.07])
    return fade(tone * curve(seconds, [1, 0.95, 0.85, 0.65]), 0.02, 0.05)


def flute(pitch: float, seconds: float) -> Wave:
    seconds += 0.04
    tone = blown(vibrato(pitch, seconds, 0.005), [1, 0.22, 0.08, 0.02])
    breath = 0.05 * puff(0.03, pitch, 3 * pitch, 8)
    return fade(layer(tone * curve(seconds, [0.9, 1, 0.8, 0.5]), breath), 0.045, 0.1)


def cornet(pitch: float, seconds: float) -> Wave:
    """In a cup mute, and lipped up to each note."""
    seconds = max(seconds * 0.9, 0.11)
    scoop = 1 - 0.025 * np.exp(-clock(seconds) / 0.025)
    bent = vibrato(pitch, seconds, 0.008) * scoop
    bite = decay(blown(bent, [0, 0.2, 0.4, 0.35, 0.25, 0.15, 0.08]), 0.25)
    tone = blown(bent, [1, 0.6, 0.3, 0.12]) + fade(bite, 0.05, 0.05)
    return fade(tone * curve(seconds, [1, 0.85, 0.8, 0.6]), 0.018, 0.045)


def strings(pitch: float, seconds: float) -> Wave:
    seconds += 0.2
    desks = [
        blown(curve(seconds, [pitch * tuning]), [share, 0.4 * share, 0.2 * share, 0.08 * share])
        for tuning, share in ((1, 1), (1.004, 0.35), (0.997, 0.3))
    ]
    return fade(layer(*desks), 0.16, 0.3)


def piano(pitch: float, seconds: float) -> Wave:
    """With felt over its strings, whose stiffness stretches their overtones."""
    life = 0.55 * (440 / pitch) ** 0.4
    modes = [(n * (1 + 0.0003 * n * n), n**-1.7, life / n**0.6) for n in range(1, 7)]
    return damped(struck(pitch, [*modes, (1.002, 0.3, life)], 0.004), seconds + 0.1, 0.25)


def guitar(pitch: float, seconds: float) -> Wave:
    modes = [(n, abs(np.sin(n * 0.7)) / n**1.1, 0.25 / n**0.6) for n in range(1, 10)]
    return damped(struck(pitch, modes, 0.002), seconds * 0.7, 0.08)


def vibraphone(pitch: float, seconds: float) -> Wave:
    bar = struck(pitch, [(1, 1, 0.7), (4, 0.22, 0.16), (10, 0.03, 0.03)], 0.002)
    bar = damped(bar, seconds, 0.2)
    return bar * (1 + 0.2 * sine(5 * clock(5)[: len(bar)]))


def kalimba(pitch: float, _seconds: float) -> Wave:
    """A tine's overtones are far from harmonic and soon gone; the box thumps under them."""
    life = 0.36 * (440 / pitch) ** 0.5
    tine = [(1, 1, life), (2, 0.1, life / 2), (3, 0.03, life / 3), (5.9, 0.2, 0.035)]
    box = struck(230, [(1, 0.22, 0.018), (2.4, 0.1, 0.01)])
    return layer(struck(pitch, tine, 0.0015), box)


def balafon(pitch: float, _seconds: float) -> Wave:
    """A dry bar over a gourd, whose membrane buzzes while the note is loud."""
    life = 0.15 * (440 / pitch) ** 0.5
    bar = [(1, 1, life), (3.9, 0.25, life / 4), (6.3, 0.08, life / 8)]
    buzz = [(n, 0.2 / n**0.6, life / 2) for n in range(2, 9) if n * pitch < HIGHEST_OVERTONE]
    return struck(pitch, bar + buzz, 0.001)


def kora(pitch: float, seconds: float) -> Wave:
    """Plucked near the bridge and left to ring into the next note."""
    life = 0.4 * (440 / pitch) ** 0.4
    heard = range(1, min(9, int(HIGHEST_OVERTONE / pitch)) + 1)
    modes = [(n, abs(np.sin(n * 0.5)) / n**1.3, life / n**0.7) for n in heard]
    return damped(struck(pitch, modes, 0.001), seconds + 0.25, 0.3)


def iron_bell(pitch: float) -> Wave:
    return struck(pitch, [(1, 1, 0.06), (1.5, 0.4, 0.04), (2.76, 0.35, 0.025), (4.1, 0.15, 0.012)])


def upright_bass(pitch: float, seconds: float) -> Wave:
    life = max(0.35, seconds / 2.5)
    modes = [(n, n**-1.2, life / n**0.7) for n in range(1, 7)]
    return damped(struck(pitch, modes, 0.007), seconds * 0.9, 0.1)
