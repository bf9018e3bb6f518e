"""The five animals who sit opposite: six loops each, in the order of `Mood`."""

from dataclasses import replace

from art.parlour.rivals.badger import BADGER
from art.parlour.rivals.fox import FOX
from art.parlour.rivals.moods import FRAMES, acting, signs
from art.parlour.rivals.mouse import MOUSE
from art.parlour.rivals.owl import OWL
from art.parlour.rivals.puppet import Animal, Mood, figure
from art.parlour.rivals.rabbit import RABBIT
from art.parlour.svg import drawn, place
from art.sheets import Sheet

SIDE = 216


def sheet(slot: str, animal: Animal, colours: int = 56) -> Sheet:
    def draw(index: int) -> str:
        run, frame = divmod(index, FRAMES)
        mood = Mood(run)
        pose = animal.temper(mood, frame, acting(animal, mood, frame))
        if mood is Mood.IDLE and frame == 6:
            pose = replace(pose, lids=(1, 1))
        return place(figure(animal, pose) + signs(animal, mood, frame), SIDE / 2, SIDE)

    return drawn(slot, (SIDE, SIDE), 288, draw, frames=FRAMES * len(Mood), fps=10, colours=colours)


SHEETS = [
    sheet("rival_mouse", MOUSE, colours=50),
    sheet("rival_rabbit", RABBIT),
    sheet("rival_badger", BADGER),
    sheet("rival_fox", FOX),
    sheet("rival_owl", OWL, colours=42),
]
