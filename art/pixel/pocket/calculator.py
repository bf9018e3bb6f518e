"""Euclid's computer: a pocket calculator with arms, legs and a temper."""

from ..canvas import Point
from .lcd import Lcd, sprite, swing

SIZE = 55
LOOP = 8

# The left eye; the right is its mirror image, unless the eyes look one way.
EYES = {
    "open": "......\n......\n..###.\n..#o#.\n..###.\n..###.",
    "shut": "......\n......\n......\n......\n.####.",
    "up": ".####.\n#oo###\n#oo###\n#oooo#\n#oooo#\n.####.",
    "lidded": "......\n......\n######\n#oo###\n#oo###\n.####.",
    "merry": "......\n......\n..##..\n.#..#.\n#....#",
    "cross": "##....\n.###..\n...###\n..##..\n..##..\n..##..",
    "glare": "##....\n####..\n#o####\n#oo#o#\n#oooo#\n.####.",
    "screwed": "##....\n.###..\n...###\n...###\n.###..\n##....",
}
SIDELONG_EYES = {"open", "up", "lidded"}

MOUTHS = {
    "smile": """
        ...#.......#...
        ....#.....#....
        .....#####.....
    """,
    "hmm": """
        ...............
        .......####....
        .....##........
    """,
    "smirk": """
        ............##.
        ...........##..
        ....########...
    """,
    "wobble": """
        ...............
        ....##..##..#..
        ...#..##..##...
    """,
    "gritted": """
        .#############.
        #oo#oo#oo#oo#o#
        ###############
        #oo#oo#oo#oo#o#
        .#############.
    """,
    "howl": """
        ....#######....
        ..###########..
        .#############.
        .####ooooo####.
        .#############.
    """,
    "tongue": """
        ..#.........#..
        ...#########...
        ......#o#o#....
        ......#o#o#....
        ......#ooo#....
        .......###.....
    """,
}

ANGER = """
    ..#.#..
    ..#.#..
    ##...##
    .......
    ##...##
    ..#.#..
    ..#.#..
"""

# The elbow and the hand, measured outwards and down from the shoulder.
Arm = tuple[Point, Point]
HANGING: Arm = ((4, 4), (5, 10))
ON_HIP: Arm = ((7, 4), (2, 9))
RAISED: Arm = ((6, -2), (8, -10))
FLUNG: Arm = ((5, 1), (9, -3))
SCRATCHING: Arm = ((8, -7), (3, -16))


def calculator(
    eyes: str,
    mouth: str,
    arms: tuple[Arm, Arm],
    *,
    lift: int = 0,
    lean: int = 0,
    kick: int = 0,
    pressed: int | None = None,
    inverted: bool = False,
) -> Lcd:
    """`kick` raises the left foot at -1 and the right foot at 1."""
    lcd = Lcd(SIZE, SIZE)
    x, top = 27 + lean, 7 - lift
    for side, (elbow, hand) in zip((-1, 1), arms, strict=True):
        joints = [(x + side * (14 + out), top + 22 + down) for out, down in ((0, 0), elbow, hand)]
        lcd.ink(lcd.line(*joints, radius=1))
        lcd.hollow(lcd.disc(joints[-1], 2.3))
        ankle, sole = 27 + side * 7, 52 - max(lift - 1, 0) - 2 * (kick == side)
        toe = ankle + side * 5
        lcd.ink(lcd.line((x + side * 7, top + 36), (ankle, sole - 1), radius=1))
        lcd.ink(lcd.box(min(ankle, toe), sole - 2, max(ankle, toe), sole, 1))
    lcd.solid(lcd.box(x - 14, top, x + 14, top + 38, 3))
    lcd.blank(lcd.box(x + 3, top + 2, x + 11, top + 2) & (lcd.x % 3 != x % 3))
    for key in range(15):
        left, row = x - 11 + key % 5 * 5, top + 25 + key // 5 * 4
        lcd.blank(lcd.box(left, row + (key == pressed), left + 2, row + 1))

    display = Lcd(25, 18)
    display.blank(display.inset(0, 1))
    eye = sprite(EYES[eyes])
    display.paste(eye, 3, 2)
    display.paste(eye if eyes in SIDELONG_EYES else eye.mirrored(), 15 if eyes == "open" else 16, 2)
    display.stamp(MOUTHS[mouth], 5, 11)
    if inverted:
        ground = display.pixels == display.pixels[9, 0]
        display.blank(display.drawn())
        display.ink(ground & display.inset(1))
    lcd.paste(display, x - 12, top + 4)
    lcd.halo()
    return lcd


def calm(frame: int) -> Lcd:
    return calculator(
        "shut" if frame == 6 else "open", "smile", (HANGING, HANGING), lift=frame // 4
    )


def thinking(frame: int) -> Lcd:
    arm = (SCRATCHING[0], (3, -16 + 2 * (frame % 2)))
    lcd = calculator("up", "hmm", (arm, ON_HIP), pressed=frame * 7 % 15)
    for centre, radius in [((45, 14), 0.5), ((48, 9), 1.5), ((50, 3), 2.3)][: frame // 2]:
        lcd.hollow(lcd.disc(centre, radius))
    return lcd


def smug(frame: int) -> Lcd:
    eyes = "merry" if frame >= 5 else "lidded"
    lcd = calculator(eyes, "smirk", (ON_HIP, ON_HIP), lean=round(swing(frame, LOOP)))
    lcd.twinkle((48, 9), frame)
    lcd.twinkle((6, 16), frame + 2)
    return lcd


def annoyed(frame: int) -> Lcd:
    lcd = calculator("cross", "wobble", (ON_HIP, HANGING), kick=frame % 2)
    lcd.stamp("..#..\n..#..\n.#o#.\n#ooo#\n#ooo#\n.###.", 44, 7 + frame)
    return lcd


def steam(lcd: Lcd, frame: int) -> None:
    for age in (frame % 4, frame % 4 - 2):
        if age >= 0:
            for side in (-1, 1):
                x, y, radius = 27 + side * (18 + age), 14 - 3 * age, 1.2 + 0.6 * age
                lcd.hollow(lcd.disc((x, y), radius) | lcd.disc((x + side * 2, y + 1), radius - 0.5))


def furious(frame: int) -> Lcd:
    lcd = calculator("glare", "gritted", (FLUNG, FLUNG), lean=frame % 2)
    steam(lcd, frame)
    if frame % 4 < 3:
        lcd.stamp(ANGER, 31, 0)
    return lcd


def tantrum(frame: int) -> Lcd:
    side = 1 if frame % 2 else -1
    lcd = calculator(
        "screwed",
        "howl",
        (RAISED, FLUNG) if side > 0 else (FLUNG, RAISED),
        lift=(-1, 3, 5, 2)[frame % 4],
        lean=side,
        kick=side,
        pressed=frame * 4 % 15,
        inverted=frame >= LOOP // 2,
    )
    steam(lcd, frame)
    for side, age in ((-1, frame % 4), (1, (frame + 2) % 4)):
        x, y = 27 + side * (17 + 2.5 * age), 40 + age * (age + 1) * 0.8
        lcd.hollow(lcd.box(round(x) - 1, round(y), round(x) + 1, round(y) + 1))
    return lcd
