"""Textmode's chip: the pulse plays chords wherever the melody lets it go."""

import numpy as np

from ..notation import Instrument
from ..textmode import TICKS_A_SECOND, bass, kick, lead, nasal, pulse, static
from ..waves import Wave, band, clock, curve, decay, layer, looped
from .playing import beat, broken, clipped, in_gaps, perform
from .song import Song, parts_of


def hollow(pitch: float, seconds: float) -> Wave:
    return decay(pulse(curve(seconds, [pitch]), 0.5), max(seconds * 0.6, 0.08))


def plink(pitch: float, seconds: float) -> Wave:
    """One tick at the octave stands in for a tine's ping."""
    octave = np.where(clock(seconds) < 1 / TICKS_A_SECOND, 2.0, 1.0)
    return decay(pulse(pitch * octave, curve(seconds, [0.35, 0.5])), 0.16)


def reed(pitch: float, seconds: float) -> Wave:
    return decay(nasal(pitch, seconds), max(seconds, 0.2))


def buzz(pitch: float, seconds: float) -> Wave:
    """A thin pulse that fills out as it dies, like a gourd's rattle."""
    return decay(pulse(curve(seconds, [pitch]), curve(seconds, [0.15, 0.4])), 0.12)


VOICES: dict[str, tuple[Instrument, Instrument, float]] = {
    "skunk": (lead, reed, 0.45),
    "euclid": (hollow, lead, 0.9),
    "dicegame": (reed, lead, 0.55),
    "awarchi": (plink, hollow, 0.45),
    "oware": (buzz, plink, 0.36),
    "party": (lead, hollow, 0.4),
}
"""The lead, the second, and their longest note in seconds."""


def arrange(game: str, song: Song) -> Wave:
    first, second, longest = VOICES[game]
    parts = parts_of(song)
    tunes = [clipped(parts[name], 0.72, longest) for name in ("lead", "second")]
    taken = [*tunes[0], *tunes[1]]
    chords = in_gaps(broken(clipped(parts["comping"], 0.7, 0.2), 0.05), taken)
    # A harmony can only follow its note, as a quick echo.
    echoes = [e._replace(start=e.start + e.seconds * 0.74) for e in parts["harmony"]]
    harmony = in_gaps(clipped(echoes, 0.24, 0.14), taken + chords)
    kit = {
        "k": layer(0.9 * kick(110, 0.06), 0.4 * static([900], 0.05)),
        "s": 1.1 * static([7000, 4000], 0.09),
        "h": 0.7 * static([16000], 0.03),
        "w": 0.8 * static([2400], 0.025),
        "b": 0.3 * decay(pulse(curve(0.07, [1175]), 0.25), 0.025),
    }
    voices = layer(
        perform(first, tunes[0]),
        perform(second, tunes[1]),
        0.55 * perform(hollow, chords, 12),
        0.5 * perform(hollow, harmony),
        0.55 * perform(bass, clipped(parts["bass"], 0.95, 1.6)),
        beat(kit, parts["drums"]),
    )
    return band(looped(voices, song.seconds), 40, 3200)
