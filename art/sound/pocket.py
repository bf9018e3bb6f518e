"""Pocket's sounds: a piezo disc that is on or off, one pitch at a time."""

from collections.abc import Iterable

import numpy as np

from . import scores
from .master import SoundSet
from .notation import Note, Piece, hertz, play
from .waves import Wave, band, clock, fade, layer, looped, padded, samples, sine

HIGHEST_OVERTONE = 9000


def beep(pitch: float, seconds: float) -> Wave:
    turns = pitch * clock(seconds)
    odd = range(1, int(HIGHEST_OVERTONE / pitch) + 1, 2)
    return fade(layer(*(sine(n * turns) / n for n in odd)), 0.001, 0.002)


def beeps(pitches: Iterable[float], seconds: float, gap: float = 0) -> Wave:
    return chain(*(padded(beep(pitch, seconds), gap) for pitch in pitches))


def chain(*waves: Wave) -> Wave:
    return np.concatenate(waves)


def rest(seconds: float) -> Wave:
    return np.zeros(samples(seconds))


def slide(first: float, last: float, steps: int, seconds: float) -> Wave:
    return beeps(np.geomspace(first, last, steps), seconds / steps)


def crackle(low: float, high: float, seconds: float) -> Wave:
    """The nearest that a beeper gets to noise."""
    pitches = np.random.RandomState(1).uniform(low, high, int(seconds / 0.006))
    return beeps(pitches, 0.006)


def tune(notes: list[Note], transpose: int = 12) -> Wave:
    return play(lambda pitch, seconds: beep(pitch, seconds * 0.85), notes, transpose)


def bounces() -> Wave:
    gaps = [0.085, 0.08, 0.07, 0.06, 0.05, 0.04, 0.03, 0.02, 0.01]
    pitches = [1400, 950, 1650, 1100, 1500, 880, 1300, 1000, 1200]
    return chain(*(beeps([p], 0.012, gap) for p, gap in zip(pitches, gaps, strict=True)))


def piezo(wave: Wave) -> Wave:
    """A small disc has no bass, and rings near three kilohertz."""
    return band(wave, 350, 4200) + 0.5 * band(wave, 2500, 3100)


def effects() -> dict[str, Wave]:
    square = {
        "click": beep(1568, 0.022),
        "focus": beep(2093, 0.01),
        "refuse": tune(scores.REFUSE, 0),
        "announce": tune(scores.ANNOUNCE),
        "hint": tune(scores.HINT, 0),
        "achievement": chain(tune(scores.ACHIEVEMENT), rest(0.04), beeps([2093, 2637] * 5, 0.035)),
        "throw": bounces(),
        "land": beeps([784, 523], 0.018, 0.014),
        "grow": beeps([784, 1047], 0.04),
        "bank": chain(beeps([2093] * 4, 0.012, 0.025), tune(scores.BANK, 0)),
        "heartbeat": beeps([196, 165], 0.05, 0.15),
        "skunk": chain(crackle(1800, 4200, 0.45), rest(0.05), tune(scores.SKUNK)),
        "double_skunk": chain(crackle(900, 4200, 0.35), tune(scores.DOUBLE_SKUNK, 0)),
        "bust": chain(crackle(200, 900, 0.22), rest(0.04), tune(scores.BUST, 0)),
        "fanfare": tune(scores.FANFARE),
        "gloat": tune(scores.GLOAT),
        "myth": chain(tune(scores.MYTH, 0), slide(1976, 3951, 12, 0.3)),
        "lift": slide(660, 1320, 4, 0.07),
        "bean": beep(1047, 0.028),
        "capture": chain(slide(1568, 660, 5, 0.09), tune(scores.CAPTURE)),
        "extra_move": tune(scores.EXTRA_MOVE),
        "sweep": slide(2400, 500, 18, 0.36),
        "forced": tune(scores.FORCED),
        "grumble": beeps([220, 247, 208, 233, 196, 208, 175, 147], 0.05, 0.015),
        "tantrum": chain(beeps([880, 622] * 5, 0.05), crackle(250, 2500, 0.45), bounces()),
    }
    return {name: piezo(padded(wave, 0.05)) for name, wave in square.items()}


def arrange(piece: Piece) -> Wave:
    """The melody, with a blip of harmony on each beat that the melody leaves free."""
    notes = [note._replace(seconds=min(note.seconds * 0.5, 0.22)) for note in piece.notes()]
    blips = []
    for bar in piece.bars():
        for beat in range(piece.beats_in_bar):
            start = bar.start + beat * piece.beat
            if all(abs(note.start - start) > 0.24 for note in notes):
                blips.append(
                    Note(
                        start,
                        0.05,
                        (bar.root, bar.fifth, bar.third, bar.fifth)[beat] + 12,
                    )
                )
    voice = looped(play(beep, notes + blips), piece.seconds)
    # Music plays for minutes, so it is muffled as if by the calculator's case.
    return band(voice, hertz(60), 1800)


SOUNDS = SoundSet(effects, arrange, loudness_db=-24, music_rate=22050, music_quality=0)
