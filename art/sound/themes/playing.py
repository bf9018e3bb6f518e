"""Turns a song's parts into sound."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from ..notation import Instrument, hertz
from ..waves import Wave, mix, samples
from .song import Event

BODY_SECONDS = 0.15
SHORTEST_NOTE = 0.04


@lru_cache(maxsize=400)
def note(instrument: Instrument, key: int, seconds: float) -> Wave:
    """Levelled by its opening, so that instruments can stand in for each other."""
    wave = instrument(hertz(key), seconds)
    return np.asarray(wave / np.sqrt(np.mean(wave[: samples(BODY_SECONDS)] ** 2)))


def perform(instrument: Instrument, events: Iterable[Event], transpose: int = 0) -> Wave:
    cues = [
        (start, force * note(instrument, key + transpose, seconds))
        for start, seconds, key, force in events
    ]
    return mix(cues) if cues else np.zeros(1)


def beat(kit: Mapping[str, Wave], events: Iterable[Event]) -> Wave:
    return mix((event.start, event.force * kit[chr(event.key)]) for event in events)


def clipped(events: Iterable[Event], share: float, longest: float) -> list[Event]:
    return [e._replace(seconds=round(min(e.seconds * share, longest), 3)) for e in events]


def in_gaps(events: Iterable[Event], taken: Sequence[Event]) -> list[Event]:
    """What one voice can play of `events`, when it must also play `taken`."""
    busy = sorted(taken)
    played = []
    for event in events:
        index = bisect_right(busy, event.start + 0.001, key=lambda other: other.start)
        if index and busy[index - 1].start + busy[index - 1].seconds > event.start:
            continue
        free = busy[index].start - event.start - 0.01 if index < len(busy) else event.seconds
        if free >= min(SHORTEST_NOTE, event.seconds):
            played.append(event._replace(seconds=round(min(event.seconds, free), 3)))
            busy.insert(index, played[-1])
    return played


def broken(events: Sequence[Event], tick: float) -> list[Event]:
    """Chords as one voice plays them: a note a tick, from the bottom up."""
    spread, rank = [], 0
    for index, event in enumerate(events):
        rank = rank + 1 if index and events[index - 1].start == event.start else 0
        in_chord = rank or (index + 1 < len(events) and events[index + 1].start == event.start)
        seconds = tick - 0.002 if in_chord else event.seconds
        spread.append(event._replace(start=event.start + rank * tick, seconds=seconds))
    return spread
