"""The skunk as he raids the table: he trots in, skids, turns and sprays."""

from collections.abc import Sequence

from ..canvas import Mask, Point, polar, shifted
from .lcd import Lcd, swing
from .skunk import FLOOR, SIZE, head, plume

TROT_FRAMES = 8
MIDDLE = 37

TAIL_STREAMING = ((66, 46), (50, 22), (62, 18))
TAIL_FLUNG = ((66, 40), (62, 14), (44, 18))
TAIL_COILED = ((66, 46), (64, 22), (50, 27))
TAIL_RAISED = ((56, 34), (58, 12), (41, 15))
TAIL_STRAINING = ((50, 30), (54, 11), (35, 14))

# Where each paw is from its place at rest: near fore, far fore, near hind, far hind.
BRACED = ((-11, 0), (-10, 0), (-7, 0), (-6, 0))
TUCKED = ((1, -3), (1, -4), (-1, -3), (0, -4))
PLANTED = ((0, 0), (-2, 0), (4, 0), (-1, 0))

# Both pupils to the left, drawn over the sly eyes.
LEER = """
    oo.................oo
    oooo.............oooo
    oooooo.........oooooo
    o###ooo.......o###ooo
    o###ooo.......o###ooo
    o###ooo.......o###ooo
    .ooooo.........ooooo.
"""


def leg(lcd: Lcd, hip: Point, paw: Point) -> Mask:
    x, y = round(hip[0] + paw[0]), round(FLOOR - 1 + paw[1])
    return lcd.line(hip, (x, y - 2), radius=2.6) | lcd.box(x - 4, y - 2, x + 1, y, 1)


def body(
    tail: Sequence[Point],
    paws: Sequence[Point],
    *,
    lift: int = 0,
    rump: int = 0,
    length: float = 1,
    tufts: float = 0,
) -> Lcd:
    """Headless, and facing left. A `length` under 1 foreshortens him as he turns."""

    def at(x: float, y: float) -> Point:
        return MIDDLE + (x - MIDDLE) * length, y - lift

    lcd = Lcd(SIZE, SIZE)
    root = at(51, 50 - rump)
    fur, stripe = plume(lcd, [root, *(at(*point) for point in tail)], 10, tufts)
    lcd.ink(leg(lcd, at(22, 56), paws[1]) | leg(lcd, at(44, 56), paws[3]))
    torso = lcd.ellipse(at(37, 52 - rump / 2), 9 + 9 * length, 8.5, -rump / 160)
    torso |= lcd.disc(at(48, 53 - rump), 8.5)
    torso |= leg(lcd, at(30, 56), paws[0]) | leg(lcd, at(51, 56 - rump), paws[2])
    # A round brush leaves single dots standing proud of the fur.
    fur &= shifted(fur, 1, 0) | shifted(fur, -1, 0)
    fur &= shifted(fur, 0, 1) | shifted(fur, 0, -1)
    lcd.solid(torso | fur)
    lcd.blank(stripe | lcd.line(at(30, 48), at(42, 49 - rump), root, radius=1.5))
    return lcd


def with_head(lcd: Lcd, eyes: str, mouth: str, left: int, top: int) -> Lcd:
    face = head("sly" if eyes == "leer" else eyes, mouth)
    if eyes == "leer":
        face.stamp(LEER, 8, 12)
    lcd.paste(face, left, top)
    lcd.halo()
    return lcd


def trot(frame: int) -> Lcd:
    def paw(phase: int) -> Point:
        ahead = swing(phase, TROT_FRAMES)
        return -6 * ahead, -4 * max(swing(phase + 2, TROT_FRAMES), 0)

    bounce = (0, 1, 2, 1)
    sway = swing(frame, TROT_FRAMES)
    tail = [
        (x + sway * (1 - n), y + n * bounce[(frame - 1) % 4])
        for n, (x, y) in enumerate(TAIL_STREAMING)
    ]
    paws = [paw(frame + phase) for phase in (0, 4, 4, 0)]
    lcd = body(tail, paws, lift=bounce[frame % 4])
    return with_head(lcd, "leer", "smile", 1, 24 - bounce[(frame - 1) % 4])


def skid(age: int) -> Lcd:
    lcd = body(TAIL_FLUNG, BRACED, rump=-2 - age, lift=-1)
    for x, y, radius in ((56, 66, 2.4), (62 + age * 2, 64 - age * 2, 3.3), (69, 66 - age, 1.5)):
        lcd.hollow(lcd.disc((x, y), radius))
    return with_head(lcd, ("aside", "shut")[age], "ooh", 3 + 2 * age, 24 + age)


def whirl(age: int) -> Lcd:
    lcd = body(TAIL_FLUNG, TUCKED, lift=4 - age, length=0.55)
    for y in (52, 58):
        ring = lcd.ellipse((MIDDLE, y), 29, 6) & ~lcd.ellipse((MIDDLE, y - 1), 28, 6)
        lcd.ink(ring & (abs(lcd.x - MIDDLE) > 19))
    if age:
        return with_head(lcd.mirrored(), "merry", "grin", 26, 23)
    return with_head(lcd, "ahead", "grin", 11, 22)


def squeeze(tail: Sequence[Point], rump: int, eyes: str, mouth: str, strain: int = 0) -> Lcd:
    lcd = body(tail, PLANTED, rump=rump, tufts=3 if strain else 0).mirrored()
    for turns in (0.66, 0.75, 0.84) if strain else ():
        rear = (23, 52 - rump)
        lcd.ink(lcd.line(polar(rear, 9 + strain, turns), polar(rear, 13 + strain, turns)))
    return with_head(lcd, eyes, mouth, 34, 27 + rump // 2)


def spray() -> list[Lcd]:
    return [
        trot(0),
        skid(0),
        skid(1),
        whirl(0),
        whirl(1),
        squeeze(TAIL_COILED, -1, "leer", "smile"),
        squeeze(TAIL_RAISED, 4, "leer", "grin"),
        squeeze(TAIL_STRAINING, 8, "shut", "grin", 1),
        squeeze(TAIL_STRAINING, 6, "merry", "laugh", 4),
        squeeze(TAIL_STRAINING, 7, "leer", "grin", 2),
    ]
