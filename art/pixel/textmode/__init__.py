"""Textmode: character-cell art, sixteen logical pixels to the cell, so eighty columns wide."""

from .. import guests
from ..canvas import PIPS, Canvas
from ..strips import TABLE_SIZES, Strip, still, strip
from . import (
    dice,
    furniture,
    garden,
    launcher,
    monitor,
    myth,
    party,
    paws,
    places,
    props,
    rivals,
    rooms,
    shows,
    skunk,
    skunk_props,
    slices,
)
from .animals import ANIMALS

DRESSED_TABLES = {
    "dicegame_table_wide": places.dicegame_wide,
    "dicegame_table_tall": places.dicegame_tall,
    "awarchi_board_wide": places.awarchi_wide,
    "awarchi_board_tall": places.awarchi_tall,
    "oware_board_wide": places.oware_wide,
    "oware_board_tall": places.oware_tall,
}


def table(name: str) -> Canvas:
    if name in DRESSED_TABLES:
        return DRESSED_TABLES[name]()
    return furniture.table(name, *TABLE_SIZES[name])


def strips() -> dict[str, Strip]:
    menu = range(launcher.MENU_FRAMES)
    mood = range(skunk.LOOP)
    loop = range(props.LOOP)
    face = range(monitor.LOOP)
    return {
        "backdrop": still(furniture.backdrop()),
        **{slot: still(room()) for slot, room in rooms.ROOMS.items()},
        "icon": still(furniture.icon()),
        "shadow": still(dice.shadow()),
        "medal": strip([furniture.medal(earned=False), furniture.medal(earned=True)]),
        "card_skunk": still(launcher.skunk_card()),
        "card_euclid": still(launcher.euclid_card()),
        "card_dicegame": still(launcher.dicegame_card()),
        "card_awarchi": still(launcher.awarchi_card()),
        "card_kalah": still(launcher.kalah_card()),
        "card_oware": still(launcher.oware_card()),
        "card_party": still(party.card()),
        "party_guest": strip(party.guest(animal, pose) for animal, pose in guests.cast()),
        "party_tray": still(party.tray()),
        "menu_players": strip(map(launcher.wave, menu), fps=10),
        "menu_skill": strip(map(launcher.dots, menu), fps=10),
        "menu_target": strip(map(launcher.balls, menu), fps=12),
        **{name: still(table(name)) for name in TABLE_SIZES},
        "die": strip(map(dice.die, PIPS)),
        "die_tumble": strip(dice.tumble(), fps=15),
        "flowerpot": still(garden.flowerpot()),
        "plant": strip(map(garden.plant, range(len(garden.STAGES)))),
        "plant_wilt": strip(map(garden.wilt, range(garden.WILT_FRAMES)), fps=8),
        "skunk_calm": strip(map(skunk.calm, mood), fps=3),
        "skunk_watch": strip(map(skunk.watch, mood), fps=4),
        "skunk_keen": strip(map(skunk.keen, mood), fps=6),
        "skunk_sulk": strip(map(skunk.sulk, mood), fps=5),
        **shows.strips(),
        "show_myth": strip(myth.windowed(myth.myth), fps=8),
        "hole": still(furniture.hollow(8, 8)),
        "home_wide": still(furniture.hollow(8, 18)),
        "home_tall": still(furniture.hollow(15, 5)),
        "bean": strip(furniture.beans()),
        "stone": strip(furniture.stones(furniture.STONES)),
        "other_stone": strip(furniture.stones(furniture.OTHER_STONES)),
        "face_calm": strip(map(monitor.calm, face), fps=4),
        "face_thinking": strip(map(monitor.thinking, face), fps=8),
        "face_smug": strip(map(monitor.smug, face), fps=6),
        "face_annoyed": strip(map(monitor.annoyed, face), fps=5),
        "face_furious": strip(map(monitor.furious, face), fps=8),
        "face_tantrum": strip(map(monitor.tantrum, face), fps=6),
        "prop_skunk_trot": strip(map(skunk_props.trot, range(skunk_props.TROT_FRAMES)), fps=14),
        "prop_skunk_spray": strip(skunk_props.spray(), fps=14),
        "prop_cloud": strip(map(props.cloud, range(len(props.PUFFS)))),
        "prop_chip": strip(map(props.chip, range(len(props.CHIPS)))),
        "prop_confetti": strip(map(props.confetti, range(6))),
        "prop_spark": strip(map(props.spark, range(3))),
        "prop_glow": still(props.glow()),
        "prop_rays": still(props.rays()),
        "prop_ball": strip(map(props.ball, range(props.BALL_FRAMES)), fps=24),
        "prop_trophy": still(props.trophy()),
        "prop_cross": strip(map(props.cross, loop), fps=20),
        "prop_pencil": still(props.pencil()),
        "prop_scales": strip(map(props.scales, loop), fps=10),
        "prop_rain": strip(map(props.rain, loop), fps=10),
        **{f"rival_{name}": strip(rivals.frames(who), fps=10) for name, who in ANIMALS.items()},
        "rival_paws": strip(
            paws.paw(name, shut=shut) for name in ANIMALS for shut in (False, True)
        ),
        "plate": still(slices.mask(slices.PLATE)),
        "plate_edge": still(slices.mask(slices.EDGE)),
        "panel_edge": still(slices.mask(slices.DOUBLE_EDGE)),
        "button": strip([slices.button(pressed=False), slices.button(pressed=True)]),
    }
