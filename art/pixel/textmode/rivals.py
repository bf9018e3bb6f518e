"""The rivals' six moods, which any of the animals can act."""

from dataclasses import dataclass

from ..canvas import Point, grown, shifted
from .animals import Animal
from .glyphs import CELL
from .screen import BLACK, BROWN, CORAL, CYAN, GREY, PINK, RED, SKY, WHITE, YELLOW
from .sprite import Sprite, both, rounded

SIZE = 16
LOOP = 8
# The middle of a paw on the table's rim, for the left side.
RESTING = (3.75, 15)
BREATH = (0, 0, 1, 2, 2, 2, 1, 0)
WING = "◣\n█◣\n██◣\n███◣\n████\n████\n████\n◥███"
SWAY = (0, 1, 2, 1, 0, -1, -2, -1)


@dataclass(frozen=True)
class Pose:
    eyes: str = "open"
    gaze: tuple[int, int] = (0, 0)
    mouth: str = ""
    droop: float = 0
    head: tuple[int, int] = (0, 0)
    paws: tuple[Point, Point] = (RESTING, RESTING)
    """The right one is given as its mirror image."""
    reach: int = 0
    """How many cells the left paw grows by, as it comes nearer."""


def draw_eyes(s: Sprite, animal: Animal, pose: Pose) -> None:
    if pose.eyes in ("shut", "merry"):
        row, art = (7.75, "╰─╯") if pose.eyes == "shut" else (7.25, "╭─╮")
        line = s.shape(4.25, row, art)
        s.fill(both(grown(line) & grown(shifted(line, 0, 1)) | line), animal.lash)
        return
    lidded, slant = (5, -0.5) if pose.eyes == "sad" else (animal.lidded, animal.slant)
    if pose.eyes == "wide":
        lidded //= 2
    eye = s.shape(4.25, 6.5, rounded(3, 3))
    lid = eye & (s.y < 52 + lidded + (s.x - 46) * slant)
    s.solid(both(eye), animal.iris)
    right, down = pose.gaze
    for column in (5, 9):
        x, y = column + right / CELL, 7.25 + down / CELL
        s.fill(s.disc((x * CELL + 7.5, y * CELL + 7.5), 6.6) & both(eye), BLACK)
        s.fill(s.box(x * CELL + 4, y * CELL + 4, x * CELL + 6, y * CELL + 6), WHITE)
    s.fill(both(grown(lid, 2) & eye), BLACK)
    s.fill(both(lid), animal.lid)


def draw_beak(s: Sprite, mouth: str) -> None:
    if mouth in ("grin", "wail"):
        s.solid(s.shape(7, 10, "██\n◥◤"), CORAL)
        s.solid(s.shape(7, 9.875, "▄▄\n◥◤") & s.disc((63.5, 84), 6), RED)
    s.solid(s.shape(7, 9, "◢◣\n◥◤"), CORAL)


def draw_mouth(s: Sprite, animal: Animal, mouth: str) -> None:
    if mouth == "grin":
        jaws = s.shape(6, 11, "████\n◟██◞") & (s.y < 104) & s.disc((63.5, 86), 17)
        s.solid(jaws, RED)
        s.fill(jaws & s.disc((63.5, 104), 8), PINK)
    elif mouth == "wail":
        s.solid(s.shape(6.5, 11.25, "◜█◝"), RED)
    elif mouth == "ooh":
        s.solid(s.shape(7.5, 11.25, "•"), RED)
    elif mouth == "flat":
        s.stamp(6, 11.25, "╭──╮", BLACK)
    elif mouth == "smirk":
        s.stamp(6.5, 11.125, "───╯", BLACK)
        s.solid(s.shape(8.25, 11.75, "▘"), WHITE)
    elif mouth == "hmm":
        s.stamp(7.25, 11.125, "╭─", BLACK)
    else:
        s.pair(6.5, 10.625, "╰┴", BLACK)
    if animal.teeth and mouth in ("smile", "grin"):
        s.solid(both(s.box(60, 90 - 2 * (mouth == "grin"), 62, 95 - 2 * (mouth == "grin"))), WHITE)


def wing(column: float, row: float, *, raised: bool) -> Sprite:
    s = Sprite(SIZE, SIZE)
    if not raised:
        s.solid(s.shape(column - 2, row - 1, "◜██◣\n████"), BROWN)
        s.stamp(column - 1.75, row - 0.25, "uuu", YELLOW)
        return s
    vane = s.shape(column - 1.75, row - 2, WING)
    s.solid(vane, BROWN)
    s.fill(vane & s.shape(column - 1.75, row - 2, "█\n██"), GREY)
    s.fill(vane & s.shape(column - 1.5, row + 0.25, "uu\n.uu\nuuu\n.uu\nuuu"), YELLOW)
    return s


def arm(animal: Animal, paw: Point, reach: int) -> Sprite:
    s = Sprite(SIZE, SIZE)
    column, row = paw
    raised = row < 14
    if animal.bird:
        return wing(column, row, raised=raised)
    if raised:
        s.solid(s.line((26, 126), (column * CELL, row * CELL + 4), radius=8), animal.sleeve)
    width, height = 3 + reach, 2 + reach
    left, top = column - width / 2, row - height / 2
    s.solid(s.shape(left, top, rounded(width, height)), animal.paw)
    if reach:
        pad = RED if animal.paw == PINK else PINK
        s.stamp(column - 1, row - 0.125, "◜◝", pad)
        for across, down in ((-1.5, -1), (-0.5, -1.375), (0.5, -1)):
            s.stamp(column + across, row + down, "•", pad)
    else:
        s.stamp(left + 0.5, top + (-0.5 if raised else 1), "╷╷", BLACK)
    return s


def posed(animal: Animal, pose: Pose) -> Sprite:
    head, body, s = (Sprite(SIZE, SIZE) for _ in range(3))
    animal.head(head, pose.droop)
    draw_eyes(head, animal, pose)
    if animal.bird:
        draw_beak(head, pose.mouth)
    else:
        draw_mouth(head, animal, pose.mouth or animal.mouth)
    animal.dress(body)
    for part in (head, body):
        part.outline()
    s.paste(body, 0, 0)
    s.paste(head, *pose.head)
    s.paste(arm(animal, pose.paws[1], 0).mirrored(), 0, 0)
    s.paste(arm(animal, pose.paws[0], pose.reach), 0, 0)
    return s


def idle(animal: Animal, frame: int) -> Sprite:
    eyes = "shut" if frame == 6 else "open"
    return posed(animal, Pose(eyes, droop=BREATH[frame - 1] / 16, head=(0, BREATH[frame])))


def thinking(animal: Animal, frame: int) -> Sprite:
    chin = (5.5, 13.25 + frame // 2 % 2 / 4)
    gaze = (3 + SWAY[frame] // 2, -3)
    s = posed(animal, Pose("wide", gaze, "hmm", head=(-2, 1), paws=(chin, RESTING)))
    s.solid(s.shape(13.25, 0.5 + BREATH[frame] / CELL, QUERY), YELLOW)
    return s


QUERY = "▞▀▖\n.▞\n.▖"


def moving(animal: Animal, frame: int) -> Sprite:
    paw = (
        (3, 12),
        (3.5, 12.5),
        (4.5, 13.5),
        (5.5, 14.5),
        (5.5, 15),
        (4.5, 15),
        (3.5, 13.75),
        (3, 12.5),
    )[frame]
    lean = (1, 2, 3, 4, 4, 2, 1, 0)[frame]
    reach = int(frame not in (4, 5))
    s = posed(animal, Pose(gaze=(-2, 3), head=(-lean // 2, lean), paws=(paw, RESTING), reach=reach))
    if frame == 4:
        s.stamp(3, 13.25, "\\.../", YELLOW)
    return s


def delighted(animal: Animal, frame: int) -> Sprite:
    hop = (-2, -3, -2, 0, 2, 3, 2, 0)[frame]
    paws = ((2, 11.5 + hop / 4), (2, 11.5 + hop / 4))
    s = posed(animal, Pose("merry", mouth="grin", head=(0, hop), paws=paws, droop=(3 - hop) / 24))
    for turn, (column, row) in enumerate(((0.25, 0.25), (14.75, 0.75), (14.75, 7.5), (0.25, 7))):
        s.solid(s.shape(column, row, "★★+·"[(frame // 2 + turn) % 4]), YELLOW)
    return s


def dismayed(animal: Animal, frame: int) -> Sprite:
    cheek = (3 + SWAY[frame] / CELL, 12.25), (3 - SWAY[frame] / CELL, 12.25)
    s = posed(animal, Pose("sad", (0, 2), "wail", 1, (SWAY[frame], 4), cheek))
    for column, delay in ((4.75, 1), (10.25, 5)):
        row = 9.75 + (frame + delay) % LOOP * 0.4
        s.solid(
            s.shape(column, row - 0.5, "▲") & (s.y < row * CELL + 3) | s.shape(column, row, "•"),
            CYAN,
            SKY,
        )
    return s


def dozing(animal: Animal, frame: int) -> Sprite:
    sink = 10 + BREATH[frame]
    s = posed(animal, Pose("shut", mouth="ooh", droop=1, head=(0, sink), paws=((5, 15), (5, 15))))
    radius = (9, 10, 9, 7, 5, 4, 5, 7)[frame]
    centre = (71 + radius, 82 + sink)
    s.solid(s.disc(centre, radius), CYAN, SKY)
    s.fill(s.disc((centre[0] - radius / 3, centre[1] - radius / 3), radius / 4), WHITE)
    s.solid(s.disc((113, 14), 11) & ~s.disc((107, 10), 9), YELLOW)
    s.stamp(11.75, 0.5, "+·"[frame // 4], WHITE)
    return s


def frames(animal: Animal) -> list[Sprite]:
    moods = (idle, thinking, moving, delighted, dismayed, dozing)
    return [mood(animal, frame) for mood in moods for frame in range(LOOP)]
