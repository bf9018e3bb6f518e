"""Party Skunk's players, drawn in materials to which each pixel pack gives its own colours."""

from collections.abc import Iterator

import numpy as np

from .canvas import Canvas, Mask, Point, grown

SIZE = (45, 60)
MIDDLE = 22
LINE, FUR, PALE, TRIM, JUMPER, HOOP, CUSHION, GLINT, DROP, FUME = range(1, 11)
ANIMALS = ("bear", "bluebird", "piglet", "squirrel", "duckling", "hedgehog", "mole", "fawn")
BIRDS = ("bluebird", "duckling")
POSES = ("cheerful", "nervous", "seated", "sprayed")

# The left eye, and the mouth. `#` is a line and `o` a glint.
FACES = {
    "cheerful": (".##. #o## #### #### .##.", "####### .#ooo#. ..###.."),
    "nervous": (".####. #oooo# #o##o# #o##o# #oooo# .####.", ".#.#.#. #.#.#.#"),
    "seated": ("#..# ####", "#...# .###."),
    "sprayed": ("##... .###. ...## .###. ##...", ".#.#.#. #.#.#.#"),
}


class Figure(Canvas):
    """Places are measured from `origin`, in units of `scale` pixels."""

    def __init__(self, *, angular: bool) -> None:
        super().__init__(*SIZE)
        self.angular = angular
        self.origin, self.scale = (MIDDLE, 0), 1.0

    def at(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def blob(self, x: float, y: float, across: float, down: float) -> Mask:
        """An ellipse, or an octagon in a pack of blocks and wedges."""
        (x, y), across, down = self.at(x, y), across * self.scale, down * self.scale
        if not self.angular:
            return self.ellipse((x, y), across + 0.4, down + 0.4)
        dx, dy = across - abs(self.x - x), down - abs(self.y - y)
        return np.asarray((dx > -0.5) & (dy > -0.5) & (dx + dy > 0.6 * min(across, down) - 0.5))

    def wedge(self, *corners: Point) -> Mask:
        return self.polygon(*(self.at(*corner) for corner in corners))

    def limb(self, radius: float, *joints: Point) -> Mask:
        return self.line(*(self.at(*joint) for joint in joints), radius=radius)

    def part(self, mask: Mask, material: int) -> None:
        self.fill(grown(mask), LINE)
        self.fill(mask, material)

    def dots(self, x: float, y: float, art: str) -> Mask:
        """The `#` of `art`, whose rows are parted by spaces, centred on a place."""
        rows, (x, y) = art.split(), self.at(x, y)
        left, top = round(x) - len(rows[0]) // 2, round(y) - len(rows) // 2
        mask = np.zeros(self.pixels.shape, np.bool_)
        mask[top : top + len(rows), left : left + len(rows[0])] = [
            [dot == "#" for dot in row] for row in rows
        ]
        return mask


def both(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def _behind_head(f: Figure, animal: str) -> None:
    match animal:
        case "bear":
            f.part(both(f.blob(10, -12, 5, 5)), FUR)
            f.fill(both(f.blob(10, -12, 2, 2)), TRIM)
        case "bluebird":
            f.part(both(f.wedge((0, -8), (3, -14), (10, -17), (7, -8))), FUR)
            f.part(f.blob(0, -13, 2, 6), FUR)
        case "piglet":
            f.part(both(f.wedge((3, -10), (9, -17), (16, -17), (16, -10), (12, -4))), FUR)
            f.fill(both(f.wedge((8, -10), (11, -14), (14, -14), (13, -7))), TRIM)
        case "squirrel":
            f.part(both(f.blob(9, -12, 3, 5) | f.limb(0, (10, -17), (10, -19))), FUR)
            f.fill(both(f.blob(9, -12, 1, 2)), PALE)
        case "duckling":
            f.part(f.limb(1, (0, -10), (0, -18)) | both(f.limb(1, (1, -10), (6, -16))), FUR)
        case "hedgehog":
            quills = f.star(f.at(0, -1), 19 * f.scale, 14 * f.scale, 16)
            f.part(both(quills & (f.x >= MIDDLE)) & (f.y < f.at(0, 9)[1]), TRIM)
        case "fawn":
            antler = f.limb(1, (5, -10), (5, -18)) | f.limb(1, (5, -13), (10, -17))
            f.part(both(antler), TRIM)
            f.part(both(f.wedge((10, -7), (15, -11), (20, -11), (19, -5), (13, -2))), FUR)


def _head(f: Figure, animal: str, pose: str) -> None:
    _behind_head(f, animal)
    skull = f.blob(0, 0, 14, 11)
    f.part(skull, FUR)
    if animal in ("bear", "bluebird", "mole", "squirrel"):
        f.fill(skull & (both(f.blob(6, -1, 4, 4)) | f.blob(0, 6, 7, 5)), PALE)
    elif animal == "fawn":
        f.fill(skull & both(f.blob(5, 7, 8, 5)), PALE)
    if animal == "hedgehog":
        f.fill(skull & f.wedge((-7, -12), (7, -12), (0, -4)), TRIM)
    elif animal == "mole":
        f.part(f.blob(0, -7, 15, 12) & (f.y < f.at(0, -8)[1]), TRIM)
        f.fill(both(f.blob(8, -12, 1.5, 1.5)) | f.blob(0, -15, 2, 1.5), GLINT)

    eye, mouth = FACES[pose]
    f.fill(both(f.dots(-6, -1, eye)), LINE)
    f.fill(both(f.dots(-6, -1, eye.replace("#", ".").replace("o", "#"))), GLINT)
    if animal == "bluebird":
        f.part(f.dots(0, 5, "##### .###. ..#.."), TRIM)
    elif animal == "duckling":
        f.part(f.blob(0, 6, 5, 1.5), TRIM)
    else:
        f.fill(f.dots(0, 8, mouth), LINE)
        if animal == "squirrel":
            f.part(f.dots(0, 9, "### ###"), GLINT)
        elif animal == "piglet":
            f.part(f.blob(0, 3, 3, 1), TRIM)
        f.fill(f.dots(0, 3, "#.#" if animal == "piglet" else "### ###"), LINE)


def _arm(f: Figure, *joints: Point) -> None:
    f.part(f.limb(1.5, *joints), JUMPER)
    f.part(f.blob(*joints[-1], 2, 2), FUR)


def _torso(f: Figure, y: int, down: int) -> None:
    torso = f.blob(0, y, 9, down)
    f.part(torso, JUMPER)
    f.fill(torso & (f.y % 6 < 2), HOOP)


def figure(animal: str, pose: str, *, angular: bool) -> Figure:
    f = Figure(angular=angular)
    feet = TRIM if animal in BIRDS else FUR
    if pose == "seated":
        f.part(f.blob(0, 54, 19, 3), CUSHION)
        if animal == "squirrel":
            f.part(f.blob(14, 44, 4, 7), FUR)
        for side in (-1, 1):
            _arm(f, (side * 8, 47), (side * 14, 50))
        _torso(f, 49, 5)
        f.part(both(f.blob(6, 54, 2, 3)), feet)
        f.origin, f.scale = (MIDDLE, 39), 0.73
        _head(f, animal, pose)
        return f

    if animal == "squirrel":
        f.part(f.blob(16, 36, 4, 11) | f.blob(11, 45, 6, 4), FUR)
    stance = 3 if pose == "nervous" else 5
    f.part(both(f.limb(1.5, (4, 48), (stance, 55)) | f.blob(stance + 2, 56, 3, 1)), feet)
    if pose == "cheerful":
        _arm(f, (-8, 37), (-14, 36), (-18, 31))
        _arm(f, (8, 37), (14, 43))
    elif pose == "sprayed":
        _arm(f, (8, 37), (17, 39))
    _torso(f, 40, 9)
    f.origin = (MIDDLE, 21)
    _head(f, animal, pose)
    if pose == "nervous":
        for side in (-1, 1):
            _arm(f, (side * 9, 17), (side * 7, 20), (side * 3, 16))
        f.part(f.dots(16, -3, "..#.. ..#.. .###. ##### ##### .###."), DROP)
        f.fill(both(f.dots(14, 32, "#..#. .#..# .#..# #..#.")), DROP)
    elif pose == "sprayed":
        _arm(f, (-9, 17), (-9, 11), (-1, 4))
        for x, y in ((-19, -13), (19, -13), (-17, 18), (-15, 30), (16, 29)):
            f.fill(f.dots(x, y, ".## ##. ##. .## .## ##. ##. .##"), FUME)
    return f


def cast() -> Iterator[tuple[str, str]]:
    """The animal and the pose of each frame."""
    return ((animal, pose) for animal in ANIMALS for pose in POSES)
