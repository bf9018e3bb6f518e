"""Builds SVG from strings. Path data is absolute and uses only M, L, Q, C and Z."""

import base64
import hashlib
import math
import re
from collections.abc import Callable, Iterable

from PIL import Image

from art.sheets import Sheet, filtered, png_bytes

Point = tuple[float, float]
Style = str | float

PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def tag(name: str, body: str = "", /, **attributes: Style) -> str:
    text = " ".join(
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else round(value, 3)}"'
        for key, value in attributes.items()
    )
    return f"<{name} {text}>{body}</{name}>"


def xy(*points: Point) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Angles run clockwise from straight up, like SVG's rotations of an upright shape."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(xy(point) for point in points) + "Z"


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return rounded(x - rx, y - ry, 2 * rx, 2 * ry, max(rx, ry))


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    rx, ry = min(radius, width / 2), min(radius, height / 2)
    hx, hy = rx * 0.448, ry * 0.448  # Handles that make a cubic into a quarter circle.
    right, bottom = x + width, y + height
    return (
        f"M{xy((right - rx, y))}C{xy((right - hx, y), (right, y + hy), (right, y + ry))}"
        f"L{xy((right, bottom - ry))}"
        f"C{xy((right, bottom - hy), (right - hx, bottom), (right - rx, bottom))}"
        f"L{xy((x + rx, bottom))}C{xy((x + hx, bottom), (x, bottom - hy), (x, bottom - ry))}"
        f"L{xy((x, y + ry))}C{xy((x, y + hy), (x + hx, y), (x + rx, y))}Z"
    )


def symmetric(half: str) -> str:
    """Closes a run of cubics, which starts and ends on x = 0, with its mirror image."""
    back = [(-float(x), float(y)) for x, y in reversed(PAIR.findall(half))]
    return f"{half}C{xy(*back[1:])}Z"


def path(data: str, fill: str, **style: Style) -> str:
    return tag("path", d=data, fill=fill, **style)


def line(data: str, colour: str, width: float, **style: Style) -> str:
    return path(data, "none", stroke=colour, stroke_width=width, **style)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **style: Style) -> str:
    return tag("ellipse", cx=x, cy=y, rx=max(rx, 0), ry=max(ry, 0), fill=fill, **style)


def disc(x: float, y: float, radius: float, fill: str, **style: Style) -> str:
    return ellipse(x, y, radius, radius, fill, **style)


def place(
    body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, squash: float = 1
) -> str:
    """A `squash` above 1 makes the drawing wider and lower, keeping its area."""
    if scale < 0.01:
        return ""
    moves = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f})"
    return tag("g", body, transform=f"{moves} scale({scale * squash:.4f} {scale / squash:.4f})")


def stretch(body: str, x: float, y: float = 1) -> str:
    return tag("g", body, transform=f"scale({x:.4f} {y:.4f})")


def both_sides(body: str) -> str:
    return body + stretch(body, -1)


def faded(body: str, opacity: float) -> str:
    return tag("g", body, opacity=opacity)


def _define(name: str, body: str, **attributes: Style) -> tuple[str, str]:
    """Returns a definition and its reference. Equal definitions get equal ids, so none clash."""
    digest = hashlib.sha256(tag(name, body, **attributes).encode()).hexdigest()[:12]
    return tag(name, body, id=f"i{digest}", **attributes), f"url(#i{digest})"


def clipped(data: str, body: str, shift: Point = (0, 0)) -> str:
    outline = tag("path", d=data, transform=f"translate({xy(shift)})")
    definition, reference = _define("clipPath", outline)
    return definition + tag("g", body, clip_path=reference)


def blurred(body: str, radius: float) -> str:
    blur = tag("feGaussianBlur", stdDeviation=radius)
    definition, reference = _define("filter", blur, x=-1, y=-2, width=3, height=5)
    return definition + tag("g", body, filter=reference)


def lit(data: str, *colours: str, centre: Point = (0.35, 0.28), reach: float = 0.85) -> str:
    """Fills a shape with evenly spaced colours that spread from `centre`."""
    stops = "".join(
        tag("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    definition, reference = _define("radialGradient", stops, cx=centre[0], cy=centre[1], r=reach)
    return definition + path(data, reference)


def embedded(image: Image.Image, width: float) -> str:
    """Centres a painted image on the origin."""
    height = width * image.height / image.width
    source = "data:image/png;base64," + base64.b64encode(png_bytes(image)).decode()
    return tag("image", href=source, x=-width / 2, y=-height / 2, width=width, height=height)


def rasterise(body: str, view: Point, size: tuple[int, int]) -> Image.Image:
    document = tag(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {xy(view)}",
        width=size[0],
        height=size[1],
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return filtered(["rsvg-convert"], document.encode()).convert("RGBA")


def drawn(
    slot: str,
    view: Point,
    width: int,
    draw: Callable[[int], str],
    *,
    frames: int = 1,
    fps: int = 0,
    colours: int = 40,
    jpeg_quality: int = 0,
) -> Sheet:
    """A sheet whose frames are drawn in `view` units and baked `width` pixels wide."""
    size = (width, round(width * view[1] / view[0]))
    return Sheet(
        slot,
        size,
        lambda frame: rasterise(draw(frame), view, size),
        frames=frames,
        fps=fps,
        colours=colours,
        jpeg_quality=jpeg_quality,
    )
