"""Parlour's sounds: things on a wooden table, and a small band in the room."""

from . import scores
from .acoustic import (
    bean,
    brass,
    celesta,
    clap,
    coin,
    die_on_felt,
    drum,
    horn,
    ivory,
    marimba,
    muted_brass,
    pebble,
    plucked_bass,
    puff,
    rustle,
    shower,
    struck,
    walnut,
)
from .master import SoundSet
from .notation import Note, Piece, hertz, play
from .waves import Wave, clock, curve, decay, layer, looped, mix, room, sine

BOUNCES = [
    (0.045, 1.0), (0.08, 0.85), (0.185, 0.7), (0.235, 0.65), (0.3, 0.5), (0.345, 0.42),
    (0.385, 0.34), (0.42, 0.28), (0.448, 0.2), (0.472, 0.14),
]  # fmt: skip


def throw() -> Wave:
    in_hand = [(0.0, 0.8 * ivory(20)), (0.018, 0.5 * ivory(21))]
    on_felt = [(at, force * die_on_felt(n)) for n, (at, force) in enumerate(BOUNCES)]
    off_the_rim = [(0.15, 0.5 * walnut(410)), (0.15, 0.6 * ivory(22))]
    return mix([*in_hand, *on_felt, *off_the_rim, (0.27, 0.45 * ivory(23))])


def spray(seconds: float) -> Wave:
    return rustle([0.2, 1, 0.8, 0.55, 0.3, 0.12, 0], seconds, 2200, 6000)


def raspberry(seconds: float) -> Wave:
    lips = horn(curve(seconds, [120, 98, 84, 60]), curve(seconds, [0.7, 0.86, 0.6]))
    return lips * (0.65 + 0.35 * sine(27 * clock(seconds)))


def mutter(pitches: list[float], seconds: float) -> Wave:
    return horn(curve(seconds, pitches), curve(seconds, [0.5, 0.84, 0.7, 0.4]))


def beans(count: int, seconds: float) -> Wave:
    return shower([bean(30 + n) for n in range(count)], seconds, 0.4)


def pebbles(count: int, seconds: float) -> Wave:
    return shower([pebble(50 + n) for n in range(count)], seconds, 0.25)


def coins(count: int, seconds: float) -> Wave:
    return shower([coin(70 + n) for n in range(count)], seconds, 0.35)


def knocks() -> dict[str, Wave]:
    return {
        "click": layer(walnut(820), 0.25 * ivory(1)),
        "focus": struck(1180, [(1, 1, 0.009), (2.4, 0.2, 0.004)], 0.001),
        "refuse": play(lambda pitch, _: layer(walnut(pitch), drum(pitch, 0.03)), scores.REFUSE),
        "throw": throw(),
        "land": mix([(0, die_on_felt(11)), (0.034, 0.7 * die_on_felt(12))]),
        "heartbeat": mix([(0, drum(68, 0.05)), (0.21, 0.7 * drum(78, 0.04))]),
        "lift": layer(beans(5, 0.12), 0.08 * rustle([0, 1, 0], 0.18, 900, 3500)),
        "bean": bean(2),
        "sweep": layer(pebbles(14, 0.42), 0.1 * rustle([0.3, 1, 0.5, 0], 0.5, 500, 2600)),
        "grumble": mix(
            [
                (0, mutter([128, 140, 118], 0.15)),
                (0.16, mutter([116, 124, 110], 0.12)),
                (0.29, mutter([132, 112, 84], 0.32)),
            ]
        ),
    }


def tunes() -> dict[str, Wave]:
    applause = shower([clap(100 + n) for n in range(90)], 1.6, 0.2)
    return {
        "announce": layer(play(brass, scores.ANNOUNCE), 0.5 * play(celesta, scores.ANNOUNCE, 12)),
        "hint": play(celesta, scores.HINT),
        "achievement": mix([(0, play(celesta, scores.ACHIEVEMENT)), (0.25, 0.35 * applause)]),
        "grow": decay(
            mix([(0, 0.5 * marimba(hertz(67), 0)), (0.045, marimba(hertz(72), 0))]),
            0.16,
        ),
        "bank": layer(0.6 * coins(9, 0.4), play(marimba, scores.BANK), 0.6 * walnut(300)),
        "skunk": mix(
            [
                (0, 0.7 * raspberry(0.35)),
                (0.15, 0.4 * spray(0.9)),
                (0.5, play(muted_brass, scores.SKUNK, -5)),
            ]
        ),
        "double_skunk": mix(
            [
                (0, drum(70, 0.12)),
                (0, 0.6 * raspberry(0.5)),
                (0.1, 0.4 * spray(1.3)),
                (0.2, play(muted_brass, scores.DOUBLE_SKUNK, -7)),
                (0.4, 0.35 * coins(16, 1.2)),
            ]
        ),
        "bust": mix(
            [
                (0, layer(1.3 * drum(82, 0.09), 0.7 * puff(0.03, 300, 3500, 5))),
                (0.04, 0.7 * pebbles(9, 0.45)),
                (0.2, play(muted_brass, scores.BUST, -7)),
            ]
        ),
        "fanfare": layer(
            play(brass, scores.FANFARE),
            0.6 * play(brass, scores.FANFARE_HARMONY),
            0.3 * play(celesta, scores.FANFARE, 12),
            play(plucked_bass, scores.FANFARE_BASS),
        ),
        "gloat": layer(play(muted_brass, scores.GLOAT), 0.4 * play(marimba, scores.GLOAT, 12)),
        "myth": layer(play(celesta, scores.MYTH), 0.5 * celesta(hertz(60), 0)),
        "capture": layer(beans(7, 0.25), 0.7 * play(marimba, scores.CAPTURE)),
        "extra_move": layer(
            play(marimba, scores.EXTRA_MOVE), 0.2 * play(celesta, scores.EXTRA_MOVE, 12)
        ),
        "forced": layer(play(marimba, scores.FORCED), 0.6 * walnut(640)),
        "tantrum": mix(
            [
                (0, 0.6 * mutter([150, 210, 250, 170], 0.5)),
                *((at, layer(drum(85, 0.05), walnut(240))) for at in (0, 0.18, 0.36)),
                (0.54, layer(1.4 * drum(70, 0.1), walnut(200))),
                (0.56, 1.3 * pebbles(30, 1.1)),
            ]
        ),
    }


def effects() -> dict[str, Wave]:
    close = {name: room(wave, 0.12, 0.2) for name, wave in knocks().items()}
    return close | {name: room(wave, 0.2, 0.7) for name, wave in tunes().items()}


def arrange(piece: Piece) -> Wave:
    beat = piece.beat
    bass, comping = [], []
    for bar in piece.bars():
        bass.append(Note(bar.start, 2.5 * beat, bar.root))
        if piece.beats_in_bar == 3:
            figure = [
                (1.0, bar.third),
                (1.03, bar.fifth),
                (2.0, bar.third),
                (2.03, bar.fifth),
            ]
        else:
            bass.append(Note(bar.start + 2.5 * beat, 1.5 * beat, bar.fifth))
            figure = [
                (0.5, bar.root),
                (1, bar.fifth),
                (1.5, bar.third + 12),
                (3, bar.fifth),
            ]
        comping += [Note(bar.start + at * beat, beat, key) for at, key in figure]
    ensemble = layer(
        0.8 * play(celesta, piece.notes()),
        0.33 * play(marimba, comping, 12),
        0.55 * play(plucked_bass, bass),
    )
    return looped(room(ensemble, 0.35, 1.8), piece.seconds)


SOUNDS = SoundSet(effects, arrange, loudness_db=-19, music_rate=22050, music_quality=7)
