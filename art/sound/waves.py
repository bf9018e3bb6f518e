"""Building blocks: time, noise, envelopes, filters and mixing."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Cue = tuple[float, Wave]
"""A start in seconds, and what plays then."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def noise(seconds: float, seed: int) -> Wave:
    # RandomState's stream is frozen across numpy versions; Generator's is not.
    return np.random.RandomState(seed).standard_normal(samples(seconds))


def curve(seconds: float, values: Sequence[float]) -> Wave:
    """Straight lines through evenly spaced values."""
    knots = np.linspace(0, seconds, len(values))
    return np.asarray(np.interp(clock(seconds), knots, values))


def cycles(hertz: Wave) -> Wave:
    """The phase, in turns, of a tone whose pitch moves."""
    return np.cumsum(hertz) / RATE


def sine(turns: Wave) -> Wave:
    return np.sin(2 * np.pi * turns)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    position = np.arange(len(wave))
    rise = np.clip(position / samples(attack), 0, 1)
    fall = np.clip(position[::-1] / samples(release), 0, 1)
    return np.asarray(wave * np.sin(np.minimum(rise, fall) * np.pi / 2) ** 2)


def decay(wave: Wave, lifetime: float) -> Wave:
    return np.asarray(wave * np.exp(-np.arange(len(wave)) / (RATE * lifetime)))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep `low` to `high` hertz. The filter is circular, so loops stay seamless."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)

    def butterworth(corner: float) -> NDArray[np.complex128]:
        ratio = hertz / corner
        return np.asarray(1 / (1 - ratio**2 + 1j * np.sqrt(2) * ratio))

    low_pass = butterworth(high)
    high_pass = np.asarray(-((hertz / low) ** 2) * butterworth(low))
    response = low_pass * high_pass
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def padded(wave: Wave, seconds: float) -> Wave:
    return np.concatenate([wave, np.zeros(samples(seconds))])


def mix(cues: Iterable[Cue]) -> Wave:
    placed = [(samples(start), wave) for start, wave in cues]
    out = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        out[start : start + len(wave)] += wave
    return out


def layer(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def looped(wave: Wave, seconds: float) -> Wave:
    """Fold whatever rings past the end back over the start."""
    length = samples(seconds)
    whole = np.concatenate([wave, np.zeros(-len(wave) % length)])
    return np.asarray(whole.reshape(-1, length).sum(axis=0))


def room(wave: Wave, wet: float, seconds: float) -> Wave:
    """Add a reverberation that dies in `seconds`, treble first."""
    dark = decay(band(noise(seconds, 1), 180, 1400), seconds / 6)
    bright = decay(band(noise(seconds, 2), 1400, 5000), seconds / 12)
    echoes = fade(dark + 0.6 * bright, 0.015, seconds / 4)
    echoes /= np.sqrt(np.sum(echoes**2))
    dry = padded(wave, seconds)
    size = 1 << len(dry).bit_length()
    tail = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size))
    return np.asarray(dry + wet * tail[: len(dry)])
