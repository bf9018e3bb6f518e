"""Levels, trims and encodes finished sounds."""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .notation import Piece
from .waves import RATE, Wave, band, fade, gain, padded, samples

LOUDNESS_WINDOW = 0.05
CEILING_DB = -4.5  # Vorbis overshoots by up to a decibel.
SILENCE_DB = -48
LONGEST_EFFECT = 2.0
MUSIC_DB = -6
QUIETER_DB = {
    "focus": -10,
    "click": -5,
    "chip": -4,
    "knock": -3,
    "pencil": -5,
    "trot": -3,
    "sit": -4,
}


@dataclass(frozen=True)
class SoundSet:
    effects: Callable[[], dict[str, Wave]]
    arrange: Callable[[Piece], Wave]
    loudness_db: float
    """Bright timbres sound louder than they measure, so each pack has its own."""
    music_rate: int
    music_quality: float


def loudness(wave: Wave) -> float:
    """The RMS of the loudest short stretch."""
    window = samples(LOUDNESS_WINDOW)
    energy = np.cumsum(np.pad(wave, window) ** 2)
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def levelled(wave: Wave, decibels: float) -> Wave:
    wave = wave * gain(decibels) / loudness(wave)
    ceiling = gain(CEILING_DB)
    # A high-order knee rounds off the sharpest knocks and leaves tones clean.
    return np.asarray(wave / (1 + (wave / ceiling) ** 6) ** (1 / 6))


def trimmed(wave: Wave) -> Wave:
    audible = np.flatnonzero(np.abs(wave) > np.max(np.abs(wave)) * gain(SILENCE_DB))
    end = min(int(audible[-1]), samples(LONGEST_EFFECT - 0.01))
    return padded(fade(wave[:end], 0.0004, end / RATE / 10), 0.01)


def write_effect(path: Path, wave: Wave, sounds: SoundSet, slot: str) -> None:
    wave = trimmed(band(padded(wave, 0.1), 35, 14000))
    wave = levelled(wave, sounds.loudness_db + QUIETER_DB.get(slot, 0))
    # The silent lead-in gives the codec's pre-echo somewhere to start from zero.
    encode(path, np.pad(wave, (samples(0.003), 0)), ["--quality=4"])


def write_music(path: Path, wave: Wave, sounds: SoundSet) -> None:
    wave = levelled(band(wave, 35, 9000), sounds.loudness_db + MUSIC_DB)
    options = [f"--quality={sounds.music_quality}"]
    if sounds.music_rate != RATE:
        options.append(f"--resample={sounds.music_rate}")
    encode(path, from_quiet_seam(wave), options)


def from_quiet_seam(loop: Wave) -> Wave:
    """Start the loop just before its first beat, on its gentlest zero crossing.

    The codec knows nothing of the loop, so its two ends only agree where both are flat.
    """
    lead_in = loop[-samples(0.09) : -samples(0.05)]
    roughness = np.convolve(np.abs(lead_in), np.ones(9), "valid")
    return np.roll(loop, samples(0.09) - int(np.argmin(roughness)) - 4)


def encode(path: Path, wave: Wave, options: list[str], rate: int = RATE) -> None:
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={rate}"]
    subprocess.run(
        ["oggenc", "--quiet", "--serial=1", *raw, *options, f"--output={path}", "-"],
        input=np.round(wave * 32767).astype("<i2").tobytes(),
        check=True,
    )
