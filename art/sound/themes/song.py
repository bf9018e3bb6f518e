"""A song as written, and the parts that a band reads from it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..notation import Note, read, semitone

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6, 9),
    "sus": (0, 5, 7),
}
LOWEST_BASS = 40
LOWEST_CHORD = 55
STEP = 0.5

Chord = tuple[int, ...]
"""Semitones above C, root first."""


@dataclass(frozen=True)
class Strain:
    """A melody and a chord to each of its bars; `Dm,G7` shares a bar."""

    melody: str
    chords: str


@dataclass(frozen=True)
class Groove:
    """A character to each half beat, repeating; `.` rests and `-` holds.

    Bass: `1`, `3`, `5` and `8` are degrees, and `<` leads into the next chord.
    Comping: `x` is the chord, and a digit one of its notes, counted upwards.
    Drums: `k` is low, `s` sharp, `h` light, `w` wooden and `b` a bell.
    """

    bass: str
    comping: str
    drums: str = "."


@dataclass(frozen=True)
class Section:
    strain: Strain
    groove: Groove
    soloist: str = "lead"
    """Or `second`, the band's other melody instrument."""
    duet: bool = False
    """The other one plays a harmony under the soloist."""
    pad: bool = False
    force: float = 1
    octave: int = 0


@dataclass(frozen=True)
class Song:
    tempo: float
    """A divisor of a minute's samples, or nearly, keeps the loop's transforms fast."""
    beats_in_bar: int
    sections: Sequence[Section]
    fill: str
    """The drums in the last bar of a section that has any."""
    swing: float = 0.5
    """How far through a beat its second half falls."""

    @property
    def seconds(self) -> float:
        bars = sum(len(section.strain.chords.split()) for section in self.sections)
        return self.time(bars * self.beats_in_bar)

    def time(self, beat: float) -> float:
        whole, part = divmod(beat, 1)
        swung = 2 * (min(part, 0.5) * self.swing + max(part - 0.5, 0) * (1 - self.swing))
        return (whole + swung) * 60 / self.tempo


class Event(NamedTuple):
    start: float
    seconds: float
    key: int
    """For a drum, the code of its letter."""
    force: float


Parts = dict[str, list[Event]]
PART_NAMES = ("lead", "second", "harmony", "comping", "pad", "bass", "drums")


def chord(name: str) -> Chord:
    root = name[:2] if name[1:2] in ("#", "b") else name[0]
    return tuple(semitone(root) + step for step in QUALITIES[name.removeprefix(root)])


def at_or_above(floor: int, tone: int) -> int:
    return floor + (tone - floor) % 12


def voicing(tones: Chord) -> list[int]:
    """Kept within one octave, so that voices move by step. The bass has a rich chord's root."""
    return sorted(at_or_above(LOWEST_CHORD, tone) for tone in tones[-3:])


def strokes(pattern: str, steps: int) -> Iterator[tuple[int, int, str]]:
    """Each sounding character's step, its length in steps, and the character."""
    line = (pattern.replace(" ", "") * steps)[:steps]
    for stroke in re.finditer(r"[^.-]-*", line):
        yield stroke.start(), len(stroke[0]), stroke[0][0]


@dataclass
class Arranger:
    """Writes out one section, which starts at `first_beat`."""

    song: Song
    section: Section
    first_beat: float
    parts: Parts
    chords: list[Chord] = field(default_factory=list)
    """The chord at each step."""

    def write(self) -> None:
        for bar in self.section.strain.chords.split():
            names = bar.split(",")
            for name in names:
                self.chords += [chord(name)] * (self.steps_in_bar // len(names))
        self.melody()
        self.bass()
        self.comping()
        self.drums()
        if self.section.pad:
            self.pad()

    @property
    def steps_in_bar(self) -> int:
        return round(self.song.beats_in_bar / STEP)

    def add(self, part: str, beat: float, beats: float, key: int, force: float = 1) -> None:
        start = self.song.time(self.first_beat + beat)
        seconds = round(self.song.time(self.first_beat + beat + beats) - start, 3)
        accent = 1 if beat % self.song.beats_in_bar == 0 else 0.9 if beat % 1 == 0 else 0.8
        self.parts[part].append(Event(start, seconds, key, force * accent * self.section.force))

    def notes(self) -> list[Note]:
        """The melody, timed in beats."""
        melody = self.section.strain.melody
        bars = melody.split("|")
        for count in range(1, len(bars) + 1):
            end = read(" ".join([*bars[:count], "C4"]), 60)[-1].start
            if end != count * self.song.beats_in_bar:
                raise ValueError(f"this bar has the wrong length: {bars[count - 1].strip()}")
        if len(bars) * self.steps_in_bar != len(self.chords):
            raise ValueError(f"these chords do not fit their melody: {self.section.strain.chords}")
        return read(melody, 60)

    def melody(self) -> None:
        for beat, beats, written in self.notes():
            key = written + 12 * self.section.octave
            self.add(self.section.soloist, beat, beats, key)
            tones = {tone % 12 for tone in self.chords[int(beat / STEP)]}
            # Passing notes go alone, since any chord note under them might clash.
            if self.section.duet and key % 12 in tones:
                under = [key - gap for gap in (3, 4, 8, 9, 5, 7) if (key - gap) % 12 in tones]
                self.add("harmony", beat, beats, under[0])

    def bass(self) -> None:
        for step, length, sign in strokes(self.section.groove.bass, len(self.chords)):
            tones = self.chords[step]
            root = at_or_above(LOWEST_BASS, tones[0])
            if sign == "<":
                following = self.chords[(step + length) % len(self.chords)]
                key = at_or_above(LOWEST_BASS, following[0]) - 1
            elif step and tones != self.chords[step - 1]:
                key = root
            else:
                third, fifth = tones[1] - tones[0], tones[2] - tones[0]
                key = root + {"1": 0, "3": third, "5": fifth, "8": 12}[sign]
            self.add("bass", step * STEP, length * STEP, key)

    def comping(self) -> None:
        for step, length, sign in strokes(self.section.groove.comping, len(self.chords)):
            keys = voicing(self.chords[step])
            if sign != "x":
                octave, index = divmod(int(sign) - 1, len(keys))
                keys = [keys[index] + 12 * octave]
            for key in keys:
                self.add("comping", step * STEP, length * STEP, key, len(keys) ** -0.5)

    def pad(self) -> None:
        starts = [
            step
            for step, tones in enumerate(self.chords)
            if step % self.steps_in_bar == 0 or tones != self.chords[step - 1]
        ]
        for step, end in zip(starts, [*starts[1:], len(self.chords)], strict=True):
            for key in voicing(self.chords[step]):
                self.add("pad", step * STEP, (end - step) * STEP, key)

    def drums(self) -> None:
        last_bar = len(self.chords) - self.steps_in_bar
        hits = [(step, sign) for step, _, sign in strokes(self.section.groove.drums, last_bar)]
        if hits:
            fill = strokes(self.song.fill, self.steps_in_bar)
            hits += [(last_bar + step, sign) for step, _, sign in fill]
        for step, sign in hits:
            self.add("drums", step * STEP, STEP, ord(sign))


def parts_of(song: Song) -> Parts:
    parts: Parts = {name: [] for name in PART_NAMES}
    beat = 0
    for section in song.sections:
        Arranger(song, section, beat, parts).write()
        beat += len(section.strain.chords.split()) * song.beats_in_bar
    return parts
