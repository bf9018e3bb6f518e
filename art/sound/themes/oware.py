"""Oware's theme: call and answer on the five notes of D minor, over a seven-stroke bell."""

from .song import Groove, Section, Song, Strain

CALL = Strain(
    """
    D5:1 D5 F5:.5 A5:1 A5 G5 F5:.5 | G5:1 G5 D5:.5 C5:2 r:1.5 |
    D5:1 D5 F5:.5 A5:1 C6 A5 G5:.5 | A5:1 G5:.5 F5:3 r:1.5 |
    D6:1 D6 C6:.5 D6:1 F5 G5 A5:.5 | C6:1 A5 G5:.5 F5:2 r:1 F5:.5 |
    G5:1 A5:.5 G5:1 F5:.5 G5:1 C5 C5 | D5:3 r
    """,
    "Dm C Dm F  Bb F C Dm",
)
ANSWER = Strain(
    """
    r:.5 C6 C6 A5:1 G5:.5 A5:1 F5 C5 | r:.5 G5 G5 G5:1 F5:.5 G5:2 r:1 |
    r:.5 A5 A5 F5:1 D5:.5 F5:1 D5 A4 | C5:1 D5:.5 C5:1 A4:2 r:1.5 |
    r:.5 D5 F5 G5:1 F5:.5 G5:1 D6 C6 | A5:1 C6:.5 A5:1 G5:.5 F5:2 r:1 |
    F5:1 D5 F5 G5 C5 G5 | D5:1 A4:.5 D5:3 r:1.5
    """,
    "F C Dm Am  Gm F Bb,C Dm",
)
CASCADE = Strain(
    """
    D6:.5 C6 A5 C6 A5 G5 A5 G5 F5 D5:1.5 | F5:.5 G5 F5 D5:1 F5:.5 D5:2 r:1 |
    C6:.5 A5 G5 A5 G5 F5 C5 D5 C5 A4:1.5 | C5:.5 D5 F5 G5:1 A5:.5 G5:2 r:1 |
    A4:.5 D5 F5 A5 F5 D5 A5 C6 A5 D6:1.5 | D6:.5 C6 G5 D6 C6 G5 F5:1 G5 D5 |
    F5:.5 G5 F5 D5 C5 D5 F5:1 G5 F5 | G5:.5 A5 G5 C5:3 r:1.5
    """,
    "Dm Bb F C  Dm Gm Bb C",
)
EVENING = Strain(
    """
    F5:2 D5:1 F5:2 A5:1 | C6:2.5 A5:2 r:1.5 | G5:2 F5:1 D5:2 F5:1 | A5:4 r:2 |
    D6:2 C6:1 A5:2 F5:1 | A5:2.5 C5:2 r:1.5 | D5:2 F5 G5 | G5:1 A5:.5 G5:3 r:1.5
    """,
    "Bbmaj7 F Gm7 Dm  Bbmaj7 F Gm7 Csus",
)
LAST_SEEDS = Strain(
    """
    D5:1 A5 D5:.5 A5:1 D6 A5 F5:.5 | C5:1 G5 C5:.5 G5:1 C6 G5 F5:.5 |
    D5:1 F5 D5:.5 F5:1 D6 F5 G5:.5 | A5:.5 C6 A5 G5 A5 G5 C5:1 A4 C5 |
    D6:.5 A5 F5 D6 A5 F5 D6:1 C6 A5 | C6:.5 A5 F5 C6 A5 F5 C6:1 A5 F5 |
    G5:1 G5 F5:.5 G5:1 D6 G5 F5:.5 | A5:.5 G5 F5 G5 F5 D5 C5 A4 C5 A4:1 r:.5
    """,
    "Dm C Bb Am  Dm F Gm Am",
)

# The bell's strokes never change; the drums fill the gaps between them.
BELL = Groove("1-----1--5--", "1..3..2..3..", "b.b.bb.b.b.b")
WALK = Groove("1--1-5--1-5-", ".2.13..2.13.", "b.bkbbkb.b.b")
CROSS = Groove("1-.5-.8-.5-.", "1.3.2.4.3.2.", "bhbkbbsbhbkb")
STILL = Groove("1-------5---", "1-3-4-2-3-5-")
FEAST = Groove("1-1-55-8-5..", ".x.x..x.x...", "bsbkbbkbsbsb")

THEME = Song(
    168,
    6,
    [
        Section(CALL, BELL, force=0.85),
        Section(ANSWER, WALK, "second", force=0.95),
        Section(CALL, CROSS, duet=True, force=0.95),
        Section(CASCADE, WALK, "second"),
        Section(EVENING, STILL, "second", duet=True, pad=True, force=0.75),
        Section(CASCADE, CROSS, force=0.95),
        Section(ANSWER, FEAST, duet=True, pad=True, force=0.95),
    ],
    fill="b.bsbbkss.k.",
)
ENDING = Song(
    225,
    6,
    [Section(LAST_SEEDS, CROSS), Section(LAST_SEEDS, FEAST, "second", duet=True, pad=True)],
    fill="bsbkbbkssk..",
)
