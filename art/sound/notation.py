"""Reads tunes such as `C5:1 E5:.5 G5 | r:2`.

A note is a name, an octave and a length in beats, which holds until changed.
`r` is a rest, and bar lines are only for the eye.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .waves import Wave, mix

Instrument = Callable[[float, float], Wave]
"""Plays a pitch in hertz for a number of seconds."""

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
LOWEST_ROOT = 41


class Note(NamedTuple):
    start: float
    seconds: float
    key: int
    """As MIDI numbers them: 60 is middle C."""


class Bar(NamedTuple):
    start: float
    root: int
    third: int
    fifth: int


def hertz(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def semitone(name: str) -> int:
    return SEMITONES[name[0]] + ACCIDENTALS[name[1:]]


def read(tune: str, tempo: float) -> list[Note]:
    notes = []
    start, seconds = 0.0, 60 / tempo
    for word in tune.replace("|", " ").split():
        name, _, beats = word.partition(":")
        if beats:
            seconds = float(beats) * 60 / tempo
        if name != "r":
            key = 12 * (int(name[-1]) + 1) + semitone(name[:-1])
            notes.append(Note(start, seconds, key))
        start += seconds
    return notes


def play(instrument: Instrument, notes: Iterable[Note], transpose: int = 0) -> Wave:
    return mix(
        (note.start, instrument(hertz(note.key + transpose), note.seconds)) for note in notes
    )


@dataclass(frozen=True)
class Piece:
    """A loop: a melody over one major or minor chord to the bar."""

    tempo: float
    beats_in_bar: int
    melody: str
    chords: str

    @property
    def beat(self) -> float:
        return 60 / self.tempo

    @property
    def seconds(self) -> float:
        return len(self.chords.split()) * self.beats_in_bar * self.beat

    def notes(self) -> list[Note]:
        return read(self.melody, self.tempo)

    def bars(self) -> Iterator[Bar]:
        for index, chord in enumerate(self.chords.split()):
            root = LOWEST_ROOT + (semitone(chord.removesuffix("m")) - LOWEST_ROOT) % 12
            third = root + (3 if chord.endswith("m") else 4)
            yield Bar(index * self.beats_in_bar * self.beat, root, third, root + 7)
