"""Awarchi's theme: a pentatonic song in C, in twelve-eight, with threes against twos."""

from .song import Groove, Section, Song, Strain

SOWING = Strain(
    """
    E5:1 G5:.5 A5:1 G5:.5 E5:1.5 C5 | D5:1 C5:.5 A4:1.5 C5:2 r:1 |
    E5:1 G5:.5 A5:1 G5:.5 C6:1.5 G5 | A5:1 G5:.5 D5:3 r:1.5 |
    E5:1 A5 G5 E5:1.5 C5 | A4:1 C5:.5 D5:1 C5:.5 A5:2 r:1 |
    G5:1 E5 C5 E5:1.5 G5 | D5:4 r:2
    """,
    "C F C G  Am F C G",
)
HARVEST = Strain(
    """
    E5:1 G5:.5 A5:1 G5:.5 E5:1 D5:.5 C5:1.5 | D5:1 C5:.5 A4:1 C5:.5 A5:2 r:1 |
    C6:1 A5:.5 G5:1 A5:.5 E5:1.5 C5 | D5:1 E5:.5 G5:3 r:1.5 |
    A5:1 C6 A5 G5:1.5 A5 | G5:1 E5:.5 D5:1 E5:.5 C5:2 r:1 |
    A4:1 C5 D5 G5:1.5 D5 | C5:4 r:2
    """,
    "C F Am G  F C F,G C",
)
CALLING = Strain(
    """
    A5:.5 C6 A5:2 r:1 E5:.5 C5 E5:1 | G5:.5 A5 G5:2 r:1 E5:.5 D5 E5:1 |
    A5:.5 C6 D6:1 C6 A5:1.5 G5 | E5:3 r:1.5 C5:.5 D5 E5 |
    D5:.5 E5 D5:2 r:1 A4:.5 C5 D5:1 | E5:.5 G5 E5:2 r:1 C5:.5 D5 E5:1 |
    A5:1 G5 A5 C6 A5 G5 | D5:1.5 G5:3 r:1.5
    """,
    "Am Em F C  Dm7 Am F G",
)
SHADE = Strain(
    """
    A5:3 G5:1.5 E5 | G5:4 r:2 | D5:3 E5:1.5 A5 | E5:4 r:2 |
    C5:3 D5:1.5 E5 | G5:3 E5:2 r:1 | D5:1.5 C5 A4 C5 | D5:4 r:2
    """,
    "Fmaj7 C Dm7 Am  Fmaj7 Em7 Dm7 Gsus",
)
ROUND = Strain(
    """
    C5:.5 G5 E5 A5 G5 E5 C6:1 G5:.5 E5:1.5 | C5:.5 A5 D5 A5 G5 D5 C6:1 A5:.5 C5:1.5 |
    C5:.5 G5 E5 A5 G5 E5 A5:1 E5:.5 C5:1.5 | D5:.5 G5 D5 A5 G5 E5 D5:2 r:1 |
    A4:.5 C5 D5 A5:1 G5:.5 A5:1 C6 A5 | G4:.5 C5 D5 G5:1 E5:.5 G5:1 C6 G5 |
    A5:.5 G5 E5 D5 E5 C5 D5:1 A4 C5 | D5:1.5 G4:2.5 r:2
    """,
    "C F Am G  F C Dm7 G",
)
LAST_BEANS = Strain(
    """
    A5:.5 E5 A5 C6:1 A5:.5 E5:1 A5 E5 | G5:.5 D5 G5 A5:1 G5:.5 D5:1 G5 D5 |
    A5:.5 C5 A5 C6:1 A5:.5 C5:1 A5 C6 | D6:.5 C6 A5 G5 E5 D5 G5:1 G5 G5 |
    C6:.5 G5 E5 C6 G5 E5 C6:1 G5 E5 | A5:.5 E5 C5 A5 E5 C5 A5:1 E5 C5 |
    D5:.5 E5 D5 A5:1 D5:.5 A5:1 C6 A5 | G5:.5 A5 G5 D5 E5 D5 G4 A4 C5 D5:1 r:.5
    """,
    "Am G F G  C Am Dm7 G",
)

DAWN = Groove("1-----5-----", "1-.3-.2-.3-.")
SWAY = Groove("1--..15--5--", "1-32-31-32-3", "k.hh.hk.hh.h")
BELL = Groove("1--5--8-5-1-", ".13.23.13.24", "k.w.ww.wkw.w")
REST = Groove("1-----------", "1-2-3-4-3-2-")
DANCE = Groove("1-.1-.5-8-5-", "..x..x..x.x.", "khhshhkhshsh")
HURRY = Groove("1-11-15-58-5", "132132132132", "khwshwkhwsws")

THEME = Song(
    160,
    6,
    [
        Section(SOWING, DAWN, force=0.85),
        Section(HARVEST, SWAY, force=0.95),
        Section(CALLING, BELL, "second"),
        Section(ROUND, DANCE),
        Section(SHADE, REST, "second", pad=True, force=0.75),
        Section(SOWING, BELL, "second", duet=True, force=0.9),
        Section(HARVEST, SWAY, duet=True, pad=True, force=0.95),
    ],
    fill="k.hs.sk.s...",
)
ENDING = Song(
    225,
    6,
    [Section(LAST_BEANS, DANCE), Section(LAST_BEANS, HURRY, duet=True, pad=True)],
    fill="kssksskssks.",
)
