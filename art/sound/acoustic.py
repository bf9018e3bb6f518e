"""Physical things and instruments, mostly as sums of decaying modes."""

from collections.abc import Sequence

import numpy as np

from .waves import (
    Wave,
    band,
    clock,
    curve,
    cycles,
    decay,
    fade,
    layer,
    mix,
    noise,
    sine,
)

Mode = tuple[float, float, float]
"""A multiple of the pitch, its strength, and its lifetime in seconds."""

HIGHEST_MODE = 15000


def struck(pitch: float, modes: Sequence[Mode], contact: float = 0.0005) -> Wave:
    seconds = 6 * max(lifetime for _, _, lifetime in modes)
    time = clock(seconds)
    ringing = [
        strength * decay(sine(pitch * ratio * time), lifetime)
        for ratio, strength, lifetime in modes
        if pitch * ratio < HIGHEST_MODE
    ]
    return fade(layer(*ringing), contact, seconds / 4)


def puff(lifetime: float, low: float, high: float, seed: int) -> Wave:
    hiss = band(noise(lifetime * 7, seed), low, high)
    return fade(decay(hiss / np.std(hiss), lifetime), 0.0003, lifetime)


def rustle(shape: Sequence[float], seconds: float, low: float, high: float) -> Wave:
    hiss = band(noise(seconds, 3), low, high)
    return fade(hiss / np.std(hiss) * curve(seconds, shape), 0.004, 0.02)


def detuned(pitch: float, seed: int) -> float:
    """No two knocks strike the same spot."""
    return pitch * float(np.random.RandomState(seed).uniform(0.88, 1.14))


def walnut(pitch: float) -> Wave:
    modes = [(1, 1, 0.018), (1.72, 0.6, 0.012), (2.81, 0.45, 0.008), (4.4, 0.25, 0.005)]
    return layer(struck(pitch, modes), 0.2 * puff(0.002, 900, 5000, 4))


def ivory(seed: int) -> Wave:
    modes = [(1, 1, 0.006), (1.47, 0.8, 0.005), (2.09, 0.5, 0.003), (2.9, 0.3, 0.002)]
    tick = struck(detuned(2300, seed), modes, 0.0002)
    return layer(tick, 0.4 * puff(0.0018, 1800, 8000, seed))


def die_on_felt(seed: int) -> Wave:
    thud = struck(detuned(190, seed), [(1, 1, 0.018), (2.3, 0.8, 0.012), (4.1, 0.5, 0.007)])
    return layer(0.7 * thud, 0.3 * puff(0.007, 300, 1600, seed), 0.5 * ivory(seed))


def bean(seed: int) -> Wave:
    tick = struck(detuned(1750, seed), [(1, 1, 0.007), (1.9, 0.5, 0.004)])
    return layer(0.7 * tick, walnut(detuned(560, seed + 1)))


def pebble(seed: int) -> Wave:
    modes = [(1, 1, 0.008), (1.58, 0.7, 0.005), (2.4, 0.4, 0.003)]
    return layer(struck(detuned(1350, seed), modes), 0.3 * puff(0.003, 700, 6000, seed))


def coin(seed: int) -> Wave:
    modes = [(1, 1, 0.07), (1.012, 0.6, 0.08), (1.73, 0.6, 0.05), (2.33, 0.4, 0.03)]
    return struck(detuned(3300, seed), modes, 0.0002)


def clap(seed: int) -> Wave:
    return puff(0.008, detuned(800, seed), detuned(2200, seed + 1), seed)


def drum(pitch: float, lifetime: float) -> Wave:
    """A skin, whose pitch sags as it relaxes."""
    time = clock(lifetime * 6)
    turns = cycles(pitch * (1 + 0.6 * np.exp(-time / 0.02)))
    skin = sine(turns) + 0.5 * sine(1.59 * turns) + 0.3 * sine(2.65 * turns)
    return fade(decay(skin, lifetime), 0.003, lifetime)


def marimba(pitch: float, _seconds: float) -> Wave:
    life = 0.2 * (440 / pitch) ** 0.5
    modes = [(1, 1, life), (3.98, 0.28, life / 4), (9.9, 0.06, life / 12)]
    return struck(pitch, modes, 0.002)


def celesta(pitch: float, _seconds: float) -> Wave:
    life = 0.42 * (880 / pitch) ** 0.5
    modes = [(1, 1, life), (2, 0.18, life / 2), (3, 0.05, life / 3), (5.4, 0.06, 0.04)]
    return struck(pitch, modes, 0.0015)


def plucked_bass(pitch: float, seconds: float) -> Wave:
    life = seconds / 3
    return struck(pitch, [(n, n**-1.4, life / n**0.7) for n in range(1, 8)], 0.008)


def horn(pitch: Wave, opening: Wave) -> Wave:
    """Brass gains overtones as it is blown harder, or as its mute opens."""
    turns = cycles(pitch)
    tone = layer(*(sine(n * turns) * opening ** (n - 1) / n**0.6 for n in range(1, 14)))
    return fade(tone, 0.018, 0.05)


def vibrato(pitch: float, seconds: float, depth: float) -> Wave:
    time = clock(seconds)
    return np.asarray(pitch * (1 + depth * np.minimum(time / 0.35, 1) * sine(5.6 * time)))


def brass(pitch: float, seconds: float) -> Wave:
    seconds += 0.03
    opening = curve(seconds, [0.35, 0.66, 0.62, 0.6, 0.58, 0.55, 0.4])
    return horn(vibrato(pitch, seconds, 0.005), opening)


def muted_brass(pitch: float, seconds: float) -> Wave:
    scoop = curve(seconds, [0.96, 1, 1, 1, 0.975])
    wah = curve(seconds, [0.25, 0.8, 0.74, 0.55, 0.25])
    return horn(vibrato(pitch, seconds, 0.02) * scoop, wah)


def shower(pieces: Sequence[Wave], seconds: float, last_gain: float) -> Wave:
    """Small things falling: thick and loud at first, then stragglers."""
    jitter = np.random.RandomState(len(pieces))
    cues = [(0.0, pieces[0])]
    for index, piece in enumerate(pieces[1:]):
        progress = (index + jitter.uniform(0.5, 1.4)) / len(pieces)
        strength = last_gain**progress * jitter.uniform(0.55, 1)
        cues.append((seconds * progress**1.3, strength * piece))
    return mix(cues)
