"""The tunes and the two pieces of music, which every pack plays in its own way."""

from .notation import Piece, read

ANNOUNCE = read("G4:.5 C5 G5:2", 240)
HINT = read("E6:.5 B6:1.5", 300)
ACHIEVEMENT = read("C5:.5 E5 G5 C6 G5 C6 E6:3", 320)
BANK = read("G5:.5 C6 E6 G6:1.5", 420)
SKUNK = read("Eb4:1 D4 Db4 C4:2.5", 260)
DOUBLE_SKUNK = read("C5:.5 B4 Bb4 A4 Ab4 G4 Gb4 F4 E4 Eb4 D4:1 C4:3", 330)
BUST = read("G4:1 Gb4 C4:3", 280)
FANFARE = read("G4:.33 C5 E5 G5:1 E5:.5 G5 C6:2", 190)
FANFARE_HARMONY = read("E4:.33 G4 C5 E5:1 C5:.5 D5 E5:2", 190)
FANFARE_BASS = read("r:1 C3:1 G3 C3:2", 190)
GLOAT = read("G4:1 E4:.67 A4:.33 G4:1 E4:1.2", 150)
MYTH = read("C5:.5 E5 F#5 B5 D6 F#6 E6 B6:3", 260)
CAPTURE = read("E5:.5 G5 C6:1.5", 360)
EXTRA_MOVE = read("C5:.5 G5 D5 A5:1.5", 380)
FORCED = read("D4:.6 r:.2 G4:1", 300)
REFUSE = read("Bb3:.7 r:.3 A3:1", 520)
# Up, down, and back to where it began, over a bare fifth that is neither glad nor sorry.
DRAW = read("G4:.5 A4 C5:1 r:.25 A4:.5 F4 G4:2", 220)
DRAW_BASS = read("C3:2.25 F3:1 C3:2", 220)
TROT = (0, 0.05, 0.135, 0.185, 0.27, 0.32, 0.405, 0.455)

LAUNCHER_WALTZ = Piece(
    tempo=120,
    beats_in_bar=3,
    melody="""
        A4:1 C5 F5 | E5:2 C5:1 | D5:1.5 F5:.5 D5:1 | C5:3 |
        Bb4:1 D5 G5 | E5:1.5 D5:.5 C5:1 | A4 C5:.5 Bb4 A4:1 | G4:2 r:1 |
        A4 C5 F5 | A5:2 E5:1 | G5:1.5 F5:.5 D5:1 | Db5:2 F5:1 |
        C5:1.5 A4:.5 C5:1 | Bb4 G4 E5 | F5:3 | r:2 C5:1 |
        D5:.5 F5 Bb5:1 A5 | G5:2 E5:1 | C5:.5 E5 A5:1 G5 | F5:2 D5:1 |
        Bb4:.5 D5 G5:1 F5 | E5 C5 G5 | A5:3 | r:2 F5:1 |
        D5:.5 F5 Bb5:1 A5 | G5:1.5 A5:.5 G5:1 | E5 C5 E5 | F5:2 A4:1 |
        Bb4:1.5 C5:.5 D5:1 | G5 F5 D5 | E5:2 D5:1 | C5:2 r:1
    """,
    chords="""
        F Am Bb F  Gm C F C  F Am Bb Bbm  F C F F
        Bb C Am Dm  Gm C F F  Bb C Am Dm  Gm Gm C C
    """,
)

# Sparse, and in C like the effects that play over it.
TABLE_STROLL = Piece(
    tempo=72,
    beats_in_bar=4,
    melody="""
        r:1 E5:.5 G5 D5:1 E5 | C5:3 r:1 | r A4:.5 C5 G5:1 E5 | D5:3 r:1 |
        r E5:.5 G5 B5:1 G5 | A5:1.5 E5:.5 C5:2 | r:1 F5:.5 E5 D5:1 A4 | B4:2 r |
        r:1 A5:.5 G5 F5:1 C5 | E5:1.5 G5:.5 B4:2 | r:1 D5:.5 F5 A5:1 F5 | E5:3 r:1 |
        r C5:.5 F5 A5:1 G5 | F5:1.5 C5:.5 Ab4:2 | G4:1 C5:.5 E5 G5:1 E5 | D5:2 r
    """,
    chords="C Am F G  Em Am Dm G  F Em Dm Am  F Fm C G",
)

MUSIC = {"music_launcher": LAUNCHER_WALTZ, "music_table": TABLE_STROLL}
