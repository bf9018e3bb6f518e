"""The five animals who sit opposite: six loops each, in the order of `Mood`, and their gazes."""

from dataclasses import replace

from art.parlour.rivals import paws
from art.parlour.rivals.badger import BADGER
from art.parlour.rivals.fox import FOX
from art.parlour.rivals.moods import FRAMES, GAZES, PIXELS, SIDE, acting, signs, watching
from art.parlour.rivals.mouse import MOUSE
from art.parlour.rivals.owl import OWL
from art.parlour.rivals.puppet import Animal, Mood, figure
from art.parlour.rivals.rabbit import RABBIT
from art.parlour.svg import drawn, place
from art.sheets import Sheet


def sheet(slot: str, animal: Animal, colours: int = 56) -> Sheet:
    def draw(index: int) -> str:
        run, frame = divmod(index, FRAMES)
        mood = Mood(run)
        pose = animal.temper(mood, frame, acting(animal, mood, frame))
        if mood is Mood.IDLE and frame == 6:
            pose = replace(pose, lids=(1, 1))
        return place(figure(animal, pose) + signs(animal, mood, frame), SIDE / 2, SIDE)

    frames = FRAMES * len(Mood)
    return drawn(slot, (SIDE, SIDE), PIXELS, draw, frames=frames, fps=10, colours=colours)


def gaze_sheet(slot: str, animal: Animal) -> Sheet:
    """Two runs from left to right: with both paws at rest, then with one arm under the rim."""

    def draw(index: int) -> str:
        run, step = divmod(index, GAZES)
        pose = watching(animal, 2 * step / (GAZES - 1) - 1, reaching=run == 1)
        return place(figure(animal, pose), SIDE / 2, SIDE)

    return drawn(slot, (SIDE, SIDE), PIXELS, draw, frames=2 * GAZES, colours=56)


SHEETS = [
    sheet("rival_mouse", MOUSE, colours=50),
    sheet("rival_rabbit", RABBIT),
    sheet("rival_badger", BADGER),
    sheet("rival_fox", FOX),
    sheet("rival_owl", OWL, colours=42),
    gaze_sheet("rival_mouse_gaze", MOUSE),
    gaze_sheet("rival_rabbit_gaze", RABBIT),
    gaze_sheet("rival_badger_gaze", BADGER),
    gaze_sheet("rival_fox_gaze", FOX),
    gaze_sheet("rival_owl_gaze", OWL),
    paws.SHEET,
]
