"""Each game's theme, and the closing loop that takes over near the end of a game."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..master import MUSIC_DB, SoundSet, encode, from_quiet_seam, levelled
from ..waves import RATE, Wave, band, samples
from . import awarchi, dicegame, euclid, oware, parlour, party, pocket, skunk, textmode
from .song import Song

SONGS = {
    "skunk": (skunk.THEME, skunk.ENDING),
    "euclid": (euclid.THEME, euclid.ENDING),
    "dicegame": (dicegame.THEME, dicegame.ENDING),
    "awarchi": (awarchi.THEME, awarchi.ENDING),
    "oware": (oware.THEME, oware.ENDING),
    "party": (party.THEME, party.ENDING),
}
BANDS: dict[str, tuple[Callable[[str, Song], Wave], float]] = {
    "parlour": (parlour.arrange, 2.5),
    "pocket": (pocket.arrange, 0),
    "textmode": (textmode.arrange, 0.5),
}
"""Each pack's arranger, and the highest Vorbis quality worth trying."""
LARGEST_FILE = 450_000


def resampled(loop: Wave, rate: int) -> Wave:
    """Circular, unlike the encoder's own resampler, which would disturb the seam."""
    length = round(len(loop) * rate / RATE)
    return np.fft.irfft(np.fft.rfft(loop)[: length // 2], length) * length / len(loop)


def with_lull_at_seam(loop: Wave) -> Wave:
    """A busy loop has no rest before its first beat, so move its last lull to where it is cut."""
    lull = samples(0.03)
    tail = loop[-samples(0.8) :]
    quietest = int(np.argmin(np.convolve(tail**2, np.ones(lull), "valid"))) + lull // 2
    return np.roll(loop, len(tail) - quietest - samples(0.07))


def write(path: Path, loop: Wave, sounds: SoundSet, quality: float) -> None:
    loop = levelled(band(loop, 35, 9000), sounds.loudness_db + MUSIC_DB)
    loop = resampled(from_quiet_seam(loop), sounds.music_rate)
    for tried in np.arange(quality, -1.1, -0.5):
        encode(path, loop, [f"--quality={tried}"], sounds.music_rate)
        if path.stat().st_size < LARGEST_FILE:
            return
    raise ValueError(f"{path} does not fit in {LARGEST_FILE} bytes at any quality")


def bake(pack: str, out: Path, sounds: SoundSet) -> None:
    arrange, quality = BANDS[pack]
    for game, (theme, ending) in SONGS.items():
        write(out / f"music_{game}.ogg", arrange(game, theme), sounds, quality)
        closing = with_lull_at_seam(arrange(game, ending))
        write(out / f"music_{game}_end.ogg", closing, sounds, quality)
