"""The rooms behind the screens, in the ghost of a dot that is switched off."""

from ..canvas import Canvas, Mask, Point, grown, polar, scatter
from .lcd import BAYER, Lcd

FAINT, GROUND = 1, 2
FLOOR = 146


class Room(Canvas):
    PALETTE = ("a3b18b", Lcd.PALETTE[1])

    def __init__(self) -> None:
        super().__init__(320, 180, GROUND)

    def mark(self, mask: Mask, darkness: float = 1) -> None:
        self.fill(mask & (BAYER[self.y % 4, self.x % 4] < darkness), FAINT)

    def shape(self, mask: Mask, darkness: float = 0) -> None:
        """Outlined, and hiding what is behind it."""
        self.fill(grown(mask), FAINT)
        self.fill(mask, GROUND)
        self.mark(mask, darkness)

    def stroke(self, *points: Point) -> None:
        """Like `line`, but quick on so large a canvas."""
        for (x0, y0), (x1, y1) in zip(points, points[1:], strict=False):
            steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                if 0 <= x < 320 and 0 <= y < 180:
                    self.pixels[y, x] = FAINT

    def arch(self, x: int, top: int, half: int, bottom: int) -> Mask:
        return self.disc((x, top + half), half + 0.4) | self.box(
            x - half, top + half, x + half, bottom
        )

    def floor(self, *, tiled: bool = False) -> None:
        for y in (FLOOR - 3, FLOOR, *((153, 163, 176) if tiled else ())):
            self.mark(self.y == y)
        for across in range(-160, 161, 20):
            self.stroke((160 + across, FLOOR), (160 + across * 1.5, 180))

    def rug(self) -> None:
        self.shape(self.polygon((56, 154), (264, 154), (292, 181), (28, 181)), 0.25)
        self.shape(self.polygon((62, 159), (258, 159), (281, 181), (39, 181)))

    def panels(self, top: int) -> None:
        self.mark((self.y == top) | (self.y == top + 2))
        for x in range(0, 320, 32):
            self.shape(self.box(x + 5, top + 8, x + 26, FLOOR - 9))

    def frame(self, left: int, top: int, right: int, bottom: int) -> None:
        self.shape(self.box(left, top, right, bottom), 0.5)
        self.shape(self.box(left + 3, top + 3, right - 3, bottom - 3))

    def shelf(self, left: int, y: int, right: int, books: range) -> None:
        self.mark(self.box(left, y, right, y + 1))
        for x in books:
            self.shape(self.box(x, y - 10 - x * 7 % 6, x + 2, y - 1), (0, 0.5, 0)[x % 3])

    def vine(self, x: int, top: int, bottom: int) -> None:
        self.stroke((x, top), (x, bottom))
        for index, y in enumerate(range(top + 2, bottom + 2, 4)):
            side = (-1) ** index
            self.mark(self.ellipse((x + side * 3, y), 3, 1.4, side * 0.1))

    def plant(self, x: int, y: int) -> None:
        for turns in (-0.13, 0.13, -0.06, 0.06, 0):
            self.shape(self.ellipse(polar((x, y - 10), 17, turns), 2.6, 13, turns), 0.25)
        self.shape(self.polygon((x - 8, y - 12), (x + 8, y - 12), (x + 6, y), (x - 6, y)), 0.5)

    def lamp(self, x: int, y: int) -> None:
        self.shape(self.polygon((x - 4, y - 5), (x + 5, y - 5), (x + 8, y + 4), (x - 7, y + 4)))
        for turns in (-0.24, -0.13, 0.13, 0.24):
            self.stroke(polar((x, y), 11, turns), polar((x, y), 14, turns))

    def stars(self, sky: Mask, count: int) -> None:
        for index in range(count):
            x, y = (round(at * side) for at, side in zip(scatter(index), (319, 179), strict=True))
            if sky[y, x]:
                self.mark(abs(self.x - x) + abs(self.y - y) <= (index % 3 == 0))

    def moon(self, x: int, y: int) -> None:
        self.mark(self.disc((x, y), 7.4) & ~self.disc((x + 4, y - 2), 6.4))


def garden_room() -> Room:
    room = Room()
    room.floor(tiled=True)
    lattice = ((room.x + room.y) % 14 == 0) | ((room.x - room.y) % 14 == 0)
    trellis = (abs(room.x - 160) > 104) & (room.y < 116)
    room.shape(trellis)
    room.mark(trellis & lattice)
    for x in (94, 160, 226):
        room.shape(room.arch(x, 9, 28, 110))
        glass = room.arch(x, 12, 25, 107)
        room.shape(glass)
        room.mark(glass & ((abs(room.x - x) == 8) | (room.y % 24 == 13) & (room.y > 20)))
    for x in (38, 282):
        room.fill(room.disc((x, 36), 19), GROUND)
        room.stroke((x - 10, 36), (x, 0), (x + 10, 36))
        room.shape(room.disc((x, 36), 10.4) & (room.y >= 36), 0.5)
        room.vine(x - 12, 34, 58)
        room.vine(x + 12, 34, 50)
    for x in (6, 62, 127, 193, 258, 313):
        room.vine(x, 0, 16 + x * 5 % 19)
    room.moon(226, 25)
    room.plant(11, 166)
    room.plant(308, 166)
    return room


def observatory() -> Room:
    room = Room()
    room.floor()
    room.rug()
    room.shape(room.arch(160, 5, 49, 114), 0.5)
    sky = room.arch(160, 10, 44, 110)
    room.shape(sky)
    room.stars(sky, 220)
    room.moon(188, 36)
    room.frame(12, 18, 98, 58)
    for x in (33, 43):
        circle = room.disc((x, 38), 10.4)
        room.mark(grown(circle) & ~circle)
    room.stroke((33, 38), (43, 38), (38, 29), (33, 38))
    for box in ((62, 30, 77, 45), (79, 30, 88, 39), (79, 41, 83, 45), (85, 41, 88, 45)):
        room.shape(room.box(*box))
    room.shelf(222, 54, 319, range(280, 318, 4))
    room.shape(room.disc((244, 36), 11.4))
    room.shape(room.ellipse((244, 36), 11, 3.6, -0.07), 0.25)
    room.stroke((244, 48), (244, 53))
    room.stroke((292, 164), (305, 92), (318, 164))
    room.shape(room.polygon((286, 74), (293, 68), (318, 102), (314, 105)), 0.25)
    return room


def club_room() -> Room:
    room = Room()
    room.floor()
    room.rug()
    room.panels(66)
    room.frame(54, 24, 90, 52)
    room.stroke((57, 46), (66, 36), (73, 44), (79, 40), (87, 46))
    room.shape(room.disc((248, 38), 13.4), 0.5)
    room.shape(room.disc((248, 38), 10.4))
    room.stroke((244, 35), (248, 38), (253, 31))
    for x in (112, 208):
        room.lamp(x, 32)
        room.stroke((x, 37), (x, 46))
        room.mark(room.ellipse((x, 49), 2.4, 4.4))
    out = abs(room.x - 159.5)
    edge = (120 + 31 * (room.y / 90) ** 2) * (room.y < 90) + (151 - (room.y - 90) / 7) * (
        room.y >= 90
    )
    curtain = (out > edge) & (room.y < 156)
    room.shape(curtain)
    room.mark(curtain & ((out - edge) / (163 - edge) * 4 % 1 > 0.55), 0.5)
    for x in range(20, 320, 40):
        room.shape(room.ellipse((x, 0), 20, 9), 0.25)
    return room


def den() -> Room:
    room = Room()
    room.floor()
    room.rug()
    room.panels(104)
    room.frame(128, 9, 192, 82)
    room.mark(room.box(131, 12, 189, 79) & (room.y % 5 == 0))
    room.shelf(0, 28, 92, range(3, 46, 4))
    room.vine(82, 18, 44)
    room.shape(room.box(70, 20, 78, 27), 0.5)
    room.shelf(0, 57, 116, range(3, 66, 4))
    room.lamp(102, 38)
    room.mark(room.box(102, 43, 103, 56))
    room.shelf(204, 57, 319, range(282, 318, 4))
    room.shape(room.box(222, 21, 262, 50, 3), 0.25)
    room.shape(room.box(226, 25, 258, 46, 2))
    room.mark(room.box(230, 30, 253, 38) & (room.x % 4 > 1) & (room.y % 6 < 2))
    room.shape(room.box(219, 52, 265, 56), 0.5)
    room.plant(308, 168)
    return room


def courtyard() -> Room:
    room = Room()
    room.stars(room.y < 26, 300)
    room.moon(212, 14)
    wall = room.y > 36 - (10 - 2 * abs((room.x + 20) % 40 - 20)).clip(0)
    room.shape(wall & (room.y < FLOOR))
    for y in (41, 66, 130):
        room.mark(room.y == y + abs(room.x % 8 - 4))
    lozenge = abs(room.x % 20 - 10) + abs(room.y - 55)
    room.mark((lozenge == 7) | (lozenge < 3))
    cloth = room.box(276, 35, 307, 106)
    room.shape(cloth)
    room.mark(cloth & (((room.x - 276) // 8 + (room.y - 35) // 8) % 2 == 0), 0.5)
    room.shape(
        room.polygon((0, 160), (6, 80), (0, 30), (14, 52), (40, 18), (46, 22), (21, 68), (26, 160)),
        0.25,
    )
    for centre in ((92, 6), (66, 12), (8, 16), (36, 12)):
        room.shape(room.ellipse(centre, 22, 13), 0.125)
    room.stroke((84, 19), (84, 28))
    room.lamp(84, 33)
    for ring in range(3):
        room.shape(room.ellipse((160, 174), 126 - ring * 14, 20 - ring * 4), 0.25 * (ring == 0))
    room.shape(room.disc((304, 156), 12.4) | room.box(299, 140, 309, 146), 0.25)
    return room


def schoolroom() -> Room:
    room = Room()
    room.floor()
    room.frame(96, 26, 223, 82)
    room.shape(room.star((118, 40), 8, 3.5, 5))
    room.shape(room.box(154, 34, 166, 46, 2))
    room.mark(room.disc((157, 37), 1) | room.disc((160, 40), 1) | room.disc((163, 43), 1))
    room.shape(room.polygon((194, 46), (202, 33), (210, 46)))
    for x in (40, 279):
        room.shape(room.arch(x, 24, 20, 80))
        room.stroke((x, 24), (x, 80))
        room.stroke((x - 20, 44), (x + 20, 44))
    room.shelf(67, 44, 90, range(69, 88, 4))
    room.shelf(229, 44, 252, range(231, 250, 4))
    cord = [(x, 2 + x % 80 * (80 - x % 80) / 180) for x in range(0, 321, 5)]
    room.stroke(*cord)
    for index, (x, y) in enumerate(cord[1::2]):
        room.shape(room.polygon((x - 4, y), (x + 4, y), (x, y + 10)), (1, 0, 0.5)[index % 3])
    return room


def gallery() -> Room:
    room = Room()
    room.floor()
    room.panels(112)
    room.mark(room.y == 14)
    ears = ((5, 5, 9), (2.4, 9, 4), (3, 3, 9), (3, 6, 7), (2, 4, 8))
    for index, (across, down, apart) in enumerate(ears):
        x = 32 + index * 64
        room.stroke((x - 12, 35), (x, 15), (x + 12, 35))
        room.mark(room.polygon((x - 2, 0), (x + 3, 0), (x + 5, 7), (x - 4, 7)))
        room.frame(x - 21, 36, x + 21, 88)
        sitter = room.ellipse((x, 66), 10, 9) | room.ellipse((x, 86), 12, 13)
        for side in (-1, 1):
            sitter |= room.ellipse((x + side * apart, 60 - down), across, down)
        room.mark(sitter & (room.y < 86), 0.25)
    return room


def desk() -> Room:
    room = Room()
    room.floor()
    room.frame(66, 12, 254, 92)
    for index in range(7):
        x, y = 90 + index * 23, 33 + index % 2 * 34
        room.shape(room.box(x - 9, y - 10, x + 9, y + 10))
        room.mark(room.disc((x, y - 9), 1.5))
        room.shape(room.star((x, y + 2), 6, (3, 6)[index % 2], 3 + index % 3))
    room.shelf(268, 44, 319, range(274, 318, 4))
    for x in (12, 244):
        for y in (126, 149):
            room.shape(room.box(x, y, x + 63, y + 21))
            room.mark(room.disc((x + 32, y + 10), 1.5))
    room.shape(room.box(4, 120, 315, 124), 0.25)
    room.stroke((20, 118), (36, 118), (28, 118), (17, 90), (36, 70))
    room.lamp(40, 72)
    return room


def cabinet() -> Room:
    room = Room()
    room.floor()
    room.shape(room.box(34, 12, 286, 152))
    room.shape(room.box(30, 8, 290, 13), 0.25)
    for bay, x in enumerate((78, 160, 242)):
        room.shape(room.box(x - 37, 122, x + 37, 146))
        for row, y in enumerate((48, 82, 116)):
            room.shape(room.box(x - 37, y - 30, x + 37, y))
            at, size = x + ((bay + row) % 3 - 1) * 16, 7 + (bay + row) % 2 * 2
            bowl = room.ellipse((at, y - 20), size, 12) & (room.y >= y - 20)
            room.shape(room.ellipse((at, y - 16), size + 4, 3.4))
            room.shape(
                bowl | room.box(at - 1, y - 9, at + 1, y) | room.box(at - 5, y - 2, at + 5, y), 0.25
            )
    room.plant(14, 162)
    room.plant(306, 162)
    return room


ROOMS = {
    "room_skunk": garden_room,
    "room_euclid": observatory,
    "room_dicegame": club_room,
    "room_awarchi": den,
    "room_oware": courtyard,
    "room_party": schoolroom,
    "room_rivals": gallery,
    "room_puzzles": desk,
    "room_records": cabinet,
}
