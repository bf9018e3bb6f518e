"""The rooms behind the screens, on a monitor with its brightness turned down."""

from ..canvas import scatter
from .screen import (
    BLACK,
    BLUE,
    BROWN,
    CORAL,
    DOUBLE_LINE,
    GREEN,
    GREY,
    LIME,
    PURPLE,
    RED,
    ROUNDED,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    Screen,
)

FLOOR = 37
PANEL = "╭─╮│ │╰─╯"
CUP = "╭███╮\n╰◟█◞╯\n..┃\n.▄█▄"
SITTERS = (
    "◜◝...◜◝\n◟█▄▄▄█◞",
    ".◜◝.◜◝\n.██.██\n.◥█▄█◤",
    ".\n.●▄▄▄●",
    ".◣...◢\n.█◣▄◢█",
    ".\n.◣▄▄▄◢",
)


class Room(Screen):
    # The sixteen, each dark enough for grey text to have 4.5:1 on it.
    PALETTE = (
        "000000", "0c1044", "062816", "062c32", "3c0c10", "280e30", "301a08", "303030",
        "18181c", "202864", "16421a", "143e44", "562620", "4a2040", "483c10", "404044",
    )  # fmt: skip

    def __init__(self, wall: int = BLACK) -> None:
        super().__init__(80, 45, wall)

    def area(
        self, column: int, row: int, size: tuple[int, int], colour: int, tile: str = "█"
    ) -> None:
        """Repeats `tile`, moved along by one cell in each row."""
        for down in range(size[1]):
            for across in range(size[0]):
                self.put(column + across, row + down, tile[(across + down) % len(tile)], colour)

    def floor(self, colour: int, tile: str = "▁▁▁▁▁▁▁ ") -> None:
        self.area(0, FLOOR, (80, 8), BLACK)
        self.area(0, FLOOR, (80, 8), colour, tile)
        self.area(0, FLOOR, (80, 1), colour, "█")

    def rug(self, field: int, figure: int) -> None:
        for down in range(6):
            self.write(14 - down, 39 + down, "◢" + "█" * (50 + 2 * down) + "◣", field)
        self.area(15, 40, (50, 1), figure, "♦ ")

    def panels(self, top: int, wood: int, bead: int) -> None:
        self.area(0, top, (80, FLOOR - top), wood)
        self.area(0, top, (80, 1), bead, "▀")
        for column in range(0, 80, 8):
            self.block(column, top + 1, (8, FLOOR - top - 1), bead, PANEL)

    def frame(
        self, column: int, row: int, size: tuple[int, int], ground: int, edge: int = YELLOW
    ) -> None:
        self.area(column, row, size, ground)
        self.block(column, row, size, edge, DOUBLE_LINE)

    def arch(self, column: int, row: int, size: tuple[int, int], colour: int) -> None:
        for down in range(3):
            self.write(
                column + 2 - down, row + down, "◢" + "█" * (size[0] - 6 + 2 * down) + "◣", colour
            )
        self.area(column, row + 3, (size[0], size[1] - 3), colour)

    def shelf(self, column: int, row: int, width: int, books: range) -> None:
        self.area(column, row, (width, 1), YELLOW, "▀")
        for at in books:
            self.write(
                at,
                row - 3,
                "▄█."[at * 7 % 5 % 3] + "\n█\n█",
                (CORAL, TEAL, YELLOW, SKY, RED)[at * 3 % 5],
            )

    def stars(self, column: int, row: int, size: tuple[int, int], count: int, colour: int) -> None:
        for index in range(count):
            x, y = scatter(index)
            self.put(
                column + x * (size[0] - 1), row + y * (size[1] - 1), "··+·★"[index % 5], colour
            )

    def plant(self, column: int, row: int) -> None:
        self.write(column, row, "..▲\n◣.█.◢\n◥◣█◢◤\n◣◥█◤◢\n◥◣█◢◤", LIME)
        self.write(column, row + 5, "█████\n◥███◤\n.███", CORAL)

    def lamp(self, column: int, row: int) -> None:
        self.write(column, row, "◢█◣\n███\n.│\n.♦", YELLOW)


def garden_room() -> Room:
    room = Room()
    room.floor(GREEN)
    for column in (0, 66):
        room.area(column, 0, (14, 29), GREEN, "/\\")
    room.panels(29, GREEN, BLACK)
    for column in (16, 33, 50):
        room.arch(column, 2, (14, 26), TEAL)
        for row in range(5, 28):
            room.write(column, row, "────┼────┼────" if row % 6 == 2 else "....│....│", BLACK)
    room.write(56, 4, "◜◤\n◟◣", WHITE)
    for column in range(80):
        room.area(column, 0, (1, 1 + column * column % 7 // 2), LIME, "♣♥♣")
    for column in (6, 67):
        room.area(column + 3, 0, (1, 7), BROWN, "│")
        room.area(column, 7, (7, 4), BLACK)
        room.write(column, 7, ".♣♥♣♥♣\n♣.....♣\n♥.....♥\n♣", LIME)
        room.write(column + 1, 8, "█████\n◟███◞", CORAL)
    room.stars(2, 5, (76, 14), 14, YELLOW)
    room.plant(0, 34)
    room.plant(75, 34)
    return room


def observatory() -> Room:
    room = Room()
    room.panels(29, BLUE, BLACK)
    room.floor(SLATE)
    room.rug(BLUE, SKY)
    room.arch(28, 1, (24, 28), SKY)
    room.arch(29, 2, (22, 26), BLUE)
    room.stars(30, 5, (20, 20), 26, WHITE)
    room.write(46, 5, "◜◤\n◟◣", YELLOW)
    room.frame(3, 4, (22, 11), BLACK, BROWN)
    room.write(5, 7, "../\\....╭─────╮\n./..\\...│...│.│\n/.○..\\..│...┼─│\n▔▔▔▔▔▔..╰───┴─╯", WHITE)
    room.shelf(55, 13, 25, range(69, 80))
    room.write(58, 7, "◢██◣\n████\n████\n◥██◤", TEAL)
    room.write(58, 8, ".♣♦\n..♣", LIME)
    room.write(58, 11, "╰──╯\n.▟▙", YELLOW)
    room.write(73, 20, "◢█◣\n◥██◣\n.◥██◣\n..◥██◣\n...◥█◤", YELLOW)
    room.area(76, 25, (1, 14), BROWN, "┃")
    room.write(74, 39, "./┃\\\n/.┃.\\", BROWN)
    return room


def club_room() -> Room:
    room = Room(RED)
    room.area(0, 0, (80, 16), BLACK, "·   ")
    room.panels(16, BROWN, BLACK)
    room.floor(BROWN)
    room.rug(RED, YELLOW)
    room.frame(14, 6, (10, 7), BLUE)
    room.write(15, 8, ".....●\n.◢◣\n◢██◣◢█◣\n████████", LIME)
    room.block(58, 6, (5, 5), YELLOW, ROUNDED)
    room.write(60, 7, "│\n╰─", BLACK)
    for column in (27, 50):
        room.lamp(column, 7)
    for row in range(39):
        width = max(2, 10 - row * row // 55) if row < 23 else 2 + (row - 20) // 6
        for column in (0, 80 - width):
            room.area(column, row, (width, 1), BLACK)
            room.area(
                column, row, (width, 1), YELLOW if row == 22 else CORAL, "═" if row == 22 else "┃"
            )
    room.write(0, 0, "████████" * 10 + "\n" + "◥██████◤" * 10, CORAL)
    return room


def den() -> Room:
    room = Room()
    room.area(0, 0, (80, 26), BROWN, "▒")
    room.panels(26, BROWN, BLACK)
    room.floor(BROWN)
    room.rug(RED, YELLOW)
    room.frame(32, 2, (16, 18), BLUE)
    room.area(33, 3, (14, 12), BROWN, "▀")
    room.shelf(0, 7, 23, range(1, 13))
    room.write(17, 4, "♣♥♣\n...♣\n...♥\n...♣", LIME)
    room.write(17, 5, "███\n◥█◤", CORAL)
    room.shelf(0, 14, 29, range(18))
    room.lamp(24, 10)
    room.shelf(51, 14, 29, range(70, 80))
    room.block(55, 5, (12, 8), GREY, ROUNDED)
    room.block(56, 6, (10, 6), GREEN, ROUNDED)
    room.write(58, 7, "○○○○○○\n○○○○○○\n.\n>■", LIME)
    room.write(54, 13, "◢" + "▓" * 12 + "◣", GREY)
    room.plant(75, 34)
    return room


def courtyard() -> Room:
    room = Room(BLUE)
    room.stars(26, 0, (54, 7), 22, WHITE)
    room.write(52, 2, "◜◤\n◟◣", YELLOW)
    room.write(0, 7, "....◢◣...." * 8 + "\n" + "▄▄▄▄██▄▄▄▄" * 8, BROWN)
    room.area(0, 9, (80, FLOOR - 9), BROWN)
    for row in (10, 16, 33):
        room.area(0, row, (80, 1), CORAL, "/\\")
    room.write(0, 12, "\n".join(line * 16 for line in ("◢◣...", "◥◤.○.")), CORAL)
    room.floor(BROWN, "░")
    room.rug(BROWN, YELLOW)
    room.area(68, 9, (9, 18), GREEN)
    room.area(68, 9, (9, 18), YELLOW, "█≡")
    room.area(68, 27, (9, 1), YELLOW, "│")
    room.area(1, 11, (4, 29), BLACK)
    room.write(0, 6, "█◣.....◢█◤\n██◣...◢█◤\n◥██◣.◢█◤\n.██████◤\n.█████◤", BLACK)
    for column, row, size in ((-2, -1, (14, 8)), (9, -1, (11, 7)), (17, -1, (9, 5))):
        room.block(column, row, size, GREEN, ROUNDED)
        room.area(column + 1, row + 1, (size[0] - 2, size[1] - 2), LIME, "♣    ")
    room.write(21, 4, ".│\n.│\n◢█◣\n█▓█\n◥█◤", YELLOW)
    room.write(74, 37, ".◥█◤\n◜███◝\n█████\n◟███◞", CORAL)
    return room


def schoolroom() -> Room:
    room = Room(PURPLE)
    room.area(0, 24, (80, 21), SLATE)
    room.area(0, FLOOR, (80, 1), BLACK, "▀")
    room.frame(24, 7, (32, 14), GREEN)
    room.write(29, 9, "★...♥...♪....♣...♦...▲", WHITE)
    for column in (4, 66):
        room.arch(column, 7, (10, 14), BLUE)
        room.stars(column + 2, 8, (6, 4), 5, YELLOW)
    for column in (16, 58):
        room.shelf(column, 11, 6, range(column, column + 6))
    for flag, column in enumerate(range(0, 80, 4)):
        row = (0, 1, 2, 1, 0)[flag % 5]
        room.write(column, row, "████\n◥██◤\n.◥◤", (CORAL, YELLOW, LIME, SKY)[flag % 4])
    return room


def gallery() -> Room:
    room = Room()
    room.panels(28, BLACK, BLUE)
    room.floor(SLATE)
    room.area(0, 4, (80, 1), BROWN, "═")
    for index, ears in enumerate(SITTERS):
        column = 2 + index * 16
        room.write(column + 4, 0, ".┃\n◢█◣", YELLOW)
        room.area(column + 5, 5, (1, 4), SLATE, "│")
        room.frame(column, 9, (11, 12), BLUE, BROWN)
        room.write(
            column + 2,
            13 - ears.count("\n"),
            ears + "\n.█████\n.█████\n.◥███◤\n.◢███◣\n◢█████◣\n███████",
            BLACK,
        )
    return room


def desk() -> Room:
    room = Room()
    room.floor(SLATE)
    room.frame(17, 3, (46, 20), BLACK, BROWN)
    room.area(18, 4, (44, 18), BROWN, "░")
    for index, doodle in enumerate(("┼┼\n┼┼", "○○\n○●", "x○\n○x", "/\\\n▔▔", "●○\n●○", "◢◣\n◥◤")):
        column, row = 21 + index * 7, 6 + index % 2 * 8
        room.area(column, row, (4, 5), SLATE)
        room.write(column + 1, row + 2, doodle, GREY)
        room.put(column + 2, row, "•", CORAL)
    room.shelf(67, 11, 13, range(69, 79))
    room.area(1, 30, (78, 1), BROWN)
    for column in (3, 61):
        for row in (31, 36):
            room.frame(column, row, (16, 5), BLACK, BROWN)
            room.write(column + 7, row + 2, "──", YELLOW)
    room.write(5, 21, ".◜███◝\n.█████", GREEN)
    room.write(4, 23, "..▔▔▔▔▔\n" + "....│\n" * 5 + "..▄▄█▄▄", YELLOW)
    return room


def cabinet() -> Room:
    room = Room()
    room.floor(SLATE)
    room.area(8, 2, (64, 36), BROWN)
    room.write(7, 2, "◥" + "█" * 64 + "◤", BROWN)
    for bay, column in enumerate((9, 30, 51)):
        room.block(column, 31, (20, 6), BLACK, PANEL)
        for level, row in enumerate((4, 13, 22)):
            room.area(column, row, (20, 8), BLACK)
            flip = (bay + level) % 2
            room.write(column + 3 + flip * 9, row + 4, CUP, GREY if flip else YELLOW)
            room.write(column + 14 - flip * 10, row + 3, "◜◝\n◟◞\n◤◥", (RED, BLUE, PURPLE)[level])
    room.plant(1, 32)
    room.plant(74, 32)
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
