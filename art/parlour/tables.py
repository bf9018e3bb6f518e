"""The room, the felt tables and the carved board, shaded pixel by pixel."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image

from art.parlour.dice import Array, ramp
from art.parlour.paint import GREEN_FELT, INDIGO_FELT, Tones, mix
from art.parlour.svg import place, rasterise
from art.sheets import Sheet

DENSITY = 2
WALNUT_SHADES = {0.0: "#24110a", 0.3: "#552d17", 0.6: "#8a5430", 0.85: "#b57b48", 1.15: "#efc38c"}
FELT_SHADES = 32
# The green of the cards is too bright under the lamp for cream text.
BAIZE = GREEN_FELT._replace(light="#1d7d67", base="#196c5c")


@dataclass(frozen=True)
class Slab:
    """A rounded rectangle, centred in a picture of the given logical size."""

    width: int
    height: int
    inset: float
    radius: float
    thickness: float = 0

    def grid(self) -> tuple[Array, Array]:
        x, y = np.meshgrid(np.arange(self.width * DENSITY), np.arange(self.height * DENSITY))
        return (x + 0.5) / DENSITY - self.width / 2, (y + 0.5) / DENSITY - self.height / 2

    def depth(self, right: float = 0, down: float = 0) -> Array:
        """How far each pixel lies inside the top face, once that is moved right and down."""
        x, y = self.grid()
        reach = self.inset + self.radius
        dx = abs(x - right) - (self.width / 2 - reach)
        dy = abs(y - down + self.thickness / 2) - ((self.height - self.thickness) / 2 - reach)
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        depth: Array = self.radius - outside - np.minimum(np.maximum(dx, dy), 0)
        return depth

    def lamp_side(self) -> Array:
        """1 where the nearest edge faces the lamp, -1 where it faces away."""
        return self.depth(-0.45, -0.89) - self.depth()


def step(values: Array, start: float, end: float) -> Array:
    amount = np.clip((values - start) / (end - start), 0, 1)
    return amount * amount * (3 - 2 * amount)


def layer(colours: Array, alpha: Array) -> Image.Image:
    return Image.fromarray(np.dstack([colours, alpha * 255]).round().astype(np.uint8))


def cut(colours: Array, depth: Array) -> Image.Image:
    return layer(colours, np.clip(depth * DENSITY + 0.5, 0, 1))


def overlay(body: str, width: int, height: int) -> Image.Image:
    """A drawing about the origin, as a layer over a table of that logical size."""
    size = (width * DENSITY, height * DENSITY)
    return rasterise(place(body, width // 2, height // 2), (width, height), size)


def noise(u: Array, v: Array, seed: int) -> Array:
    """Smooth noise between -0.5 and 0.5, with features about 1 apart."""
    lattice = np.random.default_rng(seed).random((65, 65)) - 0.5
    lattice[64], lattice[:, 64] = lattice[0], lattice[:, 0]
    lattice[64, 64] = lattice[0, 0]
    i, j = np.floor(u).astype(int) % 64, np.floor(v).astype(int) % 64
    s, t = step(u % 1, 0, 1), step(v % 1, 0, 1)
    near = lattice[i, j] * (1 - s) + lattice[i + 1, j] * s
    far = lattice[i, j + 1] * (1 - s) + lattice[i + 1, j + 1] * s
    value: Array = near * (1 - t) + far * t
    return value


def grain(along: Array, across: Array) -> Array:
    wandering = across + 16 * noise(along / 260, across / 70, 1)
    streaks = 0.10 * noise(along / 300, wandering / 11, 2)
    return streaks + 0.075 * noise(along / 130, wandering / 1.9, 3)


def walnut(light: Array, shades: int = 48) -> Array:
    # Few shades compress well, and the grain hides the steps between them.
    return ramp(np.round(light * shades) / shades, WALNUT_SHADES)


def underside(slab: Slab) -> Image.Image:
    """The shadow and the front edge."""
    x, _ = slab.grid()
    blur = slab.inset * 0.62
    shadow = np.round(16 * step(slab.depth(1, slab.thickness + blur * 0.55), -blur, blur)) / 24
    image = layer(np.zeros((*x.shape, 3)), shadow)
    edge = slab.depth(0, slab.thickness)
    light = 0.12 + 0.17 * step(edge, 0, slab.thickness) - 0.08 * x / slab.width
    image.alpha_composite(cut(walnut(light), edge))
    return image


def felt(slab: Slab, rim: float, tones: Tones) -> Array:
    x, y = slab.grid()
    pool = np.hypot(x / slab.width + 0.04, (y / slab.height + 0.08) * 0.85)
    light = 0.95 - 0.64 * step(pool, -0.05, 0.7)
    light *= 0.4 + 0.6 * step(slab.depth(2, 5), rim - 5, rim + 8)
    # True noise would triple the file, so the nap repeats within reach of PNG's compressor.
    # Each row of it rounds the light differently, which hides the rings between shades.
    rows, columns = np.indices(x.shape) // DENSITY
    chance = np.random.default_rng(4)
    tile = chance.choice([-1, 0, 0, 0, 1], (6, 53))
    slip = chance.integers(0, 53, slab.height)
    nap = tile[rows % 6, (columns + slip[rows // 6]) % 53]
    rounding = np.array([0, 3, 1, 4, 2, 5])[rows % 6] / 6
    light = light[::DENSITY].repeat(DENSITY, axis=0)
    shades = (np.floor(light * FELT_SHADES + rounding) + nap) / FELT_SHADES
    cloth = ramp(shades, {0.0: tones.edge, 0.3: tones.shade, 0.72: tones.base, 1.05: tones.light})
    piping = np.clip((0.8 - abs(slab.depth() - rim * 1.55)) * DENSITY, 0, 1)[..., None]
    thread = ramp(light, {0.0: mix(tones.shade, "#ffd58a", 0.3)})
    return cloth + (thread - cloth) * np.round(piping * 3) / 3


def table(width: int, height: int, tones: Tones, _frame: int) -> Image.Image:
    tall = width < 400
    slab = Slab(width, height, 8, 34, 6) if tall else Slab(width, height, 16, 56, 10)
    rim = 12 if tall else 20
    x, y = slab.grid()
    depth = slab.depth()
    slope = (1 - step(depth, 0, rim * 0.36)) - step(depth, rim * 0.7, rim)
    gloss = np.exp(-(((depth - rim * 0.17) / 1.1) ** 2))
    light = 0.68 - 0.17 * y / height - 0.08 * x / width + 1.5 * grain(x + y, depth)
    light += 0.24 * slope * slab.lamp_side() - 0.13 * slope**2 + 0.2 * gloss
    image = underside(slab)
    image.alpha_composite(cut(walnut(light), depth))
    image.alpha_composite(cut(walnut(np.full_like(x, 0.08)), depth - rim + 1))
    image.alpha_composite(cut(felt(slab, rim, tones), depth - rim))
    return image


def party_tray(_frame: int) -> Image.Image:
    slab, rim = Slab(400, 200, 6, 26, 4), 8
    x, y = slab.grid()
    depth = slab.depth()
    slope = np.clip(1 - 2 * depth / rim, -1, 1)
    light = 0.72 - 0.15 * y / slab.height + 0.24 * slope * slab.lamp_side() - 0.2 * slope**2
    image = underside(slab)
    image.alpha_composite(cut(walnut(light + grain(x + y, depth)), depth))
    image.alpha_composite(cut(felt(slab, rim, BAIZE), depth - rim))
    return image


def board(width: int, height: int, _frame: int = 0) -> Image.Image:
    tall = width < height
    slab = Slab(width, height, 8, 64, 6) if tall else Slab(width, height, 16, height / 4, 10)
    x, y = slab.grid()
    depth = slab.depth()
    slope = 1 - step(depth, 0, 7)
    light = 0.55 - 0.15 * y / height - 0.07 * x / width + (grain(y, x) if tall else grain(x, y))
    light += 0.26 * slope * slab.lamp_side() + 0.22 * np.exp(-(((depth - 2.6) / 1.2) ** 2))
    image = underside(slab)
    image.alpha_composite(cut(walnut(light), depth))
    return image


def hollow(width: int, height: int, _frame: int = 0) -> Image.Image:
    radius = min(width, height) / 2 - 0.5
    slab = Slab(width, height, 0.5, radius)
    x, y = slab.grid()
    depth, lamp_side = slab.depth(), slab.lamp_side()
    wall = 1 - step(depth, -radius * 0.2, radius * 0.75)
    bowl = 0.29 - 0.2 * wall * lamp_side - 0.04 * wall
    # A home lies across the board, and so across its grain.
    bowl += 0.45 * (grain(y, x) if width > height else grain(x, y))
    bowl *= 0.55 + 0.45 * step(slab.depth(radius * 0.12, radius * 0.25), -6, 12)
    lip = 0.58 - 0.34 * lamp_side
    light = lip + (bowl - lip) * step(depth, 1.6, 3.6)
    return cut(walnut(light, 80), depth)


def backdrop(_frame: int) -> Image.Image:
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, 1280), np.linspace(-0.36, 0.64, 720))
    room = ramp(step(np.hypot(x, y), -0.12, 0.92), {0.0: "#263c50", 1.0: "#0c151e"})
    # A trace of noise keeps so slow a gradient from showing rings.
    room += np.random.default_rng(5).normal(0, 0.9, (*x.shape, 1))
    return layer(room, np.ones_like(x))


def table_sheet(slot: str, width: int, height: int, tones: Tones) -> Sheet:
    return Sheet(slot, (width * DENSITY, height * DENSITY), partial(table, width, height, tones))


SHEETS = [
    Sheet("party_tray", (400 * DENSITY, 200 * DENSITY), party_tray, colours=128),
    Sheet("backdrop", (1280, 720), backdrop, jpeg_quality=92),
    table_sheet("skunk_table_wide", 1132, 436, BAIZE),
    table_sheet("skunk_table_tall", 390, 456, BAIZE),
    table_sheet("euclid_table_wide", 960, 500, INDIGO_FELT),
    table_sheet("euclid_table_tall", 390, 376, INDIGO_FELT),
    *(
        Sheet(slot, (width * DENSITY, height * DENSITY), partial(carve, width, height))
        for slot, carve, width, height in (
            ("hole", hollow, 120, 120),
            ("home_wide", hollow, 124, 284),
            ("home_tall", hollow, 190, 64),
        )
    ),
]
