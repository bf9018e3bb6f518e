"""Parlour's band, with a different line-up at each table."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..acoustic import celesta, drum, marimba, puff, rustle, walnut
from ..notation import Instrument
from ..waves import Wave, layer, looped, room
from .instruments import (
    balafon,
    clarinet,
    cornet,
    flute,
    guitar,
    iron_bell,
    kalimba,
    kora,
    piano,
    strings,
    upright_bass,
    vibraphone,
)
from .playing import beat, perform
from .song import Event, Song, parts_of


class LineUp(NamedTuple):
    lead: Instrument
    second: Instrument
    harmony: Instrument
    comping: Instrument
    echo: float
    hand_drums: bool = False


LINE_UPS = {
    "skunk": LineUp(clarinet, marimba, clarinet, guitar, 0.22),
    "euclid": LineUp(piano, celesta, flute, piano, 0.42, hand_drums=True),
    "dicegame": LineUp(vibraphone, cornet, clarinet, piano, 0.25),
    "awarchi": LineUp(kalimba, flute, kalimba, kalimba, 0.3, hand_drums=True),
    "oware": LineUp(balafon, kora, balafon, kora, 0.2, hand_drums=True),
    "party": LineUp(marimba, flute, clarinet, piano, 0.24),
}
WINDS = (clarinet, cornet, flute)


def kit(hand_drums: bool) -> dict[str, Wave]:
    if hand_drums:
        return {
            "k": 0.9 * drum(98, 0.06),
            "s": layer(0.6 * drum(196, 0.03), 0.15 * puff(0.008, 800, 3000, 6)),
            "h": 0.14 * rustle([0.2, 1, 0.3, 0.1, 0], 0.07, 3500, 7000),
            "w": 0.45 * walnut(784),
            "b": 0.4 * iron_bell(1175),
        }
    return {
        "k": drum(72, 0.045),
        "s": layer(0.3 * puff(0.04, 1200, 5500, 6), 0.25 * drum(190, 0.02)),
        "h": 0.18 * puff(0.035, 5000, 8500, 7),
        "w": 0.6 * walnut(880),
    }


def by_hand(events: Iterable[Event]) -> list[Event]:
    """Nobody plays two notes exactly alike, or exactly on time."""
    luck = np.random.RandomState(5)
    return [
        e._replace(start=e.start + luck.uniform(0, 0.009), force=e.force * luck.uniform(0.86, 1))
        for e in events
    ]


def arrange(game: str, song: Song) -> Wave:
    players = LINE_UPS[game]
    parts = {name: by_hand(events) for name, events in parts_of(song).items()}

    def voice(instrument: Instrument, part: str) -> Wave:
        # A held note sounds louder than a struck one that starts as strongly.
        return (0.7 if instrument in WINDS else 1) * perform(instrument, parts[part])

    in_the_room = layer(
        voice(players.lead, "lead"),
        voice(players.second, "second"),
        0.45 * voice(players.harmony, "harmony"),
        0.5 * voice(players.comping, "comping"),
        0.11 * voice(strings, "pad"),
        beat(kit(players.hand_drums), parts["drums"]),
    )
    ensemble = layer(room(in_the_room, players.echo, 1.6), 0.7 * voice(upright_bass, "bass"))
    return looped(ensemble, song.seconds)
