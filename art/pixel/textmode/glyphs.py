"""The character set: 8 x 8 cells, named by the characters that they resemble."""

import numpy as np

from ..canvas import Mask

CELL = 8

# A byte to a row, top first, as in a character ROM.
ROM = {
    "●": "3c7effffffff7e3c",
    "○": "3c66c3c3c3c3663c",
    "•": "00183c7e7e3c1800",
    "·": "0000001818000000",
    "♥": "66ffffff7e3c1800",
    "♦": "183c7effff7e3c18",
    "♣": "183c5affff5a183c",
    "★": "1818ff7e3c7e6642",
    "♪": "181c1e1a1878f870",
    "+": "0018187e7e181800",
    "*": "00663cff3c660000",
    "x": "c3e77e3c3c7ee7c3",
    "/": "03070e1c3870e0c0",
    "\\": "c0e070381c0e0703",
    "~": "000070dbdb0e0000",
    "^": "00183c66c3810000",
    "<": "0e1c387070381c0e",
    ">": "70381c0e0e1c3870",
    "(": "0c183030180c0c18",
    "!": "183c3c1818001818",
    "?": "3c66060c18001818",
    "'": "0008183c3c180000",
    "u": "0000c3c3e77e3c00",
    "▲": "18183c3c7e7effff",
    "▼": "ffff7e7e3c3c1818",
    "■": "007e7e7e7e7e7e00",
    "≡": "00ff00ff00ff0000",
    "╭": "000000070f1c1818",
    "╮": "000000e0f0381818",
    "╰": "18181c0f07000000",
    "╯": "181838f0e0000000",
    "─": "000000ffff000000",
    "│": "1818181818181818",
    "┃": "3c3c3c3c3c3c3c3c",
    "┴": "181818ffff000000",
    "╷": "0000000018181818",
    "┼": "181818ffff181818",
    "═": "00ffff0000ffff00",
    "║": "6666666666666666",
    "╔": "007f7f6060676766",
    "╗": "00fefe0606e6e666",
    "╚": "66676760607f7f00",
    "╝": "66e6e60606fefe00",
    "░": "8822882288228822",
    "▒": "aa55aa55aa55aa55",
    "▓": "77dd77dd77dd77dd",
    "▁": "000000000000ffff",
    "▔": "ffff000000000000",
    "◢": "0103070f1f3f7fff",
    "◣": "80c0e0f0f8fcfeff",
    "◥": "ff7f3f1f0f070301",
    "◤": "fffefcf8f0e0c080",
    "◜": "071f3f7f7fffffff",
    "◝": "e0f8fcfefeffffff",
    "◟": "ffffff7f7f3f1f07",
    "◞": "fffffffefefcf8e0",
    "◖": "3f7fffffffff7f3f",
    "◗": "fcfefffffffffefc",
}

# Indexed by the quarters that are set: 1 and 2 along the top, 4 and 8 below.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def glyph(character: str) -> Mask:
    if character in ROM:
        rows = np.frombuffer(bytes.fromhex(ROM[character]), np.uint8)
        return np.unpackbits(rows).reshape(CELL, CELL).astype(np.bool_)
    quarters = QUADRANTS.index(character) & np.array([[1, 2], [4, 8]])
    return np.asarray(quarters.repeat(CELL // 2, 0).repeat(CELL // 2, 1) > 0)
