"""Euclid's theme: a slow three in A minor, whose phrases shorten as the piles do."""

from .song import Groove, Section, Song, Strain

QUESTION = Strain(
    """
    E5:2 A5:1 | G5:1.5 E5:.5 C5:1 | D5:2 F5:1 | E5:2 r:1 |
    C5:1 E5 A5 | F5:1.5 E5:.5 D5:1 | B4:2 A4:1 | B4:2 r:1
    """,
    "Am Fmaj7 Dm7 Am  Fmaj7 Dm Esus E",
)
ANSWER = Strain(
    """
    E5:2 A5:1 | B5:1.5 G5:.5 E5:1 | A5:1 G5:.5 F5 C5:1 | E5:2 r:1 |
    D5:1 F5 A5 | C5:1.5 B4:.5 A4:1 | B4:1 D5 G#4 | A4:2 r:1
    """,
    "Am Em F C  Dm Am E7 Am",
)
INSIGHT = Strain(
    """
    r:.5 G4 C5 D5 E5:1 | G5:2 D5:1 | r:.5 A4 C5 E5 A5:1 | B5:2 G5:1 |
    A5:1.5 G5:.5 F5:1 | G5:1 E5 C5 | D5:1.5 E5:.5 F#5:1 | G5:2 r:1
    """,
    "C G Am7 Em  F C D G",
)
REMAINDERS = Strain(
    """
    F5:.5 E5 D5 A4 D5 F5 | B5:1 G5 r | E5:.5 D5 C5 G4 C5 E5 | A5:1 F5 r |
    D5:.5 B4 F5:1 r | B4:.5 G#4 E5:1 r | C5:.5 A4 r:2 | B4:1 r:2
    """,
    "Dm7 G7 Cmaj7 F  Bm7b5 E7 Am E",
)
STILLNESS = Strain(
    "A5:3 | r:1 G5 D5 | E5:3 | r:1 C5 E5 | F5:3 | r:1 D5 F5 | E5:3 | r:1 B4 D5",
    "Fmaj7 G Am Am7  Dm7 Bb Esus E7",
)
COUNTDOWN = Strain(
    """
    E5:.5 A4 E5 A4 A5:1 | E5:.5 A4 E5 A4 G5:1 | F5:.5 A4 F5 A4 A5:1 | G#5:.5 E5 B4 E5 G#5:1 |
    A5:.5 E5 A5 E5 C6:1 | Bb5:.5 F5 D5 F5 Bb5:1 | B5:.5 F5 D5 F5 A5:1 | G#5:.5 E5 D5 B4 G#4 r
    """,
    "Am Am7 Dm E  Am Bb Bm7b5 E7",
)

PONDER = Groove("1-----", "..1-3-")
RIPPLE = Groove("1---5-", ".1232- .1324-")
CLOCK = Groove("1-----", "..x-..", "..w.h.")
FLOW = Groove("1--5--", "123432", "k...h.")
HUSH = Groove("1-----", "...... .135--")
TICKING = Groove("1.1.5.", ".1.2.3", "khwhwh")
RACING = Groove("118151", "132313", "khshsh")

THEME = Song(
    80,
    3,
    [
        Section(QUESTION, PONDER, force=0.85),
        Section(ANSWER, RIPPLE, force=0.9),
        Section(INSIGHT, FLOW, "second", pad=True),
        Section(REMAINDERS, CLOCK, force=0.9),
        Section(STILLNESS, HUSH, "second", pad=True, force=0.75),
        Section(QUESTION, FLOW, "second", duet=True),
        Section(ANSWER, RIPPLE, duet=True, pad=True, force=0.9),
    ],
    fill="k.w.h.",
)
ENDING = Song(
    135,
    3,
    [Section(COUNTDOWN, TICKING), Section(COUNTDOWN, RACING, "second", duet=True, pad=True)],
    fill="kwkww.",
)
