"""The pack's colours, and the three-tone shading that its characters and props share."""

from typing import NamedTuple

from art.motion import lerp
from art.parlour.svg import blurred, clipped, ellipse, line, path, place

INK = "#14202b"
WHITE = "#fffdf6"


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def mix(start: str, end: str, amount: float) -> str:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(lerp(a, b, amount)) for a, b in pairs).hex()


class Tones(NamedTuple):
    light: str
    base: str
    shade: str
    edge: str

    def towards(self, other: "Tones", amount: float) -> "Tones":
        return Tones(*(mix(a, b, amount) for a, b in zip(self, other, strict=True)))


CREAM = Tones(WHITE, "#fbf1dc", "#e0cdb0", "#6b5238")
GOLD = Tones("#ffeaa6", "#ffbe4d", "#e38f25", "#7d4310")
CORAL = Tones("#ffb0a0", "#ff6f5e", "#d3463f", "#6e1f25")
MINT = Tones("#c2f7df", "#6fdcb0", "#3aab8a", "#17574d")
BLUE = Tones("#c0d4ff", "#7b9fe8", "#5471c4", "#26336e")
CLAY = Tones("#f2a274", "#d46f44", "#ac4e2e", "#56220f")
WALNUT = Tones("#b57b48", "#8a5430", "#62351b", "#2c140a")
PLAYFUL = (CORAL, GOLD, MINT, BLUE, CREAM)

GREEN_FELT = Tones("#2a9179", "#1d7565", "#0f4a44", "#082c29")
INDIGO_FELT = Tones("#5868bd", "#44529f", "#29306a", "#161a40")
RED_FELT = Tones("#b84a45", "#9c3637", "#621f27", "#3a1018")
OCHRE_FELT = Tones("#e6ab52", "#c98a36", "#93591f", "#55300f")
PLUM_FELT = Tones("#a565b0", "#824792", "#522a63", "#2e1539")


def solid(data: str, tones: Tones, depth: float = 6, edge: float = 2, marks: str = "") -> str:
    """An outlined shape lit from the upper left, with `marks` clipped to it."""
    body = place(path(data, tones.base), depth * 0.35, depth * 0.45)
    facing_lamp = clipped(data, path(data, tones.light) + body, (-depth, -depth * 0.8))
    outline = line(data, tones.edge, 2 * edge) if edge else ""
    return outline + clipped(data, path(data, tones.shade) + facing_lamp + marks)


def tube(data: str, tones: Tones, width: float, edge: float = 2) -> str:
    """An outlined stroke: a limb, a stem or a handle."""
    return line(data, tones.edge, width + 2 * edge) + line(data, tones.base, width)


def ground_shadow(x: float, y: float, rx: float, ry: float, opacity: float = 0.45) -> str:
    return blurred(ellipse(x, y, rx, ry, "#04080c", opacity=opacity), ry * 0.4)
