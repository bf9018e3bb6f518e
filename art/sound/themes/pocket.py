"""Pocket's beeper, which fits bass, chords and ticks between the notes of the melody."""

from ..notation import Instrument, hertz
from ..pocket import beep, chain
from ..waves import Wave, band, decay, layer, looped
from .playing import broken, clipped, in_gaps, perform
from .song import Song, parts_of

TICKS = {"k": 55, "s": 91, "h": 96, "w": 84, "b": 86}


def chirp(pitch: float, seconds: float) -> Wave:
    return chain(beep(2 * pitch, 0.018), beep(pitch, max(seconds - 0.018, 0.01)))


def chime(pitch: float, seconds: float) -> Wave:
    """The disc, let go to ring."""
    return decay(beep(pitch, seconds), seconds / 2)


def tine(pitch: float, seconds: float) -> Wave:
    return decay(chirp(pitch, seconds), seconds / 2)


def rattle(pitch: float, seconds: float) -> Wave:
    """A knock from the octave below stands in for a mallet."""
    return decay(chain(beep(pitch / 2, 0.014), beep(pitch, max(seconds - 0.014, 0.01))), 0.11)


VOICES: dict[str, tuple[Instrument, Instrument, float]] = {
    "skunk": (beep, chirp, 0.2),
    "euclid": (chime, tine, 0.6),
    "dicegame": (chirp, beep, 0.26),
    "awarchi": (tine, chime, 0.32),
    "oware": (rattle, tine, 0.24),
    "party": (chirp, chime, 0.22),
}
"""The lead, the second, and their longest note in seconds."""


def arrange(game: str, song: Song) -> Wave:
    lead, second, longest = VOICES[game]
    parts = parts_of(song)
    ticks = [hit._replace(key=TICKS[chr(hit.key)], seconds=0.008) for hit in parts["drums"]]
    # A harmony can only follow its note, as a quick echo.
    echoes = [e._replace(start=e.start + e.seconds / 2) for e in parts["harmony"]]
    tunes = [clipped(parts[name], 0.6, longest) for name in ("lead", "second")]
    taken = [*tunes[0], *tunes[1]]
    voices = [perform(lead, tunes[0]), perform(second, tunes[1])]
    bass = clipped(parts["bass"], 0.5, 0.09)
    # The melody takes most beats, so the bass notes that it hides come half a beat late.
    heard = {event.start for event in in_gaps(bass, taken)}
    bass = [e if e.start in heard else e._replace(start=e.start + song.time(0.5)) for e in bass]
    for events, transpose, level in (
        (bass, 12, 0.9),
        (broken(clipped(parts["comping"], 0.5, 0.07), 0.045), 12, 0.4),
        (clipped(echoes, 0.3, 0.07), 0, 0.5),
        (ticks, 0, 0.4),
    ):
        played = in_gaps(events, taken)
        taken += played
        voices.append(level * perform(beep, played, transpose))
    return band(looped(layer(*voices), song.seconds), hertz(60), 1800)
