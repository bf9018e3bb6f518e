"""What the rivals do: six loops of eight frames, the same for every animal."""

from dataclasses import dataclass

from ..canvas import grown
from .animals import HEIGHT, MIDDLE, WIDTH, Animal
from .lcd import Lcd, sprite

RUN = 8
BREATH = (0, 0, 0, 1, 1, 1, 1, 0)
DROP = "..#..\n..#..\n.#o#.\n#ooo#\n#oo##\n.###."
SLEEP = ("####\n..#.\n.#..\n####", "#####\n...#.\n..#..\n.#...\n#####")


@dataclass(frozen=True)
class Pose:
    eyes: str
    mouth: str
    nod: int = 0
    lean: int = 0
    droop: float = 0
    left: tuple[int, int] | None = None
    right: tuple[int, int] | None = None
    """The middle of each paw that is off the table."""


def face(animal: Animal, pose: Pose) -> Lcd:
    lcd = Lcd(WIDTH, HEIGHT)
    animal.head(lcd, pose.droop)
    eye, (x, y) = sprite(animal.eyes[pose.eyes]), animal.eye_at
    lcd.paste(eye, x, y)
    twin = eye if pose.eyes in animal.unmirrored else eye.mirrored()
    lcd.paste(twin, WIDTH - x - eye.pixels.shape[1], y)
    mouth = sprite(animal.mouths[pose.mouth])
    lcd.paste(mouth, MIDDLE - mouth.pixels.shape[1] // 2, animal.mouth_top)
    lcd.halo()
    return lcd


def posed(animal: Animal, pose: Pose) -> Lcd:
    shoulders = Lcd(WIDTH, HEIGHT)
    animal.shoulders(shoulders)
    lcd = Lcd(HEIGHT, HEIGHT)
    lcd.paste(shoulders, 0, 0)
    lcd.paste(face(animal, pose), pose.lean, pose.nod)
    for side, raised in ((-1, pose.left), (1, pose.right)):
        limb = Lcd(HEIGHT, HEIGHT)
        if raised:
            arm = limb.line((MIDDLE + side * 11, HEIGHT), raised, radius=2.3)
            limb.hollow(arm)
            if animal.dark_arms:
                limb.ink(grown(arm))
            limb.stamp(animal.raised_paw, raised[0] - 4, raised[1] - 4)
        else:
            limb.stamp(animal.paw, MIDDLE + side * 11 - 4, HEIGHT - 6)
        limb.halo()
        lcd.paste(limb, 0, 0)
    return lcd


def idle(animal: Animal, frame: int) -> Lcd:
    eyes = "shut" if frame == animal.blink else "open"
    return posed(animal, Pose(eyes, "rest", BREATH[frame], droop=0.15 * BREATH[frame - 1]))


def thinking(animal: Animal, frame: int) -> Lcd:
    paw = (32, 39 - frame // 2 % 2)
    lcd = posed(animal, Pose("up", "hmm", lean=-BREATH[frame], droop=0.15, right=paw))
    for dot in range((3, 3, 1, 1, 2, 2, 3, 3)[frame]):
        lcd.solid(lcd.box(36 + 4 * dot, 1, 37 + 4 * dot, 2))
    return lcd


def moving(animal: Animal, frame: int) -> Lcd:
    paw = ((7, 37), (6, 34), (8, 33), (12, 37), (16, 43), (16, 43), (13, 42), (9, 40))[frame]
    nod = (1, 0, 0, 1, 2, 2, 2, 1)[frame]
    lcd = posed(animal, Pose("down", "rest", nod, lean=-1, left=paw))
    if frame in (4, 5):
        reach = frame - 4
        lcd.solid(
            lcd.line((8 - reach, 41), (6 - reach, 39)) | lcd.box(4 - reach, 45, 7 - reach, 45)
        )
    return lcd


def delighted(animal: Animal, frame: int) -> Lcd:
    hop = (2, 2, 1, 0, -1, 0, 1, 2)[frame]
    y = 36 - hop
    pose = Pose("merry", "laugh", 1 - hop, droop=0.1 * (2 - hop), left=(6, y), right=(40, y))
    lcd = posed(animal, pose)
    glints = Lcd(HEIGHT, HEIGHT)
    glints.twinkle((44, 3), frame // 2 + 2)
    glints.twinkle((3, 3), frame // 2 + 1)
    glints.halo()
    lcd.paste(glints, 0, 0)
    return lcd


def dismayed(animal: Animal, frame: int) -> Lcd:
    shake = (0, -1, -1, 0, 0, 1, 1, 0)[frame]
    paws = (10 + shake, 39), (36 + shake, 39)
    lcd = posed(animal, Pose("sad", "frown", 2, shake, 1, *paws))
    drop = Lcd(HEIGHT, HEIGHT)
    drop.stamp(DROP, 38 + frame // 2, (2, 1, 1, 1, 2, 3, 5, 8)[frame])
    drop.halo()
    lcd.paste(drop, 0, 0)
    return lcd


def dozing(animal: Animal, frame: int) -> Lcd:
    mouth = "snore" if frame < 5 else "hmm"
    lcd = posed(animal, Pose("shut", mouth, 4 + BREATH[frame], droop=0.7))
    for art, x, y in ((SLEEP[0], 35, 5 - BREATH[frame]), (SLEEP[1], 41, 2 - BREATH[frame - 2])):
        lcd.stamp(art, x, y)
    return lcd


def frames(animal: Animal) -> list[Lcd]:
    runs = (idle, thinking, moving, delighted, dismayed, dozing)
    sheet = [run(animal, frame) for run in runs for frame in range(RUN)]
    for lcd in sheet:
        lcd.halo()
    return sheet
