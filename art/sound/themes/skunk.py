"""Skunk's theme: a jaunty two-step in C, with a trio in F and a tiptoe in A minor."""

from .song import Groove, Section, Song, Strain

STRUT = Strain(
    """
    E5:.5 G5 r E5 C5:1 G4 | A4:.5 C5 r D#5 E5:1 r | F5:.5 A5 r F5 D5:1 C5 |
    E5:.5 D5 C5 A4 G4:1 r | E5:.5 G5 r E5 C6:1 G5 | A5:.5 G5 E5 C#5 A4:1 r |
    D5:.5 F#5 A5 F#5 E5:1 D5 | G5:.5 r F5 r D5 B4 G4:1
    """,
    "C C F C  C A7 D7 G7",
)
STRUT_HOME = Strain(
    """
    E5:.5 G5 r E5 C5:1 G4 | Bb4:.5 C5 r D#5 E5:1 G5 | A5:.5 C6 r A5 F5:1 C5 |
    D#5:.5 F#5 A5 C6 A5:1 r | G5:.5 E5 C5 E5 A5:1 G5 | F#5:.5 D5 A4 C5 B4:1 D5 |
    C5:1 G4:.5 A4 C5 D#5 E5 G5 | C6:.5 r G5 r C5 r:1.5
    """,
    "C C7 F F#dim  C,A7 D7,G7 C C",
)
BOAST = Strain(
    """
    G#5:1.5 E5:.5 B4:1 D5 | r:.5 E5 D#5 E5 G#5:1 B5 | A5:1.5 E5:.5 C5:1 A4 | r:2 B4:.5 C5 D5 E5 |
    F#5:1.5 D5:.5 A4:1 C5 | r:.5 D5 C#5 D5 F#5:1 A5 | G5:.5 r G5 r F5 r F5 r | D5:1 B4:.5 A4 G4:1 r
    """,
    "E7 E7 Am Am  D7 D7 G7 G7",
)
TRIO = Strain(
    """
    A4:2 C5:1 F5 | E5:.5 F5:1 D5:.5 C5:2 | D5:2 F5:1 Bb5 | A5:3 r:1 |
    G5:1.5 E5:.5 C5:1 E5 | F5:1.5 E5:.5 D5:1 A4 | B4:1 D5 G5 F5 | E5:2 r:.5 C5 Bb4 G4
    """,
    "F F Bb F  C7 Dm G7 C7",
)
TRIO_HOME = Strain(
    """
    A4:.5 C5 A4 C5 F5:1 A5 | G5:.5 A5:1 F5:.5 Eb5:2 | D5:.5 F5 D5 F5 Bb5:1 F5 | Db5:2 F5:1 G5 |
    A5:1.5 F5:.5 C5:1 A5 | G5:1 D5 E5 G5 | F5:3 r:1 | E5:.5 r D5 r B4 r G#4 r
    """,
    "F F7 Bb Bbm  F Gm,C7 F E7",
)
TIPTOE = Strain(
    """
    A4:.5 r C5 r E5 r D#5 E5 | r:2 A5:.5 r E5 r | D5 r F5 r A5 r G#5 A5 | r:2 E5:.5 r C5 r |
    C5 r F5 r A5 r F5 r | A5 r F#5 r D#5 r C5 r | B4 C5 C#5 D5 r:1 G5:.5 r | F5 E5 D5 B4 G4:1 r
    """,
    "Am Am Dm Am  F F#dim G G7",
)
CHASE = Strain(
    """
    E5:.5 G5 r E5 C5 E5 G5 E5 | F5 Ab5 r F5 C5 F5 Ab5 F5 | E5 G5 r E5 C6 G5 E5 G5 |
    A5 G5 E5 C#5 A4 C#5 E5 G5 | F5 A5 r F5 D5 F5 A5 F5 | F#5 A5 r F#5 D#5 F#5 A5 C6 |
    B5 r G5 r B5 r G5 r | F5 E5 D5 B4 G4 B4 D5 r
    """,
    "C Fm C A7  Dm F#dim G G7",
)

AMBLE = Groove("1-..5-..", "..x...x.")
TWO_STEP = Groove("1-..5-.. 1-..5-<-", "..x...x. ..x..xx.", "k.s.k.sh")
STOMP = Groove("1-3-5-3- 8-5-3-<-", "..x..x.x", "khshkhsw")
LILT = Groove("1--.5--.", ".123.232", "..h...h.")
CREEP = Groove("1...5...", "......2. ..x.....", "..w...w. ..w..ww.")
GALLOP = Groove("1.5.8.5.", ".x.x.x.x", "khshkhsh")

THEME = Song(
    126,
    4,
    [
        Section(STRUT, AMBLE, force=0.9),
        Section(STRUT_HOME, TWO_STEP),
        Section(BOAST, STOMP, "second"),
        Section(STRUT_HOME, TWO_STEP, "second", duet=True),
        Section(TRIO, LILT, pad=True, force=0.8),
        Section(TRIO_HOME, TWO_STEP, "second", pad=True, force=0.9),
        Section(TIPTOE, CREEP, octave=-1, force=0.8),
        Section(STRUT_HOME, STOMP, duet=True),
    ],
    fill="k.s.ww..",
    swing=0.58,
)
ENDING = Song(
    168,
    4,
    [Section(CHASE, GALLOP, "second"), Section(CHASE, STOMP, duet=True, pad=True)],
    fill="kskssss.",
)
