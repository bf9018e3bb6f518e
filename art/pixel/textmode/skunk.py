"""The skunk, sitting up and facing the player."""

from .screen import BLACK, CYAN, GREY, PINK, RED, SLATE, WHITE, YELLOW, Screen

SIZE = 19
LOOP = 8

# Each tail is its fur, then its stripe.
Tail = tuple[str, str]
CURLED: Tail = (
    """
    ..........
    ..◢████◣..
    .◢██████◣.
    ◢████████◣
    ◥█████████
    .◥█◤◥█████
    .....█████
    .....█████
    .....█████
    ....◢█████
    ...◢██████
    ..◢██████◤
    .◢██████◤.
    ███████◤..
    ██████◤...
    █████◤....
    """,
    """
    ..........
    ..........
    ...◢███◣..
    ...◥████◣.
    ......◥██.
    .......██.
    .......██.
    .......██.
    .......██.
    ......◢██.
    .....◢██◤.
    ....◢██◤..
    ...◢██◤...
    ..◢██◤....
    """,
)
UPRIGHT: Tail = (
    """
    ..◢███◣...
    .◢█████◣..
    .◥██████◣.
    ..◥██████◣
    ...◥██████
    ....██████
    ....██████
    ....██████
    ....██████
    ....██████
    ...◢██████
    ..◢██████◤
    .◢██████◤.
    ███████◤..
    ██████◤...
    █████◤....
    """,
    """
    ..........
    ...◥██◣...
    ....◥██◣..
    .....◥██..
    ......██..
    ......██..
    ......██..
    ......██..
    ......██..
    ......██..
    .....◢██..
    ....◢██◤..
    ...◢██◤...
    ..◢██◤....
    """,
)
BRISTLING: Tail = (
    """
    ...◣.◢◣.◢.
    ...██████.
    ..◥██████◤
    ...██████.
    ..◥██████◤
    ...██████.
    ...██████◤
    ...██████.
    ...██████◤
    ...██████.
    ...██████◤
    ..◢█████◤.
    .◢██████◤.
    ███████◤..
    ██████◤...
    █████◤....
    """,
    """
    ..........
    .....◢◣...
    .....██...
    ....◥██◤..
    .....██...
    ....◥██◤..
    .....██...
    ....◥██◤..
    .....██...
    .....██...
    .....██...
    ....◢█◤...
    ...◢█◤....
    ..◢█◤.....
    """,
)
LIMP: Tail = (
    """
    ...◢███◣..
    ..◢█████◣.
    █████████◣
    ██████████
    ███◤..◥███
    .......◥█◤
    """,
    """
    ..........
    ...◢███◣..
    ..◢█◤.◥█◣.
    .......◥█.
    ........▀.
    """,
)

HEAD = """
    ◜█◝.....◜█◝
    ███████████
    ◥█████████◤
    ◢█████████◣
    ███████████
    ███████████
    ███████████
    ◥█████████◤
    .◥███████◤.
"""
BLAZE = """
    ....◢█◤....
    ....◥█◤....
    .....█.....
    .....█.....
    .....█.....
    ....◢█◣....
    ...◜███◝...
    ...█████...
    ...◟███◞...
"""
BODY = """
    .◢█████◣.
    ◢███████◣
    █████████
    ◥███████◤
    ◜██◝.◜██◝
"""
FOLDED = "╷.....╷\n╰─...─╯"
RAISED = "╰─...─╯"

# The left eye's white, and its pupil. The right eye's white is the mirror image.
EYES = {
    "ahead": ("◜█◝\n███\n◟█◞", "...\n.●."),
    "aside": ("◜█◝\n███\n◟█◞", "...\n●.."),
    "drowsy": ("...\n███\n◟█◞", "...\n.●."),
    "shut": ("...\n...\n╰─╯", "."),
    "merry": ("...\n╭─╮", "."),
    "sly": ("▄..\n██◣\n◟█◞", "...\n.●."),
    "sad": ("..▄\n◢██\n◟█◞", "...\n...\n.●."),
}
MOUTHS = {
    "smile": ("╰┴╯", BLACK),
    "ooh": (".○.", BLACK),
    "grin": ("◟█◞", RED),
    "pout": ("╭─╮", BLACK),
}


def head(eyes: str, mouth: str) -> Screen:
    screen = Screen(11, 9)
    screen.write(0, 0, HEAD, BLACK)
    screen.write(0, 0, BLAZE, WHITE)
    screen.write(1, 0, "▄.......▄\n▀.......▀", PINK)
    white, pupil = EYES[eyes]
    eye = Screen(3, 3)
    eye.write(0, 0, white, WHITE)
    for column, side in ((1, eye), (7, eye.mirrored())):
        screen.place(column, 3, side)
        screen.write(column, 3, pupil, BLACK)
    screen.write(1, 6, "≡.......≡", SLATE)
    screen.put(5, 6, "♥", PINK)
    screen.write(4, 7, *MOUTHS[mouth])
    return screen


def skunk(eyes: str, mouth: str, tail: Tail, *, nod: int = 0, paws: str = FOLDED) -> Screen:
    screen = Screen(SIZE, SIZE)
    screen.write(1, 18, "░▒▒▒▒▒▒▒▒▒▒▒▒░░", BLACK)
    for art, colour in zip(tail, (BLACK, WHITE), strict=True):
        screen.write(9, 12 if tail is LIMP else 1, art, colour)
    screen.write(2, 13, BODY, BLACK)
    screen.write(5, 14, "◜█◝\n███\n◟█◞", WHITE)
    screen.write(2, 17, ".╷╷...╷╷.", GREY)
    screen.place(1, 4 + nod, head(eyes, mouth))
    screen.write(3, 14, paws, GREY)
    return screen


def calm(frame: int) -> Screen:
    screen = skunk("shut" if frame == 6 else "drowsy", "smile", CURLED)
    if frame < 4:
        screen.put(4 - frame % 2, 3 - frame, "♪", YELLOW)
    return screen


def watch(frame: int) -> Screen:
    eyes = "aside" if frame < 5 else "shut" if frame == 5 else "ahead"
    screen = skunk(eyes, "ooh", UPRIGHT)
    if frame % 4 < 3:
        screen.put(2, 2, "?", YELLOW)
    return screen


def keen(frame: int) -> Screen:
    tail = BRISTLING if frame % 4 < 2 else UPRIGHT
    screen = skunk("sly", "grin", tail, paws=RAISED if frame % 2 else FOLDED)
    screen.write(4, 2, "\\.│./" if frame % 2 else "..!..", YELLOW)
    return screen


def sulk(frame: int) -> Screen:
    screen = skunk("shut" if frame == 7 else "sad", "pout", LIMP, nod=1)
    screen.put(3, 11 + frame % 4, "'", CYAN)
    screen.write(12, 3, ".◜██◝.\n◖████◗", GREY)
    for drop in range(4):
        screen.put(13 + drop, 5 + (frame + drop * 3) % 4 * 2, "'", CYAN)
    return screen
