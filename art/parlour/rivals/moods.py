"""The acting that every rival starts from, and the signs that float about its head."""

from dataclasses import replace

from art.motion import keyed, lerp, wave
from art.parlour.effects import Puff, cloud, sparkle
from art.parlour.paint import BLUE, CREAM, GOLD, WHITE, solid
from art.parlour.rivals.puppet import Animal, Arm, Mood, Pose
from art.parlour.svg import disc, oval, place

FRAMES = 8
GAZES = 5
# A frame's side, in the drawing's units and in pixels.
SIDE, PIXELS = 216, 384
MOON = "M3 -15C-20 -15 -21 15 1 15C7 15 12 12 15 6C0 11 -8 -5 3 -15Z"
DROP = "M0 -11C3 -5 7 -1 7 3C7 12 -7 12 -7 3C-7 -1 -3 -5 0 -11Z"


def swing(frame: int, lag: float = 0) -> float:
    """One sway a loop, `lag` frames late."""
    return wave((frame - lag) / FRAMES)


def _moving(rest: Pose, frame: int) -> Pose:
    # The loop opens at full stretch, so that its first frame tells the story alone.
    reach = keyed(frame, {0: 1, 1: 1.04, 2: 0.95, 5: 0.1, 8: 1})
    lift = (8, 0, -3, 0, 6, 18, 30, 24)[frame]
    arm = Arm(
        paw=(lerp(48, 74, reach), -lerp(14, 24, reach) - lift),
        elbow=(lerp(74, 54, reach), lerp(-16, -26, reach)),
        turn=lerp(185, 122, reach) - lift * 1.8,
        shape="shut" if frame in (2, 3, 4) else "spread",
        size=lerp(1, 1.22, reach),
    )
    return replace(
        rest,
        gaze=(-0.8, 0.9),
        facing=-0.4 - 0.5 * reach,
        nod=0.6,
        head=(-5 * reach, 0),
        tilt=-2 - 6 * reach,
        ears=(4 * swing(frame, 1), 4 * swing(frame, 1)),
        arms=(arm, rest.arms[1]),
        sway=swing(frame),
    )


def acting(animal: Animal, mood: Mood, frame: int) -> Pose:
    rest, now, late = animal.rest, swing(frame), swing(frame, 1)
    chin = 46 - animal.height
    match mood:
        case Mood.IDLE:
            # Steps of a whole pixel keep a slow breath from shimmering.
            chest, head = (SIDE / PIXELS * round(1.9 * swing(frame, lag)) for lag in (0, 0.5))
            ears = (1.5 * late, 1.5 * late)
            return replace(rest, rise=chest, head=(0, -head), ears=ears, sway=now / 3)
        case Mood.THINKING:
            tap = Arm((19, chin + 5 + 2 * wave(frame / 4)), (66, 14), -30)
            return replace(
                rest,
                mouth="hmm",
                gaze=(0.8 + 0.2 * now, -0.9),
                brows=(-2, 5),
                facing=0.5,
                nod=-0.5,
                head=(-4, 0),
                tilt=-8 + 1.5 * now,
                ears=(6 + 2 * late, -4),
                arms=(tap, rest.arms[1]),
                sway=now / 2,
            )
        case Mood.MOVING:
            return _moving(rest, frame)
        case Mood.DELIGHTED:
            hop = (5, 6, 3, 0)[frame % 4]
            left, right = (
                Arm((80 + side * 2 * now, -72 - hop * 1.5), (76, -34), 16 + side * 14 * now, "palm")
                for side in (-1, 1)
            )
            flop = (0, -4, -2, 6)[frame % 4]
            return replace(
                rest,
                mouth="laugh",
                lids=(2, 2),
                brows=(2, 2),
                scowl=-0.2,
                nod=-0.5,
                tilt=5 * now,
                ears=(flop, flop),
                rise=hop,
                arms=(left, right),
                sway=wave(frame / 4),
            )
        case Mood.DISMAYED:
            clutch = Arm((47 + 1.5 * now, chin - 5), (72, 10), 8, "spread")
            return replace(
                rest,
                mouth="wail",
                gaze=(0, 0.2),
                lids=(0.12, 0.12),
                scowl=-1.1,
                facing=0.4 * now,
                head=(0, 5),
                tilt=2 * late,
                ears=(30 + 3 * late, 30 - 3 * late),
                arms=(clutch, replace(clutch, paw=(47 - 1.5 * now, chin - 5))),
                sway=-1.5,
            )
        case Mood.DOZING:
            fold = Arm((27, -11), (88, -4), 250)
            return replace(
                rest,
                mouth="ooh",
                lids=(1, 1),
                brows=(-2, -2),
                scowl=-0.3,
                nod=0.6,
                head=(-3, animal.height - 80 - 1.5 * now),
                tilt=-11 + now,
                ears=(16 + 2 * late, 22 + 2 * late),
                rise=-8,
                arms=(fold, fold),
                sway=-1,
            )


def watching(animal: Animal, across: float, *, reaching: bool) -> Pose:
    """Looks down at the table, `across` it from -1 to 1. A floating paw stands for a reach."""
    rest = animal.rest
    lid = 0.12 + 0.5 * min(rest.lids)
    pose = replace(
        rest,
        mouth="smile" if rest.mouth == "beam" else rest.mouth,
        gaze=(1.25 * across, 1.35),
        lids=(lid, lid),
        pupils=0.9,
        facing=1.15 * across,
        nod=1.1,
        head=(6 * across, 2),
        tilt=5 * across,
        ears=(2 * across, -2 * across),
        sway=across / 2,
    )
    if not reaching:
        return pose
    return replace(
        pose,
        mouth=animal.intent,
        lids=(lid + 0.08, lid + 0.08),
        brows=(-1, -1),
        scowl=max(rest.scowl + 0.3, 0.45),
        nod=1.3,
        head=(6 * across, 4),
        arms=(Arm(paw=(46 * animal.girth, 44), elbow=(56, -22), turn=180), rest.arms[1]),
    )


def signs(animal: Animal, mood: Mood, frame: int) -> str:
    match mood:
        case Mood.THINKING:
            puffs: list[Puff] = [(0, -4, 9), (-9, 3, 8), (9, 3, 8), (0, 5, 8)]
            thought = place(cloud(puffs, CREAM, 1.5), 87, -196 + 1.5 * swing(frame))
            trail = ((91, -175, 4.4), (90, -163, 2.8))
            return thought + "".join(
                place(solid(oval(0, 0, r, r), CREAM, 1, 1.4), x, y, 0, 1 + swing(frame, i * 2) / 5)
                for i, (x, y, r) in enumerate(trail)
            )
        case Mood.DELIGHTED:
            stars = ((-92, -190), (93, -184), (-94, -128), (95, -140))
            return "".join(
                sparkle(
                    x, y, 7.5 + 3.5 * swing(frame, i * 3 - 2), GOLD.light if i % 3 else GOLD.base
                )
                for i, (x, y) in enumerate(stars)
            )
        case Mood.DISMAYED:
            size = (1, 1, 1, 1, 0.8, 0.4, 0.4, 0.8)[frame]
            y = -animal.height - 30 + (frame + 2) % FRAMES * 2.5
            return place(solid(DROP, BLUE, 2, 1.5, disc(-2, 2, 2, WHITE)), 46, y, -8, size)
        case Mood.DOZING:
            moon = place(solid(MOON, GOLD, 3, 1.6), 76, -182, 6 * swing(frame), 1.1)
            glint = sparkle(48, -194, 5.5 + 2 * swing(frame), GOLD.light)
            return moon + glint + sparkle(96, -200, 5.5 - 2 * swing(frame), GOLD.light)
        case _:
            return ""
