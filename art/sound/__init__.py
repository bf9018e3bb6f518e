"""Synthesises each pack's effects and music."""

from pathlib import Path

from . import parlour, pocket, takes, textmode, themes
from .master import write_effect, write_music
from .scores import MUSIC

SOUND_SETS = {
    "parlour": parlour.SOUNDS,
    "pocket": pocket.SOUNDS,
    "textmode": textmode.SOUNDS,
}


def bake(pack: str, folder: Path) -> None:
    """Write `folder/sounds`, unless the pack inherits its sounds."""
    sounds = SOUND_SETS.get(pack)
    if sounds is None:
        return
    out = folder / "sounds"
    out.mkdir(parents=True, exist_ok=True)
    for name, wave in sounds.effects().items():
        write_effect(out / f"{name}.ogg", wave, sounds, name)
    for name, piece in MUSIC.items():
        write_music(out / f"{name}.ogg", sounds.arrange(piece), sounds)
    takes.bake(pack, out, sounds)
    themes.bake(pack, out, sounds)
