"""Dicegame's theme: a swing chorus in C, then a solo, a stop-time break and the head again."""

from .song import Groove, Section, Song, Strain

OPENING = """
    r:.5 G4 A4 C5 E5:1 D#5:.5 E5 | r:.5 G5:1 E5:.5 C#5:1 A4 | r:.5 A4 C5 D5 F5:1 E5:.5 F5 |
    r:.5 A5:1 F5:.5 D5:1 r | G5:.5 A5 G5 E5 Bb5:1.5 G5:.5 | A5:1 F5:.5 D5 D#5 F#5 A5:1 |
"""
HEAD = Strain(
    OPENING + "G5:1.5 E5:.5 r C#5 E5 G5 | F5:1 A4:.5 B4:1.5 r:1",
    "C6 A7 Dm7 G7  C7 F6,F#dim C6,A7 Dm7,G7",
)
HEAD_HOME = Strain(
    OPENING + "F5:.5 E5 D5 A4 B4 D5 D#5 E5 | C5:2 r",
    "C6 A7 Dm7 G7  C7 F6,F#dim Dm7,G7 C6",
)
BRIDGE = Strain(
    """
    Bb5:1.5 A5:.5 G5:1 D5 | E5:.5 G5 r A5:1.5 G5:1 | A5:1.5 F5:.5 D5:1 C5:.5 D5 | r:4 |
    C6:1.5 B5:.5 A5:1 E5 | F#5:.5 A5 r B5:1.5 A5:1 | A5:1 F5:.5 D5 r C5 D5 F5 | G5:1 r:.5 G4 r:2
    """,
    "Gm7 C7 F6 F6  Am7 D7 Dm7 G7",
)
SOLO = Strain(
    """
    E5:.5 G5 A5 G5 E5 C5 A4 G4 | C#5 E5 G5 Bb5 A5:1 r | r:.5 F5 E5 F5 A5 F5 D5 C5 |
    B4 D5 F5 A5 G5:1 r | r:.5 C6 Bb5 G5 E5 G5 Bb5:1 | A5:.5 F5 D5 C5 D#5:1 r |
    E5:.25 G5 A5:.5 G5 E5 C#5 E5 A4:1 | D5:.5 F5 A5 F5 G5:1 r
    """,
    HEAD.chords,
)
BLUE_SOLO = Strain(
    """
    C6:.5 A5 r C6 A5 r Eb5 F5 | r:1 Eb5:.5 D5 C5 A4 C5:1 | C6:.5 A5 r C6 A5 r D#5 E5 |
    r:1 G5:.5 E5 C#5 E5 G5:1 | F#5:.5 A5 C6 A5 F#5 E5 D5:1 | F5:.5 G5 B5 G5 F5 D5 B4:1 |
    C5:.5 E5 G5 A5:1.5 G5:1 | r:4
    """,
    "F7 F7 C6 A7  D7 G7 C6 E7",
)
BREAK = Strain(
    """
    r:2 E5:.5 D#5 E5 A5 | r:2 G#5:.5 E5 D5 B4 | r:2 C5:.5 E5 A5 C6 | r:2 A5:.5 G5 E5 C#5 |
    r:2 D5:.5 F#5 A5 C6 | r:2 C6:.5 Ab5 Gb5 Eb5 | D5:1 r G5:.5 r G5 r | G5:.5 F5 D5 B4 G4:1 r
    """,
    "Am6 E7 Am6 A7  D7 Ab7 G7 G7",
)
LAST_BETS = Strain(
    """
    C5:.5 D#5 E5 G5 r A5 G5:1 | C#5:.5 D#5 E5 G5 r Bb5 A5:1 | D5:.5 E5 F5 A5 r C6 A5:1 |
    D#5:.5 F#5 A5 C6 r A5 F#5:1 | G5:.5 r:1 G5:.5 r:1 E5:.5 G5 | A5:.5 r:1 A5:.5 r:1 G5:.5 A5 |
    C6:.5 Ab5 Gb5 Eb5 C5 Eb5 Gb5 Ab5 | G5 r G5 F5 D5 B4 G4 r
    """,
    "C6 A7 Dm7 D#dim  Em7 A7 Ab7 G7",
)

IN_TWO = Groove("1--.5--. 1--.5-<-", "x..x....", "h.s.h.sh")
WALK = Groove("1-3-5-<- 1-5-3-<-", "x..x.... .x...x-.", "h.shh.sh")
FOUR = Groove("1-5-8-<- 1-3-5-<-", "x.x.x.x.", "k.shh.sh")
STOPS = Groove("1..1....", "x..x....", "k..k..w.")
DRIVE = Groove("1-3-5-<-", "x..x..x.", "khshkhsh")

THEME = Song(
    140,
    4,
    [
        Section(HEAD, IN_TWO, force=0.85),
        Section(HEAD_HOME, WALK, force=0.95),
        Section(BRIDGE, FOUR, "second", octave=-1),
        Section(HEAD_HOME, WALK, duet=True),
        Section(SOLO, WALK, force=0.9),
        Section(BLUE_SOLO, FOUR, "second", octave=-1),
        Section(BREAK, STOPS, force=0.9),
        Section(BRIDGE, IN_TWO, pad=True, force=0.85),
        Section(HEAD_HOME, FOUR, "second", duet=True),
    ],
    fill="h.shssk.",
    swing=0.66,
)
ENDING = Song(
    189,
    4,
    [Section(LAST_BETS, DRIVE), Section(LAST_BETS, FOUR, "second", duet=True, pad=True)],
    fill="ksksssk.",
    swing=0.62,
)
