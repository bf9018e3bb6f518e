"""Pocket: one-bit art for a calculator's display, four logical pixels to the dot."""

from .. import guests
from ..canvas import PIPS
from ..strips import TABLE_SIZES, Strip, still, strip
from . import (
    animals,
    calculator,
    dice,
    furniture,
    garden,
    launcher,
    masks,
    myth,
    party,
    paws,
    places,
    props,
    raider,
    rivals,
    rooms,
    shows,
    skunk,
)
from .lcd import Lcd


def table(name: str, width: int, height: int) -> Lcd:
    if name.startswith("dicegame"):
        return places.tray(width, height)
    if name.startswith("awarchi"):
        return places.wide_board() if width > height else places.tall_board()
    if name.startswith("oware"):
        return places.wide_hinged_board() if width > height else places.tall_hinged_board()
    return furniture.table(name, width, height)


def strips() -> dict[str, Strip]:
    menu = range(launcher.MENU_FRAMES)
    mood = range(skunk.LOOP)
    face = range(calculator.LOOP)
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
        "menu_target": strip(map(launcher.balls, menu), fps=14),
        **{name: still(table(name, *size)) for name, size in TABLE_SIZES.items()},
        "die": strip(map(dice.die, PIPS)),
        "die_tumble": strip(dice.tumble(), fps=18),
        "flowerpot": still(garden.flowerpot()),
        "plant": strip(map(garden.plant, range(garden.STAGES))),
        "plant_wilt": strip(map(garden.wilt, range(garden.WILT_FRAMES)), fps=10),
        "skunk_calm": strip(map(skunk.calm, mood), fps=5),
        "skunk_watch": strip(map(skunk.watch, mood), fps=6),
        "skunk_keen": strip(map(skunk.keen, mood), fps=9),
        "skunk_sulk": strip(map(skunk.sulk, mood), fps=7),
        **shows.strips(),
        "show_myth": strip(map(myth.myth, range(myth.FRAMES)), fps=9),
        "hole": still(furniture.hollow(30, 30)),
        "home_wide": still(furniture.hollow(31, 71)),
        "home_tall": still(furniture.hollow(58, 19)),
        "bean": strip(furniture.beans()),
        "stone": strip(furniture.stone(n, dark=False) for n in range(3)),
        "other_stone": strip(furniture.stone(n, dark=True) for n in range(3)),
        "face_calm": strip(map(calculator.calm, face), fps=4),
        "face_thinking": strip(map(calculator.thinking, face), fps=6),
        "face_smug": strip(map(calculator.smug, face), fps=5),
        "face_annoyed": strip(map(calculator.annoyed, face), fps=6),
        "face_furious": strip(map(calculator.furious, face), fps=6),
        "face_tantrum": strip(map(calculator.tantrum, face), fps=6),
        "prop_skunk_trot": strip(map(raider.trot, range(raider.TROT_FRAMES)), fps=14),
        "prop_skunk_spray": strip(raider.spray(), fps=14),
        "prop_cloud": strip(map(props.cloud, range(len(props.CLOUDS)))),
        "prop_chip": strip(map(props.chip, range(len(props.CHIP_MARKS)))),
        "prop_confetti": strip(props.scraps(props.CONFETTI)),
        "prop_spark": strip(props.scraps(props.SPARKS)),
        "prop_glow": still(props.glow()),
        "prop_rays": still(props.rays()),
        "prop_ball": strip(map(props.ball, range(props.BALL_FRAMES)), fps=24),
        "prop_trophy": still(props.trophy()),
        "prop_cross": strip(map(props.cross, range(props.LOOP)), fps=16),
        "prop_pencil": still(props.pencil()),
        "prop_scales": strip(map(props.scales, range(props.LOOP)), fps=10),
        "prop_rain": strip(map(props.rain, range(props.LOOP)), fps=10),
        **{
            f"rival_{name}": strip(rivals.frames(animal), fps=10)
            for name, animal in animals.ANIMALS.items()
        },
        "rival_paws": strip(
            paws.paw(name, shut=shut) for name in animals.ANIMALS for shut in (False, True)
        ),
        "plate": still(masks.unfolded(masks.PLATE)),
        "plate_edge": still(masks.unfolded(masks.PLATE_EDGE)),
        "panel_edge": still(masks.unfolded(masks.PANEL_EDGE)),
        "button": strip(map(masks.whole, (masks.BUTTON_UP, masks.BUTTON_PRESSED))),
    }
