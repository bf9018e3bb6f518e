"""Further takes of the frequent effects, and effects that the launcher does not need.

Their files are named `take_*`, which the web build fetches late. The takes of a sound whose pitch
the game raises share one pitch, so that the climb stays a climb.
"""

from pathlib import Path

from ..master import SoundSet, write_effect
from . import parlour, pocket, textmode

TAKES = {"parlour": parlour.takes, "pocket": pocket.takes, "textmode": textmode.takes}


def bake(pack: str, out: Path, sounds: SoundSet) -> None:
    for name, wave in TAKES[pack]().items():
        slot = name.rstrip("_0123456789")
        write_effect(out / f"take_{name}.ogg", wave, sounds, slot)
