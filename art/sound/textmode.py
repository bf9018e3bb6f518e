"""Textmode's sounds: one pulse voice, one triangle and one of noise."""

from collections.abc import Sequence

import numpy as np

from . import scores
from .master import SoundSet
from .notation import Note, Piece, play
from .waves import (
    Wave,
    band,
    clock,
    curve,
    cycles,
    decay,
    fade,
    layer,
    looped,
    mix,
    noise,
    sine,
)

HIGHEST_OVERTONE = 10000
TICKS_A_SECOND = 50


def pulse(pitch: Wave, width: Wave | float = 0.25) -> Wave:
    turns = cycles(pitch)
    overtones = range(1, int(HIGHEST_OVERTONE / float(np.max(pitch))) + 1)
    tone = [np.sin(np.pi * n * width) * sine(n * turns + 0.25) / n for n in overtones]
    return fade(layer(*tone), 0.001, 0.006)


def triangle(pitch: Wave) -> Wave:
    """In sixteen steps, whose buzz lets small speakers carry the bass."""
    ramp = np.abs((cycles(pitch) + 0.25) % 1 * 2 - 1)
    return fade(np.round(ramp * 15) / 7.5 - 1, 0.002, 0.01)


def static(rates: Sequence[float], seconds: float) -> Wave:
    """Random bits, clocked at a rate that moves, fading to nothing."""
    bits = np.sign(noise(1, 7))
    held = bits[cycles(curve(seconds, rates)).astype(int)]
    return fade(0.6 * held * curve(seconds, [1, 0.55, 0.25, 0]), 0.0005, 0.003)


def lead(pitch: float, seconds: float) -> Wave:
    time = clock(seconds)
    wobble = 1 + 0.012 * np.clip(time * 5 - 0.7, 0, 1) * sine(6 * time)
    return decay(pulse(pitch * wobble, curve(seconds, [0.45, 0.2])), max(seconds, 0.15))


def nasal(pitch: float, seconds: float) -> Wave:
    return 1.6 * pulse(pitch * curve(seconds * 0.9, [0.94, 1, 1, 1, 0.96]), 0.125)


def sparkle(pitch: float, seconds: float) -> Wave:
    """One voice hopping through a chord, a note a tick."""
    ticks = (clock(seconds) * TICKS_A_SECOND).astype(int)
    return decay(pulse(pitch * np.array([1, 1.5, 2])[ticks % 3], 0.5), seconds * 0.6)


def bass(pitch: float, seconds: float) -> Wave:
    return decay(triangle(curve(seconds * 0.9, [pitch])), seconds * 1.5)


def zap(pitches: Sequence[float], seconds: float, width: float = 0.25) -> Wave:
    return decay(pulse(curve(seconds, pitches), width), seconds * 0.7)


def kick(pitch: float, seconds: float) -> Wave:
    return decay(triangle(pitch * curve(seconds, [2, 1, 0.7, 0.5])), seconds / 2)


def knock(pitch: float) -> Wave:
    return layer(kick(pitch, 0.04), static([pitch * 25], 0.025))


def clatter(starts: Sequence[float]) -> Wave:
    return mix((at, 0.86**n * knock(260 + n * 170 % 230)) for n, at in enumerate(starts))


def effects() -> dict[str, Wave]:
    applause = mix((n * 0.07, 0.9**n * static([5000 + n % 3 * 1500], 0.06)) for n in range(18))
    chip = {
        "click": zap([700, 1050], 0.04),
        "focus": kick(900, 0.025),
        "refuse": layer(play(nasal, scores.REFUSE, -12), play(bass, scores.REFUSE, -11)),
        "announce": layer(play(lead, scores.ANNOUNCE), play(bass, scores.ANNOUNCE, -24)),
        "hint": play(sparkle, scores.HINT, -12),
        "achievement": mix(
            [
                (0, play(sparkle, scores.ACHIEVEMENT)),
                (0, 0.6 * play(bass, scores.ACHIEVEMENT, -24)),
                (0.45, 0.7 * applause),
            ]
        ),
        "throw": clatter([0, 0.06, 0.16, 0.23, 0.31, 0.37, 0.42, 0.465, 0.505]),
        "land": mix([(0, knock(220)), (0.04, 0.7 * knock(170))]),
        "grow": zap([392, 523, 523, 523], 0.13, 0.5),
        "bank": layer(play(sparkle, scores.BANK), 0.6 * static([16000], 0.1), kick(130, 0.12)),
        "heartbeat": mix([(0, kick(95, 0.14)), (0.21, 0.7 * kick(110, 0.12))]),
        "skunk": mix(
            [
                (0, zap([130, 90, 110, 55], 0.3)),
                (0.12, static([6000, 18000, 9000], 0.9)),
                (0.5, play(nasal, scores.SKUNK)),
                (0.5, 0.6 * play(bass, scores.SKUNK, -12)),
            ]
        ),
        "double_skunk": mix(
            [
                (0, kick(90, 0.25)),
                (0, static([18000, 7000, 900], 1.6)),
                (0.25, play(nasal, scores.DOUBLE_SKUNK)),
                (0.25, 0.6 * play(bass, scores.DOUBLE_SKUNK, -18)),
            ]
        ),
        "bust": mix(
            [
                (0, kick(100, 0.3)),
                (0, 1.4 * static([5000, 1200, 400], 0.9)),
                (0.25, play(lead, scores.BUST, -12)),
            ]
        ),
        "fanfare": mix(
            [
                (0, play(lead, scores.FANFARE)),
                (0, 0.7 * play(bass, scores.FANFARE_BASS)),
                *((note.start, 0.4 * static([12000], note.seconds)) for note in scores.FANFARE),
            ]
        ),
        "gloat": layer(play(nasal, scores.GLOAT, 12), 0.6 * play(bass, scores.GLOAT, -12)),
        "myth": mix(
            [
                (0, play(sparkle, scores.MYTH, -12)),
                (0.17, 0.4 * play(bass, scores.MYTH)),
            ]
        ),
        "lift": triangle(curve(0.09, [300, 420, 800])),
        "bean": layer(zap([784], 0.05, 0.5), 0.5 * static([12000], 0.012)),
        "capture": layer(play(sparkle, scores.CAPTURE, -12), clatter([0, 0.06, 0.12])),
        "extra_move": play(lead, scores.EXTRA_MOVE),
        "sweep": layer(static([2000, 14000, 5000], 0.45), 0.5 * kick(400, 0.4)),
        "forced": layer(play(lead, scores.FORCED), knock(200)),
        "grumble": mix(
            [
                (0, zap([110, 130, 100], 0.15)),
                (0.16, zap([100, 115, 92], 0.12)),
                (0.3, zap([120, 95, 65], 0.3)),
            ]
        ),
        "tantrum": mix(
            [
                (0, zap([200, 520, 240, 620, 280, 760, 120], 0.7, 0.125)),
                *((at, kick(110, 0.15)) for at in (0, 0.18, 0.36, 0.54)),
                (0.54, 1.3 * static([7000, 1500], 0.35)),
                (0.9, clatter([0, 0.07, 0.12, 0.21, 0.27, 0.38, 0.5, 0.64])),
            ]
        ),
    }
    return {name: band(np.pad(wave, (0, 2048)), 40, 7000) for name, wave in chip.items()}


def arrange(piece: Piece) -> Wave:
    melody = [note._replace(seconds=note.seconds * 0.8) for note in piece.notes()]
    walking = [
        Note(bar.start + beat * piece.beat, piece.beat * 0.8, key)
        for bar in piece.bars()
        for beat, key in enumerate((bar.root, bar.fifth, bar.third + 12, bar.fifth))
        if beat < piece.beats_in_bar
    ]
    hat = static([14000], 0.03)
    hats = mix(
        (note.start, hat) for index, note in enumerate(walking) if index % piece.beats_in_bar
    )
    voices = layer(0.7 * play(lead, melody), 0.7 * play(bass, walking), 0.15 * hats)
    return band(looped(voices, piece.seconds), 40, 2800)


SOUNDS = SoundSet(effects, arrange, loudness_db=-22, music_rate=16000, music_quality=-0.5)
