"""The paws that float over the table, seen from above. The palm is on the origin."""

from dataclasses import dataclass

from art.parlour.paint import CREAM, GOLD, Tones, solid
from art.parlour.rivals import badger, fox, mouse, owl, rabbit
from art.parlour.skunk import EDGE, STRIPE
from art.parlour.svg import (
    Point,
    disc,
    drawn,
    line,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
    stretch,
    symmetric,
    xy,
)

SIDE = 100
SLEEVE = symmetric("M0 -41C15 -41 24 -39 24 -31C24 -26 22 -21 20 -16C12 -16 6 -16 0 -16")
CUFF = "M-21 -23Q0 -19 21 -23Q25 -18 22 -12Q0 -7 -22 -12Q-25 -18 -21 -23Z"
FRILL = "M-21 -23Q0 -19 21 -23C27 -18 26 -9 15 -11C13 -5 2 -5 0 -9C-2 -5 -13 -5 -15 -11"
FRILL += "C-26 -9 -27 -18 -21 -23Z"
CLAW = "M-3 0Q-3 5 0 9Q3 5 3 0Q0 -2 -3 0Z"
QUILL = symmetric("M0 -4C5 -4 8 10 8 24C8 34 4 40 0 43")


@dataclass(frozen=True)
class Paw:
    fur: Tones
    sleeve: str
    palm: float
    """Half its width."""
    toe: float
    """Half its width."""
    reach: float = 39
    claws: bool = False


def _capsule(root: Point, heading: float, length: float, radius: float) -> str:
    tip = polar(length, heading, root)
    ends = ((tip, heading - 90), (root, heading + 90))
    return polygon(polar(radius, a + turn, at) for at, a in ends for turn in range(0, 181, 12))


def _paw(paw: Paw, *, shut: bool) -> str:
    outline = oval(0, 4, paw.palm + shut, 17) + rounded(-14, -20, 28, 24, 4)
    fan, reach = (3, paw.reach - 9) if shut else (19, paw.reach)
    pitch = paw.palm * (0.5 if shut else 0.42)
    creases = claws = ""
    for step in (-1.5, -0.5, 0.5, 1.5):
        root, heading = (step * pitch, 10 - 2 * abs(step)), 180 - step * fan
        length = reach - 9 - paw.toe - abs(step) * (1 if shut else 2)
        outline += _capsule(root, heading, length, paw.toe)
        if paw.claws:
            claw = path(CLAW, STRIPE.base, stroke=EDGE, stroke_width=1.5)
            tip = polar(length + paw.toe - 3, heading, root)
            claws += place(claw, *tip, heading - 180, 0.65 if shut else 1)
    for step in (-1, 0, 1):
        root, heading = (step * pitch, 10 - 2 * abs(step)), 180 - step * fan
        creases += f"M{xy(polar(7 if shut else 11, heading, root))}L{xy(polar(34, heading, root))}"
    marks = line(creases, EDGE, 1.8)
    if shut:
        marks += line("M-13 8Q-10 5 -7 8M-3 10Q0 7 3 10M7 8Q10 5 13 8", paw.fur.shade, 1.6)
    else:
        marks += line("M-7 0L-8 7M0 1L0 9M7 0L8 7", paw.fur.shade, 1.6)
    heading, length = (165, 8) if shut else (112, 15)
    thumb = _capsule((paw.palm - (1 if shut else 7), -1), heading, length, paw.toe)
    if shut:
        body = solid(thumb, paw.fur, 2.5, 2) + solid(outline, paw.fur, 3.5, 2.1, marks)
    else:
        body = solid(outline + thumb, paw.fur, 3, 2.1, marks)
    return body + claws + paw.sleeve


def _sleeve(cloth: Tones, cuff: Tones, weave: str = "", trim: str = "", hem: str = CUFF) -> str:
    return stretch(solid(SLEEVE, cloth, 4, 2.1, weave) + solid(hem, cuff, 2, 1.9, trim), 0.86)


def _wing(*, shut: bool) -> str:
    fan, length = (-2, 0.74) if shut else (21, 1)
    marks = path("M-9 30Q0 25 9 30L9 46L-9 46Z", owl.LID) + line("M0 8L0 34", owl.PLUMAGE.shade, 1)
    quill = solid(QUILL, owl.PLUMAGE, 2, 1.8, marks)
    quills = "".join(
        place(quill, step * (9 if shut else 5), -3 + 2 * shut, -step * fan, length - abs(step) / 14)
        for step in (2, -2, 1, -1, 0)
    )
    coverts = "M-18 -16L18 -16C24 -6 25 8 14 6C14 15 3 16 0 9C-3 16 -14 15 -14 6"
    coverts += "C-25 8 -24 -6 -18 -16Z"
    flecks = line("M-12 -4L-13 1M-4 -3L-4 3M4 -3L4 3M12 -4L13 1", owl.LID, 1.7)
    hem = line("M-24 -18Q0 -12 24 -18", GOLD.base, 2.2)
    shawl = _sleeve(owl.SHAWL, owl.SHAWL, line(FOLD, owl.SHAWL.shade, 1.6), hem)
    return quills + solid(coverts, owl.PLUMAGE, 3, 1.9, flecks) + shawl


def _button(colour: str) -> str:
    return disc(12, -15.6, 2.7, colour, stroke=EDGE, stroke_width=1.2)


STRIPED = line("M-24 -32Q0 -27 24 -32", CREAM.base, 4)
RIBS = line("".join(f"M{x} -24L{x} -6" for x in range(-15, 16, 6)), GOLD.shade, 1.4)
FOLD = "M-11 -33L-8 -23M9 -31L7 -23"
PAWS = (
    Paw(mouse.SKIN, _sleeve(mouse.JUMPER, mouse.JUMPER, STRIPED, RIBS), 18, 4.9),
    Paw(
        rabbit.FUR,
        _sleeve(rabbit.CARDIGAN, rabbit.FUR, line(FOLD, rabbit.CARDIGAN.shade, 1.6), hem=FRILL),
        21,
        7.2,
    ),
    Paw(
        badger.GREY,
        _sleeve(
            badger.JACKET, badger.TWEED, line(FOLD, badger.JACKET.shade, 1.6), _button(GOLD.base)
        ),
        23,
        7,
        reach=36,
        claws=True,
    ),
    Paw(
        fox.SOCK,
        _sleeve(fox.COAT, STRIPE, line(FOLD, fox.COAT.shade, 1.6), _button(GOLD.base)),
        20,
        6.2,
    ),
)


def _frame(index: int) -> str:
    rival, shut = index // 2, index % 2 == 1
    body = _paw(PAWS[rival], shut=shut) if rival < len(PAWS) else _wing(shut=shut)
    return place(body, SIDE / 2, SIDE / 2)


SHEET = drawn("rival_paws", (SIDE, SIDE), 224, _frame, frames=10, colours=128)
