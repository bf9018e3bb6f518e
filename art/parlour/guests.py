"""Party Skunk's players: eight small animals, each in four poses."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from art.parlour.paint import WHITE, Tones, mix, solid, tube
from art.parlour.skunk import EDGE
from art.parlour.svg import (
    both_sides,
    disc,
    drawn,
    ellipse,
    line,
    oval,
    path,
    place,
    polar,
    polygon,
    rounded,
    symmetric,
)

Pose = Literal["cheerful", "nervous", "seated", "sprayed"]
POSES: tuple[Pose, ...] = ("cheerful", "nervous", "seated", "sprayed")
Dye = Callable[[str], Tones]
"""Gives a colour's tones, which are green once the guest is sprayed."""

SKULL = symmetric("M0 -32C22 -32 35 -20 38 -3C46 20 26 32 0 32")
TORSO = symmetric("M0 -78C10 -78 18 -77 21 -70C27 -56 30 -40 27 -31C24 -22 10 -21 0 -21")
PALE, ROSE, HORN = "#fbf1dc", "#f58c9b", "#ff9a3c"


def plain(colour: str) -> Tones:
    return Tones(mix(colour, WHITE, 0.4), colour, mix(colour, "#40204a", 0.22), EDGE)


def sickly(colour: str) -> Tones:
    return plain(mix(colour, "#74dc30", 0.74))


class Features(NamedTuple):
    """All but the tail are drawn about the middle of the head."""

    behind: str
    marks: str
    nose: str
    crown: str = ""
    tail: str = ""
    beaked: bool = False


def _nose(width: float = 6) -> str:
    return ellipse(0, 8, width, width * 0.7, EDGE) + ellipse(-1.5, 6.6, 2, 1, WHITE)


def _bear(fur: Tones, dye: Dye) -> Features:
    ear = solid(oval(28, -30, 14, 14), fur, 3, marks=disc(28, -30, 7.5, dye("#f2c894").base))
    hat = solid("M-12 -30L2 -52L13 -29Q0 -25 -12 -30Z", dye("#7b9fe8"), 3)
    hat += line("M-5 -37L7 -39", WHITE, 3) + solid(oval(2, -51, 3.5, 3.5), dye("#ffbe4d"), 1, 1.5)
    return Features(both_sides(ear), ellipse(0, 16, 17, 14, dye("#f7dcb0").base), _nose(7), hat)


def _squirrel(fur: Tones, dye: Dye) -> Features:
    ear = solid("M14 -27Q10 -42 22 -45L27 -53L30 -44Q39 -34 31 -16Z", fur, 3)
    ear += path(oval(24, -32, 4.5, 7), dye(ROSE).base)
    plume = "M12 -26C50 -20 56 -52 49 -72C60 -76 59 -104 42 -104C20 -104 22 -70 12 -50Z"
    tail = solid(plume, fur, 4, marks=line("M28 -32Q46 -44 42 -70", dye("#ffd0a0").base, 6))
    cheeks = both_sides(ellipse(16, -4, 11, 13, fur.light) + ellipse(9, 18, 14, 12, dye(PALE).base))
    cheeks += line("M0 -32L0 -17M-9 -32L-8 -23M9 -32L8 -23", dye("#6e3020").base, 4)
    teeth = solid(rounded(-4, 17, 8, 7, 2), plain(WHITE), 0, 1.2)
    return Features(both_sides(ear), cheeks, _nose(4.5) + teeth, tail=tail)


def _beak(dye: Dye, outline: str) -> str:
    return solid(outline, dye(HORN), 2, 1.7)


def _bluebird(fur: Tones, dye: Dye) -> Features:
    feather = solid(symmetric("M0 -28C10 -12 9 0 0 4"), fur, 2)
    crest = "".join(place(feather, turn / 6, -27, turn) for turn in (-42, 42, 0))
    face = both_sides(ellipse(14, 2, 17, 19, dye("#e4f0ff").base))
    face += ellipse(0, 24, 27, 14, dye("#e4f0ff").base)
    return Features(crest, face, _beak(dye, "M-8 9Q0 1 8 9L0 20Z"), beaked=True)


def _piglet(fur: Tones, dye: Dye) -> Features:
    ear = solid("M10 -29Q20 -50 40 -50Q46 -30 34 -13Z", fur, 3)
    ear += path("M20 -30Q25 -41 35 -43Q38 -32 32 -22Z", dye("#ee6f92").base)
    snout = solid(oval(0, 8, 11, 7.5), dye("#f77fa0"), 2, 1.6)
    snout += both_sides(ellipse(4, 8, 1.7, 2.8, EDGE))
    tail = tube("M24 -32C44 -28 44 -48 36 -44C30 -40 42 -32 48 -42", fur, 3.5)
    return Features(both_sides(ear), "", snout, tail=tail)


def _hedgehog(fur: Tones, dye: Dye) -> Features:
    points = (polar(40 if n % 2 else 52, n * 10 - 120, (0, -2)) for n in range(25))
    quills = solid(polygon(points), dye("#94664c"), 4)
    ears = both_sides(solid(oval(33, -19, 8, 8), fur, 2, marks=disc(33, -19, 4, dye(ROSE).base)))
    fringe = path("M-30 -36L-22 -20L-13 -26L0 -13L13 -26L22 -20L30 -36Z", dye("#94664c").base)
    return Features(quills + ears, fringe, _nose(5))


def _duckling(fur: Tones, dye: Dye) -> Features:
    tuft = tube("M0 -30Q-8 -46 2 -51M2 -30Q8 -46 17 -43M-3 -30Q-10 -40 -16 -39", fur, 5.5)
    bill = _beak(dye, symmetric("M0 4C7 4 8 9 15 10C20 18 9 22 0 22"))
    return Features(tuft, "", bill + line("M-13 13Q0 18 13 13", EDGE, 1.5), beaked=True)


def _mole(fur: Tones, dye: Dye) -> Features:
    nose = solid(oval(0, 8, 7, 5.5), dye(ROSE), 2, 1.6)
    spectacles = both_sides(line(oval(16, -4, 12.5, 12.5), dye("#ffe08a").base, 2.8))
    spectacles += line("M-4 -6L4 -6", dye("#ffe08a").base, 2.8)
    cap = symmetric("M0 -53C20 -53 35 -42 37 -27C26 -23 12 -24 0 -24")
    spots = ((-20, -36, 5), (0, -44, 6), (20, -35, 5), (-2, -29, 3))
    toadstool = solid(cap, dye("#f0524c"), 3, marks="".join(disc(*s, WHITE) for s in spots))
    return Features("", ellipse(0, 17, 16, 13, fur.light), spectacles + nose, toadstool)


def _fawn(fur: Tones, dye: Dye) -> Features:
    antler = tube("M12 -28Q14 -42 22 -51M15 -40L8 -49M17 -43L29 -42", dye("#f4e0b8"), 4.5)
    ear = solid("M28 -22Q40 -36 54 -30Q54 -12 34 -8Z", fur, 3)
    ear += path("M36 -18Q42 -27 49 -26Q47 -17 37 -14Z", dye(ROSE).light)
    spots = both_sides(disc(8, -23, 2.6, WHITE) + disc(17, -23, 1.8, WHITE))
    marks = ellipse(0, 21, 22, 16, dye(PALE).base) + spots + disc(0, -18, 2.2, WHITE)
    return Features(both_sides(antler + ear), marks, _nose(5))


class Guest(NamedTuple):
    features: Callable[[Tones, Dye], Features]
    fur: str
    jumper: str
    cushion: str


GUESTS = (
    Guest(_bear, "#b87848", "#f0524c", "#7b9fe8"),
    Guest(_bluebird, "#58a8f8", "#ffbe4d", "#ff6f5e"),
    Guest(_piglet, "#ffb4c4", "#5c78e0", "#ffbe4d"),
    Guest(_squirrel, "#cc5c40", "#f4ead8", "#9c78e0"),
    Guest(_duckling, "#ffdc50", "#40b0e8", "#f070a8"),
    Guest(_hedgehog, "#f7dcb4", "#b068e0", "#40b0e8"),
    Guest(_mole, "#a48cdc", "#ff9a3c", "#f4ead8"),
    Guest(_fawn, "#e4a860", "#f070a8", "#5c78e0"),
)


def _eyes(pose: Pose) -> str:
    if pose == "seated":
        return both_sides(line("M9 -4Q16 4 23 -4", EDGE, 3.6))
    if pose == "sprayed":
        return both_sides(line("M23 -12L10 -5L23 0", EDGE, 3.8))
    if pose == "nervous":
        eye = solid(oval(0, 0, 9, 10), Tones(WHITE, WHITE, WHITE, EDGE), 0, 1.6)
        eye += disc(-2, -1, 3.8, EDGE)
        brows = both_sides(line("M8 -21Q16 -17 25 -16", EDGE, 2.8))
        return place(eye, -16, -3) + place(eye, 16, -3) + brows
    eye = ellipse(0, 0, 6.6, 8.2, EDGE) + disc(-2, -3.2, 2.8, WHITE) + disc(2.4, 3.2, 1.3, WHITE)
    return place(eye, -16, -4) + place(eye, 16, -4)


def _mouth(pose: Pose) -> str:
    if pose == "cheerful":
        laugh = Tones("#7c2438", "#7c2438", "#7c2438", EDGE)
        tongue = ellipse(0, 26, 6, 4.5, ROSE)
        return solid("M-8 17Q0 19 8 17C7 29 -7 29 -8 17Z", laugh, 0, 1.4, tongue)
    if pose == "seated":
        return line("M-8 18Q0 26 8 18", EDGE, 2.6)
    return line("M-10 23Q-7 18 -3.5 22Q0 26 3.5 22Q7 18 10 23", EDGE, 2.4)


def _head(features: Features, fur: Tones, pose: Pose) -> str:
    blush = "" if pose == "sprayed" else both_sides(ellipse(28, 11, 7, 4.5, "#ff6f7e", opacity=0.5))
    head = features.behind + solid(SKULL, fur, 5, 2.2, features.marks + blush) + features.crown
    head += _eyes(pose) + ("" if features.beaked else _mouth(pose)) + features.nose
    if pose == "nervous":
        drop = solid(symmetric("M0 -13C4 -5 13 7 0 8"), plain("#9ce0ff"), 2, 1.6)
        head += place(drop, 40, -13, -14)
    return head


def _torso(jumper: Tones) -> str:
    hoops = line("M-30 -55Q0 -47 30 -55M-30 -41Q0 -33 30 -41", WHITE, 5, opacity=0.7)
    return solid(TORSO, jumper, 5, 2.2, hoops + ellipse(0, -73, 26, 11, EDGE, opacity=0.22))


def _arm(curve: str, fur: Tones, jumper: Tones) -> str:
    """`curve` ends at the paw."""
    x, y = map(float, curve.split()[-2:])
    return tube(curve, jumper, 11) + solid(oval(x, y, 7, 7), fur, 2)


def guest(index: int, pose: Pose) -> str:
    """156 units tall when standing, with the feet at the origin."""
    who, dye = GUESTS[index], sickly if pose == "sprayed" else plain
    fur = dye(who.fur)
    jumper = plain(who.jumper).towards(dye(who.jumper), 0.55)
    features = who.features(fur, dye)
    head, feet = _head(features, fur, pose), dye(HORN) if features.beaked else fur
    if pose == "seated":
        cloth = dye(who.cushion)
        seam = line("M-48 -12Q0 0 48 -12", cloth.light, 2, stroke_dasharray="4 5")
        cushion = solid(rounded(-49, -24, 98, 23, 16), cloth, 4, 2.2, seam)
        body = place(features.tail, 4, -2, scale=0.62) + place(_torso(jumper), 0, 1, 0, 0.78, 1.15)
        arms = both_sides(_arm("M19 -38Q31 -36 35 -25", fur, jumper))
        sole = solid(oval(0, 0, 8.5, 10), feet, 2, marks=ellipse(0, 2, 4, 4.5, feet.light))
        soles = both_sides(place(sole, 17, -16, 24))
        return cushion + body + arms + soles + place(head, 0, -56, (-5, 5)[index % 2], 0.69)

    stance = 9 if pose == "nervous" else 14
    leg = tube(f"M12 -28L{stance} -8", feet, 11) + solid(oval(stance + 3, -6, 11.5, 5.5), feet, 2)
    body = features.tail + both_sides(leg) + _torso(jumper)
    if pose == "cheerful":
        arms = _arm("M-20 -64Q-42 -66 -49 -84", fur, jumper)
        arms += _arm("M20 -64Q35 -58 38 -43", fur, jumper)
        return arms + body + place(head, 0, -99, 3)
    if pose == "nervous":
        shivers = both_sides(line("M35 -22Q39 -16 35 -10M42 -24Q47 -16 42 -8", PALE, 2.2))
        paws = both_sides(_arm("M23 -60Q24 -46 8 -62", fur, jumper))
        return shivers + body + place(head, 0, -98) + paws
    fume = tube("M0 0Q-7 -7 0 -14Q7 -21 0 -28", plain("#c8f060"), 3.5, 1.4)
    fumes = place(fume, -50, -116) + place(fume, 51, -120) + place(fume, -48, -30)
    flap = _arm("M20 -64Q40 -58 48 -68", fur, jumper)
    pinch = _arm("M-23 -60Q-32 -76 -5 -90", fur, jumper) + solid(oval(3, -94, 6, 4), fur, 1)
    return flap + body + place(head, 0, -99, -4) + pinch + fumes


def _frame(frame: int) -> str:
    index, pose = divmod(frame, len(POSES))
    return place(guest(index, POSES[pose]), 60, 157.5)


SHEETS = [drawn("party_guest", (120, 160), 270, _frame, frames=32, colours=160)]
