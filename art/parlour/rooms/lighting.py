"""Turns a room drawn in daylight colours into a dim, soft picture that text can lie on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from art.parlour.dice import Array
from art.parlour.paint import channels
from art.parlour.svg import rasterise
from art.sheets import Sheet

SIZE = (1600, 900)
# The picture is out of focus, so it is lit at half size.
DRAFT = (800, 450)
# Muted text has 4.5:1 on a relative luminance of 0.066. The rest is room for JPEG's errors.
BRIGHTEST = 0.053
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


class Lamp(NamedTuple):
    x: float
    y: float
    reach: float
    strength: float = 1
    colour: str = "#ffd9a0"


@dataclass(frozen=True)
class Room:
    walls: str
    things: str
    """These cast shadows on the walls."""
    glow: str
    """Whatever gives its own light."""
    lamps: Sequence[Lamp]
    ambient: str
    exposure: float = 1


def _linear(colours: Array) -> Array:
    return np.asarray(((colours / 255 + 0.055) / 1.055) ** 2.4 - (0.055 / 1.055) ** 2.4)


def _tint(colour: str) -> Array:
    return _linear(np.array(channels(colour), dtype=float))


def _soft(image: Image.Image, radius: float) -> Array:
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), dtype=float)


def photograph(room: Room) -> Image.Image:
    scene, things = (rasterise(body, SIZE, DRAFT) for body in (room.walls, room.things))
    shadow = Image.new("RGBA", DRAFT)
    shadow.putalpha(things.getchannel("A").filter(ImageFilter.GaussianBlur(5)))
    scene.alpha_composite(shadow.point(lambda value: value * 3 // 5), (4, 6))
    scene.alpha_composite(things)

    x, y = np.meshgrid(np.linspace(0, SIZE[0], DRAFT[0]), np.linspace(0, SIZE[1], DRAFT[1]))
    light = np.zeros((*x.shape, 3)) + _tint(room.ambient)
    for lamp in room.lamps:
        falloff = (1 + ((x - lamp.x) ** 2 + (y - lamp.y) ** 2) / lamp.reach**2) ** -2
        light += falloff[..., None] * lamp.strength * _tint(lamp.colour)
    light *= (1 - 0.9 * ((x / SIZE[0] - 0.5) ** 2 + (y / SIZE[1] - 0.42) ** 2))[..., None]

    glow = Image.new("RGBA", DRAFT, "black")
    glow.alpha_composite(rasterise(room.glow, SIZE, DRAFT))
    glow = glow.convert("RGB")
    colours = _linear(_soft(scene.convert("RGB"), 1.1)) * light
    colours += 2 * _linear(_soft(glow, 1.2)) + 1.5 * _linear(_soft(glow, 9))

    luminance = (colours @ LUMINANCE + 1e-6)[..., None]
    exposed = 4.5 * room.exposure * luminance
    colours *= BRIGHTEST * np.tanh(exposed) / luminance
    encoded = 255 * (1.055 * (colours + 0.0022) ** (1 / 2.4) - 0.055)
    # A trace of noise keeps slow gradients from showing rings.
    encoded += np.random.default_rng(5).normal(0, 0.5, (*x.shape, 1))
    draft = Image.fromarray(encoded.round().clip(0, 255).astype(np.uint8))
    return draft.resize(SIZE, Image.Resampling.BICUBIC)


def sheet(slot: str, room: Callable[[], Room], quality: int = 81) -> Sheet:
    return Sheet(slot, SIZE, lambda _: photograph(room()), jpeg_quality=quality)
