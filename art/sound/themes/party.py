"""Party Skunk's theme: a playground polka in F, with a skipping song and a game of statues."""

from .song import Groove, Section, Song, Strain

OPENING = """
    C5:.5 C5 A4 C5 F5:1 A5 | G5:.5 F5 E5 F5 C5:1 r | D5:.5 D5 Bb4 D5 F5:1 Bb5 |
    A5:.5 G5 F5 G5 A5:1 r |
"""
POLKA = Strain(
    OPENING
    + "G5:.5 G5 E5 G5 Bb5:1 G5 | A5:.5 A5 F5 A5 D5:1 F5 | G5:.5 F5 D5 B4 D5:1 G5 | E5 C5 C5 r",
    "F F Bb F  C7 Dm G7 C7",
)
POLKA_HOME = Strain(
    OPENING
    + "Bb5:.5 A5 G5 F5 D5:1 G5 | A5:.5 G5 F5 D5 C5:1 F5 | E5:.5 G5 C6 Bb5 G5:1 E5 | F5 A5 F5 r",
    "F F Bb F  Gm F C7 F",
)
SKIPPING = Strain(
    """
    F5:2 D5:1 G5 | F5:2 D5 | Eb5:1 G5 Bb5 G5 | F5:3 r:1 |
    Eb5:1.5 D5:.5 C5:1 G5 | F5:1.5 Eb5:.5 D5:1 Bb4 | C5:1 E5 G5 E5 | C5:.5 D5 E5 G5 Bb5:1 r
    """,
    "Bb Bb Eb Bb  Cm Bb C C7",
)
STATUES = Strain(
    """
    D5:.5 E5 F5 A5 r:2 | A5:.5 G5 E5 C#5 r:2 | D5:.5 F5 A5 F5 D5 F5 A5 r | r:3 A4:1 |
    Bb4:.5 D5 G5 Bb5 r:2 | A5:.5 F5 D5 A4 r:2 | B4:.5 r D5 r F5 r G5 r | E5 r G5 r C5:1 r
    """,
    "Dm A7 Dm Dm  Gm Dm G7 C7",
)
LAST_STANDING = Strain(
    """
    C5:.5 C5 A4 C5 F5 r F5 r | C#5 C#5 A4 C#5 G5 r G5 r | D5 D5 A4 D5 F5 r A5 r |
    Eb5 Eb5 C5 Eb5 A5 r A5 r | F5 F5 D5 F5 Bb5 r Bb5 r | F5 F5 D5 F5 Ab5 r B5 r |
    C6 r A5 r C6 r A5 r | Bb5 G5 E5 C5 E5 G5 E5 r
    """,
    "F A7 Dm F7  Bb Bdim F C7",
)

MARCH = Groove("1-..5-..", "..x...x.", "k...k.w.")
OOMPAH = Groove("1-..5-.. 1-..5-<-", "..x...x. ..x..xx.", "k.s.k.ss")
ROMP = Groove("1-3-5-3- 8-5-3-<-", ".x.x.x.x", "khshkhsw")
SKIP = Groove("1--.5--.", ".123.321", "..h...hh")
FREEZE = Groove("1..5....", "x..x....", "k..w....")
SCRAMBLE = Groove("1.1.5.8.", ".x.x.x.x", "khshkhsh")

THEME = Song(
    135,
    4,
    [
        Section(POLKA, MARCH, force=0.9),
        Section(POLKA_HOME, OOMPAH),
        Section(SKIPPING, SKIP, "second", pad=True, force=0.85),
        Section(POLKA_HOME, OOMPAH, "second", duet=True),
        Section(STATUES, FREEZE, force=0.85),
        Section(POLKA, OOMPAH, "second", octave=-1, force=0.9),
        Section(SKIPPING, MARCH, duet=True, pad=True, force=0.9),
        Section(POLKA_HOME, ROMP, duet=True),
    ],
    fill="k.ssk.w.",
)
ENDING = Song(
    175,
    4,
    [Section(LAST_STANDING, SCRAMBLE), Section(LAST_STANDING, ROMP, "second", duet=True, pad=True)],
    fill="kskssss.",
)
